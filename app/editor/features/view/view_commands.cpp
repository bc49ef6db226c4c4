#include "app/editor/framework/location_lookup.h"

#include "app/editor/features/view/view.h"
#include "core/base/files.h"

#include <QInputDialog>
#include <QMenu>

namespace hedgerow {

namespace {

void promptAndGoTo(Canvas& canvas) {
    const QString input =
        QInputDialog::getText(canvas.window(), EditorTr::tr("Go To"),
                              EditorTr::tr("A cell such as 3,4, a point, or a unit:"))
            .trimmed();
    if (input.isEmpty()) {
        return;
    }
    canvas.pointAt(resolveLocation(canvas.getSession().getDocument().getCompiled(), input));
}

} // namespace

void addViewCommands(CanvasTabs& canvases, CommandRegistry& commands) {
    const auto zoomBy = [&canvases](double factor) {
        return [&canvases, factor] {
            canvases.getCurrent()->zoomTo(canvases.getCurrent()->getZoom() * factor);
        };
    };
    commands.addCommand({"zoom-in",
                         EditorTr::tr("Zoom &In"),
                         Menu::View,
                         {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")}},
                        zoomBy(1.5));
    commands.addCommand(
        {"zoom-out", EditorTr::tr("Zoom &Out"), Menu::View, {QKeySequence("Ctrl+-")}},
        zoomBy(1 / 1.5));
    commands.addCommand(
        {"zoom-reset", EditorTr::tr("&Normal Size"), Menu::View, {QKeySequence("Ctrl+0")}},
        [&canvases] { canvases.getCurrent()->zoomTo(1); });
    commands.addCommand(
        {"fit", EditorTr::tr("&Fit Map in View"), Menu::View, {QKeySequence("Ctrl+/")}},
        [&canvases] { canvases.getCurrent()->fit(); });
    commands.addCommand(
        {"go-to", EditorTr::tr("Go &To…"), Menu::View, {QKeySequence("Ctrl+Shift+G")}},
        [&canvases] { promptAndGoTo(*canvases.getCurrent()); });
    commands.getMenu(Menu::View)->addSeparator();
    commands.addToggle({"grid", EditorTr::tr("&Grid"), Menu::View, {QKeySequence("Ctrl+G")}}, true,
                       [&canvases](bool on) {
                           ViewOptions options = canvases.getViewOptions();
                           options.showsGrid = on;
                           canvases.setViewOptions(options);
                       });
    commands.addToggle({"isometric",
                        EditorTr::tr("Iso&metric"),
                        Menu::View,
                        {QKeySequence("Ctrl+Shift+M")},
                        [](const MapSession& session) { return session.getLevel().isSquare(); }},
                       false, [&canvases](bool on) {
                           ViewOptions options = canvases.getViewOptions();
                           options.isometric = on;
                           canvases.setViewOptions(options);
                       });
}

} // namespace hedgerow
