#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/operations/operation.h"

namespace hedgerow {

struct ResizeResult {
    Level level;
    std::size_t droppedCount = 0; ///< Objects that lay outside the new board.
};

/// Crops or extends a grid to the columns and rows of `range`; new cells get the default ground.
/// Returns a level, since a patch cannot change the size of a board. Hexes keep their neighbours,
/// so the layout changes if `range` starts at an odd line.
/// Returns ErrorCode::Unsupported on a Voronoi board, and ErrorCode::LimitExceeded unless each side
/// has from 1 to `maxBoardSide` cells.
[[nodiscard]] std::expected<ResizeResult, Error> resizeGrid(const CompiledLevel& compiled,
                                                            CoordRange range);

/// Returns the smallest range that contains `cells`, which must not be empty.
[[nodiscard]] CoordRange getBoundingRange(GridShape shape, const CellSet& cells);

} // namespace hedgerow
