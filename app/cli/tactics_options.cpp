#include "app/cli/tactics_options.h"

#include "core/formats/game_json/cell_names.h"
#include "core/model/labels.h"
#include "core/operations/tables.h"

namespace hedgerow {

Parameter makeCellParameter(const QString& name, const QString& help, bool required) {
    return {.name = name, .value = "CELL", .help = help, .required = required};
}

Cell getCellArgument(const Arguments& arguments, const QString& option,
                     const CompiledLevel& compiled) {
    try {
        return CellNames(compiled).find(arguments.getString(option));
    } catch (const UserError& error) {
        throw UserError(Error{error.getError().code, error.getError().message, {.path = option}});
    }
}

TeamKey getTeamArgument(const Arguments& arguments, const Level& level) {
    const QString id = arguments.getString("--team");
    const TeamKey team = findKeyByName(level.tables.teams, id.toStdString());
    if (arguments.has("--team") && team == TeamKey::None) {
        throw UserError(Error{ErrorCode::NotFound,
                              CommandLineTr::tr("there is no team \"%1\"").arg(id),
                              {arguments.getString("MAP")}});
    }
    return team;
}

const BoardUnit& getLivingUnitArgument(const Arguments& arguments, const CompiledLevel& compiled) {
    const BoardUnit* unit = compiled.board().units().find(getUnitArgument(arguments, compiled));
    if (!unit || !unit->isAlive()) {
        throw UserError(CommandLineTr::tr("--unit must name a living unit that is on the board"));
    }
    return *unit;
}

std::uint64_t getSeedArgument(const Arguments& arguments) {
    return static_cast<std::uint64_t>(
        arguments.getInteger("--seed", 0, std::numeric_limits<int>::max()).value_or(1));
}

Parameter makeSightParameter() {
    return {.name = "--sight",
            .value = "NEEDED",
            .help = CommandLineTr::tr(
                "Whether attacks need a line of sight; by default as the rules say"),
            .choices = {"yes", "no"}};
}

QString formatCells(const Level& level, std::span<const Cell> cells) {
    return formatList(cells, [&](Cell cell) { return formatCell(level, cell); });
}

} // namespace hedgerow
