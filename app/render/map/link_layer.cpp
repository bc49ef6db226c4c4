#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/tactics/link_symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

class LinkDrawing : public Drawing {
public:
    using Drawing::Drawing;

    [[nodiscard]] bool isBlank() const override { return getLevel().links.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        forEachInView(frame, [&](const Link& link, const QPolygonF& arc) {
            drawLink(painter, arc, getGeometry().getUnitSize() * frame.scale, link.oneWay);
        });
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        forEachInView(frame, [&](const Link& link, const QPolygonF& arc) {
            const QPointF top = arc[arc.size() / 2];
            if (QLineF(arc.front(), arc.back()).length() > 70 && labels.isFree(top)) {
                labels.add(top, toText(link.name) + ' ' + toText(link.cost), {linkColour});
            }
        });
    }

private:
    void forEachInView(const Frame& frame, auto visit) const {
        const QRectF view = QRectF(frame.pixels).adjusted(-20, -20, 20, 20);
        for (const auto& [key, link] : getLevel().links) {
            if (getBoard().contains(link.from) && getBoard().contains(link.to)) {
                const QPolygonF arc = toPixels(frame, makeLinkArc(getGeometry(), link));
                if (arc.boundingRect().intersects(view)) {
                    visit(link, arc);
                }
            }
        }
    }
};

} // namespace

Layer createLinkLayer() {
    return {.draw = createDrawing<LinkDrawing>};
}

} // namespace hedgerow
