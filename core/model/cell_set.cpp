#include "core/model/cell_set.h"

namespace hedgerow {

CellSet CellSet::fromCells(std::vector<Cell> cells) {
    if (!std::ranges::is_sorted(cells)) {
        std::ranges::sort(cells);
    }
    CellSet set;
    Cell last = Cell::Outside;
    for (const Cell cell : cells) {
        if (cell != last) {
            set.append(cell);
            last = cell;
        }
    }
    return set;
}

void CellSet::append(Cell first, std::uint32_t count) {
    if (!bounds_.empty() && bounds_.back() == first) {
        bounds_.back() = first + count;
    } else if (count > 0) {
        bounds_.insert(bounds_.end(), {first, first + count});
    }
}

std::size_t CellSet::size() const {
    std::size_t total = 0;
    forEachRun([&total](Cell, std::uint32_t count) { total += count; });
    return total;
}

bool CellSet::contains(Cell cell) const {
    return (std::ranges::upper_bound(bounds_, cell) - bounds_.begin()) % 2 != 0;
}

CellSet CellSet::combine(const CellSet& other, bool (*includes)(bool, bool)) const {
    constexpr Cell endSentinel{std::numeric_limits<std::uint32_t>::max()};
    CellSet result;
    // An odd number of bounds passed means being within a run.
    for (std::size_t here = 0, there = 0; here < bounds_.size() || there < other.bounds_.size();) {
        const Cell own = here < bounds_.size() ? bounds_[here] : endSentinel;
        const Cell theirs = there < other.bounds_.size() ? other.bounds_[there] : endSentinel;
        here += own <= theirs ? 1 : 0;
        there += theirs <= own ? 1 : 0;
        if (includes(here % 2 != 0, there % 2 != 0) != (result.bounds_.size() % 2 != 0)) {
            result.bounds_.push_back(std::min(own, theirs));
        }
    }
    return result;
}

CellSet CellSet::operator|(const CellSet& other) const {
    return combine(other, [](bool here, bool there) { return here || there; });
}

CellSet CellSet::operator&(const CellSet& other) const {
    return combine(other, [](bool here, bool there) { return here && there; });
}

CellSet CellSet::operator-(const CellSet& other) const {
    return combine(other, [](bool here, bool there) { return here && !there; });
}

} // namespace hedgerow
