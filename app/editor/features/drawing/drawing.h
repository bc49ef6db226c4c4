#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/panel_registry.h"

// The tools that paint ground, units and fences, and the palette that they paint from.

namespace hedgerow {

std::unique_ptr<Tool> createBrushTool(const ToolServices& services);
std::unique_ptr<Tool> createFillTool(const ToolServices& services);
std::unique_ptr<Tool> createShapeTool(const ToolServices& services);
std::unique_ptr<Tool> createHeightTool(const ToolServices& services);
std::unique_ptr<Tool> createEraserTool(const ToolServices& services);
std::unique_ptr<Tool> createUnitTool(const ToolServices& services);
std::unique_ptr<Tool> createFenceTool(const ToolServices& services);

/// Takes ownership of `tilePage`, which becomes the second page.
void addPalette(SessionManager& sessions, ToolManager& tools, StatusReporter& status,
                PanelRegistry& panels, QWidget* tilePage);

} // namespace hedgerow
