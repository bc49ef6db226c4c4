#include "core/geometry/grid_geometry.h"

#include <numbers>

namespace hedgerow {

namespace {

// Hex geometry is computed for shifted rows, and transposed for shifted columns.
constexpr double hexRadius = std::numbers::inv_sqrt3;
constexpr double hexRowPitch = 1.5 * hexRadius;

int floorToInt(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e8, 1e8)));
}

} // namespace

GridGeometry::GridGeometry(GridShape shape)
    : shape_(shape), transposed_(shape.isHex() && !shape.shiftsRows()),
      shift_(orient(Coord{shape.width, shape.height}).y == 1 && shape.isShifted({}) ? 0.5 : 0) {}

Vec GridGeometry::orient(Vec at) const {
    return transposed_ ? Vec{at.y, at.x} : at;
}

Coord GridGeometry::orient(Coord at) const {
    return transposed_ ? Coord{at.y, at.x} : at;
}

Extent GridGeometry::extent() const {
    if (!shape_.isHex()) {
        return {{}, {static_cast<double>(shape_.width), static_cast<double>(shape_.height)}};
    }
    const Coord size = orient(Coord{shape_.width, shape_.height});
    return {{},
            orient(Vec{size.x + (size.y > 1 ? 0.5 : 0), (size.y * hexRowPitch) + hexRadius / 2})};
}

double GridGeometry::getCellArea() const {
    return shape_.isHex() ? hexRowPitch : 1;
}

Vec GridGeometry::getCentre(Coord at) const {
    if (!shape_.isHex()) {
        return {at.x + 0.5, at.y + 0.5};
    }
    const Coord line = orient(at);
    return orient(Vec{line.x + (shape_.isShifted(at) ? 1 : 0.5) - shift_,
                      (line.y * hexRowPitch) + hexRadius});
}

Ring GridGeometry::getOutline(Coord at) const {
    constexpr double r = hexRadius;
    Ring ring = shape_.isHex() ? Ring{{0, -r}, {0.5, -r / 2}, {0.5, r / 2},
                                      {0, r},  {-0.5, r / 2}, {-0.5, -r / 2}}
                               : Ring{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    const Vec centre = getCentre(at);
    for (Vec& corner : ring) {
        corner = centre + (transposed_ ? Vec{-corner.y, corner.x} : corner);
    }
    return ring;
}

Segment GridGeometry::getSharedBorder(Coord from, Coord to) const {
    const Segment centres{getCentre(from), getCentre(to)};
    const Vec across = centres.to - centres.from;
    const Vec half = Vec{-across.y, across.x} * (shape_.isHex() ? hexRadius / 2 : 0.5);
    return {centres.getMidpoint() - half, centres.getMidpoint() + half};
}

Coord GridGeometry::findCoord(Vec at) const {
    if (!shape_.isHex()) {
        return {floorToInt(at.x), floorToInt(at.y)};
    }
    const Vec oriented = orient(at);
    const auto findNearestInLine = [&](int line) {
        const double offset = (shape_.isShifted(orient(Coord{0, line})) ? 0.5 : 0) - shift_;
        const Coord coord = orient(Coord{floorToInt(oriented.x - offset), line});
        const Vec delta = getCentre(coord) - at;
        return std::pair((delta.x * delta.x) + (delta.y * delta.y), coord);
    };
    const int line = floorToInt((oriented.y - hexRadius) / hexRowPitch);
    const auto above = findNearestInLine(line);
    const auto below = findNearestInLine(line + 1);
    return above.first <= below.first ? above.second : below.second;
}

CoordRange GridGeometry::findCoordRange(Extent area) const {
    const int margin = shape_.isHex() ? 1 : 0;
    const Coord first = findCoord(area.min);
    const Coord last = findCoord(area.max);
    return {{std::max(first.x - margin, 0), std::max(first.y - margin, 0)},
            {std::min(last.x + margin, shape_.width - 1),
             std::min(last.y + margin, shape_.height - 1)}};
}

} // namespace hedgerow
