#pragma once

#include "core/model/cell_set.h"
#include "core/model/compile/board_geometry.h"

// The cells that gestures cover, on any board. Positions may lie off the board.

namespace hedgerow {

[[nodiscard]] CellSet getAllCells(const CompiledLevel& compiled);

/// Returns the cells that a brush covers along `stroke`. On a square board the brush has `size`
/// cells a side; elsewhere it is a cell and `size - 1` rings around it.
[[nodiscard]] CellSet getCellsAlongStroke(const CompiledLevel& compiled, Segment stroke,
                                          int size = 1);

/// On a grid, includes the cells of both corners.
[[nodiscard]] CellSet getCellsInRectangle(const CompiledLevel& compiled, Segment diagonal);
[[nodiscard]] CellSet getCellsInEllipse(const CompiledLevel& compiled, Segment diagonal);
[[nodiscard]] CellSet getCellsCentredIn(const CompiledLevel& compiled, Extent area);

/// Returns the cells connected to `start` that have its terrain and height. Fences disconnect.
[[nodiscard]] CellSet getSimilarCells(const CompiledLevel& compiled, Cell start);

/// Returns those of `cells` that have a neighbour outside the set.
[[nodiscard]] CellSet getBoundaryCells(const Board& board, const CellSet& cells);

[[nodiscard]] Extent makeExtent(Segment diagonal, double margin = 0);

} // namespace hedgerow
