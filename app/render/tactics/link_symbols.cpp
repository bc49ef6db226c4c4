#include "app/render/tactics/link_symbols.h"

#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"

namespace hedgerow {

QPolygonF toPixels(const Frame& frame, const LinkArc& arc) {
    return frame.toPixels(Ring(arc.begin(), arc.end()));
}

void drawLink(QPainter& painter, QPolygonF arc, double cellPixels, bool oneWay) {
    const double width = std::clamp(cellPixels / 14, 1.2, 3.0);
    const double ring = std::clamp(cellPixels / 5, 2.0, 12.0);
    const std::array ends{arc.front(), arc.back()};
    if (oneWay) {
        // The arrowhead must end outside the ring, and needs a sufficiently long last segment.
        while (arc.size() > 2 && QLineF(arc[arc.size() - 2], ends[1]).length() < ring + 12) {
            arc.remove(arc.size() - 2);
        }
        QLineF last(ends[1], arc[arc.size() - 2]);
        last.setLength(std::min(ring, last.length() / 2));
        arc.back() = last.p2();
        drawArrow(painter, arc, linkColour, width);
    } else {
        drawHaloedLine(painter, arc, createRoundPen(linkColour, width));
    }
    painter.setPen(createRoundPen(linkColour, width));
    painter.setBrush(Qt::white);
    for (const QPointF end : ends) {
        painter.drawEllipse(end, ring, ring);
    }
}

} // namespace hedgerow
