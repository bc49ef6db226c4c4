#include "app/render/layers.h"
#include "app/render/styles.h"
#include "core/base/text.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

const QColor cellBorderColour(0x1d, 0x3f, 0x55);

/// The Voronoi borders: of the board's cells, or of the marker points on a grid.
class VoronoiDrawing : public Drawing {
public:
    explicit VoronoiDrawing(const CompiledLevel& snapshot)
        : Drawing(snapshot),
          cells_(snapshot.cells() ? snapshot.cells() : std::make_shared<PointCells>(getLevel())),
          locator_(cells_->locator()) {}

    [[nodiscard]] bool isBlank() const override { return getLevel().points.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        QList<QLineF> borders;
        for (const Cell cell : locator_.findCells(frame.getVisibleArea(2))) {
            cells_->diagram().forEachBorder(cell, [&](Cell across, Segment border) {
                if (across != Cell::Outside && across < cell &&
                    !(isGhost(cell) && isGhost(across))) {
                    borders.append(frame.toPixels(border));
                }
            });
        }
        const QSizeF size = frame.getPixelBounds(getGeometry().extent()).size();
        const bool dense =
            size.width() * size.height() < 400 * static_cast<double>(getLevel().points.size());
        painter.setPen(QPen(withAlpha(cellBorderColour, dense ? 110 : 170), dense ? 1 : 1.4));
        painter.drawLines(borders);
    }

    [[nodiscard]] std::optional<std::vector<Extent>> findChangesSince(const Drawing&,
                                                                      const Frame&) const override {
        // On a grid, moving a marker changes borders far outside the edited area.
        return getLevel().grid() ? std::nullopt : std::optional(std::vector<Extent>());
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const Cell nearest =
            getLevel().grid() ? locator_.cellAt(getGeometry().getCentre(cell)) : Cell();
        const Point* point = getLevel().points.find(toPointKey(nearest));
        return point ? OverlayTr::tr("nearest point: %1").arg(getPointLabel(*point)) : QString();
    }

private:
    [[nodiscard]] bool isGhost(Cell cell) const {
        return getLevel().points[toPointKey(cell)].ghost;
    }

    std::shared_ptr<const PointCells> cells_;
    const CellLocator& locator_;
};

} // namespace

Layer createVoronoiLayer() {
    return {.overlay = "voronoi",
            .draw = createDrawing<VoronoiDrawing>,
            .isUnaffected = [](const CompiledLevel& before, const CompiledLevel& after) {
                return before.cells() == after.cells() &&
                       before.level().points.sharesWith(after.level().points);
            }};
}

Overlay createVoronoiOverlay() {
    return {"voronoi", OverlayTr::tr("Voronoi cells"),
            [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Line, cellBorderColour,
                         OverlayTr::tr("border between points")}};
            }};
}

} // namespace hedgerow
