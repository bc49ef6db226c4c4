#pragma once

#include "core/runtime/board.h"
#include "core/runtime/crew.h"

namespace hedgerow {

/// For each cell, the number of enemies of an alliance that could hit it in their next turn: from
/// their position or, with `attacksAfterMove`, from their range. Other units do not move. Copied in
/// constant time.
class Threats {
public:
    Threats(const Board& board, Alliance threatened, const Crew& crew = {});

    /// Updates the counts from `before` to `after`. `mayDiffer` must be true for each unit whose
    /// threatened cells differ, and give the same result for a unit that is equal on both boards.
    void update(const Board& before, const Board& after,
                const std::function<bool(const BoardUnit&)>& mayDiffer, const Crew& crew = {});

    [[nodiscard]] Alliance threatened() const { return threatened_; }
    [[nodiscard]] std::uint32_t at(Cell cell) const { return counts_[indexOf(cell)]; }
    /// Returns the cells with a non-zero count, sorted.
    [[nodiscard]] std::vector<Cell> cells() const;

private:
    void count(const Board& board, const std::function<bool(const BoardUnit&)>& filter, int change,
               const Crew& crew);

    Alliance threatened_;
    SharedArray<std::uint32_t, 12> counts_;
};

/// Returns the cells that `unit`, which must be alive, adds to a Threats count, each once.
[[nodiscard]] std::vector<Cell> listThreatenedCells(const Board& board, const BoardUnit& unit);

} // namespace hedgerow
