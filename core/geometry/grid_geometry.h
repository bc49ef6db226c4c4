#pragma once

#include "core/geometry/plane.h"
#include "core/runtime/grid_shape.h"

namespace hedgerow {

/// An inclusive range of columns and rows. Empty if `last` precedes `first`.
struct CoordRange {
    Coord first;
    Coord last;
};

/// The geometry of a square or hex grid. Adjacent centres are 1 apart, and the origin is the top
/// left corner of the bounding box. Coordinates may be outside the grid.
class GridGeometry {
public:
    explicit GridGeometry(GridShape shape);

    [[nodiscard]] Extent extent() const;
    [[nodiscard]] double getCellArea() const;
    [[nodiscard]] Vec getCentre(Coord at) const;
    /// Clockwise on screen.
    [[nodiscard]] Ring getOutline(Coord at) const;
    /// `from` and `to` must be adjacent. The segment runs clockwise around `from`.
    [[nodiscard]] Segment getSharedBorder(Coord from, Coord to) const;
    [[nodiscard]] Coord findCoord(Vec at) const;
    [[nodiscard]] Vec findNearestCentre(Vec at) const { return getCentre(findCoord(at)); }
    /// Returns a superset of the grid's cells that intersect `area`.
    [[nodiscard]] CoordRange findCoordRange(Extent area) const;

private:
    [[nodiscard]] Vec orient(Vec at) const;
    [[nodiscard]] Coord orient(Coord at) const;

    GridShape shape_;
    bool transposed_;
    double shift_; ///< Subtracted if every line is shifted, as in an even layout with one line.
};

} // namespace hedgerow
