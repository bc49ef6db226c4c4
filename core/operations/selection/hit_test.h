#pragma once

#include "core/model/compile/board_geometry.h"
#include "core/operations/selection/object_set.h"

namespace hedgerow {

/// The maximum distance from a position to an object that it hits, in map units.
struct HitTolerance {
    double unit = 0;  ///< Also for switches.
    double point = 0; ///< Also for each kind that has no tolerance of its own.
    double fence = 0; ///< Also for links.
};

/// Returns the unit that covers `cell`, or else the first pending arrival that does, or None.
[[nodiscard]] UnitKey findUnitOrArrivalOn(const Board& board, Cell cell);
/// Returns the first switch on `cell`, or None.
[[nodiscard]] SwitchKey findSwitchOn(const Level& level, Cell cell);

/// Returns at most one object that `at` hits. Units have priority, and fences and links come last.
[[nodiscard]] ObjectSet pickObject(const CompiledLevel& compiled, Vec at, HitTolerance tolerance);
/// Returns the link whose arc passes nearest to `at`, or None if none is within `maxDistance`.
[[nodiscard]] LinkKey findNearestLink(const CompiledLevel& compiled, Vec at, double maxDistance);
[[nodiscard]] ObjectSet findObjectsIn(const CompiledLevel& compiled, Extent area);
/// Returns the objects that lie wholly on `cells`, and the fences on any of their sides.
[[nodiscard]] ObjectSet findObjectsOn(const CompiledLevel& compiled, const CellSet& cells);

} // namespace hedgerow
