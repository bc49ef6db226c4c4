#pragma once

#include "core/operations/operation.h"

namespace hedgerow {

/// Links each island of a Voronoi board to its nearest land, shore to shore, until the board is
/// connected. Existing links count as connections. The patch is empty on a grid.
[[nodiscard]] PatchResult linkIslands(const CompiledLevel& compiled, Cost cost = Cost::whole(2));

} // namespace hedgerow
