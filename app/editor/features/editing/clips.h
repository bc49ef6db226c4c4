#pragma once

#include "app/editor/canvas/tool.h"
#include "core/operations/arranging/clip.h"

namespace hedgerow {

[[nodiscard]] bool hasSelection(const MapSession& session);
[[nodiscard]] Clip getSelectedClip(const MapSession& session);
[[nodiscard]] Transform toTransform(Reorientation reorientation, const Level& level);

/// Whether `clip` is too large to place on each mouse event. A tool then previews only its bounding
/// box, and calls placeWithProgress() on release.
[[nodiscard]] bool isLarge(const Clip& clip);
/// Outlines the cells of `clip` under `transform`, if they are those of a grid.
void paintBoundingBox(QPainter& painter, const Frame& frame, const Clip& clip,
                      const Transform& transform);

/// As editWithProgress(), under the document's symmetry. Returns the cells and objects that `place`
/// reports, or nullopt if the user cancels.
std::optional<Placement>
placeWithProgress(QWidget* parent, Document& document, const QString& text,
                  const std::function<PlacementResult(const CompiledLevel&)>& place);
} // namespace hedgerow
