#pragma once

#include "core/model/cell_set.h"
#include "core/runtime/board.h"

namespace hedgerow {

/// Returns the cells that a living unit of `alliance` has a line of sight to, from any cell that it
/// covers, and that lie within as many rings as its `sight`.
[[nodiscard]] CellSet findVisibleCells(const Board& board, Alliance alliance);

} // namespace hedgerow
