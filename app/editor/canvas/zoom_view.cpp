#include "app/editor/canvas/zoom_view.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

namespace hedgerow {

namespace {

constexpr double defaultCellPixels = 32;

} // namespace

ZoomView::ZoomView() {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) {
        connect(bar, &QScrollBar::actionTriggered, this, [this] { fitted_ = false; });
    }
}

Frame ZoomView::getFrame() const {
    Frame frame = appearance_;
    frame.pixels = {{horizontalScrollBar()->value(), verticalScrollBar()->value()},
                    viewport()->size()};
    return frame;
}

QPointF ZoomView::toViewport(Vec position) const {
    return appearance_.toPixels(position) - getFrame().pixels.topLeft();
}

Vec ZoomView::toMap(QPointF viewportPixel) const {
    return appearance_.toMap(viewportPixel + getFrame().pixels.topLeft());
}

double ZoomView::getZoom() const {
    return appearance_.scale * cellSize_ / defaultCellPixels;
}

double ZoomView::getFitScale() const {
    const QSizeF available = QSizeF(viewport()->size() - QSize(48, 48)).expandedTo({16, 16});
    Frame unscaled = appearance_;
    // Large enough for the isometric projection to include heights.
    unscaled.scale = defaultCellPixels;
    const QSizeF size = unscaled.getPixelBounds(extent_).size() / unscaled.scale;
    return std::min(available.width() / size.width(), available.height() / size.height());
}

void ZoomView::setScaleAndAnchor(double scale, Vec position, QPointF viewportPixel) {
    // Scroll bar positions are pixel counts of type int.
    const double maxDistance =
        std::max({-extent_.min.x, -extent_.min.y, extent_.max.x, extent_.max.y});
    const double maxScale = (cellSize_ == 1 ? 10 : 100) * defaultCellPixels / cellSize_;
    appearance_.scale = std::min({std::max(scale, std::min(getFitScale() / 4, maxScale / 100)),
                                  maxScale, 2e8 / std::max(maxDistance, 1.0)});
    const QSizeF margin = viewport()->size();
    setSceneRect(appearance_.getPixelBounds(extent_).adjusted(-margin.width(), -margin.height(),
                                                              margin.width(), margin.height()));
    const QPoint corner = (appearance_.toPixels(position) - viewportPixel).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
    viewport()->update();
    emit viewChanged();
}

void ZoomView::zoomTo(double zoom, std::optional<QPointF> anchor) {
    const QPointF pixel = anchor.value_or(QRectF(viewport()->rect()).center());
    const Vec position = toMap(pixel);
    fitted_ = false;
    setScaleAndAnchor(zoom * defaultCellPixels / cellSize_, position, toViewport(position));
}

void ZoomView::fit() {
    fitted_ = true;
    appearance_.scale = std::min(getFitScale(), 3 * defaultCellPixels / cellSize_);
    const QPointF offset =
        appearance_.toPixels(extent_.max) - appearance_.getPixelBounds(extent_).center();
    setScaleAndAnchor(appearance_.scale, extent_.max, QRectF(viewport()->rect()).center() + offset);
}

void ZoomView::centreOnPosition(Vec position) {
    fitted_ = false;
    setScaleAndAnchor(appearance_.scale, position, QRectF(viewport()->rect()).center());
}

void ZoomView::setMapExtent(Extent extent, double cellSize) {
    cellSize_ = cellSize;
    if (extent.min != extent_.min || extent.max != extent_.max) {
        extent_ = extent;
        fit();
    }
}

void ZoomView::setAppearance(Frame style) {
    style.scale = appearance_.scale;
    appearance_ = std::move(style);
    viewport()->update();
}

void ZoomView::panBy(QPoint pixels) {
    fitted_ = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

bool ZoomView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomTo(getZoom() * (1 + gesture->value()), gesture->position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomTo(getZoom() * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
        return;
    }
    const QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    const bool horizontal = event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0;
    panBy(horizontal ? delta.transposed() : delta);
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    const Vec corner = toMap({});
    const QPointF pixel = toViewport(corner);
    QGraphicsView::resizeEvent(event);
    if (fitted_) {
        fit();
    } else {
        setScaleAndAnchor(appearance_.scale, corner, pixel);
    }
}

void ZoomView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    emit viewChanged();
}

} // namespace hedgerow
