#include "app/cli/tactics_options.h"
#include "core/analysis/teams/teams.h"
#include "core/formats/game_json/cell_names.h"
#include "core/model/labels.h"
#include "core/runtime/paths/path_search.h"

namespace hedgerow {

namespace {

std::vector<PathQuery> getPathQueries(const Arguments& arguments, const CompiledLevel& compiled,
                                      const BoardUnit& unit) {
    const bool hasStart = arguments.has("--from");
    if (arguments.has("--queries") && !hasStart && !arguments.has("--to")) {
        const QString path = arguments.getString("--queries");
        return readPathQueries(readFile(path), path, CellNames(compiled));
    }
    if (arguments.has("--queries") || !arguments.has("--to") ||
        (!hasStart && unit.cell == Cell::Outside)) {
        throw UserError(
            CommandLineTr::tr("give either --to with --from or --unit, or else --queries"));
    }
    return {{hasStart ? getCellArgument(arguments, "--from", compiled) : unit.cell,
             getCellArgument(arguments, "--to", compiled)}};
}

ExitStatus runPath(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const BoardUnit unit = arguments.has("--unit") ? getLivingUnitArgument(arguments, compiled)
                                                   : getUnitOrDefault(compiled, UnitKey::None);
    const std::vector<PathQuery> queries = getPathQueries(arguments, compiled, unit);
    PathSearch search(compiled.board(), Mover::of(unit));
    const auto countTurns = [&](const Route& route) {
        const auto ends = turnEndsAlong(compiled.board(), route, unit);
        return ends ? std::optional(ends->size()) : std::nullopt;
    };
    const auto writeFields = [&](ResultWriter& out) {
        const auto write = [&](PathQuery query) {
            const Route route = search.find(query.from, query.to);
            out.writeObject([&] {
                out.writeField("cost", getCost(route));
                out.writeField("turns", countTurns(route));
                out.writeKey("cells").writeList(
                    route, [&](const Reach& reach) { out.writeCell(reach.cell); });
            });
        };
        out.writeKey("paths").writeList(queries, write, JsonLayout::Lines);
    };
    if (printJsonIfRequested(arguments, compiled, writeFields)) {
        return ExitStatus::Success;
    }
    const auto formatRouteCell = [&](Cell cell) { return formatCell(compiled.level(), cell); };
    QList<QStringList> rows{{CommandLineTr::tr("From"), CommandLineTr::tr("To"),
                             CommandLineTr::tr("Cost"), CommandLineTr::tr("Turns"),
                             CommandLineTr::tr("Route")}};
    for (const auto& [from, to] : queries) {
        const Route route = search.find(from, to);
        const std::optional<std::size_t> turns = countTurns(route);
        rows.append(
            {formatRouteCell(from), formatRouteCell(to),
             route.empty() ? "-" : toText(*getCost(route)), turns ? QString::number(*turns) : "-",
             formatList(route, [&](const Reach& reach) { return formatRouteCell(reach.cell); })});
    }
    printTable(rows);
    return ExitStatus::Success;
}

} // namespace

Command makePathCommand() {
    return {"path",
            CommandLineTr::tr("Find the cheapest route between two cells"),
            {makeMapParameter(),
             makeUnitParameter(CommandLineTr::tr("Move as this unit, which enemies block")),
             makeCellParameter(
                 "--from",
                 CommandLineTr::tr("The start, as 3,4 or a point's id; by default the unit's cell"),
                 false),
             makeCellParameter("--to", CommandLineTr::tr("The goal"), false),
             {"--queries", "FILE",
              CommandLineTr::tr("A JSON list of objects with \"from\" and \"to\"")},
             makeJsonParameter()},
            runPath};
}

} // namespace hedgerow
