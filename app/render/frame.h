#pragma once

#include "app/render/isometric_projection.h"

#include <QLineF>
#include <QPolygonF>
#include <QRect>

namespace hedgerow {

/// The region of a map that is being painted. Painters use pixel coordinates relative to the map's
/// origin, so that lines and text stay sharp at any zoom.
struct Frame {
    QRect pixels;
    double scale = 1;            ///< Pixels per map unit.
    Cell cursor = Cell::Outside; ///< The cell under the pointer.
    bool showsGrid = true;
    bool showsReferences = false;
    bool fadesArt = false; ///< Makes art translucent, so that the terrain is visible.
    std::optional<IsometricProjection> projection; ///< Set for the isometric view.

    [[nodiscard]] QPointF toPixels(Vec position) const {
        return projection
                   ? IsometricProjection::toPixels(position, projection->getHeight(position), scale)
                   : QPointF(position.x * scale, position.y * scale);
    }
    /// A segment along a height step is projected at the higher level.
    [[nodiscard]] QLineF toPixels(Segment segment) const;
    /// The vertices of a cell are projected at that cell's height.
    [[nodiscard]] QPolygonF toPixels(const Ring& ring) const;
    /// The pixel bounding box of `extent`.
    [[nodiscard]] QRectF getPixelBounds(Extent extent) const;

    [[nodiscard]] Vec toMap(QPointF pixel) const;
    /// The bounding box, in map units, of `pixels` padded by `margin` pixels.
    [[nodiscard]] Extent getVisibleArea(double margin = 0) const;

    /// Whether both frames render each map position identically.
    [[nodiscard]] bool hasSameAppearance(const Frame& other) const;
};

/// The unit normal of `border`, pointing out of the cell that it runs clockwise around.
inline QPointF getOutwardNormal(const QLineF& border) {
    const double length = std::max(border.length(), 1e-9);
    return {border.dy() / length, -border.dx() / length};
}

} // namespace hedgerow
