#include "app/render/areas/area_styles.h"
#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/analysis/leaks/leaks.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

constexpr double maxMarkSize = 56;

class LeakDrawing : public Drawing {
public:
    explicit LeakDrawing(const CompiledLevel& snapshot)
        : LeakDrawing(snapshot, LeakAnalysis(snapshot)) {}
    LeakDrawing(const CompiledLevel& snapshot, const LeakDrawing& earlier,
                std::span<const Extent> dirty)
        : LeakDrawing(snapshot, LeakAnalysis(snapshot, earlier.analysis_, dirty)) {}
    LeakDrawing(const CompiledLevel& snapshot, LeakAnalysis analysis)
        : Drawing(snapshot), analysis_(std::move(analysis)) {
        for (std::size_t i = 0; i < leaks_.size(); ++i) {
            for (const DirectedEdge gap : leaks_[i].gaps) {
                gaps_.exchange(gap.edge(), Gap{gap.from, i});
            }
        }
    }

    [[nodiscard]] bool isBlank() const override { return leaks_.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        const double size =
            std::clamp(getGeometry().getUnitSize() * frame.scale, 10.0, maxMarkSize);
        const bool detailed = getCellPixels(frame) >= minDetailedCellPixels;
        forEachNear(gaps_, *this, frame.getVisibleArea(size), [&](Edge edge, const Gap& gap) {
            const QLineF border = findLongestBorder(frame, gap.inside, edge);
            if (!detailed) {
                painter.fillRect(QRectF(border.center() - QPointF(2, 2), QSizeF(4, 4)), leakColour);
                return;
            }
            painter.setPen(createRoundPen(QColor(255, 255, 255, 220), 6));
            painter.drawLine(border);
            QPen dotted = createRoundPen(leakColour, 3);
            dotted.setDashPattern({0.5, 2});
            painter.setPen(dotted);
            painter.drawLine(border);
            const QPointF out = getOutwardNormal(border) * (size * 0.4);
            drawArrow(painter, QPolygonF({border.center() - out, border.center() + out}),
                      leakColour, std::min(size / 10, 3.0));
        });
    }

    /// Labels only the leaks adjacent to the cursor, since a maze can have very many.
    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        forEachAdjacentGap(frame.cursor, [&](Edge edge, const Gap& gap) {
            const auto count = static_cast<int>(leaks_[gap.leak].gaps.size());
            labels.add(findLongestBorder(frame, gap.inside, edge).center() - QPointF(0, 26),
                       OverlayTr::tr("%n fence(s) missing", nullptr, count),
                       {Qt::white, leakColour});
        });
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const LeakDrawing&>(earlier);
        std::vector<Extent> areas;
        for (const auto& [one, other] : {std::pair(this, &old), std::pair(&old, this)}) {
            forEachNear(one->gaps_, *one, frame.getVisibleArea(maxMarkSize),
                        [&, displayed = one, rest = other](Edge edge, const Gap& gap) {
                            if (const Gap* same = rest->gaps_.find(edge);
                                !same || same->inside != gap.inside) {
                                displayed->getGeometry().forEachSegment(
                                    gap.inside, edge.opposite(gap.inside),
                                    [&](Segment piece) { areas.push_back(makeExtent(piece, 0)); });
                            }
                        });
        }
        return areas;
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        QString text;
        forEachAdjacentGap(cell, [&](Edge, const Gap& gap) {
            text = OverlayTr::tr("leak: %1").arg(summariseLeak(leaks_[gap.leak]));
        });
        return text;
    }

private:
    struct Gap {
        Cell inside;
        std::size_t leak;
    };

    void forEachAdjacentGap(Cell cell, auto visit) const {
        if (getBoard().contains(cell)) {
            getBoard().forEachSide(cell, [&](Side side) {
                const Edge edge = Edge::between(cell, side.neighbour);
                if (const Gap* gap = gaps_.find(edge)) {
                    visit(edge, *gap);
                }
            });
        }
    }

    /// The outer border of a Voronoi cell can have many segments, and only one is marked.
    [[nodiscard]] QLineF findLongestBorder(const Frame& frame, Cell inside, Edge edge) const {
        Segment longest;
        getGeometry().forEachSegment(inside, edge.opposite(inside), [&](Segment piece) {
            longest = piece.length() > longest.length() ? piece : longest;
        });
        return frame.toPixels(longest);
    }

    LeakAnalysis analysis_;
    const std::vector<Leak>& leaks_ = analysis_.leaks();
    CellMap<Edge, Gap> gaps_;
};

} // namespace

Layer createLeakLayer() {
    return {.overlay = "leaks",
            .draw = createDrawing<LeakDrawing>,
            .isUnaffected =
                [](const CompiledLevel& before, const CompiledLevel& after) {
                    return before.board().sharesEnclosuresWith(after.board());
                },
            .redraw = updateDrawing<LeakDrawing>};
}

Overlay createLeakOverlay() {
    return {.name = "leaks",
            .title = OverlayTr::tr("Leaks"),
            .legend = [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Arrow, leakColour, OverlayTr::tr("gap in a pen")}};
            },
            .partOf = "enclosures",
            .isEnabledByDefault = true};
}

} // namespace hedgerow
