#pragma once

#include "core/geometry/cell_shape.h"
#include "core/geometry/land/coast.h"

#include <functional>

namespace hedgerow {

/// A half-plane `a·x + b·y <= c` of a convex cell, in thousandths.
struct ExactSide {
    std::int64_t a;
    std::int64_t b;
    std::int64_t c;
    CellSide approximate;

    static ExactSide makeBisector(Position site, Position neighbour, CellSide approximate);
    /// Returns the side of `bounds` that contains `segment`.
    static ExactSide makeBoundsSide(Box bounds, Segment segment);
};

/// Returns the intersection of a convex cell and `land`, with exact adjacency. `isOnLand` returns
/// whether `land` contains the cell's interior; it is called only if no coast edge enters the cell.
[[nodiscard]] CellShape clipToLand(std::span<const ExactSide> sides, const Coast& coast,
                                   std::uint32_t land, const std::function<bool()>& isOnLand);

} // namespace hedgerow
