#include "app/editor/features/files/files.h"
#include "app/editor/features/files/new_map_dialog.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/recent_files.h"
#include "app/formats/formats.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>

namespace hedgerow {

namespace {

bool isWritable(const MapSession& session) {
    return !session.getDocument().isReadOnly();
}

void promptAndOpen(const FileServices& services) {
    QStringList patterns;
    QStringList filters;
    for (const MapFormat& format : getMapFormats()) {
        patterns << "*." + format.extension;
        filters << format.title + " (" + patterns.back() + ')';
    }
    filters.prepend(EditorTr::tr("All maps (%1)").arg(patterns.join(' ')));
    for (const QString& path : QFileDialog::getOpenFileNames(
             services.window, EditorTr::tr("Open Map"), getDefaultDirectory(services.sessions),
             filters.join(";;"))) {
        openFile(services, path);
    }
}

void promptAndCreateMap(const FileServices& services) {
    const auto request = promptForNewMap(services.window);
    if (!request) {
        return;
    }
    if (auto compiled =
            runWithProgress(services.window, EditorTr::tr("Working…"), [chosen = *request] {
                return CompiledLevel(makeNewLevel(chosen.board, chosen.ruleset));
            })) {
        services.sessions.open(std::make_unique<Document>(std::move(*compiled)));
        if (!services.sessions.getDocument()->getLevel().grid()) {
            services.onVoronoiMapCreated(); // A Voronoi board has no cells until it has points.
        }
    }
}

QMenu* addFileListMenu(const FileServices& services, const QString& title, QStringList (*list)(),
                       auto open) {
    QMenu* menu = services.commands.getMenu(Menu::File)->addMenu(title);
    QObject::connect(services.commands.getMenu(Menu::File), &QMenu::aboutToShow, menu,
                     [=, &services] {
                         menu->clear();
                         for (const QString& path : list()) {
                             menu->addAction(escapeMnemonics(QFileInfo(path).fileName()), menu,
                                             [=, &services] { open(services, path); })
                                 ->setToolTip(escapeToolTip(path));
                         }
                         menu->setEnabled(!menu->isEmpty());
                     });
    return menu;
}

} // namespace

QList<QAction*> addFileCommands(const FileServices& services) {
    const QList startActions{
        services.commands.addCommand(
            {"new", EditorTr::tr("&New Map…"), Menu::File, {QKeySequence::New}, nullptr},
            [&services] { promptAndCreateMap(services); }),
        services.commands.addCommand(
            {"open", EditorTr::tr("&Open…"), Menu::File, {QKeySequence::Open}, nullptr},
            [&services] { promptAndOpen(services); })};
    QToolBar* bar = services.commands.getToolBar();
    bar->addActions(startActions);
    addFileListMenu(services, EditorTr::tr("Open &Recent"), getRecentFiles, openFile)
        ->setToolTipsVisible(true);
    addFileListMenu(services, EditorTr::tr("Open E&xample"), getExampleFiles, openExample);
    services.commands.getMenu(Menu::File)->addSeparator();
    bar->addAction(services.commands.addCommand(
        {"save", EditorTr::tr("&Save"), Menu::File, {QKeySequence::Save}, isWritable},
        [&services] { saveWithPrompts(services, *services.sessions.getDocument()); }));
    services.commands.addCommand(
        {"save-as",
         EditorTr::tr("Save &As…"),
         Menu::File,
         {QKeySequence("Ctrl+Shift+S")},
         isWritable},
        [&services] { saveWithPrompts(services, *services.sessions.getDocument(), true); });
    services.commands.getMenu(Menu::File)->addSeparator();
    return startActions;
}

void addCloseCommands(const FileServices& services) {
    const auto close = [&services](MapSession* session) {
        if (confirmClose(services, *session)) {
            services.sessions.close(*session);
        }
    };
    QObject::connect(&services.canvases, &CanvasTabs::closeRequested, services.window, close);
    services.commands.getMenu(Menu::File)->addSeparator();
    services.commands.addCommand(
        {"close", EditorTr::tr("&Close"), Menu::File, {QKeySequence("Ctrl+W")}},
        [&services, close] { close(services.sessions.getCurrent()); });
    services.commands
        .addCommand({"quit", EditorTr::tr("&Quit"), Menu::File, {QKeySequence("Ctrl+Q")}, nullptr},
                    [&services] { services.window->close(); })
        ->setMenuRole(QAction::QuitRole);
}

} // namespace hedgerow
