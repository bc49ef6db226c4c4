#include "app/editor/features/view/view.h"
#include "app/editor/framework/controls.h"
#include "core/analysis/geography/geography.h"
#include "core/model/labels.h"

#include <QPainter>
#include <QStatusBar>
#include <QTimer>

namespace hedgerow {

namespace {

/// Shows the active tool's hint, or temporarily a status message, elided to the available width.
class HintLabel : public QLabel {
public:
    HintLabel(const SessionManager& sessions, const ToolManager& tools,
              const StatusReporter& status)
        : sessions_(sessions), tools_(tools) {
        setTextFormat(Qt::PlainText);
        setAccessibleName(EditorTr::tr("Hint"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        messageTimer_.setSingleShot(true);
        messageTimer_.callOnTimeout(this, &HintLabel::showHint);
        connect(&tools, &ToolManager::activeToolChanged, this, &HintLabel::showHint);
        connect(&sessions, &SessionManager::currentChanged, this, &HintLabel::showHint);
        connect(&status, &StatusReporter::messagePosted, this, [this](const QString& message) {
            showLine(message);
            messageTimer_.start(6000);
        });
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setPen(palette().color(messageTimer_.isActive() ? QPalette::WindowText
                                                                : QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }

private:
    void showHint() {
        messageTimer_.stop();
        showLine(sessions_.getCurrent() ? tools_.getActiveTool()->getInfo().hint : QString());
    }

    void showLine(const QString& line) {
        setText(line.simplified());
        setToolTip(escapeToolTip(line));
    }

    const SessionManager& sessions_;
    const ToolManager& tools_;
    QTimer messageTimer_;
};

QString describePointer(const Canvas& canvas) {
    const PointerEvent& pointer = *canvas.getPointer();
    const Level& level = canvas.getDisplayedLevel().level();
    QStringList parts;
    if (pointer.cell != Cell::Outside) {
        parts << (level.grid() ? formatCell(level, pointer.cell)
                               : getPointLabel(level.points[toPointKey(pointer.cell)]));
    }
    for (const auto& drawing : canvas.getDrawings()) {
        // An overlay's snapshot may be older than the level and lack this cell.
        if (drawing->getCompiledLevel().board().contains(pointer.cell)) {
            parts << drawing->describeCell(pointer.cell);
        }
    }
    if (level.settings.projection) {
        if (const std::optional<GeoPoint> pointerLabel =
                Geography(level).getLocation(pointer.position)) {
            parts << toText(*pointerLabel);
        }
    }
    parts.removeAll(QString());
    return parts.join("  ·  ").replace('\n', ' ');
}

} // namespace

void addStatusBar(QStatusBar& bar, const SessionManager& sessions, const CanvasTabs& canvases,
                  const ToolManager& tools, const StatusReporter& status) {
    bar.setSizeGripEnabled(false);
    QLabel* pointerLabel = createPlainLabel();
    pointerLabel->setAccessibleName(EditorTr::tr("Under the pointer"));
    pointerLabel->setContentsMargins(6, 0, 12, 0);
    pointerLabel->setMinimumWidth(1);
    QLabel* zoom = createPlainLabel();
    zoom->setAccessibleName(EditorTr::tr("Zoom"));
    zoom->setContentsMargins(12, 0, 6, 0);

    bar.addWidget(pointerLabel);
    bar.addWidget(new HintLabel(sessions, tools, status), 1);

    bar.addPermanentWidget(zoom);

    QObject::connect(&canvases, &CanvasTabs::statusChanged, pointerLabel,
                     [&canvases, pointerLabel] {
                         const Canvas* canvas = canvases.getCurrent();
                         pointerLabel->setText(
                             canvas && canvas->getPointer() ? describePointer(*canvas) : QString());
                     });
    QObject::connect(&canvases, &CanvasTabs::viewChanged, zoom, [&canvases, zoom] {
        const Canvas* canvas = canvases.getCurrent();
        const double percent = canvas ? canvas->getZoom() * 100 : 0;
        zoom->setText(canvas ? QLocale().toString(percent, 'f', percent < 10 ? 1 : 0) + " %" : "");
    });
}

} // namespace hedgerow
