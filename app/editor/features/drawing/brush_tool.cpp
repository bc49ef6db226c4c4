#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/features/drawing/ground_paint.h"

namespace hedgerow {

namespace {

class BrushTool : public StrokeTool {
public:
    explicit BrushTool(const ToolServices& services)
        : StrokeTool(services, {"brush", EditorTr::tr("Brush"), Qt::Key_B,
                                EditorTr::tr("Drag to paint. Shift: line. Right-click: pick."),
                                PaintTarget::Terrain}) {}

    void onPress(const PointerEvent& pointer) override {
        warnIfLayerUnwritable(getSession(), getServices().status);
        origin_ = getBlockOrigin(getSession(), pointer.position);
        StrokeTool::onPress(pointer);
    }

    bool onReorient(Reorientation reorientation) override {
        return reorientTiles(getSession(), reorientation);
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        const Coord origin =
            getDocument().isInGesture() ? origin_ : getBlockOrigin(getSession(), pointer.position);
        paintChoicePreview(painter, frame, getSession(),
                           expandToBlocks(getPreviewCells(pointer), origin), origin);
    }

private:
    /// Expands `cells` to whole blocks if a block of tiles is chosen.
    [[nodiscard]] CellSet expandToBlocks(const CellSet& cells, Coord origin) const {
        return getWritableTileLayer(getSession()) && getChoices().tiles.isStamp()
                   ? clipToSelection(hedgerow::expandToBlocks(*getLevel().grid(), cells,
                                                              getChoices().tiles, origin))
                   : cells;
    }
    [[nodiscard]] PatchResult createPatch(const CompiledLevel&, const CellSet& cells,
                                          const PointerEvent&) const override {
        return createPaintPatch(getSession(), expandToBlocks(cells, origin_), origin_);
    }
    [[nodiscard]] QColor getPreviewColour() const override { return getPaintColour(getSession()); }
    [[nodiscard]] QString getUndoText() const override {
        return paintsTiles(getSession()) ? EditorTr::tr("Paint Tiles")
                                         : EditorTr::tr("Paint Terrain");
    }

    Coord origin_;
};

} // namespace

std::unique_ptr<Tool> createBrushTool(const ToolServices& services) {
    return std::make_unique<BrushTool>(services);
}

} // namespace hedgerow
