#include "core/model/compile/board_geometry.h"

#include "core/geometry/measure.h"

namespace hedgerow {

BoardGeometry::BoardGeometry(const CompiledLevel& compiled)
    : level_(compiled.level()), board_(compiled.board()), shape_(level_.grid()),
      cells_(compiled.cells().get()), grid_(shape_ ? *shape_ : GridShape()),
      bounds_(level_.bounds()) {
    if (cells_) {
        // Rounded to a power of two, so that one more point seldom resizes all that is drawn.
        const Vec size = extent().max - extent().min;
        const auto count = static_cast<double>(std::max<std::size_t>(level_.points.size(), 64));
        cellSize_ = std::sqrt(size.x * size.y / std::exp2(std::ceil(std::log2(count))));
    }
}

Cell BoardGeometry::cellAt(Vec at) const {
    if (shape_) {
        const Coord coord = grid_.findCoord(at);
        return shape_->contains(coord) ? shape_->cellAt(coord) : Cell::Outside;
    }
    const Cell cell = cells_->locator().cellAt(at);
    return board_.contains(cell) ? cell : Cell::Outside;
}

std::vector<Cell> BoardGeometry::findCells(Extent area) const {
    std::vector<Cell> cells;
    if (shape_) {
        const auto [first, last] = grid_.findCoordRange(area);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                cells.push_back(shape_->cellAt({x, y}));
            }
        }
    } else {
        cells = cells_->locator().findCells(area);
        std::erase_if(cells, [this](Cell cell) { return !board_.contains(cell); });
    }
    return cells;
}

Vec BoardGeometry::getCentre(Cell cell) const {
    if (shape_) {
        return grid_.getCentre(shape_->coordOf(cell));
    }
    const Position site = level_.points[toPointKey(cell)].at;
    return bounds_.contains(site) || !board_.contains(cell) ? toVec(site)
                                                            : getCentroid(getPolygons(cell));
}

std::vector<Polygon> BoardGeometry::getPolygons(Cell cell) const {
    return shape_ ? std::vector<Polygon>{{grid_.getOutline(shape_->coordOf(cell))}}
                  : cells_->diagram().getPolygons(cell);
}

double BoardGeometry::getArea(Cell cell) const {
    return shape_ ? grid_.getCellArea() : hedgerow::getArea(getPolygons(cell));
}

} // namespace hedgerow
