#include "app/render/tactics/rule_symbols.h"

#include "app/render/glyph_cache.h"
#include "app/render/symbols.h"

#include <QPainterPath>

namespace hedgerow {

namespace {

/// Caches the output of `draw(painter)`, which uses the coordinates of a 20×20 square.
void drawScaledGlyph(QPainter& painter, QPointF centre, double size, const GlyphKey& key,
                     auto draw) {
    drawCachedGlyph(painter, centre, {qRound(size), qRound(size)}, key,
                    [&draw](QPainter& inner, const QRectF& box) {
                        inner.scale(box.width() / 20, box.height() / 20);
                        draw(inner);
                    });
}

} // namespace

Vec getFootprintCentre(const BoardGeometry& geometry, Cell position, int size) {
    return geometry.getCentre(position) + (Vec{0.5, 0.5} * (size - 1));
}

void drawFootprint(QPainter& painter, const Frame& frame, Vec centre, int size) {
    const double half = (size / 2.0) - 0.08;
    painter.drawConvexPolygon(
        frame.toPixels(Ring{centre + Vec{-half, -half}, centre + Vec{half, -half},
                            centre + Vec{half, half}, centre + Vec{-half, half}}));
}

QColor getSwitchColour(SwitchKey key) {
    return getDistinctColour(indexOf(key) + 5, 0.85F, 0.36F);
}

void drawSwitch(QPainter& painter, QPointF centre, double size, const QColor& colour, bool isOn) {
    drawScaledGlyph(painter, centre, size, {GlyphKind::Switch, colour.rgb(), isOn ? 1U : 0U},
                    [&](QPainter& inner) {
                        inner.setPen(QPen(colour, 1.4));
                        inner.setBrush(isOn ? colour : Qt::white);
                        inner.drawRoundedRect(QRectF(1.5, 1.5, 17, 17), 4, 4);
                        const QColor lever = isOn ? Qt::white : colour;
                        const QPointF knob(isOn ? 13.5 : 6.5, 6.5);
                        inner.setPen(createRoundPen(lever, 1.8));
                        inner.setBrush(lever);
                        inner.drawLine(QLineF(5.5, 14.5, 14.5, 14.5));
                        inner.drawLine(QLineF({10, 14}, knob));
                        inner.drawEllipse(knob, 1.2, 1.2);
                    });
}

void drawPadlock(QPainter& painter, QPointF centre, double size, const QColor& colour,
                 bool isOpen) {
    drawScaledGlyph(painter, centre, size, {GlyphKind::Padlock, colour.rgb(), isOpen ? 1U : 0U},
                    [&](QPainter& inner) {
                        inner.setPen(QPen(isOpen ? colour : Qt::white, 1.2));
                        inner.setBrush(isOpen ? Qt::white : colour);
                        inner.drawEllipse(QPointF(10, 10), 9, 9);
                        const QColor lock = isOpen ? colour : Qt::white;
                        inner.fillRect(QRectF(5.5, 9.5, isOpen ? 7 : 9, 5.5), lock);
                        const double left = isOpen ? 10.5 : 7.5;
                        QPainterPath shackle({left, 9.5});
                        shackle.arcTo(QRectF(left, 4.5, 5, 5), 180, -180);
                        shackle.lineTo(left + 5, isOpen ? 8 : 9.5);
                        inner.strokePath(shackle, QPen(lock, 1.6));
                    });
}

void drawShield(QPainter& painter, QPointF centre, double size, Cover cover, bool isFlanked) {
    const QColor colour = isFlanked ? QColor(0xd0, 0x14, 0x14) : QColor(0x12, 0x3f, 0x73);
    const GlyphKey key{GlyphKind::Shield, colour.rgb(), static_cast<std::uint32_t>(cover)};
    drawScaledGlyph(painter, centre, size, key, [&](QPainter& inner) {
        QPainterPath leftHalf({10, 1.5});
        leftHalf.lineTo(2.5, 4);
        leftHalf.quadTo(2.5, 14, 10, 18.5);
        QPainterPath shield = leftHalf;
        shield.quadTo(17.5, 14, 17.5, 4);
        shield.closeSubpath();
        inner.fillPath(shield, Qt::white);
        inner.fillPath(cover == Cover::Full ? shield : leftHalf, colour);
        inner.strokePath(shield, createRoundPen(colour, 1.8));
    });
}

void drawControlMark(QPainter& painter, QPointF centre, double size) {
    drawScaledGlyph(painter, centre, size, {GlyphKind::Control}, [](QPainter& inner) {
        inner.setPen(QPen(inkColour, 1.5));
        inner.setBrush(QColor(0xff, 0xc1, 0x2e));
        inner.drawEllipse(QPointF(10, 10), 8.5, 8.5);
        inner.fillRect(QRectF(5, 8.3, 10, 3.4), inkColour);
    });
}

void drawGoalFlag(QPainter& painter, QPointF centre, double size) {
    drawScaledGlyph(painter, centre, size, {GlyphKind::Goal}, [](QPainter& inner) {
        inner.setPen(createRoundPen(inkColour, 1.6));
        inner.setBrush(QColor(0xff, 0xd9, 0x3b));
        inner.drawLine(QLineF(6, 2.5, 6, 18));
        inner.drawConvexPolygon(QPolygonF({{6, 2.5}, {17, 7}, {6, 11.5}}));
    });
}

void drawBadge(QPainter& painter, QPointF centre, double height, const QString& text,
               const QColor& background) {
    const QSize size(qRound(height * (0.5 + (0.55 * static_cast<double>(text.size())))),
                     qRound(height));
    drawCachedGlyph(painter, centre, size, {GlyphKind::Badge, background.rgb(), 0, text},
                    [&](QPainter& inner, const QRectF& box) {
                        inner.setPen(Qt::NoPen);
                        inner.setBrush(background);
                        inner.drawRoundedRect(box, 3, 3);
                        QFont font;
                        font.setPixelSize(qRound(box.height() * 0.78));
                        font.setBold(true);
                        inner.setFont(font);
                        inner.setPen(getContrastColour(background));
                        inner.drawText(box, Qt::AlignCenter, text);
                    });
}

} // namespace hedgerow
