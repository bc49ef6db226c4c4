#pragma once

#include "app/editor/features/review/review.h"
#include "app/formats/location_marks.h"

namespace hedgerow {

/// Marks a location of a snapshot of the current map, and brings it into view.
void showMarker(const ReviewServices& services, const CompiledLevel& snapshot,
                const MapLocation& location);
void clearMarker(const ReviewServices& services);

/// The hovered cell, or else the marked or selected one; Cell::Outside if there is none.
[[nodiscard]] Cell getContextCell(const ReviewServices& services);
/// Returns a shell command that opens the current map at `cell`.
[[nodiscard]] QString formatOpenCommand(const ReviewServices& services, const QString& cell);

} // namespace hedgerow
