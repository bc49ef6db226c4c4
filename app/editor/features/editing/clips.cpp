#include "app/editor/features/editing/clips.h"

#include "app/editor/canvas/highlights.h"
#include "app/editor/framework/background.h"
#include "core/operations/arranging/transform.h"

namespace hedgerow {

bool hasSelection(const MapSession& session) {
    return !session.getSelection().cells.empty() || !session.getSelection().objects.empty();
}

Clip getSelectedClip(const MapSession& session) {
    return makeClip(session.getDocument().getCompiled(), session.getSelection().cells,
                    session.getSelection().objects);
}

Transform toTransform(Reorientation reorientation, const Level& level) {
    if (reorientation == Reorientation::FlipHorizontal) {
        return Transform::makeMirrorX();
    }
    return reorientation == Reorientation::FlipVertical
               ? Transform::makeMirrorY()
               : Transform::makeRotation(reorientation == Reorientation::RotateClockwise
                                             ? getRotationStep(level)
                                             : -getRotationStep(level));
}

bool isLarge(const Clip& clip) {
    constexpr std::size_t maxInteractiveCost = 100'000;
    constexpr std::size_t objectCost = 10; // Relative to a cell.
    return clip.cells.size() + (objectCost * clip.objects.size()) > maxInteractiveCost;
}

void paintBoundingBox(QPainter& painter, const Frame& frame, const Clip& clip,
                      const Transform& transform) {
    if (clip.cells.empty() || !clip.source.level().grid()) {
        return;
    }
    const BoardGeometry source(clip.source);
    Box box = Box::empty();
    clip.cells.forEachRun([&](Cell first, std::uint32_t count) {
        box.include(toPosition(transform(source.getCentre(first))));
        box.include(toPosition(transform(source.getCentre(first + (count - 1)))));
    });
    highlightRectangle(painter, frame,
                       {toVec(box.min) - Vec{0.5, 0.5}, toVec(box.max) + Vec{0.5, 0.5}});
}

std::optional<Placement>
placeWithProgress(QWidget* parent, Document& document, const QString& text,
                  const std::function<PlacementResult(const CompiledLevel&)>& place) {
    const auto placement = std::make_shared<Placement>();
    const auto createPatch = [placement, place](const CompiledLevel& compiled) {
        *placement = getOrThrow(place(compiled));
        return std::exchange(placement->patch, {});
    };
    if (!editWithProgress(parent, document, text, createPatch, document.getSymmetry())) {
        return std::nullopt;
    }
    return std::move(*placement);
}

} // namespace hedgerow
