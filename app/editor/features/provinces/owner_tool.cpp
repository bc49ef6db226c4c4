#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/features/provinces/provinces.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/styles.h"
#include "core/operations/provinces/provinces.h"

namespace hedgerow {

namespace {

class OwnerTool : public StrokeTool {
public:
    explicit OwnerTool(const ToolServices& services)
        : StrokeTool(
              services,
              {"owner", EditorTr::tr("Owner Brush"), Qt::Key_O,
               EditorTr::tr(
                   "Drag to give cells to the chosen team. Ctrl: to nobody. Right-click: pick."),
               PaintTarget::Teams}) {}

    [[nodiscard]] bool supportsLevel(const Level& map) const override { return !map.grid(); }

    void onPick(const PointerEvent&, const PointerEvent& pointer) override {
        if (const Point* point = getLevel().points.find(toPointKey(pointer.cell));
            point && point->owner != TeamKey::None) {
            ToolChoices selected = getChoices();
            selected.team = point->owner;
            getSession().setChoices(selected);
        }
    }

private:
    [[nodiscard]] PatchResult createPatch(const CompiledLevel& map, const CellSet& cells,
                                          const PointerEvent& pressed) const override {
        return paintOwner(map.level(), cells,
                          pressed.hasControl() ? TeamKey::None : getChoices().team);
    }
    [[nodiscard]] QColor getPreviewColour() const override {
        const Team* team = getLevel().tables.teams.find(getChoices().team);
        return withAlpha(team ? getStyle(*team, getChoices().team).colour : Qt::white, 70);
    }
    [[nodiscard]] QString getUndoText() const override { return EditorTr::tr("Paint Owner"); }
};

} // namespace

std::unique_ptr<Tool> createOwnerTool(const ToolServices& services) {
    return std::make_unique<OwnerTool>(services);
}

} // namespace hedgerow
