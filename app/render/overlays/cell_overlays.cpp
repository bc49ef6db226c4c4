#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/analysis/gravity/gravity_puzzle.h"
#include "core/base/text.h"

// The child overlays of the Voronoi overlay.

namespace hedgerow {

namespace {

const QColor neighbourColour(0x7a, 0x4a, 0x12);
const QColor centroidColour(0xb0, 0x1e, 0x6b);
const QColor flowColour(0x0b, 0x4f, 0x9c);
const QColor noInflowColour(0xd8, 0x1b, 0x1b);

class CellAnalysisDrawing : public Drawing {
public:
    explicit CellAnalysisDrawing(const CompiledLevel& snapshot)
        : Drawing(snapshot), analysis_(snapshot), locator_(analysis_.cells().locator()) {}

protected:
    [[nodiscard]] const CellAnalysis& getAnalysis() const { return analysis_; }
    /// The mean cell width in pixels.
    [[nodiscard]] double getMeanCellWidth(const Frame& frame) const {
        const QSizeF size = frame.getPixelBounds(getGeometry().extent()).size();
        return std::sqrt(size.width() * size.height() /
                         static_cast<double>(getLevel().points.size() + 1));
    }
    /// Includes their neighbours, since a line between two cells can cross a third. Empty if
    /// getMeanCellWidth() is below `minCellWidth`.
    [[nodiscard]] std::set<PointKey> getVisiblePoints(const Frame& frame,
                                                      double minCellWidth) const {
        std::set<PointKey> points;
        if (getMeanCellWidth(frame) < minCellWidth) {
            return points;
        }
        for (const Cell cell : locator_.findCells(frame.getVisibleArea(16))) {
            points.insert(toPointKey(cell));
            for (const CellDiagram::Border& border : analysis_.cells().diagram().getBorders(cell)) {
                points.insert(toPointKey(border.across));
            }
        }
        std::erase_if(
            points, [this](PointKey point) { return !analysis_.cells().isOnBoard(cellOf(point)); });
        return points;
    }

private:
    CellAnalysis analysis_;
    const CellLocator& locator_;
};

class NeighbourDrawing : public CellAnalysisDrawing {
public:
    using CellAnalysisDrawing::CellAnalysisDrawing;

    void paint(QPainter& painter, const Frame& frame) const override {
        QList<QLineF> lines;
        for (const PointKey point : getVisiblePoints(frame, 8)) {
            for (const Neighbour& other : getAnalysis().getNeighbours(point)) {
                if (other.point < point) {
                    lines.append(frame.toPixels(Segment{toVec(getLevel().points[point].at),
                                                        toVec(getLevel().points[other.point].at)}));
                }
            }
        }
        painter.setPen(QPen(withAlpha(neighbourColour, 170), 1));
        painter.drawLines(lines);
    }
};

class CentroidDrawing : public CellAnalysisDrawing {
public:
    using CellAnalysisDrawing::CellAnalysisDrawing;

    void paint(QPainter& painter, const Frame& frame) const override {
        painter.setPen(QPen(centroidColour, 1.5));
        for (const PointKey point : getVisiblePoints(frame, 14)) {
            const QPointF at = frame.toPixels(getAnalysis().getCentroid(point));
            painter.drawLine(at - QPointF(4, 0), at + QPointF(4, 0));
            painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
        }
    }
};

class FlowDrawing : public CellAnalysisDrawing {
public:
    using CellAnalysisDrawing::CellAnalysisDrawing;

    void paint(QPainter& painter, const Frame& frame) const override {
        const double cellWidth = getMeanCellWidth(frame);
        for (const PointKey point : getVisiblePoints(frame, 20)) {
            const Vec from = getAnalysis().getCentroid(point);
            for (const Neighbour& other : getAnalysis().getNeighbours(point)) {
                if (other.receivesFlow) {
                    const QLineF line =
                        frame.toPixels(Segment{from, getAnalysis().getCentroid(other.point)});
                    drawArrow(painter, {line.pointAt(0.25), line.pointAt(0.75)}, flowColour,
                              std::clamp(cellWidth / 50, 1.0, 2.0));
                }
            }
            if (hasNoInflow(getAnalysis(), point)) {
                painter.setBrush(Qt::NoBrush);
                for (const QPen& pen : {QPen(Qt::white, 6), QPen(noInflowColour, 3)}) {
                    painter.setPen(pen);
                    painter.drawEllipse(frame.toPixels(from), 11, 11);
                }
            }
        }
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        return !getLevel().grid() && hasNoInflow(getAnalysis(), toPointKey(cell))
                   ? OverlayTr::tr("nothing flows into it")
                   : QString();
    }
};

} // namespace

Layer createNeighbourLayer() {
    return {.overlay = "neighbors",
            .draw = createDrawing<NeighbourDrawing>,
            .isUnaffected = haveSameCells};
}

Layer createCentroidLayer() {
    return {.overlay = "centroids",
            .draw = createDrawing<CentroidDrawing>,
            .isUnaffected = haveSameCells};
}

Layer createFlowLayer() {
    return {.overlay = "flow", .draw = createDrawing<FlowDrawing>, .isUnaffected = haveSameCells};
}

Overlay createNeighbourOverlay() {
    return {"neighbors", OverlayTr::tr("Neighbour links"),
            [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Line, neighbourColour, OverlayTr::tr("neighbours")}};
            },
            "voronoi"};
}

Overlay createCentroidOverlay() {
    return {"centroids", OverlayTr::tr("Centroids"),
            [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Line, centroidColour, OverlayTr::tr("centroid")}};
            },
            "voronoi"};
}

Overlay createFlowOverlay() {
    return {"flow", OverlayTr::tr("Flow arrows"),
            [](const Level&) -> std::vector<LegendEntry> {
                return {
                    {LegendEntry::Mark::Arrow, flowColour, OverlayTr::tr("flows to")},
                    {LegendEntry::Mark::Area, noInflowColour, OverlayTr::tr("nothing flows in")}};
            },
            "voronoi"};
}

} // namespace hedgerow
