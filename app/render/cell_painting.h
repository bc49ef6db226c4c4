#pragma once

#include "app/render/isometric_blocks.h"

#include "core/operations/selection/cell_shapes.h"
#include <QImage>
#include <QPainterPath>

namespace hedgerow {

/// Below this size in pixels, a cell is painted as one colour, without detail.
inline constexpr double minDetailedCellPixels = 9;

/// Point-samples a grid at each pixel, so that the cost is independent of the visible cell count.
template <class ColourFunction>
void sampleGrid(QPainter& painter, const Frame& frame, GridShape shape, ColourFunction colourOf) {
    const GridGeometry grid(shape);
    const QRect pixels = frame.pixels & frame.getPixelBounds(grid.extent()).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    const double step = 1 / frame.scale;
    int lastRow = -1;
    for (int y = 0; y < pixels.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const double down = (pixels.top() + y + 0.5) * step;
        const int row = std::min(static_cast<int>(down), shape.height - 1);
        if (!shape.isHex() && std::exchange(lastRow, row) == row) {
            std::copy_n(line - pixels.width(), pixels.width(), line);
            continue;
        }
        for (int x = 0; x < pixels.width(); ++x) {
            const double across = (pixels.left() + x + 0.5) * step;
            const Coord at = shape.isHex()
                                 ? grid.findCoord({across, down})
                                 : Coord{std::min(static_cast<int>(across), shape.width - 1), row};
            line[x] = shape.contains(at) ? qPremultiply(colourOf(shape.cellAt(at))) : 0;
        }
    }
    painter.drawImage(pixels.topLeft(), image);
}

inline QPainterPath createPath(const Frame& frame, const std::vector<Polygon>& polygons) {
    QPainterPath path;
    for (const Polygon& polygon : polygons) {
        for (const Ring& ring : polygon) {
            path.addPolygon(frame.toPixels(ring));
            path.closeSubpath();
        }
    }
    return path;
}

/// Draws `cell` with the current pen and brush.
inline void drawCell(QPainter& painter, const Frame& frame, const Drawing& drawing, Cell cell) {
    const std::vector<Polygon> polygons = drawing.getGeometry().getPolygons(cell);
    if (drawing.getCompiledLevel().level().settings.outline.empty() && !polygons.empty()) {
        painter.drawConvexPolygon(frame.toPixels(polygons[0][0]));
        return;
    }
    painter.drawPath(createPath(frame, polygons));
}

/// Fills each cell in `frame` with the QRgb `colourOf(cell)`; 0 skips the cell.
template <class ColourFunction>
void fillCells(QPainter& painter, const Frame& frame, const Drawing& drawing,
               ColourFunction colourOf) {
    const GridShape* shape = drawing.getCompiledLevel().level().grid();
    if (frame.projection) {
        fillBlocks(painter, frame, *shape, colourOf);
        return;
    }
    if (shape && (!shape->isHex() || frame.scale < minDetailedCellPixels)) {
        sampleGrid(painter, frame, *shape, colourOf);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // Antialiasing would leave seams.
    painter.setPen(Qt::NoPen);
    for (const Cell cell : drawing.getGeometry().findCells(frame.getVisibleArea(1))) {
        if (const QRgb colour = colourOf(cell); colour != 0) {
            painter.setBrush(QColor::fromRgba(colour));
            drawCell(painter, frame, drawing, cell);
        }
    }
    painter.restore();
}

/// Returns the borders in `frame` for which `inside(cell)` and `separates(cell, neighbour)` are
/// true.
template <class Inside, class Parts>
QList<QLineF> collectBorders(const Frame& frame, const BoardGeometry& geometry, Inside inside,
                             Parts separates) {
    QList<QLineF> lines;
    for (const Cell cell : geometry.findCells(frame.getVisibleArea(8))) {
        if (inside(cell)) {
            geometry.forEachBorder(cell, [&](Cell neighbour, Segment border) {
                if (separates(cell, neighbour)) {
                    lines.append(frame.toPixels(border));
                }
            });
        }
    }
    return lines;
}

/// Implements Drawing::getBounds() for a drawing that fills the cell `cellOf(item)` of each item.
std::optional<Extent> getCellBounds(const Drawing& drawing, const auto& items, auto cellOf) {
    if (!drawing.getCompiledLevel().level().grid() || items.empty()) {
        return std::nullopt;
    }
    Box box = Box::empty();
    for (const auto& item : items) {
        box.include(toPosition(drawing.getGeometry().getCentre(cellOf(item))));
    }
    return toExtent(box);
}

/// Implements Drawing::findChangesSince() for a drawing that fills cells. Calls `differs(cell)` for
/// the cells in `frame` that are on both boards, or returns nullopt if repainting is faster.
template <class Test>
std::optional<std::vector<Extent>> findChangedAreas(const Drawing& drawing, const Drawing& earlier,
                                                    const Frame& frame, Test differs) {
    const Extent view = frame.getVisibleArea(8);
    std::vector<Extent> areas;
    const GridShape* shape = drawing.getCompiledLevel().level().grid();
    if (!shape) {
        for (const Cell cell : drawing.getGeometry().findCells(view)) {
            if (earlier.getCompiledLevel().board().contains(cell) && differs(cell)) {
                areas.push_back(drawing.getCompiledLevel().cells()->diagram().getExtent(cell));
            }
        }
        return areas;
    }
    const GridGeometry grid(*shape);
    const auto [first, last] = grid.findCoordRange(view);
    if (frame.scale < 2) {
        return std::nullopt;
    }
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const int left = x;
            while (x <= last.x && differs(shape->cellAt({x, y}))) {
                ++x;
            }
            if (x > left) {
                areas.push_back(
                    makeExtent({grid.getCentre({left, y}), grid.getCentre({x - 1, y})}, 1.1));
            }
        }
    }
    return areas;
}

/// Calls `visit(key, value)` for the entries of `map` that are anchored in or adjacent to `area`.
template <class Map, class Visitor>
void forEachNear(const Map& map, const Drawing& drawing, Extent area, Visitor visit) {
    if (const GridShape* shape = drawing.getCompiledLevel().level().grid()) {
        const auto [first, last] = GridGeometry(*shape).findCoordRange(area);
        for (int y = first.y - 1; y <= last.y + 1 && first.x <= last.x + 1; ++y) {
            map.forEachIn(shape->cellAt({first.x - 1, y}), shape->cellAt({last.x + 1, y}), visit);
        }
    } else if (map.size() > 0) {
        for (const Cell cell : drawing.getGeometry().findCells(area)) {
            map.forEachIn(cell, cell, visit);
        }
    }
}

} // namespace hedgerow
