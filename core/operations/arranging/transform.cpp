#include "core/operations/arranging/transform.h"

#include <numbers>

namespace hedgerow {

Transform Transform::makeRotation(int degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    Vec xAxis{std::cos(angle), std::sin(angle)};
    if (degrees % 90 == 0) {
        xAxis = {std::round(xAxis.x), std::round(xAxis.y)};
    }
    return {xAxis, {-xAxis.y, xAxis.x}};
}

Transform Transform::then(const Transform& next) const {
    const Transform linear{next.xAxis, next.yAxis};
    return {linear(xAxis), linear(yAxis), next(translation)};
}

Transform Transform::anchorAt(Vec from, Vec to) const {
    return {xAxis, yAxis, to - Transform{xAxis, yAxis}(from)};
}

TileRef transformTile(TileRef tile, const Transform& transform, const Level& level) {
    if (tile == TileRef::None || (transform.xAxis.x > 0.9 && transform.yAxis.y > 0.9)) {
        return tile;
    }
    const int step = getRotationStep(level);
    Vec xAxis = transform.xAxis;
    // A reflection decomposes into a horizontal mirror and a rotation.
    if (xAxis.x * transform.yAxis.y < xAxis.y * transform.yAxis.x) {
        tile = moved(tile, TileTransform::MirrorX, step == 60);
        xAxis = xAxis * -1;
    }
    const long degrees = std::lround(std::atan2(xAxis.y, xAxis.x) * 180 / std::numbers::pi) + 360;
    for (long turns = degrees % 360 / step; turns > 0; --turns) {
        tile = moved(tile, TileTransform::TurnClockwise, step == 60);
    }
    return tile;
}

int getRotationStep(const Level& level) {
    return level.grid() && level.grid()->isHex() ? 60 : 90;
}

} // namespace hedgerow
