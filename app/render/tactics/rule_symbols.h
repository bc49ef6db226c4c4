#pragma once

#include "app/render/drawing.h"

// The symbols of large units, switches, doors, cover and zones of control. Sizes are in pixels.

namespace hedgerow {

/// Returns the centre of the `size` × `size` cells whose top-left cell is `position`.
[[nodiscard]] Vec getFootprintCentre(const BoardGeometry& geometry, Cell position, int size);
/// Draws a footprint on a square board with the current pen and brush.
void drawFootprint(QPainter& painter, const Frame& frame, Vec centre, int size);

/// The colour that a switch shares with its doors.
[[nodiscard]] QColor getSwitchColour(SwitchKey key);
void drawSwitch(QPainter& painter, QPointF centre, double size, const QColor& colour, bool isOn);
void drawPadlock(QPainter& painter, QPointF centre, double size, const QColor& colour, bool isOpen);
/// `cover` must not be Cover::None.
void drawShield(QPainter& painter, QPointF centre, double size, Cover cover, bool isFlanked);
void drawControlMark(QPainter& painter, QPointF centre, double size);
void drawGoalFlag(QPainter& painter, QPointF centre, double size);
/// Unlike a label, a badge may be drawn in cached tiles.
void drawBadge(QPainter& painter, QPointF centre, double height, const QString& text,
               const QColor& background);

} // namespace hedgerow
