#include "core/analysis/progression/progression.h"
#include "app/cli/tactics_options.h"

namespace hedgerow {

namespace {

ExitStatus runProgression(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const Level& level = compiled.level();
    const BoardUnit& unit = getLivingUnitArgument(arguments, compiled);
    const Cell goal = getCellArgument(arguments, "--to", compiled);
    const Progression progression = getOrThrow(
        analyseProgression(compiled.board(), unit, goal).transform_error([&](Error error) {
            error.location.file = arguments.getString("MAP");
            return error;
        }));
    const auto writeFields = [&](ResultWriter& out) {
        out.writeField("cost", progression.cost);
        out.writeKey("switches").writeList(progression.switches, [&](SwitchKey key) {
            out.writeValue(level.switches[key].name);
        });
        out.writeKey("deadEnds").writeList(progression.deadEnds, [&](Cell cell) {
            out.writeCell(cell);
        });
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printTable({{CommandLineTr::tr("Cost"),
                     progression.cost ? toText(*progression.cost) : CommandLineTr::tr("no route")},
                    {CommandLineTr::tr("Switches"),
                     formatList(progression.switches,
                                [&](SwitchKey key) { return toText(level.switches[key].name); })},
                    {CommandLineTr::tr("Dead ends"), formatCells(level, progression.deadEnds)}});
    }
    return ExitStatus::Success;
}

} // namespace

Command makeProgressionCommand() {
    return {
        "progression",
        CommandLineTr::tr(
            "Find the cheapest walk through doors, and the dead ends; for up to %1 switches")
            .arg(maxProgressionSwitches),
        {makeMapParameter(),
         {.name = "--unit", .value = "ID", .help = CommandLineTr::tr("The unit"), .required = true},
         makeCellParameter("--to", CommandLineTr::tr("The goal"), true),
         makeJsonParameter()},
        runProgression};
}

} // namespace hedgerow
