#pragma once

#include "core/runtime/lattice_metric.h"

#include <mutex>
#include <span>

namespace hedgerow {

/// A living unit on its board's lattice.
struct IndexedUnit {
    Position site;
    UnitKey key = UnitKey::None;
    Alliance alliance = Alliance::None;
};

/// A spatial index for nearest-enemy queries about its own units. It scans rings of grid buckets
/// around the unit, and falls back to a bounding-volume hierarchy with alliance masks where enemies
/// are distant or buckets are dense.
class EnemyIndex {
public:
    explicit EnemyIndex(std::span<const std::vector<IndexedUnit>> lists);

    /// Returns the units in bucket order, which is the fastest query order.
    [[nodiscard]] std::span<const IndexedUnit> units() const { return units_; }

    /// Per-thread state that is reused between queries.
    struct QueryState {
        std::vector<UnitKey> ties; ///< The result of the last query.
        std::vector<std::pair<DistanceKey, std::uint32_t>> stack;
        const IndexedUnit* lastFound = nullptr;
    };

    /// Stores in `state.ties` the nearest enemies whose distance key is at most `limit`, and
    /// returns that key. Thread-safe.
    template <class M>
    HEDGEROW_FLATTEN DistanceKey findNearest(const IndexedUnit& unit, DistanceKey limit,
                                             QueryState& state) const {
        state.ties.clear();
        // Ties are rare, so the first pass only counts them, which is branchless.
        Query<M, false> query{unit, limit, state};
        search(query);
        if (query.count == 1) {
            state.ties.push_back(query.found->key);
        } else if (query.count > 1) {
            Query<M, true> tieQuery{unit, query.best, state};
            search(tieQuery);
        }
        return query.best;
    }

private:
    using AllianceSet = std::uint64_t;
    static AllianceSet getAllianceBit(Alliance alliance) {
        return AllianceSet{1} << (indexOf(alliance) - 1);
    }

    /// A leaf holds units `first` up to `last`. A branch has `last` 0 and children `first`,
    /// `first + 1`.
    struct Node {
        Box box = Box::empty();
        AllianceSet alliances = 0;
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    /// With `CollectsTies`, `best` must be initialised to the minimum key.
    template <class M, bool CollectsTies> struct Query {
        const IndexedUnit& unit;
        DistanceKey best;
        QueryState& state;
        const IndexedUnit* found = nullptr;
        std::uint32_t count = 0;

        [[nodiscard]] DistanceKey getKeyTo(const IndexedUnit& other) const {
            // A penalty instead of a branch: allies and enemies alternate unpredictably.
            const DistanceKey allyPenalty = DistanceKey{other.alliance == unit.alliance} << 62U;
            return getDistanceKey<M>(unit.site, other.site) | allyPenalty;
        }
        [[nodiscard]] DistanceKey getKeyTo(const Box& box) const {
            const Position closest{std::min(std::max(unit.site.x, box.min.x), box.max.x),
                                   std::min(std::max(unit.site.y, box.min.y), box.max.y)};
            return getDistanceKey<M>(unit.site, closest);
        }
        void scan(std::span<const IndexedUnit> others) {
            for (const IndexedUnit& other : others) {
                const DistanceKey getKey = getKeyTo(other);
                if (CollectsTies && getKey == best) {
                    state.ties.push_back(other.key);
                }
                count =
                    (count & (std::uint32_t{getKey < best} - 1)) + std::uint32_t{getKey <= best};
                found = getKey <= best ? &other : found;
                best = std::min(best, getKey);
            }
        }
        /// Keeps `best` as an upper bound.
        void restart() {
            count = 0;
            state.ties.clear();
        }
    };

    template <class M, bool CollectsTies> void search(Query<M, CollectsTies>& query) const {
        if ((alliances_ & ~getAllianceBit(query.unit.alliance)) != 0 && !searchRings(query)) {
            query.restart();
            searchTree(query);
        }
    }

    /// Divides by the size of a bucket, exactly, with a multiplication.
    [[nodiscard]] int divideByBucketSize(int length) const {
        return static_cast<int>((static_cast<std::uint64_t>(length) * reciprocal_) >>
                                reciprocalBits_);
    }
    [[nodiscard]] int getColumn(Position site) const {
        return divideByBucketSize(site.x - box_.min.x);
    }
    [[nodiscard]] int getRow(Position site) const {
        return divideByBucketSize(site.y - box_.min.y);
    }
    [[nodiscard]] std::span<const IndexedUnit> getUnitsInBuckets(int row, int left,
                                                                 int right) const {
        const std::size_t start =
            static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_);
        return {units_.data() + firstInBucket_[start + static_cast<std::size_t>(left)],
                units_.data() + firstInBucket_[start + static_cast<std::size_t>(right) + 1]};
    }

    /// Returns false if the result is not proved. `query.best` is then still an upper bound.
    template <class M, bool CollectsTies> bool searchRings(Query<M, CollectsTies>& query) const {
        constexpr int ringLimit = 4;
        constexpr std::size_t maxUnitsPerRow = 96;
        const Position site = query.unit.site;
        const int column = getColumn(site);
        const int row = getRow(site);
        if ((nearbyAlliances_[getBlockIndex(column, row)] & ~getAllianceBit(query.unit.alliance)) ==
            0) {
            return false;
        }
        const int insideX = site.x - box_.min.x - (column * bucketSize_);
        const int insideY = site.y - box_.min.y - (row * bucketSize_);
        const std::int64_t gapX = std::min(insideX + 1, bucketSize_ - insideX);
        const std::int64_t gapY = std::min(insideY + 1, bucketSize_ - insideY);
        for (int ring = 1; ring <= ringLimit; ++ring) {
            query.restart();
            const int left = std::max(column - ring, 0);
            const int right = std::min(column + ring, columns_ - 1);
            for (int y = std::max(row - ring, 0); y <= std::min(row + ring, rows_ - 1); ++y) {
                const std::span<const IndexedUnit> others = getUnitsInBuckets(y, left, right);
                if (others.size() > maxUnitsPerRow) {
                    return false;
                }
                query.scan(others);
            }
            // Strictly nearer than anything beyond the ring, or a tie could be missed.
            const std::int64_t radius = std::int64_t{ring} * bucketSize_;
            if (query.best < std::min(M::getKey(gapX + radius, 0), M::getKey(0, gapY + radius))) {
                return true;
            }
        }
        return false;
    }

    template <class M, bool CollectsTies> void searchTree(Query<M, CollectsTies>& query) const {
        auto& [ties, stack, lastFound] = query.state;
        if (stack.capacity() == 0) { // The first tree query of this state.
            std::call_once(treeBuilt_, [this] { buildTree(); });
        }
        const AllianceSet enemies = ~getAllianceBit(query.unit.alliance);
        const auto bound = [&](std::uint32_t node) {
            return std::pair((nodes_[node].alliances & enemies) == 0
                                 ? std::numeric_limits<DistanceKey>::max()
                                 : query.getKeyTo(nodes_[node].box),
                             node);
        };
        // Queries come in spatial order, so the previous result is a tight upper bound.
        if (lastFound) {
            query.best = std::min(query.best, query.getKeyTo(*lastFound));
        }
        stack.push_back(bound(0));
        while (!stack.empty()) {
            auto [lowerBound, index] = stack.back();
            stack.pop_back();
            while (lowerBound <= query.best && nodes_[index].last == 0) {
                const auto one = bound(nodes_[index].first);
                const auto other = bound(nodes_[index].first + 1);
                const bool oneFirst = one.first <= other.first;
                if (const auto deferred = oneFirst ? other : one; deferred.first <= query.best) {
                    stack.push_back(deferred);
                }
                std::tie(lowerBound, index) = oneFirst ? one : other;
            }
            if (lowerBound <= query.best) {
                query.scan({treeUnits_.data() + nodes_[index].first,
                            treeUnits_.data() + nodes_[index].last});
            }
        }
        lastFound = query.found;
    }

    static constexpr int blockSide = 8;
    [[nodiscard]] std::size_t getBlockIndex(int column, int row) const {
        const int block = (row / blockSide * ((columns_ / blockSide) + 1)) + (column / blockSide);
        return static_cast<std::size_t>(block);
    }
    void buildTree() const;

    Box box_ = Box::empty();
    AllianceSet alliances_ = 0;
    int bucketSize_ = 1;
    std::uint64_t reciprocal_ = 1;
    unsigned reciprocalBits_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<IndexedUnit> units_;
    std::vector<std::uint32_t> firstInBucket_;
    std::vector<AllianceSet> nearbyAlliances_; ///< By block of buckets.

    mutable std::once_flag treeBuilt_;
    mutable std::vector<IndexedUnit> treeUnits_;
    mutable std::vector<Node> nodes_;
};

} // namespace hedgerow
