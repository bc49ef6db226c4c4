#include "app/editor/features/view/view.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/render/picture.h"

#include <QDockWidget>
#include <QMouseEvent>
#include <QTimer>

namespace hedgerow {

namespace {

/// The whole map, with an outline of the canvas's viewport. A click or drag centres the canvas
/// there.
class Minimap : public QWidget {
public:
    Minimap(const SessionManager& sessions, const CanvasTabs& canvases, const PanelRegistry& panels)
        : sessions_(sessions), canvases_(canvases) {
        setMinimumSize(80, 80);
        debounceTimer_.setSingleShot(true);
        debounceTimer_.callOnTimeout(this, [this] { startRender(); });
        connect(&sessions, &SessionManager::levelChanged, this, [this] { invalidate(); });
        connect(&canvases, &CanvasTabs::viewChanged, this, [this] { update(); });
        connect(&sessions, &SessionManager::currentChanged, this, [this] {
            job_.cancel();
            picture_ = {};
        });
        connect(&panels, &PanelRegistry::visibilityChanged, this, [this] { invalidate(); });
    }

protected:
    void resizeEvent(QResizeEvent*) override { invalidate(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().mid());
        const Canvas* canvas = canvases_.getCurrent();
        if (!canvas || picture_.isNull()) {
            return;
        }
        const QTransform mapToWidget = getMapTransform();
        const Extent extent = BoardGeometry(canvas->getDisplayedLevel()).extent();
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
        painter.drawImage(mapToWidget.mapRect(QRectF(toPoint(extent.min), toPoint(extent.max))),
                          picture_);
        QPolygonF view(QRectF(canvas->viewport()->rect()));
        for (QPointF& corner : view) {
            corner = mapToWidget.map(toPoint(canvas->toMap(corner)));
        }
        painter.setPen(QPen(palette().text(), 2));
        painter.drawPolygon(view);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (canvases_.getCurrent()) {
            const QPointF position = getMapTransform().inverted().map(event->position());
            canvases_.getCurrent()->centreOnPosition({position.x(), position.y()});
        }
    }

private:
    static QPointF toPoint(Vec position) { return {position.x, position.y}; }

    [[nodiscard]] QTransform getMapTransform() const {
        const Extent extent = BoardGeometry(canvases_.getCurrent()->getDisplayedLevel()).extent();
        const QRectF map(toPoint(extent.min), toPoint(extent.max));
        const double scale = std::min((width() - 12) / map.width(), (height() - 12) / map.height());
        return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
            .scale(scale, scale)
            .translate(-map.center().x(), -map.center().y());
    }

    void invalidate() {
        if (!debounceTimer_.isActive()) {
            debounceTimer_.start(picture_.isNull() ? 0 : 250);
        }
    }

    void startRender() {
        if (sessions_.getDocument() && isExposed(*this)) {
            const int size = qRound(std::max(width(), height()) * devicePixelRatioF());
            job_.start([compiled = sessions_.getDocument()->getCompiled(), size] {
                return renderPicture(compiled, {.size = size, .labelled = false});
            });
        } else {
            job_.cancel();
        }
    }

    const SessionManager& sessions_;
    const CanvasTabs& canvases_;
    QImage picture_;
    QTimer debounceTimer_;
    CoalescingJob<QImage> job_{[this](QImage picture) {
                                   picture_ = std::move(picture);
                                   update();
                               },
                               JobPriority::Idle};
};

} // namespace

void addMinimap(const SessionManager& sessions, const CanvasTabs& canvases, PanelRegistry& panels) {
    panels.addPanel("minimap", EditorTr::tr("Minimap"), new Minimap(sessions, canvases, panels),
                    PanelArea::Palette);
}

} // namespace hedgerow
