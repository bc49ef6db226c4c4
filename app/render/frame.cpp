#include "app/render/frame.h"

#include <numeric>

namespace hedgerow {

namespace {

/// Offsets a position from the cell border that it lies on.
constexpr double epsilon = 1e-6;

} // namespace

QLineF Frame::toPixels(Segment segment) const {
    if (!projection) {
        return {toPixels(segment.from), toPixels(segment.to)};
    }
    const Vec along = (segment.to - segment.from) * epsilon;
    const Vec sideOffset{-along.y, along.x};
    const auto project = [&](Vec end, Vec inside) {
        return IsometricProjection::toPixels(end,
                                             std::max(projection->getHeight(inside + sideOffset),
                                                      projection->getHeight(inside - sideOffset)),
                                             scale);
    };
    return {project(segment.from, segment.from + along), project(segment.to, segment.to - along)};
}

QPolygonF Frame::toPixels(const Ring& ring) const {
    const Vec middle =
        std::accumulate(ring.begin(), ring.end(), Vec()) * (1 / static_cast<double>(ring.size()));
    QPolygonF polygon;
    polygon.reserve(std::ssize(ring));
    for (const Vec corner : ring) {
        const Vec inside = corner + ((middle - corner) * epsilon);
        polygon.append(
            projection ? IsometricProjection::toPixels(corner, projection->getHeight(inside), scale)
                       : toPixels(corner));
    }
    return polygon;
}

QRectF Frame::getPixelBounds(Extent extent) const {
    const auto [min, max] = extent;
    if (!projection) {
        return {toPixels(min), toPixels(max)};
    }
    return {QPointF(IsometricProjection::toPixels({min.x, max.y}, 0, scale).x(),
                    IsometricProjection::toPixels(min, projection->getMaxHeight(), scale).y()),
            QPointF(IsometricProjection::toPixels({max.x, min.y}, 0, scale).x(),
                    IsometricProjection::toPixels(max, 0, scale).y())};
}

Vec Frame::toMap(QPointF pixel) const {
    return projection ? projection->pick(pixel, scale) : Vec{pixel.x(), pixel.y()} * (1 / scale);
}

Extent Frame::getVisibleArea(double margin) const {
    const QRectF padded = QRectF(pixels).adjusted(-margin, -margin, margin, margin);
    if (!projection) {
        return {toMap(padded.topLeft()), toMap(padded.bottomRight())};
    }
    return {{IsometricProjection::toMap(padded.topLeft(), 0, scale).x,
             IsometricProjection::toMap(padded.topRight(), 0, scale).y},
            {IsometricProjection::toMap(padded.bottomRight(), projection->getMaxHeight(), scale).x,
             IsometricProjection::toMap(padded.bottomLeft(), projection->getMaxHeight(), scale).y}};
}

bool Frame::hasSameAppearance(const Frame& other) const {
    return scale == other.scale && showsGrid == other.showsGrid &&
           showsReferences == other.showsReferences && fadesArt == other.fadesArt &&
           (projection && other.projection ? projection->sharesWith(*other.projection)
                                           : !projection && !other.projection);
}

} // namespace hedgerow
