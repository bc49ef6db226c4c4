#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/features/drawing/ground_paint.h"
#include "app/editor/framework/options_bar.h"
#include "app/editor/framework/side_effects.h"
#include "core/operations/ground.h"
#include "core/operations/objects.h"
#include "core/operations/selection/hit_test.h"

#include <QLocale>

namespace hedgerow {

namespace {

/// Each stroke erases one kind of object, so that erasing a fence leaves the ground unchanged.
class EraserTool : public StrokeTool {
public:
    explicit EraserTool(const ToolServices& services)
        : StrokeTool(
              services,
              {"eraser", EditorTr::tr("Eraser"), Qt::Key_E,
               EditorTr::tr("Drag to erase things of the kind that the stroke starts on.")}) {}

    void addOptions(OptionsBar& bar) override {
        bar.addModes({EditorTr::tr("What Is There"), EditorTr::tr("Units"),
                      EditorTr::tr("Fences and Links"), EditorTr::tr("Points"),
                      EditorTr::tr("Ground")},
                     mode_);
        bar.addSeparator();
        StrokeTool::addOptions(bar);
    }

    void onPress(const PointerEvent& pointer) override {
        activeTarget_ = getTarget(pointer);
        last_ = pointer.position;
        effects_.clear();
        if (activeTarget_ == Target::Ground) {
            warnIfLayerUnwritable(getSession(), getServices().status);
        }
        if (isCellBased(activeTarget_)) {
            StrokeTool::onPress(pointer);
        } else {
            onDrag(pointer, pointer);
        }
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        if (isCellBased(activeTarget_)) {
            StrokeTool::onDrag(pressed, pointer);
            return;
        }
        const Segment path{std::exchange(last_, pointer.position), pointer.position};
        const int steps = static_cast<int>(path.length() / (4 * pointer.unitsPerPixel)) + 1;
        for (int step = 1; step <= steps; ++step) {
            PointerEvent interpolated = pointer;
            interpolated.position =
                path.from + ((path.to - path.from) * (static_cast<double>(step) / steps));
            if (const ObjectSet hit = hitTest(interpolated, activeTarget_); !hit.empty()) {
                PatchResult patch = removeObjects(getLevel(), hit);
                if (patch) {
                    effects_ << describeSideEffects(getLevel(), *patch, hit);
                }
                getDocument().stroke(std::move(patch));
            }
        }
    }

    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override {
        StrokeTool::onRelease(pressed, pointer);
        if (!effects_.empty()) {
            showStatusMessage(EditorTr::tr("This also %1. You can undo it.")
                                  .arg(QLocale().createSeparatedList(effects_)));
        }
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        const Target target = getDocument().isInGesture() ? activeTarget_ : getTarget(pointer);
        if (isCellBased(target)) {
            StrokeTool::paintPreview(painter, frame, pointer);
        } else {
            highlightObjects(painter, frame, getCompiledLevel(), hitTest(pointer, target),
                             removalColour);
        }
    }

private:
    enum class Target : std::uint8_t { Any, Units, Fences, Points, Ground };

    static bool isCellBased(Target target) {
        return target == Target::Units || target == Target::Ground;
    }

    [[nodiscard]] Target getTarget(const PointerEvent& pointer) const {
        if (mode_ != Target::Any) {
            return mode_;
        }
        const ObjectSet hit = findObjectAt(pointer);
        if (!hit.get<Edge>().empty() || !hit.get<LinkKey>().empty()) {
            return Target::Fences;
        }
        if (!hit.get<PointKey>().empty() || !hit.get<SwitchKey>().empty()) {
            return Target::Points;
        }
        return findUnitOrArrivalOn(getCompiledLevel().board(), pointer.cell) == UnitKey::None
                   ? Target::Ground
                   : Target::Units;
    }

    [[nodiscard]] ObjectSet hitTest(const PointerEvent& pointer, Target target) const {
        if (ObjectSet hit = target == Target::Points ? findObjectAt(pointer) : ObjectSet();
            !hit.get<SwitchKey>().empty()) {
            return hit;
        }
        const double radius = 8 * pointer.unitsPerPixel;
        return pickObject(getCompiledLevel(), pointer.position,
                          target == Target::Points ? HitTolerance{.point = radius}
                                                   : HitTolerance{.fence = radius});
    }

    [[nodiscard]] PatchResult createPatch(const CompiledLevel& compiled, const CellSet& cells,
                                          const PointerEvent&) const override {
        if (activeTarget_ == Target::Ground && paintsTiles(getSession())) {
            return getWritableTileLayer(getSession())
                       ? eraseTiles(compiled.level(), getChoices().layer, cells)
                       : Patch();
        }
        if (activeTarget_ == Target::Ground) {
            return clearGround(compiled.level(), cells);
        }
        ObjectSet units;
        cells.forEach(
            [&](Cell cell) { units.insert(findUnitOrArrivalOn(compiled.board(), cell)); });
        units.keepExisting(compiled.level());
        return removeObjects(compiled.level(), units);
    }
    [[nodiscard]] QColor getPreviewColour() const override { return removalColour; }
    [[nodiscard]] QString getUndoText() const override { return EditorTr::tr("Erase"); }

    Target mode_ = Target::Any;
    Target activeTarget_ = Target::Ground;
    Vec last_;
    QStringList effects_;
};

} // namespace

std::unique_ptr<Tool> createEraserTool(const ToolServices& services) {
    return std::make_unique<EraserTool>(services);
}

} // namespace hedgerow
