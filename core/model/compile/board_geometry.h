#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/model/compile/compiled_level.h"

namespace hedgerow {

/// Where the cells and edges of any board lie, in map units. The level must outlive it.
class BoardGeometry {
public:
    explicit BoardGeometry(const CompiledLevel& compiled);

    [[nodiscard]] Extent extent() const { return toExtent(bounds_); }
    /// The width of a typical cell.
    [[nodiscard]] double cellSize() const { return cellSize_; }
    /// The diameter available to a unit. Voronoi cells vary, so it is less than cellSize().
    [[nodiscard]] double getUnitSize() const { return shape_ ? 1 : cellSize_ * 0.45; }

    /// Outside where the board has no cell.
    [[nodiscard]] Cell cellAt(Vec at) const;
    /// All cells that touch the area and some that are near it, in the order of their numbers.
    [[nodiscard]] std::vector<Cell> findCells(Extent area) const;

    /// Where a unit stands: the centre of a grid cell; a Voronoi cell's point, or its centroid
    /// when the point lies outside the bounds.
    [[nodiscard]] Vec getCentre(Cell cell) const;
    /// Outer rings turn clockwise on screen. Only a coast gives a cell more than one ring.
    [[nodiscard]] std::vector<Polygon> getPolygons(Cell cell) const;
    [[nodiscard]] double getArea(Cell cell) const;

    /// Calls `visit(neighbour, segment)` for each side of a cell on the board, each segment running
    /// clockwise. The rim of a Voronoi cell can have several, all with the neighbour Outside.
    template <class Visitor> void forEachBorder(Cell cell, Visitor visit) const {
        if (shape_) {
            const Coord at = shape_->coordOf(cell);
            board_.forEachSide(cell, [&](Side side) {
                visit(side.neighbour, grid_.getSharedBorder(at, shape_->coordOf(side.neighbour)));
            });
        } else {
            cells_->diagram().forEachBorder(cell, [&](Cell across, Segment segment) {
                visit(board_.contains(across) ? across : Cell::Outside, segment);
            });
        }
    }

    /// Calls `visit(segment)` for each piece of the edge, running clockwise around `from`.
    /// On a grid the cells must be neighbours.
    template <class Visitor> void forEachSegment(Cell from, Cell to, Visitor visit) const {
        if (shape_) {
            visit(grid_.getSharedBorder(shape_->coordOf(from), shape_->coordOf(to)));
        } else if (board_.contains(from)) {
            forEachBorder(from, [&](Cell neighbour, Segment segment) {
                if (neighbour == to) {
                    visit(segment);
                }
            });
        }
    }

private:
    const Level& level_;
    const Board& board_;
    const GridShape* shape_;
    const PointCells* cells_;
    GridGeometry grid_;
    Box bounds_;
    double cellSize_ = 1;
};

} // namespace hedgerow
