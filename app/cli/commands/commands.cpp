#include "app/cli/commands/commands.h"
#include "app/cli/options.h"

namespace hedgerow {

std::vector<Command> makeCommands() {
    std::vector<Command> commands;
    commands.push_back(makeInfoCommand());
    commands.push_back(makeNearestCommand());
    commands.push_back(makeRangeCommand());
    commands.push_back(makePathCommand());
    commands.push_back(makeWhyNotCommand());
    commands.push_back(makeAreaCommand());
    commands.push_back(makeAttackCommand());
    commands.push_back(makeThreatCommand());
    commands.push_back(makeBlastCommand());
    commands.push_back(makeCoverCommand());
    commands.push_back(makeProgressionCommand());
    commands.push_back(makeSkirmishCommand());
    commands.push_back(makeBattleCommand());
    commands.push_back(makeEnclosuresCommand());
    commands.push_back(makeZonesCommand());
    commands.push_back(makeTerritoryCommand());
    commands.push_back(makeBalanceCommand());
    commands.push_back(makeCellsCommand());
    const std::size_t queryCount = commands.size();
    commands.push_back(makeGravityCommand());
    commands.push_back(makeScatterCommand());
    commands.push_back(makeImportCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeCheckCommand());
    commands.push_back(makeDiffCommand());
    commands.push_back(makeMergeCommand());
    for (Command& command : commands) {
        if (&command < &commands[queryCount] || command.name == "render") {
            std::ranges::copy(makeStateParameters(), std::back_inserter(command.parameters));
        }
        const auto opensMap = [](const Parameter& each) {
            return QStringList{"MAP", "SOURCE", "PATH", "OLD", "OURS"}.contains(each.name);
        };
        if (std::ranges::any_of(command.parameters, opensMap)) {
            std::ranges::copy(makeImportParameters(), std::back_inserter(command.parameters));
        }
    }
    return commands;
}

} // namespace hedgerow
