#include "app/editor/canvas/layer_item.h"

#include "app/editor/canvas/canvas.h"

#include <QStyleOptionGraphicsItem>

namespace hedgerow {

LayerItem::LayerItem(Canvas& canvas, const Layer& layer)
    : canvas_(canvas), layer_(layer),
      drawJob_([this](Result result) { showResult(std::move(result)); },
               layer.isSlow ? JobPriority::Idle : JobPriority::Interactive),
      rescaleJob_([this](TileCache tiles) { showTiles(std::move(tiles)); }) {
    setFlag(ItemUsesExtendedStyleOption);
}

void LayerItem::refresh(const std::optional<std::vector<Extent>>& dirty) {
    if (layer_.overlay) {
        if (dirty && dirty_ && dirty_->size() < 10'000) {
            dirty_->insert(dirty_->end(), dirty->begin(), dirty->end());
        } else {
            dirty_.reset();
        }
        drawJob_.startLazily([this] { return createDrawWork(); });
        return;
    }
    drawing_ = layer_.draw(canvas_.getDisplayedLevel(), canvas_.getFocus());
    // While rescaling, the scaled tiles cannot be repainted in part, so all are discarded.
    if (dirty && !rescaleJob_.isBusy()) {
        tiles_.invalidate(*dirty);
    } else {
        tiles_.clear();
    }
    rescaleJob_.cancel();
}

void LayerItem::restart() {
    drawJob_.cancel();
    refresh(std::nullopt);
}

void LayerItem::reset() {
    drawing_ = nullptr;
    tiles_.clear();
    rescaleJob_.cancel();
    drawJob_.cancel();
    dirty_.reset();
}

CoalescingJob<LayerItem::Result>::Work LayerItem::createDrawWork() {
    if (!showsLastJob_) {
        dirty_.reset();
    }
    if (drawing_ && layer_.isUnaffected && !layer_.dependsOnUnit &&
        layer_.isUnaffected(drawing_->getCompiledLevel(), canvas_.getDisplayedLevel())) {
        return nullptr;
    }
    showsLastJob_ = false;
    const auto dirty = std::exchange(dirty_, std::vector<Extent>());
    return [layer = layer_, snapshot = canvas_.getDisplayedLevel(), focus = canvas_.getFocus(),
            frame = canvas_.getFrame(), pixelRatio = canvas_.devicePixelRatioF(),
            previous = dirty ? Result{drawing_, tiles_} : Result(), dirty]() mutable {
        Result result{previous.drawing && layer.redraw
                          ? layer.redraw(snapshot, *previous.drawing, *dirty)
                          : layer.draw(snapshot, focus)};
        if (!result.drawing) {
            return result;
        }
        if (previous.drawing) {
            if (const auto changes = result.drawing->findChangesSince(
                    *previous.drawing, previous.tiles.getRetainedFrame())) {
                result.tiles = std::move(previous.tiles);
                result.tiles.invalidate(*changes);
                // An edit can reshape Voronoi cells.
                if (snapshot.cells()) {
                    result.tiles.invalidate(*dirty);
                }
            }
        }
        throwIfCancelled();
        result.tiles.fill(*result.drawing, frame, pixelRatio);
        return result;
    };
}

void LayerItem::showResult(Result result) {
    showsLastJob_ = true;
    drawing_ = std::move(result.drawing);
    rescaleJob_.cancel();
    showTiles(std::move(result.tiles));
    emit canvas_.statusChanged();
}

void LayerItem::showTiles(TileCache tiles) {
    tiles_ = std::move(tiles);
    // The zoom may have changed while the job ran. The layer stays busy until it has caught up.
    if (const Frame frame = canvas_.getFrame(); needsRescaleJob(frame)) {
        startRescaling(frame);
    }
    canvas_.viewport()->update();
}

bool LayerItem::needsRescaleJob(const Frame& frame) const {
    return !layer_.isGround && tiles_.isSlow() &&
           tiles_.isZoomedTo(frame, canvas_.devicePixelRatioF());
}

void LayerItem::startRescaling(const Frame& frame) {
    if (!rescaleJob_.isBusy()) {
        rescaleJob_.start([drawing = drawing_, frame, pixelRatio = canvas_.devicePixelRatioF()] {
            TileCache tiles;
            tiles.fill(*drawing, frame, pixelRatio);
            return tiles;
        });
    }
}

QRectF LayerItem::boundingRect() const {
    constexpr double limit = 2e9;
    return {-limit, -limit, 2 * limit, 2 * limit};
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    if (!drawing_) {
        return;
    }
    const Frame frame = canvas_.getFrame();
    const qreal pixelRatio = canvas_.devicePixelRatioF();
    if (layer_.isGround && tiles_.isZoomedTo(frame, pixelRatio) && canDownsampleTiles(frame)) {
        tiles_.fill(*drawing_, Frame(tiles_.getFrame()), pixelRatio);
    } else if (needsRescaleJob(frame)) {
        startRescaling(frame);
    } else {
        rescaleJob_.cancel();
        tiles_.fill(*drawing_, frame, pixelRatio);
    }
    tiles_.draw(*painter, frame, (option->exposedRect & frame.pixels).toAlignedRect());
}

/// When cells are smaller than a pixel the ground is point-sampled, so downsampling the cached
/// tiles is equivalent to repainting.
bool LayerItem::canDownsampleTiles(const Frame& frame) const {
    const BoardGeometry& geometry = drawing_->getGeometry();
    return geometry.cellSize() * frame.scale < 1 && frame.scale < tiles_.getFrame().scale &&
           tiles_.getFrame().scale * geometry.cellSize() < 4 &&
           tiles_.coversArea(geometry.extent());
}

} // namespace hedgerow
