#pragma once

#include "core/model/compile/board_geometry.h"
#include "core/runtime/paths/route.h"

#include <QPainter>

namespace hedgerow {

/// Returns the centres of the cells of `route`.
[[nodiscard]] Ring getRouteVertices(const BoardGeometry& geometry, const Route& route);

/// Has a light outline, for contrast on any terrain.
void drawHaloedLine(QPainter& painter, const QPolygonF& line, const QPen& pen);

/// Draws plain `text` in a box beside `anchor`, wrapped and kept within `view`. All coordinates are
/// pixels.
void drawCallout(QPainter& painter, const QRect& view, QPointF anchor, const QString& text,
                 const QColor& background);

} // namespace hedgerow
