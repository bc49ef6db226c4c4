#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/panel_registry.h"
#include "app/editor/framework/status_reporter.h"

// Links, switches, and the tools and panels that query movement and combat.

namespace hedgerow {

struct BattleOptions;

/// Starts to replay a battle of the current map. `runIndex` counts from 0.
using ReplayStarter = std::function<void(const BattleOptions& options, int runIndex)>;

std::unique_ptr<Tool> createLinkTool(const ToolServices& services);
std::unique_ptr<Tool> createSwitchTool(const ToolServices& services);
std::unique_ptr<Tool> createMeasureTool(const ToolServices& services);
std::unique_ptr<Tool> createBlastTool(const ToolServices& services);
/// `overlayToggle` enables the overlay of dead ends.
std::unique_ptr<Tool> createGoalTool(const ToolServices& services, QAction* overlayToggle);
/// Assigns to `startReplay` a function that activates the tool and replays a battle in it.
std::unique_ptr<Tool> createSkirmishTool(const ToolServices& services, ReplayStarter& startReplay);

/// The turn slider and switch toggles. It is hidden for a map with no arrival and no switch.
[[nodiscard]] QWidget* createGameStateBar(const SessionManager& sessions);
/// `startReplay` must outlive the panel.
void addBattlePanel(const SessionManager& sessions, const CanvasTabs& canvases,
                    PanelRegistry& panels, const ReplayStarter& startReplay);
void addMovementCostPanel(const SessionManager& sessions, StatusReporter& status,
                          PanelRegistry& panels);

} // namespace hedgerow
