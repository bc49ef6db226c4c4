#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/framework/options_bar.h"
#include "core/operations/ground.h"

namespace hedgerow {

namespace {

class HeightTool : public StrokeTool {
public:
    explicit HeightTool(const ToolServices& services)
        : StrokeTool(
              services,
              {"height", EditorTr::tr("Height Brush"), Qt::Key_H,
               EditorTr::tr("Drag to shape the ground. Ctrl: the other way. Right-click: pick.")}) {
    }

    void addOptions(OptionsBar& bar) override {
        bar.addModes({EditorTr::tr("Raise"), EditorTr::tr("Lower"), EditorTr::tr("Set")}, mode_);
        bar.addNumber(EditorTr::tr("Height"), height_, 0, maxHeight);
        bar.addSeparator();
        StrokeTool::addOptions(bar);
    }

    void onPick(const PointerEvent&, const PointerEvent& pointer) override {
        if (pointer.cell != Cell::Outside) {
            mode_ = Mode::Set;
            height_ = levelOf(getLevel().heights[indexOf(pointer.cell)]);
            refreshOptions();
        }
    }

private:
    enum class Mode : std::uint8_t { Raise, Lower, Set };

    [[nodiscard]] PatchResult createPatch(const CompiledLevel&, const CellSet& cells,
                                          const PointerEvent& pressed) const override {
        if (mode_ == Mode::Set) {
            return setHeights(getLevel(), cells, static_cast<Height>(height_));
        }
        const bool raises = (mode_ == Mode::Raise) != pressed.hasControl();
        // Relative to the heights before the gesture, since a mirrored stroke may already have
        // raised these cells.
        return raiseHeights(getDocument().getGestureBase().level(), cells,
                            raises ? height_ : -height_);
    }
    [[nodiscard]] QColor getPreviewColour() const override { return {255, 244, 200, 110}; }
    [[nodiscard]] QString getUndoText() const override { return EditorTr::tr("Change Heights"); }

    Mode mode_ = Mode::Raise;
    int height_ = 1;
};

} // namespace

std::unique_ptr<Tool> createHeightTool(const ToolServices& services) {
    return std::make_unique<HeightTool>(services);
}

} // namespace hedgerow
