#include "app/editor/framework/command_registry.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

namespace hedgerow {

namespace {

QList<QKeySequence> loadShortcuts(const CommandSpec& spec) {
    const QVariant stored = QSettings().value("keys/" + spec.id);
    QList<QKeySequence> shortcuts =
        stored.isValid() ? QKeySequence::listFromString(stored.toString()) : spec.shortcuts;
    shortcuts.removeAll(QKeySequence());
    return shortcuts;
}

void updateToolTip(QAction& action) {
    const QString shortcut = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(escapeToolTip(
        shortcut.isEmpty() ? action.iconText() : action.iconText() + " (" + shortcut + ')'));
}

} // namespace

CommandRegistry::CommandRegistry(QMainWindow& window, const SessionManager& sessions)
    : window_(window), sessions_(sessions), toolBar_(window.addToolBar(EditorTr::tr("Main"))) {
    for (const QString& title :
         {EditorTr::tr("&File"), EditorTr::tr("&Edit"), EditorTr::tr("&View"), EditorTr::tr("&Map"),
          EditorTr::tr("&Tools"), EditorTr::tr("&Window"), EditorTr::tr("&Help")}) {
        menus_.push_back(window.menuBar()->addMenu(title));
    }
    toolBar_->setObjectName("main");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});
}

QAction* CommandRegistry::addCommand(const CommandSpec& spec,
                                     const std::function<void()>& handler) {
    QAction* action = getMenu(spec.menu)->addAction(loadIcon(spec.id), spec.text);
    window_.addAction(action);
    commands_ << action;
    defaultShortcuts_[action] = spec.shortcuts;
    action->setObjectName(spec.id);
    action->setShortcuts(loadShortcuts(spec));
    connect(action, &QAction::changed, this, [action] { updateToolTip(*action); });
    updateToolTip(*action);
    if (spec.isApplicable) {
        const auto updateEnabled = [this, action, spec] {
            const MapSession* session = sessions_.getCurrent();
            action->setEnabled(session && spec.isApplicable(*session) &&
                               !(spec.modifiesMap && session->getDocument().isReadOnly()));
        };
        connect(&sessions_, &SessionManager::editStateChanged, action, updateEnabled);
        connect(&sessions_, &SessionManager::selectionChanged, action, updateEnabled);
        updateEnabled();
    }
    connect(action, &QAction::triggered, this, [this, handler, keepsGesture = spec.keepsGesture] {
        commitTextInput();
        if (!keepsGesture) {
            emit gestureCancelRequested();
        }
        runAndReportErrors(&window_, handler);
    });
    return action;
}

QAction* CommandRegistry::addToggle(const CommandSpec& spec, bool defaultValue,
                                    const std::function<void(bool)>& onToggled) {
    const QString settingsKey = "switches/" + spec.id;
    QAction* action = addCommand(spec, [] {});
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    action->setChecked(QSettings().value(settingsKey, defaultValue).toBool());
    onToggled(action->isChecked());
    connect(action, &QAction::toggled, this, [settingsKey, onToggled](bool checked) {
        QSettings().setValue(settingsKey, checked);
        onToggled(checked);
    });
    return action;
}

void CommandRegistry::setShortcuts(QAction* command, const QList<QKeySequence>& shortcuts) const {
    command->setShortcuts(shortcuts);
    const QString settingsKey = "keys/" + command->objectName();
    if (shortcuts == getDefaultShortcuts(command)) {
        QSettings().remove(settingsKey);
    } else {
        QSettings().setValue(settingsKey, QKeySequence::listToString(shortcuts));
    }
}

} // namespace hedgerow
