#include "app/editor/canvas/highlights.h"
#include "app/editor/features/editing/editing.h"
#include "core/operations/arranging/clip.h"
#include "core/operations/fences.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(const ToolServices& services)
        : Tool(services, {"select", EditorTr::tr("Select Objects"), Qt::Key_S,
                          EditorTr::tr("Click or box to select, drag to move. Shift: add. "
                                       "Ctrl: subtract. X: reverse fences.")}) {}

    [[nodiscard]] bool allowsCursorOverlays() const override { return true; }
    [[nodiscard]] bool supportsReadOnly() const override { return true; }

    void onPress(const PointerEvent& pointer) override {
        before_ = getSession().getSelection().objects;
        const ObjectSet hit = findObjectAt(pointer);
        moves_ = !hit.empty() && !getDocument().isReadOnly() && !pointer.hasShift() &&
                 !pointer.hasControl();
        if (!moves_ || !before_.includes(hit)) {
            selectObjects(hit, pointer);
        }
        draggedItems_ = getSession().getSelection().objects;
        shift_.reset();
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        if (!pointer.exceedsDragThreshold(pressed) && !getDocument().isInGesture() &&
            !rubberBand_) {
            return;
        }
        if (!moves_) {
            rubberBand_ = {pressed.position, pointer.position};
            return;
        }
        const Clip clip{getDocument().getGestureBase(), {}, draggedItems_};
        const bool snaps = draggedItems_.size() > draggedItems_.get<PointKey>().size();
        const Segment displacement = snaps ? Segment{snapToCell(pressed), snapToCell(pointer)}
                                           : Segment{pressed.position, pointer.position};
        const Transform transform = clip.getPlacementTransform({}, getLevel(), displacement);
        if (std::exchange(shift_, transform.translation) == transform.translation) {
            return;
        }
        if (const PlacementResult moved = moveClip(clip, transform);
            moved && moved->droppedCount == 0) {
            getDocument().restroke(moved->patch);
            getSession().setSelection({.objects = moved->objects});
        }
    }

    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override {
        if (rubberBand_) {
            selectObjects(findObjectsIn(getCompiledLevel(), makeExtent(*rubberBand_)), pressed);
        } else if (moves_ && !getDocument().isInGesture()) {
            selectObjects(findObjectAt(pointer), pressed);
        }
        rubberBand_.reset();
        getDocument().commit(EditorTr::tr("Move"));
    }

    void onCancel() override {
        rubberBand_.reset();
        getSession().setSelection({.objects = before_});
    }

    bool onReorient(Reorientation reorientation) override {
        const ObjectSet& selected = getSession().getSelection().objects;
        if (reorientation != Reorientation::FlipHorizontal || getDocument().isInGesture() ||
            selected.size() != selected.get<Edge>().size()) {
            return false;
        }
        getDocument().draw(EditorTr::tr("Reverse Fences"),
                           reverseFences(getCompiledLevel(), selected.get<Edge>()));
        return true;
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (rubberBand_) {
            highlightRectangle(painter, frame, *rubberBand_);
        } else if (!getDocument().isInGesture()) {
            highlightObjects(painter, frame, getCompiledLevel(), findObjectAt(pointer), Qt::white);
        }
    }

private:
    void selectObjects(const ObjectSet& objects, const PointerEvent& pointer) {
        ObjectSet selected = pointer.hasShift() || pointer.hasControl() ? before_ : ObjectSet();
        if (pointer.hasControl()) {
            selected.remove(objects);
        } else {
            selected.add(objects);
        }
        getSession().setSelection({.objects = selected});
    }

    ObjectSet before_;
    ObjectSet draggedItems_;
    std::optional<Vec> shift_;
    bool moves_ = false;
    std::optional<Segment> rubberBand_;
};

} // namespace

std::unique_ptr<Tool> createSelectTool(const ToolServices& services) {
    return std::make_unique<SelectTool>(services);
}

} // namespace hedgerow
