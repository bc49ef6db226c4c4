#pragma once

#include "app/render/drawing.h"

#include <QHash>
#include <QImage>

namespace hedgerow {

/// Caches the output of one drawing near the viewport, in square tiles. Transparent tiles use no
/// memory.
class TileCache {
public:
    /// PaintTarget the tiles that a frame needs and the cache lacks, and forgets those far from it.
    /// `pixelRatio` is device pixels to a pixel. May run on any thread.
    void fill(const Drawing& drawing, const Frame& frame, qreal pixelRatio);
    /// Draws the cached tiles that intersect `pixels`, scaled if `frame` has a different scale.
    void draw(QPainter& painter, const Frame& frame, const QRect& pixels) const;

    /// The frame of the last fill().
    [[nodiscard]] const Frame& getFrame() const { return frame_; }
    /// getFrame(), expanded to all tiles that may be retained.
    [[nodiscard]] Frame getRetainedFrame() const;
    /// Whether `frame` differs from getFrame() only in scale and position.
    [[nodiscard]] bool isZoomedTo(const Frame& frame, qreal pixelRatio) const;
    /// Whether the last fill() of an empty cache took a significant part of a display frame.
    [[nodiscard]] bool isSlow() const { return slow_; }
    [[nodiscard]] bool coversArea(Extent area) const;

    void invalidate(std::span<const Extent> areas);
    void clear() {
        tiles_.clear();
        stale_.clear();
    }

private:
    void paintTiles(const Drawing& drawing, const QRect& range);

    void repaint(const Drawing& drawing, QPoint index, const QRect& pixels);

    Frame frame_;
    qreal pixelRatio_ = 1;
    double cellSize_ = 1;
    bool slow_ = false;
    QHash<QPoint, QImage> tiles_;
    QHash<QPoint, QRect> stale_; ///< The invalidated pixels of each retained tile.
};

} // namespace hedgerow
