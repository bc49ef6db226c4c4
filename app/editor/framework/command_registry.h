#pragma once

#include "app/editor/framework/error_reporting.h"
#include "app/editor/framework/session_manager.h"
#include "core/base/text.h"

#include <QAction>
#include <QMenu>

class QMainWindow;
class QToolBar;

namespace hedgerow {

enum class Menu : std::uint8_t { File, Edit, View, Map, Tools, Window, Help };

struct CommandSpec {
    /// Names the command's icon and its entries in QSettings. Code holds the QAction instead.
    QString id;
    QString text;
    Menu menu = Menu::Map;
    QList<QKeySequence> shortcuts;
    /// Enables the command for the current session. Null for a command that needs no open map.
    bool (*isApplicable)(const MapSession&) = [](const MapSession&) { return true; };
    /// Disables the command while the map is read-only.
    bool modifiesMap = menu == Menu::Edit || menu == Menu::Map;
    /// If false, the command cancels the active gesture before it runs.
    bool keepsGesture = menu == Menu::View;
};

/// Creates the menus, the main toolbar and their actions, and stores the user's shortcuts.
class CommandRegistry : public QObject {
    Q_OBJECT

public:
    CommandRegistry(QMainWindow& window, const SessionManager& sessions);

    /// Appends an action to `spec.menu`. `handler` is called through runAndReportErrors().
    QAction* addCommand(const CommandSpec& spec, const std::function<void()>& handler);
    /// Appends a checkable action whose state persists. `onToggled` also gets the initial state.
    QAction* addToggle(const CommandSpec& spec, bool defaultValue,
                       const std::function<void(bool)>& onToggled);

    [[nodiscard]] const QList<QAction*>& getCommands() const { return commands_; }
    [[nodiscard]] QMenu* getMenu(Menu menu) const { return menus_.at(indexOf(menu)); }
    [[nodiscard]] QToolBar* getToolBar() const { return toolBar_; }

    /// Replaces the shortcuts of `command`, and stores them in QSettings.
    void setShortcuts(QAction* command, const QList<QKeySequence>& shortcuts) const;
    [[nodiscard]] QList<QKeySequence> getDefaultShortcuts(const QAction* command) const {
        return defaultShortcuts_.value(command);
    }

signals:
    /// Emitted before a command without CommandSpec::keepsGesture runs.
    void gestureCancelRequested();

private:
    QMainWindow& window_;
    const SessionManager& sessions_;
    QToolBar* toolBar_;
    std::vector<QMenu*> menus_;
    QList<QAction*> commands_;
    QHash<const QAction*, QList<QKeySequence>> defaultShortcuts_;
};

} // namespace hedgerow
