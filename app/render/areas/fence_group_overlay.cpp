#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/analysis/fence_groups/fence_groups.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

QColor getGroupColour(std::size_t step) {
    return getDistinctColour(step, 0.95F, 0.5F);
}

/// Draws a wide band under each fence, so that the fence's own style remains visible.
class FenceGroupDrawing : public Drawing {
public:
    explicit FenceGroupDrawing(const CompiledLevel& snapshot)
        : Drawing(snapshot), groups_(snapshot) {}

    void paint(QPainter& painter, const Frame& frame) const override {
        const double width =
            std::clamp(getGeometry().getUnitSize() * frame.scale * 0.35, 3.0, 16.0);
        forEachNear(groups_.getGroupsByEdge(), *this, frame.getVisibleArea(width),
                    [&](Edge edge, FenceGroup group) {
                        painter.setPen(createRoundPen(getGroupColour(indexOf(group)), width));
                        const Cell from = getLevel().fences.find(edge)->from;
                        getGeometry().forEachSegment(from, edge.opposite(from), [&](Segment piece) {
                            painter.drawLine(frame.toPixels(piece));
                        });
                    });
    }

private:
    FenceGroups groups_;
};

} // namespace

Layer createFenceGroupLayer() {
    return {.overlay = "fence-groups", .draw = createDrawing<FenceGroupDrawing>};
}

Overlay createFenceGroupOverlay() {
    return {.name = "fence-groups",
            .title = OverlayTr::tr("Fence groups"),
            .legend = [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Line, getGroupColour(1),
                         OverlayTr::tr("fences that touch, a colour each")}};
            },
            .partOf = "enclosures"};
}

} // namespace hedgerow
