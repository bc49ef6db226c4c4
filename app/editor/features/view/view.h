#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/panel_registry.h"
#include "app/editor/framework/status_reporter.h"

// Zoom, overlay toggles, the legend, the minimap and the status bar.

class QStatusBar;

namespace hedgerow {

/// The checkable command of each overlay, by Overlay::name.
using OverlayToggles = std::map<QString, QAction*>;

void addViewCommands(CanvasTabs& canvases, CommandRegistry& commands);
OverlayToggles addOverlayToggles(CanvasTabs& canvases, CommandRegistry& commands);
void addMinimap(const SessionManager& sessions, const CanvasTabs& canvases, PanelRegistry& panels);
void addStatusBar(QStatusBar& bar, const SessionManager& sessions, const CanvasTabs& canvases,
                  const ToolManager& tools, const StatusReporter& status);
/// A strip that explains the enabled overlays.
[[nodiscard]] QWidget* createLegend(const SessionManager& sessions, const CanvasTabs& canvases);

} // namespace hedgerow
