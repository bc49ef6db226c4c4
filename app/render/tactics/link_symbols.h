#pragma once

#include "app/render/frame.h"
#include "core/model/compile/link_arc.h"

#include <QPainter>

namespace hedgerow {

inline const QColor linkColour(0x6b, 0x2f, 0xa8);

[[nodiscard]] QPolygonF toPixels(const Frame& frame, const LinkArc& arc);
void drawLink(QPainter& painter, QPolygonF arc, double cellPixels, bool oneWay);

} // namespace hedgerow
