#pragma once

#include "app/render/frame.h"

#include <QGraphicsView>

namespace hedgerow {

/// A view that zooms and pans. Scene coordinates are pixels at the current zoom, as in Frame.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    ZoomView();

    /// The frame of the viewport.
    [[nodiscard]] Frame getFrame() const;
    /// Conversions between map units and viewport pixels.
    [[nodiscard]] QPointF toViewport(Vec position) const;
    [[nodiscard]] Vec toMap(QPointF viewportPixel) const;
    /// 1 means that a typical cell is 32 pixels wide.
    [[nodiscard]] double getZoom() const;

    /// Keeps the map position under `anchor` fixed. The default anchor is the viewport's centre.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// Fits the whole map in the viewport, also after a resize, until the next zoom or pan.
    void fit();
    void centreOnPosition(Vec position);

signals:
    void viewChanged();

protected:
    void setMapExtent(Extent extent, double cellSize);
    /// Copies all members of `style` except Frame::scale and Frame::pixels.
    void setAppearance(Frame style);
    void panBy(QPoint pixels);

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    [[nodiscard]] double getFitScale() const;
    void setScaleAndAnchor(double scale, Vec position, QPointF viewportPixel);

    Frame appearance_;
    Extent extent_{{}, {1, 1}};
    double cellSize_ = 1;
    bool fitted_ = true;
};

} // namespace hedgerow
