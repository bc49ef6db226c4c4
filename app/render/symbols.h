#pragma once

#include "app/render/frame.h"
#include "app/render/styles.h"

#include <QPainter>

namespace hedgerow {

// The symbols of a map, shared by its layers, tool previews and the palette. Sizes are in pixels.

/// The cell size above which symbols stop scaling.
inline constexpr double maxSymbolCellPixels = 160;

[[nodiscard]] double getTokenSize(double cellPixels);
[[nodiscard]] QPen createRoundPen(const QColor& colour, double width);

void drawPattern(QPainter& painter, QPointF centre, double cellPixels, const TerrainStyle& style);
/// `letter` identifies the unit's type.
void drawToken(QPainter& painter, QPointF centre, double size, const TeamStyle& style,
               const QString& letter = {}, bool dead = false);
void drawMarker(QPainter& painter, QPointF centre, double size, bool ghost);
/// `border` runs clockwise around the cell that the fence faces away from.
void drawFence(QPainter& painter, const QLineF& border, double cellPixels, const FenceType& type);
/// Has a light outline, for contrast on any terrain.
void drawArrow(QPainter& painter, const QPolygonF& path, const QColor& colour, double width);

} // namespace hedgerow
