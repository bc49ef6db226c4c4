#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/editing/clips.h"
#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/options_bar.h"
#include "core/operations/arranging/clip.h"

namespace hedgerow {

namespace {

/// Places a captured stamp repeatedly, or a pasted clip once. On hover, the canvas previews a copy
/// of the level with the clip applied, so that the overlays show the result.
class StampTool : public Tool {
public:
    StampTool(const ToolServices& services, QList<QAction*> reorientActions)
        : Tool(services,
               {"stamp", EditorTr::tr("Stamp"), Qt::Key_T,
                EditorTr::tr(
                    "Click to place. X, Y: flip. Z: turn. Right-drag: capture. Esc: stop.")}),
          reorientActions_(std::move(reorientActions)) {
        QObject::connect(&services.tools, &ToolManager::stampRequested, &connectionScope_,
                         [this](const Clip& clip, StampMode mode) { setClip(clip, mode); });
        QObject::connect(&services.sessions, &SessionManager::editStateChanged, &connectionScope_,
                         [this] { refreshPreview(); });
    }

    void addOptions(OptionsBar& bar) override {
        if (!clip_) {
            bar.addText(EditorTr::tr("Drag with the right button to capture a stamp."));
            return;
        }
        for (QAction* command : std::as_const(reorientActions_)) {
            bar.addButton(command->objectName(), command->text(),
                          [command] { command->trigger(); });
        }
        if (mode_ == StampMode::Repeated) {
            bar.addFlag(EditorTr::tr("With units and points"), includesObjects_);
        }
    }

    void deactivate() override { onHover(std::nullopt); }

    void onHover(const std::optional<PointerEvent>& pointer) override {
        const auto transform = pointer ? getTransform(*pointer) : std::nullopt;
        const auto shift = transform ? std::optional(transform->translation) : std::nullopt;
        if (std::exchange(previewOffset_, shift) == shift) {
            return;
        }
        std::optional<CompiledLevel> copy;
        Patch dirtied = std::exchange(previewPatch_, {});
        if (transform && clip_->cells.size() + clip_->objects.size() <= maxPreviewItems) {
            const auto addSymmetry = [this](Patch patch) {
                return applySymmetry(getCompiledLevel(), std::move(patch),
                                     getDocument().getSymmetry());
            };
            if (PatchResult patch = createPastePatch(*transform).and_then(addSymmetry)) {
                copy = getCompiledLevel();
                previewPatch_ = *std::move(patch);
                previewPatch_.append(copy->apply(previewPatch_));
                copy = copy->withState(getSession().getGameState());
            }
        }
        dirtied.append(previewPatch_);
        getCanvas().setPreviewLevel(std::move(copy), &dirtied);
    }

    void onPress(const PointerEvent& pointer) override {
        onHover(std::nullopt);
        lastStampOffset_.reset();
        onDrag(pointer, pointer);
    }

    void onDrag(const PointerEvent&, const PointerEvent& pointer) override {
        const auto transform = getTransform(pointer);
        if (!transform || isLarge(*clip_) ||
            std::exchange(lastStampOffset_, transform->translation) == transform->translation) {
            return;
        }
        if (isRepeatedOnGrid()) {
            getDocument().stroke(createPastePatch(*transform));
            return;
        }
        const PlacementResult placed =
            pasteClip(getActiveClip(), getDocument().getGestureBase(), *transform);
        getDocument().restroke(placed.transform(getPatch));
        if (placed) {
            getSession().setSelection({.cells = placed->cells, .objects = placed->objects});
        }
    }

    void onRelease(const PointerEvent&, const PointerEvent& pointer) override {
        const QString text =
            mode_ == StampMode::Once ? EditorTr::tr("Paste") : EditorTr::tr("Stamp");
        if (const auto transform = getTransform(pointer); transform && isLarge(*clip_)) {
            const auto paste = [clip = getActiveClip(), transform](const CompiledLevel& target) {
                return pasteClip(clip, target, *transform);
            };
            const auto placed = placeWithProgress(&getCanvas(), getDocument(), text, paste);
            if (placed && !isRepeatedOnGrid()) {
                getSession().setSelection({.cells = placed->cells, .objects = placed->objects});
            }
        }
        getDocument().commit(text);
        if (mode_ == StampMode::Once) {
            onEscape();
        }
    }

    bool onReorient(Reorientation reorientation) override {
        orientation_ = orientation_.then(toTransform(reorientation, getLevel()));
        refreshPreview();
        return true;
    }

    bool onEscape() override {
        Tool* previous = std::exchange(previousTool_, nullptr);
        if (mode_ == StampMode::Once) {
            onHover(std::nullopt);
            clip_ = terrainClip_ = std::nullopt;
        }
        if (previous && previous->supportsLevel(getLevel())) {
            getServices().tools.setActiveTool(previous);
        }
        return previous != nullptr;
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (const auto transform = getTransform(pointer); transform && getLevel().grid()) {
            paintBoundingBox(painter, frame, *clip_, *transform);
        }
    }

private:
    static constexpr std::size_t maxPreviewItems = 40'000;

    void setClip(const Clip& clip, StampMode mode) {
        if (getDocument().isReadOnly()) {
            emit getDocument().refused();
            return;
        }
        if (!clip.fitsBoard(getLevel())) {
            showStatusMessage(EditorTr::tr("This does not fit a board with other cells."));
            return;
        }
        if (getServices().tools.getActiveTool() != this) {
            previousTool_ = getServices().tools.getActiveTool();
        }
        clip_ = terrainClip_ = clip;
        terrainClip_->objects.get<UnitKey>().clear();
        if (clip.source.level().grid()) {
            terrainClip_->objects.get<PointKey>().clear();
        }
        centre_ = clip.getCentre();
        mode_ = mode;
        orientation_ = {};
        getSession().setSelection({});
        getServices().tools.setActiveTool(this);
        refreshOptions();
        getCanvas().setFocus();
        refreshPreview();
    }

    void refreshPreview() {
        if (isActive() && !getDocument().isInGesture()) {
            onHover(std::nullopt);
            onHover(getCanvas().getPointer());
        }
    }

    [[nodiscard]] std::optional<Transform> getTransform(const PointerEvent& pointer) const {
        if (!clip_ || !clip_->fitsBoard(getLevel())) {
            return std::nullopt;
        }
        return clip_->getPlacementTransform(orientation_, getLevel(), {centre_, pointer.position});
    }

    [[nodiscard]] const Clip& getActiveClip() const {
        return mode_ == StampMode::Repeated && !includesObjects_ ? *terrainClip_ : *clip_;
    }

    [[nodiscard]] PatchResult createPastePatch(const Transform& transform) const {
        return pasteClip(getActiveClip(), getCompiledLevel(), transform).transform(getPatch);
    }

    /// Whether a drag leaves a copy at each position, instead of moving a single copy.
    [[nodiscard]] bool isRepeatedOnGrid() const {
        return mode_ == StampMode::Repeated && getLevel().grid();
    }

    QList<QAction*> reorientActions_;
    QObject connectionScope_;
    std::optional<Clip> clip_;
    std::optional<Clip> terrainClip_; ///< `clip_` without units and marker points.

    Vec centre_;
    Transform orientation_;
    StampMode mode_ = StampMode::Repeated;
    bool includesObjects_ = false;
    Tool* previousTool_ = nullptr;
    std::optional<Vec> previewOffset_;
    std::optional<Vec> lastStampOffset_;
    Patch previewPatch_; ///< The old and new state of everything that the preview changes.
};

} // namespace

std::unique_ptr<Tool> createStampTool(const ToolServices& services,
                                      const QList<QAction*>& reorientActions) {
    return std::make_unique<StampTool>(services, reorientActions);
}

} // namespace hedgerow
