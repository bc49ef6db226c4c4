#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

class SwitchDrawing : public Drawing {
public:
    using Drawing::Drawing;

    [[nodiscard]] bool isBlank() const override { return getLevel().switches.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        forEachSwitchInView(frame, [&](SwitchKey key, QPointF centre, double size) {
            drawSwitch(painter, centre, size, getSwitchColour(key),
                       getBoard().switches()[key].isOn);
        });
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        forEachSwitchInView(frame, [&](SwitchKey key, QPointF centre, double size) {
            if (const QPointF below = centre + QPointF(0, (size / 2) + 9);
                size >= 14 && labels.isFree(below)) {
                labels.add(below, toText(getLevel().switches[key].name), {getSwitchColour(key)});
            }
        });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        QStringList parts;
        for (const auto& [key, state] : getBoard().switches()) {
            if (state.cell == cell) {
                parts << (state.isOn ? OverlayTr::tr("switch %1, on")
                                     : OverlayTr::tr("switch %1, off"))
                             .arg(toText(getLevel().switches[key].name));
            }
        }
        return parts.join(", ");
    }

private:
    void forEachSwitchInView(const Frame& frame, auto visit) const {
        const double size = getTokenSize(getGeometry().getUnitSize() * frame.scale);
        const QRectF view = QRectF(frame.pixels).adjusted(-size, -size, size, size);
        for (const auto& [key, state] : getBoard().switches()) {
            if (state.cell != Cell::Outside) {
                if (const QPointF centre = frame.toPixels(getGeometry().getCentre(state.cell));
                    view.contains(centre)) {
                    visit(key, centre, size);
                }
            }
        }
    }
};

} // namespace

Layer createSwitchLayer() {
    return {.draw = [](const CompiledLevel& compiled,
                       Focus focus) -> std::shared_ptr<const Drawing> {
        return compiled.level().switches.empty() ? nullptr
                                                 : createDrawing<SwitchDrawing>(compiled, focus);
    }};
}

} // namespace hedgerow
