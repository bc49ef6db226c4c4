#include "app/editor/canvas/mark_item.h"

#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/tile_cache.h"

#include <QGraphicsItem>

namespace hedgerow {
namespace {

class MarkItem : public QGraphicsItem {
public:
    MarkItem(const Canvas& canvas, std::shared_ptr<const Drawing> drawing)
        : canvas_(canvas), drawing_(std::move(drawing)) {}

    [[nodiscard]] QRectF boundingRect() const override { return {-2e9, -2e9, 4e9, 4e9}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        const Frame frame = canvas_.getFrame();
        tiles_.fill(*drawing_, frame, canvas_.devicePixelRatioF());
        tiles_.draw(*painter, frame, frame.pixels);
    }

private:
    const Canvas& canvas_;
    std::shared_ptr<const Drawing> drawing_;
    TileCache tiles_;
};

} // namespace

void setMarks(Canvas& canvas, MarkLayer slot, std::shared_ptr<const Drawing> drawing) {
    const auto depth = static_cast<double>(indexOf(slot) + 1);
    for (QGraphicsItem* item : canvas.scene()->items()) {
        if (dynamic_cast<MarkItem*>(item) && item->zValue() == depth) {
            delete item;
        }
    }
    if (drawing) {
        auto* item = new MarkItem(canvas, std::move(drawing));
        item->setZValue(depth);
        canvas.scene()->addItem(item);
    }
    canvas.viewport()->update();
}

} // namespace hedgerow
