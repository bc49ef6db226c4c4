#pragma once

#include "core/runtime/tactics/sight.h"

namespace hedgerow {

/// Returns the cover that the edge at `side` gives to its cell: the better of the fence's and of
/// the neighbouring terrain's. An edge on the rim gives none.
[[nodiscard]] Cover getEdgeCover(const Board& board, Side side);

/// Returns the best cover among the edges of `cell` that have `enemy` strictly on their far side.
[[nodiscard]] Cover getCoverAgainst(const Board& board, Cell cell, Cell enemy);

/// Evaluates cells for the units of one alliance. A large unit counts as its top-left cell.
/// The board must outlive it, and its units must not change.
class CoverSearch {
public:
    CoverSearch(const Board& board, Alliance alliance);

    /// Returns the worst cover of `cell` against the living enemies that have a line of sight to
    /// it, or nothing if the cell is hidden from all.
    [[nodiscard]] std::optional<Cover> getCover(Cell cell) const;

private:
    const Board& board_;
    Sight sight_;
    std::vector<Cell> enemyCells_;
};

} // namespace hedgerow
