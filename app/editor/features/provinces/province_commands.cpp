#include "app/editor/features/provinces/provinces.h"
#include "app/editor/features/provinces/scatter_dialog.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/status_reporter.h"
#include "core/operations/provinces/provinces.h"
#include "core/operations/provinces/scatter.h"
#include "core/operations/provinces/sea_links.h"

#include <QMenu>

namespace hedgerow {

namespace {

void runScatter(Canvas& canvas) {
    Document& document = canvas.getSession().getDocument();
    if (const auto patch = promptForScatter(canvas)) {
        editWithProgress(canvas.window(), document, EditorTr::tr("Scatter Points"),
                         [patch](const CompiledLevel&) { return *patch; });
    }
}

void runRelax(Canvas& canvas, StatusReporter& status) {
    Document& document = canvas.getSession().getDocument();
    const auto patch = editWithProgress(
        canvas.window(), document, EditorTr::tr("Relax Points"),
        [only = canvas.getSession().getSelection().objects.get<PointKey>()](
            const CompiledLevel& compiled) { return relaxPoints(compiled, 1, only); });
    if (patch) {

        status.showStatusMessage(
            EditorTr::tr("Moved %n point(s).", nullptr, static_cast<int>(patch->points.size())));
    }
}

void runLinkIslands(Canvas& canvas, StatusReporter& status) {
    Document& document = canvas.getSession().getDocument();
    const auto patch =
        editWithProgress(canvas.window(), document, EditorTr::tr("Link Islands"),
                         [](const CompiledLevel& compiled) { return linkIslands(compiled); });
    if (!patch) {
        return;
    }

    status.showStatusMessage(patch->empty() ? EditorTr::tr("All land is joined already.")
                                            : EditorTr::tr("Added %n sea link(s).", nullptr,
                                                           static_cast<int>(patch->links.size())));
}

} // namespace

QAction* addProvinceCommands(const CanvasTabs& canvases, CommandRegistry& commands,
                             StatusReporter& status) {
    commands.getMenu(Menu::Map)->addSeparator();
    QAction* scatterAction =
        commands.addCommand({"scatter", EditorTr::tr("&Scatter Points…")},
                            [&canvases] { runScatter(*canvases.getCurrent()); });
    commands.addCommand(
        {"relax",
         EditorTr::tr("Re&lax Points"),
         Menu::Map,
         {QKeySequence("Ctrl+L")},
         [](const MapSession& session) { return !session.getLevel().points.empty(); }},
        [&canvases, &status] { runRelax(*canvases.getCurrent(), status); });
    commands.addCommand({"link-islands",
                         EditorTr::tr("Link &Islands by Sea"),
                         Menu::Map,
                         {},
                         [](const MapSession& session) { return !session.getLevel().grid(); }},
                        [&canvases, &status] { runLinkIslands(*canvases.getCurrent(), status); });
    commands.addCommand(
        {"remove-outline",
         EditorTr::tr("Remove the &Outline"),
         Menu::Map,
         {},
         [](const MapSession& session) { return !session.getLevel().settings.outline.empty(); }},
        [&canvases] {
            const Canvas& canvas = *canvases.getCurrent();
            editWithProgress(
                canvas.window(), canvas.getSession().getDocument(), EditorTr::tr("Remove Outline"),
                [](const CompiledLevel& compiled) { return setOutline(compiled.level(), {}); });
        });
    commands.getMenu(Menu::Map)->addSeparator();
    return scatterAction;
}

} // namespace hedgerow
