#pragma once

#include "app/render/frame.h"
#include "core/model/patch.h"

class QPainter;

namespace hedgerow {

/// Whether a tile or decal layer is visible.
[[nodiscard]] bool hasVisibleTiles(const Level& level);

/// Paints terrain art, then the layers. The cost is proportional to the pixel count of `frame`, not
/// to its cell count.
void paintArt(QPainter& painter, const Frame& frame, const Level& level);

/// Paints the tiles that `patch` would place.
void paintTilePreview(QPainter& painter, const Frame& frame, const Level& level,
                      const Patch& patch);

/// The vertical scale factor that makes the art's pixels square.
[[nodiscard]] double getArtAspectRatio(const Level& level, const Frame& frame);

/// Scales `part` to fit `box`, preserving its aspect ratio.
void drawImagePart(QPainter& painter, const QRectF& box, const ImagePart& part);

} // namespace hedgerow
