#include "app/cli/options.h"
#include "core/formats/game_json/balance_writer.h"

namespace hedgerow {

namespace {

void printTerritory(const CompiledLevel& compiled, const Territory& territory) {
    std::size_t total = 0;
    compiled.board().forEachCell([&](Cell) { ++total; });
    std::size_t unreached = total;
    QList<QStringList> rows{{CommandLineTr::tr("Reached first by"), CommandLineTr::tr("Cells"),
                             CommandLineTr::tr("Share")}};
    const auto add = [&](const QString& title, std::size_t count) {
        const double share =
            static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(total, 1));
        rows.append({title, QString::number(count), QString::number(100 * share, 'f', 1) + '%'});
        unreached -= count;
    };
    for (const TeamKey team : getActiveTeams(compiled.board())) {
        add(toText(compiled.level().tables.teams[team].id), territory.getCellCount(team));
    }
    add(CommandLineTr::tr("(several)"), territory.getCellCount(Territory::contested));
    add(CommandLineTr::tr("(nobody)"), unreached);
    printTable(rows);
}

ExitStatus runTerritory(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const Territory territory(compiled.board());
    if (!printJsonIfRequested(arguments, compiled, [&](ResultWriter& out) {
            writeTerritoryFields(out, compiled, territory);
        })) {
        printTerritory(compiled, territory);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeTerritoryCommand() {
    return {"territory",
            CommandLineTr::tr("Find the cells that each team reaches first"),
            {makeMapParameter(), makeJsonParameter()},
            runTerritory};
}

} // namespace hedgerow
