#include "app/cli/tactics_options.h"
#include "core/runtime/tactics/area_search.h"

namespace hedgerow {

namespace {

ExitStatus runArea(const Arguments& arguments) {
    const int radius = *arguments.getInteger("--radius", 0, 2 * maxBoardSide);
    const Depths depths =
        Depths::rings(arguments.getInteger("--least", 0, radius).value_or(0), radius);
    const CompiledLevel compiled = loadMap(arguments);
    const Level& level = compiled.level();
    const auto found = AreaSearch(compiled.board())
                           .unitsWithin(getCellArgument(arguments, "--at", compiled), depths);
    const auto writeFields = [&](ResultWriter& out) {
        const auto write = [&](const std::pair<UnitKey, Cost>& entry) {
            const Unit& unit = level.units[entry.first];
            out.writeObject([&] {
                out.writeField("unit", unit.id);
                out.writeField("team", level.tables.teams[unit.team].id);
                out.writeField("distance", entry.second);
            });
        };
        out.writeKey("units").writeList(found, write, JsonLayout::Lines);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        QList<QStringList> rows{
            {CommandLineTr::tr("Unit"), CommandLineTr::tr("Team"), CommandLineTr::tr("Distance")}};
        for (const auto& [key, distance] : found) {
            const Unit& unit = level.units[key];
            rows.append(
                {toText(unit.id), toText(level.tables.teams[unit.team].id), toText(distance)});
        }
        printTable(rows);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeAreaCommand() {
    return {
        "area",
        CommandLineTr::tr("List the living units within some rings of a cell"),
        {makeMapParameter(),
         makeCellParameter("--at", CommandLineTr::tr("The centre, as 3,4 or a point's id"), true),
         {.name = "--radius",
          .value = "RINGS",
          .help = CommandLineTr::tr("The greatest distance"),
          .required = true},
         {"--least", "RINGS", CommandLineTr::tr("The least distance; 0 by default")},
         makeJsonParameter()},
        runArea};
}

} // namespace hedgerow
