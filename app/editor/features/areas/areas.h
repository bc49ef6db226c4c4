#pragma once

#include "app/editor/canvas/tool.h"
#include "app/editor/framework/form_panel.h"
#include "app/editor/framework/panel_registry.h"

// Zones, pens and team balance.

namespace hedgerow {

/// Painting checks `overlayToggle`, so that the zones are visible.
std::unique_ptr<Tool> createZoneTool(const ToolServices& services, QAction* overlayToggle);
std::unique_ptr<Tool> createPenTool(const ToolServices& services);

void addZonePage(Form& form, Document& document);
[[nodiscard]] FormPanel::Builder createPenPage(const SessionManager& sessions);

/// The panel is shown when the user checks `overlayToggle`.
void addBalancePanel(const SessionManager& sessions, PanelRegistry& panels,
                     const QAction* overlayToggle);

} // namespace hedgerow
