#include "app/editor/features/preferences/command_list.h"
#include "app/editor/features/preferences/preferences.h"

#include <QDialog>
#include <QLineEdit>
#include <QVBoxLayout>

namespace hedgerow {

namespace {

/// Null if the user cancels.
QAction* promptForCommand(QWidget* window, QList<QAction*> candidates) {
    candidates.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QDialog dialog(window);
    dialog.setWindowTitle(EditorTr::tr("Search Actions"));
    dialog.resize(480, 400);
    auto* list = new CommandList(candidates);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list->getSearchField());
    layout->addWidget(list);
    list->getSearchField()->setFocus();
    QObject::connect(list->getSearchField(), &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? list->getSelectedCommand() : nullptr;
}

} // namespace

void addCommandSearch(QWidget* window, CommandRegistry& commands) {
    QAction* search = commands.addCommand({"search-actions",
                                           EditorTr::tr("&Search Actions…"),
                                           Menu::Help,
                                           {QKeySequence("Ctrl+Shift+P")},
                                           nullptr},
                                          [] {});
    QObject::connect(search, &QAction::triggered, search, [window, &commands, search] {
        QList<QAction*> candidates = commands.getCommands();
        candidates.removeOne(search);
        if (QAction* action = promptForCommand(window, candidates)) {
            action->trigger();
        }
    });
}

} // namespace hedgerow
