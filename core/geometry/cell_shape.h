#pragma once

#include "core/geometry/plane.h"

namespace hedgerow {

/// A cell edge, which ends at the next side's `from`.
struct CellSide {
    Vec from;
    Cell across = Cell::Outside;
};

/// The interior is to the right of each side on screen, so outer loops are clockwise.
using CellLoop = std::vector<CellSide>;
/// An outer loop, then its holes.
using CellPolygon = std::vector<CellLoop>;
using CellShape = std::vector<CellPolygon>;

[[nodiscard]] Ring toRing(const CellLoop& loop);

/// Splits `loops` at repeated vertices, and assigns each hole to its innermost enclosing loop.
[[nodiscard]] CellShape assembleShape(const std::vector<CellLoop>& loops);

} // namespace hedgerow
