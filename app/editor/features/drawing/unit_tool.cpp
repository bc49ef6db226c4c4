#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/operations/units.h"

namespace hedgerow {

namespace {

class UnitTool : public StrokeTool {
public:
    explicit UnitTool(const ToolServices& services)
        : StrokeTool(services,
                     {"unit", EditorTr::tr("Unit Brush"), Qt::Key_U,
                      EditorTr::tr("Drag to place the chosen team's units. Right-click: pick."),
                      PaintTarget::Teams}) {}

    void addOptions(OptionsBar& bar) override {
        QStringList names{EditorTr::tr("(none)")};
        std::vector keys{UnitTypeKey::None};
        for (const auto& [key, type] : getLevel().tables.unitTypes) {
            names << toText(type.name);
            keys.push_back(key);
        }
        const auto current = std::ranges::find(keys, getChoices().unitType) - keys.begin();
        bar.addChoice(EditorTr::tr("Unit type"), names, static_cast<int>(current),
                      [this, keys](int index) {
                          ToolChoices selected = getChoices();
                          selected.unitType = keys[static_cast<std::size_t>(index)];
                          getSession().setChoices(selected);
                      });
        StrokeTool::addOptions(bar);
    }

    void onPress(const PointerEvent& pointer) override {
        if (getChoices().team == TeamKey::None) {
            showStatusMessage(EditorTr::tr("This map has no teams. Add one in the palette."));
        }
        StrokeTool::onPress(pointer);
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        StrokeTool::paintPreview(painter, frame, pointer);
        const Team* team = getLevel().tables.teams.find(getChoices().team);
        const Board& board = getCompiledLevel().board();
        if (!team || pointer.cell == Cell::Outside || board.tile(pointer.cell).occupied) {
            return;
        }
        const int size = getLevel().tables.getUnitSize({}, getChoices().unitType);
        const Vec centre = getFootprintCentre(getGeometry(), pointer.cell, size);
        const TeamStyle style = getStyle(*team, getChoices().team);
        const bool fits = board.isFootprintFree(pointer.cell, size);
        if (size > 1) {
            painter.setPen(
                QPen(fits ? style.colour : withAlpha(removalColour, 255), 1.5, Qt::DashLine));
            painter.setBrush(fits ? QBrush() : removalColour);
            drawFootprint(painter, frame, centre, size);
        }
        if (fits) {
            painter.setOpacity(0.55);
            drawToken(painter, frame.toPixels(centre),
                      getTokenSize(getGeometry().getUnitSize() * frame.scale) * size, style);
            painter.setOpacity(1);
        }
    }

private:
    [[nodiscard]] PatchResult createPatch(const CompiledLevel& compiled, const CellSet& cells,
                                          const PointerEvent&) const override {
        return getChoices().team == TeamKey::None
                   ? Patch()
                   : placeUnits(compiled, cells, getChoices().team, getChoices().unitType);
    }
    [[nodiscard]] QColor getPreviewColour() const override { return {255, 255, 255, 40}; }
    [[nodiscard]] QString getUndoText() const override { return EditorTr::tr("Place Units"); }
};

} // namespace

std::unique_ptr<Tool> createUnitTool(const ToolServices& services) {
    return std::make_unique<UnitTool>(services);
}

} // namespace hedgerow
