#include "core/runtime/tactics/threat.h"

#include "app/cli/tactics_options.h"
#include "core/analysis/teams/teams.h"
#include "core/base/executor.h"
#include "core/formats/game_json/tactics_writer.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

void printThreats(const CompiledLevel& compiled, TeamKey only) {
    const Level& level = compiled.level();
    QList<QStringList> rows{
        {CommandLineTr::tr("Team"), CommandLineTr::tr("Cells"), CommandLineTr::tr("Cell=enemies")}};
    for (const TeamKey team : getActiveTeams(compiled.board(), only)) {
        const Threats threats(compiled.board(), getAlliance(level, team), getCrew());
        const std::vector<Cell> cells = threats.cells();
        rows.append({toText(level.tables.teams[team].id), QString::number(cells.size()),
                     formatList(cells, [&](Cell cell) {
                         return formatCell(level, cell) + '=' + QString::number(threats.at(cell));
                     })});
    }
    printTable(rows);
}

ExitStatus runThreat(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const TeamKey only = getTeamArgument(arguments, compiled.level());
    const auto writeFields = [&](ResultWriter& out) {
        out.writeKey("teams");
        writeThreats(out, compiled, only);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printThreats(compiled, only);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeThreatCommand() {
    return {"threat",
            CommandLineTr::tr("Count the enemies that can move and then hit each cell"),
            {makeMapParameter(),
             {"--team", "ID", CommandLineTr::tr("Answer for this threatened team only")},
             makeSightParameter(),
             makeJsonParameter()},
            runThreat};
}

} // namespace hedgerow
