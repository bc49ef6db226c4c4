#pragma once

#include "core/runtime/board.h"

namespace hedgerow {

/// Line of sight, exact and symmetric. The line joins the sites of two cells, one level above the
/// ground at each end. It is blocked by a fence that blocks sight, and by a cell between the ends
/// whose terrain blocks sight or whose ground is above the line. Where it meets a corner or runs
/// along an edge, it is enough that it is clear when nudged to one side. The board must outlive it.
class Sight {
public:
    explicit Sight(const Board& board);

    [[nodiscard]] bool isClear(Cell a, Cell b) const;

private:
    const Board& board_;
    std::vector<Cell> rim_; ///< The rim cells of a Voronoi board, where a line can re-enter.
};

} // namespace hedgerow
