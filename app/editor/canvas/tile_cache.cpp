#include "app/editor/canvas/tile_cache.h"

#include <QElapsedTimer>
#include <QRegion>

namespace hedgerow {

namespace {

constexpr int tileSide = 128;
constexpr int retainedTileMargin = 2; ///< In tiles, on each side of the frame.
constexpr double maxOverhang = 32;

QRect getTileRange(const QRectF& pixels) {
    const auto getIndex = [](QPointF pixel) {
        return QPoint(qFloor(pixel.x() / tileSide), qFloor(pixel.y() / tileSide));
    };
    return {getIndex(pixels.topLeft()), getIndex(pixels.bottomRight() - QPointF(0.5, 0.5))};
}

/// The pixels of `area`, padded by the overhang of symbols, which scales with `cellSize`.
QRectF getAffectedPixels(const Frame& frame, Extent area, double cellSize) {
    const double overhang = std::min((cellSize * frame.scale) + 10, maxOverhang);
    return frame.getPixelBounds(area).adjusted(-overhang, -overhang, overhang, overhang);
}

QImage createBlankImage(QSize tiles, qreal pixelRatio) {
    const int side = qCeil(tileSide * pixelRatio);
    QImage image(tiles * side, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(static_cast<qreal>(side) / tileSide);
    image.fill(Qt::transparent);
    return image;
}

void forEachTileIndex(const QRect& range, auto visit) {
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x) {
            visit(QPoint(x, y));
        }
    }
}

bool isBlank(const QImage& image, const QRect& part) {
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + part.left();
        if (std::reduce(line, line + part.width(), QRgb{}, std::bit_or()) != 0) {
            return false;
        }
    }
    return true;
}

} // namespace

void TileCache::fill(const Drawing& drawing, const Frame& frame, qreal pixelRatio) {
    if (!frame.hasSameAppearance(frame_) || pixelRatio != pixelRatio_ || drawing.isBlank()) {
        clear();
    }
    frame_ = frame;
    pixelRatio_ = pixelRatio;

    if (drawing.isBlank()) {
        slow_ = false;
        return;
    }

    QRect requested = getTileRange(frame.pixels);
    const QRect retained = getTileRange(getRetainedFrame().pixels);
    tiles_.removeIf([&retained](const auto& tile) { return !retained.contains(tile.key()); });
    if (const std::optional<Extent> bounds = drawing.getBounds()) {
        const Vec cell = Vec{1, 1} * drawing.getGeometry().cellSize();
        requested &= getTileRange(frame.getPixelBounds({bounds->min - cell, bounds->max + cell}) +
                                  (QMarginsF(1, 1, 1, 1) * maxOverhang));
    }
    cellSize_ = drawing.getGeometry().cellSize();
    // With many stale tiles, one paint() call for all is cheaper than a call for each.
    for (const auto& [index, pixels] : stale_.asKeyValueRange()) {
        if (stale_.size() > 12) {
            tiles_.remove(index);
        } else if (tiles_.contains(index)) {
            repaint(drawing, index, pixels);
        }
    }
    stale_.clear();
    QRegion missing;
    forEachTileIndex(requested, [&](QPoint index) {
        if (!tiles_.contains(index)) {
            missing += QRect(index, index);
        }
    });
    const bool wasEmpty = tiles_.empty();
    QElapsedTimer timer;
    timer.start();
    // Batched, since each paint() call may iterate over all objects of the drawing.
    for (const QRect& range : missing) {
        paintTiles(drawing, range);
    }
    constexpr int slowThresholdMs = 6;
    slow_ = wasEmpty ? timer.elapsed() >= slowThresholdMs : slow_;
}

void TileCache::paintTiles(const Drawing& drawing, const QRect& range) {
    Frame frame = frame_;
    frame.pixels = QRect(range.topLeft() * tileSide, range.size() * tileSide);
    QImage image = createBlankImage(range.size(), pixelRatio_);
    const int side = image.width() / range.width();
    {
        QPainter painter(&image);
        painter.translate(-frame.pixels.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        drawing.paint(painter, frame);
    }
    forEachTileIndex(range, [&](QPoint index) {
        const QRect part((index - range.topLeft()) * side, QSize(side, side));
        tiles_.insert(index, isBlank(image, part) ? QImage() : image.copy(part));
    });
}

void TileCache::repaint(const Drawing& drawing, QPoint index, const QRect& pixels) {
    QImage& tile = tiles_[index];
    if (tile.isNull()) {
        tile = createBlankImage({1, 1}, pixelRatio_);
    }
    Frame frame = frame_;
    frame.pixels = pixels;
    QPainter painter(&tile);
    painter.translate(-index * tileSide);
    painter.setClipRect(pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(pixels, Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    drawing.paint(painter, frame);
}

void TileCache::draw(QPainter& painter, const Frame& frame, const QRect& pixels) const {
    const double stretch = frame.scale / frame_.scale;
    const QRectF source(QPointF(pixels.topLeft()) / stretch, QSizeF(pixels.size()) / stretch);
    // Rounded to whole pixels, so that scaled tiles leave no seams.
    const auto getTileCorner = [stretch](QPoint index) {
        return (QPointF(index) * tileSide * stretch).toPoint();
    };
    forEachTileIndex(getTileRange(source & getRetainedFrame().pixels), [&](QPoint index) {
        if (const auto tile = tiles_.find(index); tile != tiles_.end() && !tile->isNull()) {
            painter.drawImage(QRectF(getTileCorner(index), getTileCorner(index + QPoint(1, 1))),
                              *tile);
        }
    });
}

Frame TileCache::getRetainedFrame() const {
    const QRect range = getTileRange(frame_.pixels) + (QMargins(1, 1, 1, 1) * retainedTileMargin);
    Frame kept = frame_;
    kept.pixels = QRect(range.topLeft() * tileSide, range.size() * tileSide);
    return kept;
}

bool TileCache::isZoomedTo(const Frame& frame, qreal pixelRatio) const {
    Frame unzoomed = frame;
    unzoomed.scale = frame_.scale;
    // Beyond this factor, scaled tiles are too coarse or too small to be useful.
    constexpr double maxStretch = 16;
    return !tiles_.empty() && pixelRatio == pixelRatio_ && unzoomed.hasSameAppearance(frame_) &&
           frame.scale != frame_.scale &&
           std::max(frame.scale / frame_.scale, frame_.scale / frame.scale) <= maxStretch;
}

bool TileCache::coversArea(Extent area) const {
    return QRectF(frame_.pixels).contains(frame_.getPixelBounds(area));
}

void TileCache::invalidate(std::span<const Extent> areas) {
    const QRect kept = getTileRange(getRetainedFrame().pixels);
    for (const Extent area : areas) {
        const QRectF changed = getAffectedPixels(frame_, area, cellSize_);
        forEachTileIndex(getTileRange(changed) & kept, [&](QPoint index) {
            stale_[index] |=
                (changed & QRectF(index * tileSide, QSizeF(tileSide, tileSide))).toAlignedRect();
        });
    }
}

} // namespace hedgerow
