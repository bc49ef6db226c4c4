#include "core/runtime/enemy_index.h"

#include "core/runtime/spatial_order.h"

#include <bit>
#include <numeric>

namespace hedgerow {

EnemyIndex::EnemyIndex(std::span<const std::vector<IndexedUnit>> lists) {
    const auto forEachUnit = [lists](auto visit) {
        for (const std::vector<IndexedUnit>& list : lists) {
            std::ranges::for_each(list, visit);
        }
    };
    std::size_t count = 0;
    Box box = Box::empty();
    AllianceSet alliances = 0;
    forEachUnit([&](const IndexedUnit& unit) {
        box.include(unit.site);
        alliances |= getAllianceBit(unit.alliance);
        ++count;
    });
    if (count == 0) {
        return;
    }
    box_ = box;
    alliances_ = alliances;
    constexpr double unitsPerBucket = 1.5;
    const auto width = static_cast<double>(box_.width() + 1);
    const auto height = static_cast<double>(box_.height() + 1);
    const double buckets = std::ceil(static_cast<double>(count) / unitsPerBucket);
    bucketSize_ = static_cast<int>(std::ceil(
        std::max(std::sqrt(width * height / buckets), std::max(width, height) / buckets)));
    reciprocalBits_ =
        31 + static_cast<unsigned>(std::bit_width(static_cast<unsigned>(bucketSize_)));
    reciprocal_ = ((std::uint64_t{1} << reciprocalBits_) / static_cast<unsigned>(bucketSize_)) + 1;
    columns_ = getColumn(box_.max) + 1;
    rows_ = getRow(box_.max) + 1;

    firstInBucket_.resize((static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) +
                          1);
    nearbyAlliances_.resize(getBlockIndex(columns_, rows_) + 1);
    const auto getBucketStart = [this](Position site) -> std::uint32_t& {
        const int bucket = (getRow(site) * columns_) + getColumn(site);
        return firstInBucket_[static_cast<std::size_t>(bucket)];
    };
    forEachUnit([&](const IndexedUnit& unit) {
        nearbyAlliances_[getBlockIndex(getColumn(unit.site), getRow(unit.site))] |=
            getAllianceBit(unit.alliance);
        ++getBucketStart(unit.site);
    });
    std::partial_sum(firstInBucket_.begin(), firstInBucket_.end(), firstInBucket_.begin());
    units_.resize(count);
    forEachUnit([&](const IndexedUnit& unit) { units_[--getBucketStart(unit.site)] = unit; });
}

void EnemyIndex::buildTree() const {
    std::vector<Position> sites(units_.size());
    std::ranges::transform(units_, sites.begin(), &IndexedUnit::site);
    const std::vector<MortonEntry> sorted = sortByMortonCode(sites);
    treeUnits_.reserve(sorted.size());
    for (const MortonEntry entry : sorted) {
        treeUnits_.push_back(units_[entry.index]);
    }

    constexpr std::uint32_t leafSize = 8;
    nodes_.push_back({.last = static_cast<std::uint32_t>(sorted.size())});
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const std::uint32_t first = nodes_[i].first;
        const std::uint32_t last = nodes_[i].last;
        if (last - first <= leafSize) {
            continue;
        }
        // Splitting at the highest differing bit makes the two boxes disjoint.
        const std::uint32_t bit = std::bit_floor(sorted[first].code ^ sorted[last - 1].code);
        const auto split =
            std::partition_point(sorted.begin() + first, sorted.begin() + last,
                                 [bit](MortonEntry e) { return (e.code & bit) == 0; });
        const std::uint32_t middle = bit == 0 ? std::midpoint(first, last)
                                              : static_cast<std::uint32_t>(split - sorted.begin());
        nodes_[i] = {.first = static_cast<std::uint32_t>(nodes_.size())};
        nodes_.push_back({.first = first, .last = middle});
        nodes_.push_back({.first = middle, .last = last});
    }
    for (std::size_t i = nodes_.size(); i-- > 0;) {
        Node& node = nodes_[i];
        if (node.last == 0) {
            for (const Node& child : std::span(nodes_).subspan(node.first, 2)) {
                node.box.include(child.box.min);
                node.box.include(child.box.max);
                node.alliances |= child.alliances;
            }
        }
        for (std::uint32_t unit = node.first; unit < node.last; ++unit) {
            node.box.include(treeUnits_[unit].site);
            node.alliances |= getAllianceBit(treeUnits_[unit].alliance);
        }
    }
}

} // namespace hedgerow
