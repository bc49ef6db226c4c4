#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/icons.h"

#include <QUndoView>

namespace hedgerow {

void addHistoryPanel(const SessionManager& sessions, PanelRegistry& panels) {
    auto* view = new QUndoView;
    view->setEmptyLabel(EditorTr::tr("As opened"));
    view->setCleanIcon(loadIcon("save"));
    QObject::connect(&sessions, &SessionManager::currentChanged, view, [&sessions, view] {
        view->setStack(sessions.getDocument() ? &sessions.getDocument()->getHistory() : nullptr);
    });
    QObject::connect(&sessions, &SessionManager::titleChanged, view, [&sessions, view] {
        view->setEnabled(sessions.getDocument() && !sessions.getDocument()->isReadOnly());
    });
    panels.addPanel("history", EditorTr::tr("History"), view, PanelArea::Palette);
}

} // namespace hedgerow
