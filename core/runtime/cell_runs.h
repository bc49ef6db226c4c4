#pragma once

#include "core/runtime/board.h"

#include <bit>

namespace hedgerow {

/// Splits the cell numbers of a board into runs: consecutive cells that certainly share a region.
/// Run 0 starts outside the board.
class CellRuns {
public:
    CellRuns() = default;
    /// A set bit marks the first cell of a run.
    explicit CellRuns(std::vector<std::uint64_t> starts);

    [[nodiscard]] std::uint32_t count() const { return prefixCounts_.back(); }
    [[nodiscard]] std::uint32_t getRunIndex(std::size_t cell) const {
        return prefixCounts_[cell / 64] + countBits(starts_[cell / 64] << (63 - (cell % 64))) - 1;
    }
    [[nodiscard]] const std::vector<std::uint64_t>& starts() const { return starts_; }

    /// Calls `visit(bitIndex)` for each set bit of `bits`, which is the word at `index`.
    template <class Visitor>
    static void forEachSetBit(std::size_t index, std::uint64_t bits, Visitor&& visit) {
        for (; bits != 0; bits &= bits - 1) {
            visit((index * 64) + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }
    /// Calls `visit(run, first, end)` for each run. The last run ends at `cellLimit`.
    template <class Visitor> void forEach(std::size_t cellLimit, Visitor visit) const {
        std::uint32_t run = 0;
        std::size_t first = 0;
        for (std::size_t word = 0; word < starts_.size(); ++word) {
            forEachSetBit(word, starts_[word], [&](std::size_t start) {
                if (start != 0) {
                    visit(run++, std::exchange(first, start), start);
                }
            });
        }
        visit(run, first, cellLimit);
    }

private:
    /// std::popcount is a library call unless the build may assume a recent processor.
    static std::uint32_t countBits(std::uint64_t bits) {
        bits -= (bits >> 1U) & 0x5555555555555555U;
        bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
        bits = (bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
        return static_cast<std::uint32_t>((bits * 0x0101010101010101U) >> 56U);
    }

    std::vector<std::uint64_t> starts_;
    std::vector<std::uint32_t> prefixCounts_; ///< The number of runs before each word.
};

inline CellRuns::CellRuns(std::vector<std::uint64_t> starts)
    : starts_(std::move(starts)), prefixCounts_(starts_.size() + 1) {
    for (std::size_t word = 0; word < starts_.size(); ++word) {
        prefixCounts_[word + 1] = prefixCounts_[word] + countBits(starts_[word]);
    }
}

} // namespace hedgerow
