#include "core/runtime/nearest_enemies.h"

#include "core/runtime/enemy_index.h"
#include "core/runtime/frontier.h"
#include "core/runtime/steps.h"
#include "core/runtime/tie_sets.h"

#include <atomic>
#include <map>
#include <mutex>
#include <stdexcept>

namespace hedgerow {

namespace {

bool matchesFilter(const NearestOptions& options, UnitKey unit, Alliance alliance) {
    return (options.only == UnitKey::None || options.only == unit) &&
           (options.side == Alliance::None || options.side == alliance);
}

/// Returns the cells of the living units in several lists, and resizes `result` concurrently.
std::vector<std::vector<IndexedUnit>> listLivingUnits(const Board& board,
                                                      const Topology auto& topology,
                                                      NearestEnemies& result, const Crew& crew) {
    const std::size_t keyLimit = board.units().keyLimit();
    constexpr std::size_t keysPerList = 16'384;
    std::vector<std::vector<IndexedUnit>> lists((keyLimit / keysPerList) + 1);
    crew.forEach(lists.size(), [&](std::size_t part) {
        if (part == 0) {
            result.resize(keyLimit);
        }
        const std::size_t end = std::min(keyLimit, (part + 1) * keysPerList);
        std::vector<IndexedUnit> list;
        list.reserve(end - (part * keysPerList));
        for (std::size_t i = part * keysPerList; i < end; ++i) {
            const auto key = static_cast<UnitKey>(i);
            if (const BoardUnit* unit = board.units().find(key); unit && unit->isAlive()) {
                board.forEachCoveredCell(unit->cell, unit->size, [&](Cell cell) {
                    list.push_back({topology.siteOf(cell), key, unit->alliance});
                });
            }
        }
        lists[part] = std::move(list);
    });
    return lists;
}

/// Records the minimum over the cells of each large unit.
template <class M>
void findForLargeUnits(const Board& board, const Topology auto& topology, const EnemyIndex& index,
                       const NearestOptions& options, NearestEnemies& result) {
    EnemyIndex::QueryState state;
    for (const auto& [key, unit] : board.units()) {
        if (unit.size == 1 || !unit.isAlive() || !matchesFilter(options, key, unit.alliance)) {
            continue;
        }
        DistanceKey minKey = M::getMaxKeyWithin(options.within);
        std::vector<UnitKey> ties;
        board.forEachCoveredCell(unit.cell, unit.size, [&](Cell cell) {
            const DistanceKey cellKey =
                index.findNearest<M>({topology.siteOf(cell), key, unit.alliance}, minKey, state);
            if (cellKey < minKey) {
                minKey = cellKey;
                ties.clear();
            }
            ties.insert(ties.end(), state.ties.begin(), state.ties.end());
        });
        result.record(key, M::toDistance(minKey), ties);
    }
}

template <class M>
void findOnLattice(const Board& board, const Topology auto& topology, const NearestOptions& options,
                   NearestEnemies& result, const Crew& crew) {
    const EnemyIndex index(listLivingUnits(board, topology, result, crew));
    const DistanceKey limit = M::getMaxKeyWithin(options.within);
    const bool hasLargeUnits = board.hasLargeUnits();
    crew.share(index.units(), 4000, [&](std::span<const IndexedUnit> units) {
        EnemyIndex::QueryState state;
        CancellationPoller poller;
        for (const IndexedUnit& unit : units) {
            poller.tick();
            if (matchesFilter(options, unit.key, unit.alliance) &&
                (!hasLargeUnits || board.units()[unit.key].size == 1)) {
                const DistanceKey minDistance = index.findNearest<M>(unit, limit, state);
                result.record(unit.key, M::toDistance(minDistance), state.ties);
            }
        }
    });
    if constexpr (std::same_as<decltype(topology), const SquareTopology&>) {
        if (hasLargeUnits) {
            findForLargeUnits<M>(board, topology, index, options, result);
        }
    }
}

/// Runs one search per unit. Once the remaining units of a group would take longer than a whole-
/// board search, one backward search from all enemies solves them together.
class EnemySearch {
public:
    EnemySearch(const Board& board, const NearestOptions& options, NearestEnemies& result)
        : board_(board), options_(options), result_(result) {}

    void run(std::span<const UnitKey> units, const Crew& crew) {
        for (const UnitKey key : units) {
            ++groups_[getGroupKey(board_.units()[key])].size;
        }
        // Each batch has its own scratch memory, and touches only the pages for its area.
        crew.share(units, unitsPerBatch,
                   [this](std::span<const UnitKey> batch) { searchFromUnits(batch); });
        std::vector<GroupState*> unfinished;
        for (auto& [groupKey, group] : groups_) {
            if (!group.deferred.empty()) {
                unfinished.push_back(&group);
            }
        }
        crew.forEach(unfinished.size(), [&](std::size_t i) {
            std::vector<UnitKey>& deferred = unfinished[i]->deferred;
            std::ranges::sort(deferred);
            visitUnitSteps<SearchDirection::Backward>(
                board_.units()[deferred.front()],
                [&](const auto& steps) { searchFromEnemies(deferred, steps); });
        });
    }

private:
    /// Units with the same alliance and the same steps.
    struct GroupState {
        std::size_t size = 0;
        std::atomic<std::size_t> solvedCount = 0;
        std::atomic<std::size_t> visitCount = 0;
        std::mutex deferredMutex;
        std::vector<UnitKey> deferred;
    };
    static constexpr std::size_t unitsPerBatch = 1000;
    using GroupKey = std::pair<Alliance, const MovementProfile*>;

    [[nodiscard]] GroupKey getGroupKey(const BoardUnit& unit) const {
        return {unit.alliance, options_.metric == Metric::Path ? unit.movement.get() : nullptr};
    }

    template <SearchDirection Direction>
    void visitUnitSteps(const BoardUnit& unit, const auto& callback) const {
        if (options_.metric == Metric::Path) {
            visitSteps<Direction>(board_, Mover::ignoringUnits(*unit.movement), callback);
        } else {
            // On grids the ring metric needs no search.
            callback(RingSteps(board_, std::get<VoronoiTopology>(board_.topology())));
        }
    }

    /// A multi-source search misses the cache, so it costs several times as much per cell.
    [[nodiscard]] bool prefersSharedSearch(const GroupState& group) const {
        const std::size_t solvedCount = group.solvedCount;
        const std::size_t remainingCount = group.size - solvedCount;
        // The first few units are too small a sample.
        const bool hasEstimate = group.visitCount > board_.cellLimit() / 8;
        return hasEstimate && remainingCount > 1 &&
               group.visitCount * remainingCount >
                   3 * board_.cellLimit() * std::max<std::size_t>(solvedCount, 1);
    }

    void searchFromUnits(std::span<const UnitKey> units) {
        Frontier frontier(board_.cellLimit(), units.size() < unitsPerBatch ? AccessPattern::Local
                                                                           : AccessPattern::Wide);
        std::vector<UnitKey> ties;
        for (const UnitKey key : units) {
            const BoardUnit& unit = board_.units()[key];
            GroupState& group = groups_.at(getGroupKey(unit));
            if (prefersSharedSearch(group)) {
                const std::scoped_lock lock(group.deferredMutex);
                group.deferred.push_back(key);
                continue;
            }
            visitUnitSteps<SearchDirection::Forward>(unit, [&](const auto& steps) {
                group.visitCount += searchFromUnit(key, steps, frontier, ties);
            });
            ++group.solvedCount;
        }
    }

    /// Returns the number of cells that it visited.
    std::size_t searchFromUnit(UnitKey key, const auto& steps, Frontier& frontier,
                               std::vector<UnitKey>& ties) {
        const BoardUnit& unit = board_.units()[key];
        const auto tiles = board_.tiles();
        std::size_t visitCount = 0;
        Cost minDistance = Cost::unlimited();
        Cost maxDistance;
        ties.clear();
        frontier.reset(steps.cheapest(), options_.within);
        frontier.start(unit.cell);
        frontier.run(steps, [&](const Reach& reach) {
            ++visitCount;
            maxDistance = std::max(maxDistance, reach.cost);
            const auto visitCell = [&](Cell cell) {
                const Alliance occupant = tiles[indexOf(cell)].alliance;
                if (occupant != Alliance::None && occupant != unit.alliance) {
                    if (reach.cost < minDistance) {
                        minDistance = reach.cost;
                        frontier.lowerLimit(minDistance);
                        ties.clear();
                    }
                    ties.push_back(board_.unitAt(cell));
                }
            };
            // Keeps the loop over a footprint out of the search for small units.
            if (steps.getSize() == 1) {
                visitCell(reach.cell);
            } else {
                board_.forEachCoveredCell(reach.cell, steps.getSize(), visitCell);
            }
            return Visit::Continue;
        });
        result_.record(key, ties.empty() ? maxDistance : minDistance, ties);
        return visitCount;
    }

    /// `units` belong to one group, and are sorted by key.
    void searchFromEnemies(std::span<const UnitKey> units, const auto& steps) {
        const Alliance alliance = board_.units()[units.front()].alliance;
        TieSets sets;
        ScratchArray<TieSets::Set> nearestSets(board_.cellLimit(), AccessPattern::Wide);
        Frontier frontier(board_.cellLimit(), AccessPattern::Wide);
        frontier.reset(steps.cheapest(), options_.within);
        for (const auto& [key, unit] : board_.units()) {
            if (unit.isAlive() && unit.alliance != alliance) {
                const TieSets::Set own = sets.single(key);
                board_.forEachOverlappingPosition(
                    unit.cell, unit.size, steps.getSize(), [&](Cell cell) {
                        TieSets::Set& set = nearestSets[cell];
                        set = set == TieSets::Set() ? own : sets.merge(set, own);
                        frontier.start(cell);
                    });
            }
        }
        for (const UnitKey key : units) {
            result_.record(key, Cost::unlimited(), {});
        }
        const auto tiles = board_.tiles();
        std::size_t remainingCount = units.size();
        std::vector<UnitKey> ties;
        const auto visit = [&](const Reach& reach) {
            if (tiles[indexOf(reach.cell)].alliance == alliance) {
                const UnitKey key = board_.unitAt(reach.cell);
                if (std::ranges::binary_search(units, key) &&
                    board_.units()[key].cell == reach.cell) {
                    sets.list(nearestSets[reach.cell], ties);
                    result_.record(key, reach.cost, ties);
                    --remainingCount;
                }
            }
            return remainingCount == 0 ? Visit::Stop : Visit::Continue;
        };
        frontier.run(steps, visit, [&](Cell from, Cell to, RelaxationResult result) {
            if (result == RelaxationResult::Better) {
                nearestSets[to] = nearestSets[from];
            } else if (result == RelaxationResult::Equal) {
                nearestSets[to] = sets.merge(nearestSets[to], nearestSets[from]);
            }
        });
    }

    const Board& board_;

    const NearestOptions& options_;
    NearestEnemies& result_;
    std::map<GroupKey, GroupState> groups_;
};

bool hasTwoAlliances(const Board& board) {
    Alliance first = Alliance::None;
    return UnitKey::None != board.units().findKey([&](const BoardUnit& unit) {
        first = first == Alliance::None ? unit.alliance : first;
        return unit.isAlive() && unit.alliance != first;
    });
}

void searchForEnemies(const Board& board, const NearestOptions& options,
                      std::span<const UnitKey> units, NearestEnemies& result, const Crew& crew) {
    if (!hasTwoAlliances(board)) {
        for (const UnitKey key : units) {
            result.record(key, Cost::unlimited(), {});
        }
        return;
    }
    EnemySearch(board, options, result).run(units, crew);
}

} // namespace

void NearestEnemies::recordTies(UnitKey unit, Cost distance, std::span<const UnitKey> enemies) {
    Entry& entry = entries_[indexOf(unit)];
    if (enemies.size() <= entry.inlineEnemies.size()) {
        const auto first = entry.inlineEnemies.begin();
        const auto end =
            std::unique(first, std::ranges::partial_sort_copy(enemies, entry.inlineEnemies).out);
        entry.distance = distance;
        entry.count = static_cast<std::uint32_t>(end - first);
        return;
    }
    std::vector<UnitKey> sorted(enemies.begin(), enemies.end());
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    if (sorted.size() <= entry.inlineEnemies.size()) {
        recordTies(unit, distance, sorted);
        return;
    }
    entry = {distance, static_cast<std::uint32_t>(sorted.size())};
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    overflow_.insert_or_assign(unit, std::move(sorted));
}

NearestEnemies findNearestEnemies(const Board& board, const NearestOptions& options,
                                  const Crew& crew) {
    NearestEnemies result(0);
    const auto tryLattice = [&]<Topology T>(const T& topology) {
        return visitLatticeMetric<T>(options.metric, [&]<class M>(M) {
            findOnLattice<M>(board, topology, options, result, crew);
        });
    };
    if (std::visit(tryLattice, board.topology())) {
        return result;
    }
    if (options.metric == Metric::Manhattan) {
        throw std::invalid_argument("the Manhattan metric needs a square board");
    }
    result.resize(board.units().keyLimit());
    std::vector<UnitKey> units;
    const auto consider = [&](Cell cell, UnitKey key) {
        const Alliance alliance = board.tile(cell).alliance;
        // A large unit has one entry for each of its cells.
        if (alliance != Alliance::None && matchesFilter(options, key, alliance) &&
            (!board.hasLargeUnits() || board.units()[key].cell == cell)) {
            units.push_back(key);
        }
    };
    if (const BoardUnit* only = board.units().find(options.only)) {
        consider(only->cell, options.only);
    } else {
        board.occupants().forEach(consider);
    }
    searchForEnemies(board, options, units, result, crew);
    return result;
}

void findNearestByPath(const Board& board, std::span<const UnitKey> units, NearestEnemies& result,
                       const Crew& crew) {
    searchForEnemies(board, {Metric::Path}, units, result, crew);
}

} // namespace hedgerow
