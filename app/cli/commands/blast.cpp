#include "core/runtime/tactics/blast.h"

#include "app/cli/tactics_options.h"
#include "core/analysis/teams/teams.h"

namespace hedgerow {

namespace {

ExitStatus runBlast(const Arguments& arguments) {
    const int radius = arguments.getInteger("--radius", 0, maxBoardSide).value_or(1);
    if (arguments.has("--unit") == arguments.has("--team")) {
        throw UserError(CommandLineTr::tr("give either --unit or --team"));
    }
    const CompiledLevel compiled = loadMap(arguments);
    const Level& level = compiled.level();
    const Blast blast =
        arguments.has("--unit")
            ? findBestBlast(compiled.board(), getLivingUnitArgument(arguments, compiled), radius)
            : findBestBlast(compiled.board(), getAlliance(level, getTeamArgument(arguments, level)),
                            radius);
    const auto writeFields = [&](ResultWriter& out) {
        out.writeField("enemies", blast.enemies);
        out.writeField("allies", blast.allies);
        out.writeKey("cells").writeList(blast.centres, [&](Cell cell) { out.writeCell(cell); });
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printTable({{CommandLineTr::tr("Enemies"), CommandLineTr::tr("Allies"),
                     CommandLineTr::tr("Best cells")},
                    {QString::number(blast.enemies), QString::number(blast.allies),
                     formatCells(level, blast.centres)}});
    }
    return ExitStatus::Success;
}

} // namespace

Command makeBlastCommand() {
    return {"blast",
            CommandLineTr::tr("Find the best cells for an area effect"),
            {makeMapParameter(),
             makeUnitParameter(CommandLineTr::tr("Aim at a cell that this unit can attack")),
             {"--team", "ID", CommandLineTr::tr("Aim anywhere, for this team")},
             {"--radius", "RINGS", CommandLineTr::tr("How far the effect spreads; 1 by default")},
             makeSightParameter(),
             makeJsonParameter()},
            runBlast};
}

} // namespace hedgerow
