#pragma once

#include "core/runtime/scratch_array.h"

#include <vector>

namespace hedgerow {

/// A sparse counter for each cell.
class CellCounts {
public:
    explicit CellCounts(std::size_t cellLimit) : counts_(cellLimit) {}

    void add(Cell cell) {
        if (counts_[cell]++ == 0) {
            counted_.push_back(cell);
        }
    }

    [[nodiscard]] std::uint32_t at(Cell cell) const { return counts_[cell]; }

    /// Returns the cells with a non-zero count, sorted.
    [[nodiscard]] std::vector<Cell> cells() const {
        std::vector<Cell> sorted = counted_;
        std::ranges::sort(sorted);
        return sorted;
    }

private:
    ScratchArray<std::uint32_t> counts_;
    std::vector<Cell> counted_;
};

} // namespace hedgerow
