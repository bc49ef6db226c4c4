#include "app/formats/location_marks.h"

#include "app/render/cell_painting.h"
#include "app/render/styles.h"
#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"

namespace hedgerow {
namespace {

class MarkDrawing : public Drawing {
public:
    MarkDrawing(const CompiledLevel& snapshot, std::vector<LocationMark> marks)
        : Drawing(snapshot), marks_(std::move(marks)) {
        std::map<QRgb, std::vector<Cell>> cells;
        for (const auto& [location, colour] : marks_) {
            location.cells.forEach(
                [&group = cells[colour.rgb()]](Cell cell) { group.push_back(cell); });
        }
        for (auto& [colour, group] : cells) {
            areas_[colour] = CellSet::fromCells(std::move(group));
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        for (const auto& [colour, cells] : areas_) {
            paintArea(painter, frame, cells, QColor(colour));
        }
        for (const auto& [location, colour] : marks_) {
            paintLines(painter, frame, location, colour);
        }
    }

private:
    void paintArea(QPainter& painter, const Frame& frame, const CellSet& cells,
                   const QColor& colour) const {
        const QRgb fillColour = withAlpha(colour, 70).rgba();
        const auto inside = [&cells](Cell cell) { return cells.contains(cell); };
        if (getCellPixels(frame) >= minDetailedCellPixels || cells.size() > 1) {
            fillCells(painter, frame, *this,
                      [&](Cell cell) { return inside(cell) ? fillColour : 0; });
        }
        if (getCellPixels(frame) >= minDetailedCellPixels) {
            const QList<QLineF> borders =
                collectBorders(frame, getGeometry(), inside,
                               [&](Cell, Cell neighbour) { return !inside(neighbour); });
            painter.setPen(createRoundPen(colour, 2));
            painter.drawLines(borders);
        }
    }

    void paintLines(QPainter& painter, const Frame& frame, const MapLocation& location,
                    const QColor& colour) const {
        if (location.route.size() > 1) {
            QPolygonF line;
            for (const Cell cell : location.route) {
                line << frame.toPixels(getGeometry().getCentre(cell));
            }
            drawHaloedLine(painter, line, QPen(colour, 2.5, Qt::DashLine));
        }
        for (const DirectedEdge edge : location.edges) {
            if (getBoard().hasEdge(edge.edge())) {
                getGeometry().forEachSegment(edge.from, edge.to, [&](Segment border) {
                    painter.setPen(createRoundPen(withAlpha(colour, 170),
                                                  std::clamp(getCellPixels(frame) / 4, 3.0, 12.0)));
                    painter.drawLine(frame.toPixels(border));
                });
            }
        }
        // A ring marks a cell that is too small to see.
        if (location.cell != Cell::Outside &&
            (getCellPixels(frame) < minDetailedCellPixels || !getLevel().grid())) {
            painter.setPen(createRoundPen(colour, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(frame.toPixels(getCellPosition(getCompiledLevel(), location.cell)),
                                10, 10);
        }
    }

    std::vector<LocationMark> marks_;
    std::map<QRgb, CellSet> areas_;
};

} // namespace

QColor getChangeColour(ChangeKind kind) {
    return kind == ChangeKind::Added     ? QColor(0x00, 0x62, 0xe0)
           : kind == ChangeKind::Removed ? QColor(0xd8, 0x22, 0x22)
                                         : QColor(0xe8, 0x8a, 0x00);
}

std::vector<LocationMark> makeDiffMarks(const MapDiff& diff) {
    std::vector<LocationMark> marks;
    for (const MapChange& change : diff.changes) {
        marks.push_back({change.location, getChangeColour(change.kind)});
        if (!change.location.edges.empty()) {
            marks.back().location.cells = {};
        }
    }
    return marks;
}

std::shared_ptr<const Drawing> drawMarks(const CompiledLevel& compiled,
                                         std::vector<LocationMark> marks) {
    return std::make_shared<MarkDrawing>(compiled, std::move(marks));
}

Vec getCellPosition(const CompiledLevel& compiled, Cell cell) {
    return compiled.level().grid() || compiled.board().contains(cell)
               ? BoardGeometry(compiled).getCentre(cell)
               : toVec(compiled.level().points[toPointKey(cell)].at);
}

Extent getSurroundingExtent(const CompiledLevel& compiled, const MapLocation& location) {
    const BoardGeometry geometry(compiled);
    const Extent map = geometry.extent();
    if (location.cell == Cell::Outside) {
        return map;
    }
    Extent area{getCellPosition(compiled, location.cell), getCellPosition(compiled, location.cell)};
    const auto include = [&](Cell cell) { area.include(getCellPosition(compiled, cell)); };
    std::ranges::for_each(location.route, include);
    if (compiled.level().grid()) {
        location.cells.forEachRun([&](Cell first, std::uint32_t count) {
            include(first);
            include(first + (count - 1));
        });
    } else {
        location.cells.forEach(include);
    }
    const Vec margin = Vec{4.5, 3.5} * (geometry.getUnitSize());
    return {{std::max(area.min.x - margin.x, std::min(map.min.x, area.min.x - (margin.x / 9))),
             std::max(area.min.y - margin.y, std::min(map.min.y, area.min.y - (margin.y / 7)))},
            {std::min(area.max.x + margin.x, std::max(map.max.x, area.max.x + (margin.x / 9))),
             std::min(area.max.y + margin.y, std::max(map.max.y, area.max.y + (margin.y / 7)))}};
}

} // namespace hedgerow
