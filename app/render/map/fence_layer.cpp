#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"

namespace hedgerow {

namespace {

class FenceDrawing : public Drawing {
public:
    using Drawing::Drawing;

    [[nodiscard]] bool isBlank() const override { return getLevel().fences.size() == 0; }

    void paint(QPainter& painter, const Frame& frame) const override {
        const double size = getCellPixels(frame);
        const auto& types = getLevel().tables.fenceTypes;
        std::vector<QList<QLineF>> plain(types.keyLimit());
        std::vector<std::pair<QLineF, const Fence*>> doors;
        forEachNear(
            getLevel().fences, *this, frame.getVisibleArea(14), [&](Edge edge, const Fence& fence) {
                getGeometry().forEachSegment(
                    fence.from, edge.opposite(fence.from), [&](Segment border) {
                        if (fence.openedBy != SwitchKey::None) {
                            doors.emplace_back(frame.toPixels(border), &fence);
                        } else if (size >= 12) {
                            drawFence(painter, frame.toPixels(border), size, types[fence.type]);
                        } else {
                            plain[indexOf(fence.type)].append(frame.toPixels(border));
                        }
                    });
            });
        for (const auto& [border, fence] : doors) {
            paintDoor(painter, border, size, *fence);
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [key, type] : types) {
            painter.setPen(QPen(getColour(type), 1));
            painter.drawLines(plain[indexOf(key)]);
        }
    }

private:
    /// An open door is a dotted line.
    void paintDoor(QPainter& painter, const QLineF& border, double cellPixels,
                   const Fence& fence) const {
        const bool isOpen = getBoard().switches()[fence.openedBy].isOn;
        const QColor colour = getSwitchColour(fence.openedBy);
        const double width = isOpen ? 1.5 : std::clamp(cellPixels / 6, 2.0, 8.0);
        painter.setPen(QPen(colour, width, isOpen ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(border);
        if (cellPixels >= 12) {
            drawPadlock(painter, border.center(), std::clamp(cellPixels * 0.6, 10.0, 26.0), colour,
                        isOpen);
        }
    }
};

} // namespace

Layer createFenceLayer() {
    return {.draw = createDrawing<FenceDrawing>};
}

} // namespace hedgerow
