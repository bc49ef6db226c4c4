#include "app/editor/features/review/location_marker.h"
#include "app/editor/features/review/review.h"
#include "core/model/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace hedgerow {

namespace {

void copyLocation(const ReviewServices& services) {
    const Cell cell = getContextCell(services);
    const QString text = formatOpenCommand(
        services, cell == Cell::Outside
                      ? QString()
                      : formatCell(services.sessions.getDocument()->getLevel(), cell));
    QGuiApplication::clipboard()->setText(text);
    services.status.showStatusMessage(EditorTr::tr("Copied: %1").arg(text));
}

/// Scans pixels instead of using the map's bounds, since a callout may extend beyond them.
QImage cropMargins(const QImage& picture, const QColor& background) {
    const QRgb blank = background.rgb();
    QRect used;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.pixel(x, y) != blank) {
                used |= QRect(x, y, 1, 1);
            }
        }
    }
    return picture.copy(used);
}

void copyPicture(const ReviewServices& services) {
    const Canvas& canvas = *services.canvases.getCurrent();
    QGuiApplication::clipboard()->setImage(
        cropMargins(canvas.viewport()->grab().toImage(), canvas.palette().color(QPalette::Mid)));
    services.status.showStatusMessage(EditorTr::tr("Copied a picture of the view."));
}

} // namespace

void addReportCommands(const ReviewServices& services, const QAction* cancelAction) {
    services.commands.getMenu(Menu::Edit)->addSeparator();
    services.commands.addCommand({.id = "copy-location",
                                  .text = EditorTr::tr("Copy &Location"),
                                  .menu = Menu::Edit,
                                  .shortcuts = {QKeySequence("Ctrl+Shift+L")},
                                  .modifiesMap = false},
                                 [&services] { copyLocation(services); });
    services.commands.addCommand({.id = "copy-picture",
                                  .text = EditorTr::tr("Copy P&icture"),
                                  .menu = Menu::Edit,
                                  .shortcuts = {QKeySequence("Ctrl+Shift+C")},
                                  .modifiesMap = false},
                                 [&services] { copyPicture(services); });
    QObject::connect(cancelAction, &QAction::triggered, cancelAction,
                     [&services] { clearMarker(services); });
}

} // namespace hedgerow
