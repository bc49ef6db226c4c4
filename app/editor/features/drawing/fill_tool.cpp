#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/features/drawing/ground_paint.h"
#include "app/editor/framework/background.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

class FillTool : public Tool {
public:
    explicit FillTool(const ToolServices& services)
        : Tool(services,
               {"fill", EditorTr::tr("Fill"), Qt::Key_F,
                EditorTr::tr(
                    "Click to fill up to fences, steps and other terrain. Right-click: pick."),
                PaintTarget::Terrain}) {}

    void onPress(const PointerEvent& pointer) override {
        warnIfLayerUnwritable(getSession(), getServices().status);
        warnIfUnselected(pointer);
        if (!isLargeBoard()) {
            getDocument().stroke(createFill(pointer)(getCompiledLevel()));
        }
    }

    bool onReorient(Reorientation reorientation) override {
        return reorientTiles(getSession(), reorientation);
    }

    void onRelease(const PointerEvent& pressed, const PointerEvent&) override {
        if (isLargeBoard()) {
            editWithProgress(&getCanvas(), getDocument(), EditorTr::tr("Fill"), createFill(pressed),
                             getDocument().getSymmetry());
        }
        getDocument().commit(EditorTr::tr("Fill"));
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        const CellSet cells = isLargeBoard()
                                  ? CellSet::fromCells({pointer.cell})
                                  : findFillArea(getCompiledLevel(), getTileLayer(), pointer.cell);
        paintChoicePreview(painter, frame, getSession(), clipToSelection(cells),
                           getBlockOrigin(getSession(), pointer.position));
    }

private:
    /// Whether a flood fill is too slow for the GUI thread, so that a job does it on release.
    [[nodiscard]] bool isLargeBoard() const {
        return getCompiledLevel().board().cellLimit() > 80'000;
    }

    [[nodiscard]] LayerKey getTileLayer() const {
        return getWritableTileLayer(getSession()) ? getChoices().layer : LayerKey::None;
    }

    static CellSet findFillArea(const CompiledLevel& compiled, LayerKey layer, Cell start) {
        return layer == LayerKey::None ? getSimilarCells(compiled, start)
                                       : getCellsWithSameTile(compiled, layer, start);
    }

    [[nodiscard]] std::function<PatchResult(const CompiledLevel&)>
    createFill(const PointerEvent& pointer) const {
        return [paintGround = createGroundPainter(getSession(),
                                                  getBlockOrigin(getSession(), pointer.position)),
                selected = getSession().getSelection().cells, layer = getTileLayer(),
                start = pointer.cell](const CompiledLevel& compiled) {
            const CellSet area = findFillArea(compiled, layer, start);
            return paintGround(compiled.level(), selected.empty() ? area : area & selected);
        };
    }
};

} // namespace

std::unique_ptr<Tool> createFillTool(const ToolServices& services) {
    return std::make_unique<FillTool>(services);
}

} // namespace hedgerow
