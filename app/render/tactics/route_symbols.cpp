#include "app/render/tactics/route_symbols.h"

#include "app/render/symbols.h"

namespace hedgerow {

Ring getRouteVertices(const BoardGeometry& geometry, const Route& route) {
    Ring vertices;
    vertices.reserve(route.size());
    for (const Reach& reach : route) {
        vertices.push_back(geometry.getCentre(reach.cell));
    }
    return vertices;
}

void drawHaloedLine(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    painter.setPen(createRoundPen(QColor(255, 255, 255, 190), pen.widthF() + 2));
    painter.drawPolyline(line);
    painter.setPen(pen);
    painter.drawPolyline(line);
}

void drawCallout(QPainter& painter, const QRect& view, QPointF anchor, const QString& text,
                 const QColor& background) {
    if (!QRectF(view).contains(anchor)) {
        return;
    }
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    const QMarginsF padding(7, 4, 7, 4);
    QRectF box = painter.boundingRect(QRectF(0, 0, 250, 400), Qt::TextWordWrap, text) + padding;
    constexpr double gap = 18;
    const bool fitsRight = anchor.x() + gap + box.width() < view.right();
    const bool fitsBelow = anchor.y() + gap + box.height() < view.bottom();
    box.moveTopLeft(anchor + QPointF(fitsRight ? gap : -gap - box.width(),
                                     fitsBelow ? gap : -gap - box.height()));
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(background);
    painter.drawRoundedRect(box, 5, 5);
    painter.drawText(box - padding, Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace hedgerow
