#pragma once

#include "app/cli/command.h"

namespace hedgerow {

/// In the order of the help.
[[nodiscard]] std::vector<Command> makeCommands();

// Each of these has its own file.
Command makeInfoCommand();
Command makeNearestCommand();
Command makeRangeCommand();
Command makePathCommand();
Command makeWhyNotCommand();
Command makeAreaCommand();
Command makeAttackCommand();
Command makeThreatCommand();
Command makeBlastCommand();
Command makeCoverCommand();
Command makeProgressionCommand();
Command makeSkirmishCommand();
Command makeBattleCommand();
Command makeEnclosuresCommand();
Command makeZonesCommand();
Command makeTerritoryCommand();
Command makeBalanceCommand();
Command makeCellsCommand();
Command makeGravityCommand();
Command makeScatterCommand();
Command makeImportCommand();
Command makeExportCommand();
Command makeRenderCommand();
Command makeCheckCommand();
Command makeDiffCommand();
Command makeMergeCommand();

} // namespace hedgerow
