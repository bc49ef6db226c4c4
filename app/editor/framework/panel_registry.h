#pragma once

#include "app/editor/framework/command_registry.h"

#include <QDockWidget>

namespace hedgerow {

/// The two tab groups beside the canvas, and the one below it, which is initially hidden.
enum class PanelArea : std::uint8_t { Palette, Details, Bottom };

struct Panel {
    QDockWidget* dock = nullptr;
    QAction* showAction = nullptr; ///< Shows, raises and focuses `dock`.
};

/// Docks panels in the main window.
class PanelRegistry : public QObject {
    Q_OBJECT

public:
    PanelRegistry(QMainWindow& window, CommandRegistry& commands)
        : window_(window), commands_(commands) {}

    /// Takes ownership of `content`, and adds a command that shows it to the Window menu.
    /// `id` identifies the panel in the saved window layout.
    Panel addPanel(const QString& id, const QString& title, QWidget* content, PanelArea area);
    /// Gives the panels their initial sizes. Requires a panel in each area beside the canvas.
    void applyDefaultSizes();

signals:
    /// A panel was shown, hidden or raised. See isExposed().
    void visibilityChanged();

private:
    void limitHeight(QDockWidget* dock);
    void hideTabbedTitleBars();

    QMainWindow& window_;
    CommandRegistry& commands_;
    std::map<PanelArea, QDockWidget*> firstDocks_;
};

} // namespace hedgerow
