#pragma once

#include "app/editor/canvas/canvas_tabs.h"
#include "app/editor/framework/command_registry.h"

// Points, the Voronoi provinces around them, and the gravity puzzle.

namespace hedgerow {

/// Returns the Scatter Points command.
QAction* addProvinceCommands(const CanvasTabs& canvases, CommandRegistry& commands,
                             StatusReporter& status);

std::unique_ptr<Tool> createPointTool(const ToolServices& services, QAction* scatterAction);
std::unique_ptr<Tool> createOwnerTool(const ToolServices& services);
std::unique_ptr<Tool> createOutlineTool(const ToolServices& services, QAction* importAction);
std::unique_ptr<Tool> createGravityTool(const ToolServices& services);

} // namespace hedgerow
