#pragma once

#include "core/model/compile/board_geometry.h"

namespace hedgerow {

/// Returns the areas that an edit may have changed, or nullopt if the whole map must be repainted.
/// `dirtied` holds the old and new states; `previous` is the Voronoi board before the edit, or
/// null.
[[nodiscard]] std::optional<std::vector<Extent>>
findDirtyAreas(const CompiledLevel& compiled, Patch dirtied, const PointCells* previous);

/// Appends to `areas` the units of `compiled` that have become or ceased to be pending since
/// `previous`: an edit that frees or takes one cell of a due arrival changes its whole footprint.
void addArrivalAreas(const CompiledLevel& compiled,
                     const SlotMap<UnitKey, PendingArrival>& previous, std::vector<Extent>& areas);

} // namespace hedgerow
