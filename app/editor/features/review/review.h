#pragma once

#include "app/editor/canvas/canvas_tabs.h"
#include "app/editor/framework/panel_registry.h"
#include "app/editor/framework/status_reporter.h"

// Checks, expectations, comparison with other versions, and read-only inspection.

class QStatusBar;

namespace hedgerow {

struct ReviewServices {
    QWidget* window;
    SessionManager& sessions;
    CanvasTabs& canvases;
    CommandRegistry& commands;
    StatusReporter& status;
};

/// Shows how the current map differs from the one at `path`. Throws UserError.
using CompareFunction = std::function<void(const QString& path)>;

CompareFunction addChangesPanel(const ReviewServices& services, PanelRegistry& panels);
/// Returns the command that shows the panel. `statusBar` gets a button with the problem count.
QAction* addProblemsPanel(const ReviewServices& services, PanelRegistry& panels,
                          QStatusBar& statusBar);
void addReadOnlyToggle(const ReviewServices& services);
/// Triggering `cancelAction` removes the location marker.
void addReportCommands(const ReviewServices& services, const QAction* cancelAction);

/// Marks the cell, point or unit called `name` in the current map, and scrolls to it.
/// Throws UserError if there is none.
void showNamedLocation(const ReviewServices& services, const QString& name);

} // namespace hedgerow
