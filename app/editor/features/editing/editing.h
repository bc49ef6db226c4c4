#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/panel_registry.h"
#include "app/editor/framework/status_reporter.h"

// Undo history, selection, clipboard, stamps, symmetry and resizing.

namespace hedgerow {

struct EditingServices {
    QWidget* window;
    SessionManager& sessions;
    CanvasTabs& canvases;
    ToolManager& tools;
    CommandRegistry& commands;
    StatusReporter& status;
};

void addHistoryCommands(const EditingServices& services);
void addHistoryPanel(const SessionManager& sessions, PanelRegistry& panels);
/// Returns the command that Escape triggers.
QAction* addCancelCommand(const EditingServices& services);
/// Paste triggers `pasteFallback` if the clipboard holds no clip.
void addClipboardCommands(const EditingServices& services, QAction* pasteFallback);
/// Returns the commands that flip and that rotate clockwise, for createStampTool().
QList<QAction*> addSelectionCommands(const EditingServices& services);
void addResizeCommands(const EditingServices& services);
/// Adds a command for each symmetry, and returns a button with a menu of them.
[[nodiscard]] QWidget* createSymmetrySelector(const EditingServices& services);

std::unique_ptr<Tool> createSelectTool(const ToolServices& services);
std::unique_ptr<Tool> createRectangleTool(const ToolServices& services);
std::unique_ptr<Tool> createWandTool(const ToolServices& services);
std::unique_ptr<Tool> createStampTool(const ToolServices& services,
                                      const QList<QAction*>& reorientActions);

} // namespace hedgerow
