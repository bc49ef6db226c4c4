#include "core/geometry/convex_cell.h"

#include "core/geometry/predicates.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace hedgerow {

namespace {

std::int64_t getDeterminant(const ConvexCell::Line& first, const ConvexCell::Line& second) {
    return (first.a * second.b) - (second.a * first.b);
}

} // namespace

void ConvexCell::begin(Position site) {
    site_ = site;
    sides_.clear();
}

void ConvexCell::addNeighbour(Position neighbour, Cell cell) {
    const std::int64_t dx = neighbour.x - site_.x;
    const std::int64_t dy = neighbour.y - site_.y;
    sides_.push_back({2 * dx, 2 * dy, (dx * dx) + (dy * dy), cell});
}

void ConvexCell::clipTo(Box bounds) {
    clipBy({1, 0, bounds.max.x - site_.x, Cell::Outside});
    clipBy({0, 1, bounds.max.y - site_.y, Cell::Outside});
    clipBy({-1, 0, site_.x - bounds.min.x, Cell::Outside});
    clipBy({0, -1, site_.y - bounds.min.y, Cell::Outside});
}

void ConvexCell::clipBy(Line limit) {
    // The sign of each side's start vertex: 1 outside `limit`, 0 on it, -1 inside.
    vertexSigns_.clear();
    for (std::size_t i = 0; i < sides_.size(); ++i) {
        const Line& previous = getPreviousSide(i);
        const Line& side = sides_[i];
        vertexSigns_.push_back(getProductSumSign(previous.c, getDeterminant(limit, side), side.c,
                                                 getDeterminant(previous, limit), -limit.c,
                                                 getDeterminant(previous, side)));
    }
    clippedSides_.clear();
    for (std::size_t i = 0; i < sides_.size(); ++i) {
        const std::size_t next = (i + 1) % sides_.size();
        if (vertexSigns_[i] < 0 || vertexSigns_[next] < 0) {
            clippedSides_.push_back(sides_[i]);
        }
        const bool onlyTouches =
            vertexSigns_[next] == 0 && vertexSigns_[(next + 1) % sides_.size()] < 0;
        if (vertexSigns_[i] < 0 && vertexSigns_[next] >= 0 && !onlyTouches) {
            clippedSides_.push_back(limit);
        }
    }
    std::swap(sides_, clippedSides_);
}

Vec ConvexCell::getSideStart(std::size_t index) const {
    using Int128 = boost::multiprecision::int128_t;
    const Line& previous = getPreviousSide(index);
    const Line& side = sides_[index];
    const Int128 determinant = getDeterminant(previous, side);
    const Int128 x =
        (Int128(previous.c) * side.b) - (Int128(side.c) * previous.b) + (determinant * site_.x);
    const Int128 y =
        (Int128(side.c) * previous.a) - (Int128(previous.c) * side.a) + (determinant * site_.y);
    // Integer results are exact, which keeps vertices on the bounds.
    const auto divide = [&determinant](const Int128& value) {
        const double remainder =
            Int128(value % determinant).convert_to<double>() / determinant.convert_to<double>();
        return (Int128(value / determinant).convert_to<double>() + remainder) / 1000;
    };
    return {divide(x), divide(y)};
}

} // namespace hedgerow
