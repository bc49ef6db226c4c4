#pragma once

#include "app/editor/canvas/tile_cache.h"
#include "app/editor/framework/coalescing_job.h"

#include <QGraphicsItem>

namespace hedgerow {

class Canvas;

/// One layer of the canvas. A job creates and paints an overlay's drawing, and the previous drawing
/// is displayed until it finishes. After a zoom, a layer that is slow to paint displays its old
/// tiles scaled until a job has painted new ones.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(Canvas& canvas, const Layer& layer);

    [[nodiscard]] const Layer& getLayer() const { return layer_; }
    /// Null if the layer is empty.
    [[nodiscard]] const std::shared_ptr<const Drawing>& getDrawing() const { return drawing_; }
    [[nodiscard]] bool isBusy() const { return drawJob_.isBusy() || rescaleJob_.isBusy(); }

    /// Updates the layer from the canvas's level. `dirty` lists the changed areas; nullopt means
    /// all.
    void refresh(const std::optional<std::vector<Extent>>& dirty);
    /// Shows nothing, and cancels the running jobs.
    void reset();
    /// As refresh() of the whole map, but cancels the running job, whose result would be obsolete.
    void restart();

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Result {
        std::shared_ptr<const Drawing> drawing;
        TileCache tiles;
    };

    [[nodiscard]] CoalescingJob<Result>::Work createDrawWork();
    void showResult(Result result);
    void showTiles(TileCache tiles);
    void startRescaling(const Frame& frame);

    [[nodiscard]] bool needsRescaleJob(const Frame& frame) const;
    [[nodiscard]] bool canDownsampleTiles(const Frame& frame) const;

    Canvas& canvas_;
    const Layer& layer_;
    std::shared_ptr<const Drawing> drawing_;
    TileCache tiles_;
    CoalescingJob<Result> drawJob_;
    CoalescingJob<TileCache> rescaleJob_;
    /// The areas changed since the last job started; nullopt means the whole map.
    std::optional<std::vector<Extent>> dirty_;
    /// False from the start of a job until its result is shown, and so after a job that threw.
    bool showsLastJob_ = true;
};

} // namespace hedgerow
