#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

class PointDrawing : public Drawing {
public:
    using Drawing::Drawing;

    [[nodiscard]] bool isBlank() const override { return getLevel().points.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        const double size = getLevel().grid() ? 11 : std::clamp(getCellPixels(frame) / 5, 2.0, 9.0);
        const Extent area = frame.getVisibleArea(size);
        const Box box{toPosition(area.min), toPosition(area.max)};
        for (const auto& [key, point] : getLevel().points) {
            if (box.contains(point.at)) {
                drawMarker(painter, frame.toPixels(toVec(point.at)), size, point.ghost);
            }
        }
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        if (!getLevel().grid() && getCellPixels(frame) < 14) {
            return;
        }
        const double tokenClearance =
            (getTokenSize(getGeometry().getUnitSize() * frame.scale) / 2) + 10;
        for (const auto& [key, point] : getLevel().points) {
            if (point.name.empty() || point.ghost) {
                continue;
            }
            const QPointF at = frame.toPixels(toVec(point.at));
            for (const double below : {14.0, tokenClearance, -14.0}) {
                const QPointF centre = at + QPointF(0, below);
                if (labels.isFree(centre) && labels.add(centre, toText(point.name), {})) {
                    break;
                }
            }
        }
    }
};

} // namespace

Layer createPointLayer() {
    return {.draw = createDrawing<PointDrawing>};
}

} // namespace hedgerow
