#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/controls.h"

#include <QMenu>
#include <QToolBar>

namespace hedgerow {

namespace {

/// Cancels the first that exists of the gesture, the tool's state and the selection.
void cancelInnermostAction(const EditingServices& services) {
    if (!services.canvases.getCurrent()->cancelGesture() &&
        !services.tools.getActiveTool()->onEscape()) {
        services.sessions.getCurrent()->setSelection({});
    }
    services.canvases.getCurrent()->setFocus();
}

} // namespace

void addHistoryCommands(const EditingServices& services) {
    QAction* undo = services.commands.addCommand(
        {"undo",
         EditorTr::tr("&Undo"),
         Menu::Edit,
         {QKeySequence::Undo},
         [](const MapSession& session) { return session.getDocument().getHistory().canUndo(); }},
        [&services] { services.sessions.getDocument()->getHistory().undo(); });
    QAction* redo = services.commands.addCommand(
        {"redo",
         EditorTr::tr("&Redo"),
         Menu::Edit,
         {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
         [](const MapSession& session) { return session.getDocument().getHistory().canRedo(); }},
        [&services] { services.sessions.getDocument()->getHistory().redo(); });
    QObject::connect(
        &services.sessions, &SessionManager::editStateChanged, undo, [&services, undo, redo] {
            const QUndoStack none;
            const QUndoStack& history = services.sessions.getDocument()
                                            ? services.sessions.getDocument()->getHistory()
                                            : none;
            undo->setText(
                EditorTr::tr("&Undo %1").arg(escapeMnemonics(history.undoText())).trimmed());
            redo->setText(
                EditorTr::tr("&Redo %1").arg(escapeMnemonics(history.redoText())).trimmed());
        });
    auto* bar = services.commands.getToolBar();
    bar->addSeparator();
    bar->addActions({undo, redo});
    services.commands.getMenu(Menu::Edit)->addSeparator();
}

QAction* addCancelCommand(const EditingServices& services) {
    QAction* cancel = services.commands.addCommand(
        {"cancel", EditorTr::tr("Cancel"), Menu::View, {Qt::Key_Escape}},
        [&services] { cancelInnermostAction(services); });
    services.commands.getMenu(Menu::View)->removeAction(cancel);
    return cancel;
}

} // namespace hedgerow
