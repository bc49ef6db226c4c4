#include "app/render/symbols.h"

#include "app/render/glyph_cache.h"

#include <QPainterPath>

#include <numbers>

namespace hedgerow {

namespace {

QSize toSquareSize(double side) {
    return {qRound(side), qRound(side)};
}

/// Returns polylines in a 20×20 square.
QList<QPolygonF> getPatternStrokes(Pattern pattern) {
    const auto line = [](std::initializer_list<QPointF> corners) { return QPolygonF(corners); };
    switch (pattern) {
    case Pattern::Tufts:
        return {line({{5, 6}, {6, 8}, {7, 6}}), line({{13, 13}, {14, 15}, {15, 13}})};
    case Pattern::Trees:
        return {line({{7, 14}, {7, 11}, {3.5, 11}, {7, 4}, {10.5, 11}, {7, 11}}),
                line({{14, 17}, {14, 15}, {11.5, 15}, {14, 9.5}, {16.5, 15}, {14, 15}})};
    case Pattern::Waves:
        return {line({{3, 8}, {5, 6.5}, {7, 8}, {9, 6.5}, {11, 8}}),
                line({{9, 14}, {11, 12.5}, {13, 14}, {15, 12.5}, {17, 14}})};
    case Pattern::Reeds:
        return {line({{5, 14}, {15, 14}}), line({{10, 12}, {10, 6}}), line({{8, 12}, {6.5, 8}}),
                line({{12, 12}, {13.5, 8}})};
    case Pattern::Peaks:
        return {line({{3, 14}, {8, 6}, {13, 14}}), line({{11.5, 11}, {13.5, 8.5}, {17, 14}})};
    case Pattern::Dots:
        return {line({{5, 6}, {5.3, 6}}), line({{14, 8}, {14.3, 8}}), line({{8, 14}, {8.3, 14}})};
    case Pattern::Planks:
        return {line({{5, 3}, {5, 17}}), line({{10, 3}, {10, 17}}), line({{15, 3}, {15, 17}})};
    case Pattern::Hatch:
        return {line({{4, 11}, {11, 4}}), line({{9, 16}, {16, 9}})};
    case Pattern::None:
        break;
    }
    return {};
}

QPainterPath createTokenShape(int shape, QPointF centre, double radius) {
    struct Regular {
        int corners;
        double turn;
        double size;
    };
    static constexpr std::array<Regular, 6> shapes{
        {{32, 0, 0.92}, {4, 0.5, 1.14}, {4, 0, 1.08}, {6, 0.5, 1}, {3, 0, 1.1}, {5, 0, 1}}};
    const Regular& regular = shapes.at(static_cast<std::size_t>(shape));
    QPolygonF corners;
    for (int i = 0; i < regular.corners; ++i) {
        const double angle = (i + regular.turn) * 2 * std::numbers::pi / regular.corners;
        corners.append(centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * regular.size);
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPolygonF createArrowHead(QPointF tip, QPointF direction, double length) {
    const QPointF side = QPointF(-direction.y(), direction.x()) * length * 0.55;
    return QPolygonF({tip, tip - direction * length + side, tip - direction * length - side});
}

} // namespace

double getTokenSize(double cellPixels) {
    return std::clamp(cellPixels * 0.84, 4.0, 56.0);
}

QPen createRoundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawPattern(QPainter& painter, QPointF centre, double cellPixels, const TerrainStyle& style) {
    if (style.pattern == Pattern::None) {
        return;
    }
    const GlyphKey key{GlyphKind::Pattern, style.colour.rgb(),
                       static_cast<std::uint32_t>(style.pattern)};
    drawCachedGlyph(painter, centre, toSquareSize(std::min(cellPixels, maxSymbolCellPixels)), key,
                    [&style](QPainter& inner, const QRectF& box) {
                        inner.scale(box.width() / 20, box.height() / 20);
                        const QColor shade =
                            style.pattern == Pattern::Waves ? Qt::white : style.colour.darker(190);
                        inner.setPen(createRoundPen(
                            withAlpha(shade, style.pattern == Pattern::Tufts ? 45 : 95), 0.9));
                        for (const QPolygonF& stroke : getPatternStrokes(style.pattern)) {
                            inner.drawPolyline(stroke);
                        }
                    });
}

void drawToken(QPainter& painter, QPointF centre, double size, const TeamStyle& style,
               const QString& letter, bool dead) {
    const QColor colour = dead ? QColor(0x9a9da1) : style.colour;
    const QString text = dead ? QStringLiteral("×") : letter;
    const GlyphKey key{GlyphKind::Token, colour.rgb(), static_cast<std::uint32_t>(style.shape),
                       size >= 14 ? text : QString()};
    drawCachedGlyph(
        painter, centre, toSquareSize(size + 2), key, [&](QPainter& inner, const QRectF& box) {
            const double side = box.width() - 2;
            const QPainterPath shape = createTokenShape(style.shape, box.center(), side * 0.43);
            if (side < 9) {
                inner.fillPath(shape, colour);
                return;
            }
            inner.strokePath(shape, createRoundPen(withAlpha(inkColour, 130), (side / 14) + 1.6));
            inner.setPen(createRoundPen(Qt::white, side / 14));
            inner.setBrush(colour);
            inner.drawPath(shape);
            QFont font;
            font.setPixelSize(qRound(side * 0.46));
            font.setBold(true);
            inner.setFont(font);
            inner.setPen(getContrastColour(colour));
            inner.drawText(box, Qt::AlignCenter, key.text);
        });
}

void drawMarker(QPainter& painter, QPointF centre, double size, bool ghost) {
    const GlyphKey key{GlyphKind::Marker, 0, ghost ? 1U : 0U};
    drawCachedGlyph(painter, centre, toSquareSize(size + 2), key,
                    [ghost](QPainter& inner, const QRectF& box) {
                        inner.setPen(QPen(ghost ? QColor(0x6f93ad) : Qt::white, box.width() / 8));
                        inner.setBrush(ghost ? QBrush() : inkColour);
                        inner.drawEllipse(box.center(), box.width() * 0.34, box.width() * 0.34);
                    });
}

void drawFence(QPainter& painter, const QLineF& border, double cellPixels, const FenceType& type) {
    const QColor colour = getColour(type);
    const FenceRule& rule = type.rule;
    const double unit = std::clamp(cellPixels / 14, 1.0, 3.5);
    const double width = unit * (rule.blocksSight ? 2 : 1);
    painter.setPen(
        QPen(rule.encloses ? colour : withAlpha(colour, 130), width, Qt::SolidLine, Qt::SquareCap));
    if (rule.passage == Passage::Both) {
        painter.drawLine(QLineF(border.p1(), border.pointAt(0.22)));
        painter.drawLine(QLineF(border.pointAt(0.78), border.p2()));
        painter.setPen(QPen(colour, width * 0.4));
    }
    painter.drawLine(border);

    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const QPointF facing = getOutwardNormal(border);
    const double pointer =
        rule.passage == Passage::Forward ? unit * 3.6 : (width / 2) + (unit * 1.2);
    painter.drawConvexPolygon(createArrowHead(border.center() + facing * pointer, facing, pointer));
    if (!rule.blocksSight) {
        for (const QPointF post : {border.p1(), border.p2()}) {
            painter.drawRect(QRectF(post - QPointF(unit, unit), post + QPointF(unit, unit)));
        }
    }
}

void drawArrow(QPainter& painter, const QPolygonF& path, const QColor& colour, double width) {
    const QLineF last(path[path.size() - 2], path.back());
    const QPointF direction = (last.p2() - last.p1()) / std::max(last.length(), 1e-9);
    const double headLength = std::min((width * 2.6) + 3, last.length());
    const QPolygonF head = createArrowHead(last.p2(), direction, headLength);
    QPolygonF shaft = path;
    shaft.back() -= direction * headLength * 0.8;
    for (const auto& [shade, extra] : {std::pair(QColor(255, 255, 255, 170), 2.0), {colour, 0.0}}) {
        painter.setPen(QPen(shade, width + extra, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(shaft);
        painter.setPen(extra > 0 ? createRoundPen(shade, extra) : Qt::NoPen);
        painter.setBrush(shade);
        painter.drawConvexPolygon(head);
    }
}

} // namespace hedgerow
