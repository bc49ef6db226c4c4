#include "app/editor/canvas/highlights.h"

#include "app/render/cell_painting.h"
#include "app/render/symbols.h"
#include "app/render/tactics/link_symbols.h"
#include "app/render/tactics/rule_symbols.h"

namespace hedgerow {

namespace {

/// Adapts a level to the cell painting functions, which take a Drawing.
class BlankDrawing : public Drawing {
public:
    using Drawing::Drawing;
    void paint(QPainter&, const Frame&) const override {}
};

/// Crops `frame` to the bounding box of `cells`, so that a small set is cheap at any zoom.
Frame cropFrame(Frame frame, const CompiledLevel& compiled, const CellSet& cells) {
    if (compiled.level().grid()) {
        const BoardGeometry geometry(compiled);
        Box box = Box::empty();
        cells.forEachRun([&](Cell first, std::uint32_t count) {
            box.include(toPosition(geometry.getCentre(first)));
            box.include(toPosition(geometry.getCentre(first + (count - 1))));
        });
        const Extent area{toVec(box.min) - Vec{1.2, 1.2}, toVec(box.max) + Vec{1.2, 1.2}};
        frame.pixels &= frame.getPixelBounds(area).toAlignedRect();
    }
    return frame;
}

} // namespace

void highlightCells(QPainter& painter, const Frame& frame, const CompiledLevel& compiled,
                    const CellSet& cells, const QColor& fill) {
    if (cells.empty()) {
        return;
    }
    const BlankDrawing drawing(compiled);
    const Frame cropped = cropFrame(frame, compiled, cells);
    if (cropped.pixels.isEmpty()) {
        return;
    }
    fillCells(painter, cropped, drawing,
              [&](Cell cell) { return cells.contains(cell) ? fill.rgba() : 0; });
    if (drawing.getGeometry().cellSize() * frame.scale >= 4) {
        const QList<QLineF> outline = collectBorders(
            cropped, drawing.getGeometry(), [&](Cell cell) { return cells.contains(cell); },
            [&](Cell, Cell other) { return !cells.contains(other); });
        painter.setPen(createRoundPen(QColor(255, 255, 255, 200), 3));
        painter.drawLines(outline);
        painter.setPen(createRoundPen(withAlpha(fill, 255).darker(150), 1.3));
        painter.drawLines(outline);
    }
}

void highlightObjects(QPainter& painter, const Frame& frame, const CompiledLevel& compiled,
                      const ObjectSet& objects, const QColor& colour) {
    const Level& level = compiled.level();
    const BoardGeometry geometry(compiled);
    const QRectF visible = QRectF(frame.pixels).adjusted(-200, -200, 200, 200);
    painter.setPen(createRoundPen(withAlpha(colour, 140), 9));
    for (const Edge edge : objects.get<Edge>()) {
        geometry.forEachSegment(edge.high, edge.low,
                                [&](Segment border) { painter.drawLine(frame.toPixels(border)); });
    }
    for (const LinkKey key : objects.get<LinkKey>()) {
        painter.drawPolyline(toPixels(frame, makeLinkArc(geometry, level.links[key])));
    }
    painter.setPen(QPen(withAlpha(colour, 255), 2));
    painter.setBrush(Qt::NoBrush);
    const auto drawRing = [&](Vec position, double radius) {
        if (const QPointF centre = frame.toPixels(position); visible.contains(centre)) {
            painter.drawEllipse(centre, radius, radius);
        }
    };
    const double token = getTokenSize(geometry.getUnitSize() * frame.scale);
    for (const UnitKey key : objects.get<UnitKey>()) {
        const Unit& unit = level.units[key];
        const int size = level.tables.getUnitSize(unit.abilities, unit.type);
        drawRing(getFootprintCentre(geometry, unit.cell, size), (token * size * 0.56) + 2);
    }
    for (const SwitchKey key : objects.get<SwitchKey>()) {
        drawRing(geometry.getCentre(level.switches[key].cell), (token * 0.62) + 2);
    }
    for (const PointKey key : objects.get<PointKey>()) {
        drawRing(toVec(level.points[key].at), 8);
    }
}

void paintSymmetryAxes(QPainter& painter, const Frame& frame, Extent board, Symmetry symmetry) {
    const Vec centre = Segment{board.min, board.max}.getMidpoint();
    QPainterPath mark;
    const auto addAxis = [&](Vec from, Vec to) {
        mark.moveTo(frame.toPixels(from));
        mark.lineTo(frame.toPixels(to));
    };
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::BothAxes) {
        addAxis({centre.x, board.min.y}, {centre.x, board.max.y});
    }
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::BothAxes) {
        addAxis({board.min.x, centre.y}, {board.max.x, centre.y});
    }
    if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::QuarterTurn) {
        mark.addEllipse(frame.toPixels(centre), 9, 9);
    }
    painter.strokePath(mark, QPen(QColor(255, 255, 255, 170), 3));
    painter.strokePath(mark, QPen(withAlpha(selectionColour, 255), 1));
}

void highlightRectangle(QPainter& painter, const Frame& frame, Segment diagonal) {
    const auto [a, b] = diagonal;
    painter.setPen(QPen(withAlpha(selectionColour, 255), 1));
    painter.setBrush(withAlpha(selectionColour, 30));
    painter.drawPolygon(frame.toPixels(Ring{a, {b.x, a.y}, b, {a.x, b.y}}));
}

} // namespace hedgerow
