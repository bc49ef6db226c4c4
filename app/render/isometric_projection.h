#pragma once

#include "core/model/level.h"

#include <QPointF>
#include <QSizeF>

#include <numbers>

namespace hedgerow {

/// The isometric projection of a square board. A cell is a 2:1 rhombus, offset vertically by its
/// height. `scale` is pixels per cell, as in Frame.
class IsometricProjection {
public:
    explicit IsometricProjection(const Level& level);

    [[nodiscard]] bool matchesLevel(const Level& level) const;
    [[nodiscard]] bool sharesWith(const IsometricProjection& other) const {
        return heights_.sharesWith(other.heights_);
    }
    [[nodiscard]] int getMaxHeight() const { return maxHeight_; }
    /// 0 outside the board.
    [[nodiscard]] int getHeight(Vec position) const;

    /// The vertical offset per height level; 0 if cells are too small to show steps.
    [[nodiscard]] static double getStepPixels(double scale) {
        return scale >= 9 ? scale * 0.25 : 0;
    }
    [[nodiscard]] static QPointF toPixels(Vec position, int height, double scale) {
        return {(position.x - position.y) * scale * halfWidthRatio,
                ((position.x + position.y) * scale * halfWidthRatio / 2) -
                    (height * getStepPixels(scale))};
    }
    /// The inverse of toPixels() on the plane at `height`.
    [[nodiscard]] static Vec toMap(QPointF pixel, int height, double scale) {
        const double u = pixel.x() / (2 * scale * halfWidthRatio);
        const double v = (pixel.y() + (height * getStepPixels(scale))) / (scale * halfWidthRatio);
        return {v + u, v - u};
    }
    /// The radii of the projection of a horizontal circle whose radius is `pixels`.
    [[nodiscard]] static QSizeF getEllipseRadii(double pixels) {
        return QSizeF(1, 0.5) * pixels * halfWidthRatio * std::numbers::sqrt2;
    }
    /// The frontmost map position at `pixel`. A side face belongs to the higher cell.
    [[nodiscard]] Vec pick(QPointF pixel, double scale) const;

private:
    static constexpr double halfWidthRatio = 0.8;

    GridShape shape_;
    SharedArray<Height> heights_;
    int maxHeight_ = 0;
};

} // namespace hedgerow
