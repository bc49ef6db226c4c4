#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/editing/clips.h"
#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/background.h"
#include "core/operations/arranging/clip.h"
#include "core/operations/selection/cell_shapes.h"

#include <QScopeGuard>

namespace hedgerow {

namespace {

/// Selects cells, and moves selected cells together with their objects.
class CellSelectionTool : public Tool {
public:
    [[nodiscard]] bool supportsReadOnly() const override { return true; }

    using Tool::Tool;

    [[nodiscard]] bool selectsCells() const override { return true; }

    void onPress(const PointerEvent& pointer) override {
        before_ = getSession().getSelection().cells;
        if (before_.contains(pointer.cell) && !getDocument().isReadOnly() && !pointer.hasShift() &&
            !pointer.hasControl()) {
            draggedItems_ = makeClip(getCompiledLevel(), before_);
        }
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        dragged_ = dragged_ || pointer.exceedsDragThreshold(pressed);
        if (dragged_ && !draggedItems_ && selectsDuringDrag()) {
            selectCells(pressed, pointer);
        } else if (dragged_ && draggedItems_) {
            const Transform transform = draggedItems_->getPlacementTransform(
                {}, getLevel(), {snapToCell(pressed), snapToCell(pointer)});
            if (std::exchange(transform_, transform).translation == transform.translation ||
                isLarge(*draggedItems_)) {
                return;
            }
            if (const PlacementResult moved = moveClip(*draggedItems_, transform);
                moved && moved->droppedCount == 0) {
                getDocument().restroke(moved->patch);
                getSession().setSelection({.cells = moved->cells});
            }
        }
    }

    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override {
        const auto guard = qScopeGuard([this] { resetGesture(); });
        if (!dragged_ || (!draggedItems_ && !selectsDuringDrag())) {
            selectCells(pressed, pointer);
        } else if (draggedItems_ && isLarge(*draggedItems_)) {
            moveLargeClip();
        }
        getDocument().commit(EditorTr::tr("Move"));
    }

    void onCancel() override {
        getSession().setSelection({.cells = before_});
        resetGesture();
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (!dragged_) {
            highlightCells(painter, frame, getCompiledLevel(), CellSet::fromCells({pointer.cell}),
                           {255, 255, 255, 50});
        } else if (draggedItems_ && isLarge(*draggedItems_)) {
            paintBoundingBox(painter, frame, *draggedItems_, transform_);
        }
    }

protected:
    /// If false, getTargetCells() is called only on release, so it may run a modal job.
    [[nodiscard]] virtual bool selectsDuringDrag() const { return true; }
    /// Nullopt leaves the selection unchanged.
    [[nodiscard]] virtual std::optional<CellSet>
    getTargetCells(const PointerEvent& pressed, const PointerEvent& pointer) const = 0;

private:
    void selectCells(const PointerEvent& pressed, const PointerEvent& pointer) {
        if (const std::optional<CellSet> cells = getTargetCells(pressed, pointer)) {
            getSession().setSelection(
                {.cells = pressed.hasControl() ? before_ - *cells
                                               : (pressed.hasShift() ? before_ | *cells : *cells)});
        }
    }

    void moveLargeClip() {
        const auto move = [clip = *draggedItems_, transform = transform_](const CompiledLevel&) {
            PlacementResult moved = moveClip(clip, transform);
            return moved && moved->droppedCount > 0 ? Placement{.cells = clip.cells} : moved;
        };
        if (const auto moved =
                placeWithProgress(&getCanvas(), getDocument(), EditorTr::tr("Move"), move)) {
            getSession().setSelection({.cells = moved->cells});
        }
    }

    void resetGesture() {
        draggedItems_.reset();
        transform_ = {};
        dragged_ = false;
    }

    CellSet before_;
    std::optional<Clip> draggedItems_;
    Transform transform_;
    bool dragged_ = false;
};

class RectangleTool : public CellSelectionTool {
public:
    explicit RectangleTool(const ToolServices& services)
        : CellSelectionTool(
              services,
              {"rectangle", EditorTr::tr("Rectangle Select"), Qt::Key_R,
               EditorTr::tr(
                   "Drag to select cells, or to move them. Shift: add. Ctrl: subtract.")}) {}

private:
    [[nodiscard]] std::optional<CellSet>
    getTargetCells(const PointerEvent& pressed, const PointerEvent& pointer) const override {
        const bool clears =
            !pointer.exceedsDragThreshold(pressed) && !pressed.hasShift() && !pressed.hasControl();
        return clears
                   ? CellSet()
                   : getCellsInRectangle(getCompiledLevel(), {pressed.position, pointer.position}) |
                         CellSet::fromCells({pressed.cell});
    }
};

class WandTool : public CellSelectionTool {
public:
    explicit WandTool(const ToolServices& services)
        : CellSelectionTool(
              services, {"wand", EditorTr::tr("Magic Wand"), Qt::Key_W,
                         EditorTr::tr("Click to select like cells. Shift: add. Ctrl: subtract.")}) {
    }

private:
    [[nodiscard]] bool selectsDuringDrag() const override { return false; }
    [[nodiscard]] std::optional<CellSet> getTargetCells(const PointerEvent& pressed,
                                                        const PointerEvent&) const override {
        return runWithProgress(&getCanvas(), getInfo().title,
                               [snapshot = getCompiledLevel(), start = pressed.cell] {
                                   return getSimilarCells(snapshot, start);
                               });
    }
};

} // namespace

std::unique_ptr<Tool> createRectangleTool(const ToolServices& services) {
    return std::make_unique<RectangleTool>(services);
}

std::unique_ptr<Tool> createWandTool(const ToolServices& services) {
    return std::make_unique<WandTool>(services);
}

} // namespace hedgerow
