#include "app/editor/features/tactics/tactics.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"

namespace hedgerow {

namespace {

class GoalTool : public Tool {
public:
    GoalTool(const ToolServices& services, QAction* overlayToggle)
        : Tool(services,
               {"goal", EditorTr::tr("Goal"), Qt::Key_Q,
                EditorTr::tr("Click a cell to see where the selected unit can get stuck on "
                             "its way there.")}),
          overlayToggle_(overlayToggle) {}

    [[nodiscard]] bool modifiesMap() const override { return false; }

    void onPress(const PointerEvent& pointer) override {
        ToolChoices choices = getChoices();
        choices.goal = pointer.cell;
        getSession().setChoices(choices);
        overlayToggle_->setChecked(true);
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (pointer.cell != Cell::Outside) {
            painter.setOpacity(0.55);
            drawGoalFlag(painter, frame.toPixels(getGeometry().getCentre(pointer.cell)),
                         getTokenSize(getGeometry().getUnitSize() * frame.scale));
            painter.setOpacity(1);
        }
    }

private:
    QAction* overlayToggle_;
};

} // namespace

std::unique_ptr<Tool> createGoalTool(const ToolServices& services, QAction* overlayToggle) {
    return std::make_unique<GoalTool>(services, overlayToggle);
}

} // namespace hedgerow
