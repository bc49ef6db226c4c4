#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/provinces/provinces.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/symbols.h"
#include "core/operations/arranging/clip.h"
#include "core/operations/provinces/provinces.h"

namespace hedgerow {

namespace {

class PointTool : public Tool {
public:
    PointTool(const ToolServices& services, QAction* scatterAction)
        : Tool(services, {"point", EditorTr::tr("Point"), Qt::Key_I,
                          EditorTr::tr("Click to add a point, or drag one to move it.")}),
          scatterAction_(scatterAction) {}

    void addOptions(OptionsBar& bar) override {
        bar.addFlag(EditorTr::tr("Ghost (takes area but makes no cell)"), isGhost_);
        if (getLevel().grid()) {
            bar.addFlag(EditorTr::tr("Snap to cells"), snaps_);
        } else {
            bar.addSeparator();
            bar.addButton("random", EditorTr::tr("Scatter Points") + "…",
                          [this] { scatterAction_->trigger(); });
        }
    }

    void onPress(const PointerEvent& pointer) override {
        draggedItems_ = findPointAt(pointer);
        adding_ =
            draggedItems_.empty() && getLevel().bounds().contains(toPosition(pointer.position));
        if (adding_) {
            addPointAt(pointer);
        } else {
            getSession().setSelection({.objects = draggedItems_});
        }
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        if (adding_) {
            addPointAt(pointer);
        } else if (!draggedItems_.empty() &&
                   (pointer.exceedsDragThreshold(pressed) || getDocument().isInGesture())) {
            const CompiledLevel& before = getDocument().getGestureBase();
            const Vec origin =
                toVec(before.level().points[*draggedItems_.get<PointKey>().begin()].at);
            const Vec goal = snapPosition(origin + pointer.position - pressed.position);
            getDocument().restroke(
                moveClip({before, {}, draggedItems_}, Transform().anchorAt(origin, goal))
                    .transform(getPatch));
        }
    }

    void onRelease(const PointerEvent&, const PointerEvent&) override {
        getDocument().commit(adding_ ? EditorTr::tr("Add Point") : EditorTr::tr("Move Point"));
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (const ObjectSet hit = findPointAt(pointer); !hit.empty()) {
            highlightObjects(painter, frame, getCompiledLevel(), hit, selectionColour);
        } else if (getLevel().bounds().contains(toPosition(pointer.position))) {
            painter.setOpacity(0.55);
            drawMarker(painter, frame.toPixels(snapPosition(pointer.position)), 11, isGhost_);
            painter.setOpacity(1);
        }
    }

private:
    [[nodiscard]] ObjectSet findPointAt(const PointerEvent& pointer) const {
        return pickObject(getCompiledLevel(), pointer.position,
                          {.point = 8 * pointer.unitsPerPixel});
    }

    [[nodiscard]] Vec snapPosition(Vec position) const {
        const Cell cell =
            snaps_ && getLevel().grid() ? getGeometry().cellAt(position) : Cell::Outside;
        return cell == Cell::Outside ? position : getGeometry().getCentre(cell);
    }

    void addPointAt(const PointerEvent& pointer) {
        const Level& before = getDocument().getGestureBase().level();
        const PointKey key = before.points.nextKey();
        getDocument().restroke(addPoint(before, toPosition(snapPosition(pointer.position)),
                                        isGhost_, getChoices().terrains[0]));
        getSession().setSelection({.objects = ObjectSet::of(key)});
    }

    QAction* scatterAction_;
    bool isGhost_ = false;
    bool snaps_ = true;
    bool adding_ = false;
    ObjectSet draggedItems_;
};

} // namespace

std::unique_ptr<Tool> createPointTool(const ToolServices& services, QAction* scatterAction) {
    return std::make_unique<PointTool>(services, scatterAction);
}

} // namespace hedgerow
