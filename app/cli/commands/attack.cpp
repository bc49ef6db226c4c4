#include "app/cli/tactics_options.h"
#include "core/formats/game_json/tactics_writer.h"
#include "core/runtime/tactics/attack_search.h"

namespace hedgerow {

namespace {

void printAttacks(const CompiledLevel& compiled, UnitKey only) {
    const Board& board = compiled.board();
    const auto getId = [&](UnitKey unit) { return toText(compiled.level().units[unit].id); };
    AttackSearch search(board);
    QList<QStringList> rows{
        {CommandLineTr::tr("Unit"), CommandLineTr::tr("Enemies"), CommandLineTr::tr("Cells")}};
    for (const UnitKey key : getActiveUnits(board, only)) {
        const BoardUnit& unit = board.units()[key];
        const std::vector<Cell> cells = search.cellsOf(unit);
        rows.append({getId(key), formatList(search.listTargets(unit), getId),
                     formatCells(compiled.level(), cells)});
    }
    printTable(rows);
}

ExitStatus runAttack(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const UnitKey only = getUnitArgument(arguments, compiled);
    const auto writeFields = [&](ResultWriter& out) {
        out.writeKey("units");
        writeAttacks(out, compiled, only);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printAttacks(compiled, only);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeAttackCommand() {
    return {"attack",
            CommandLineTr::tr("List the cells that each unit can hit without moving"),
            {makeMapParameter(), makeUnitParameter(CommandLineTr::tr("Answer for this unit only")),
             makeSightParameter(), makeJsonParameter()},
            runAttack};
}

} // namespace hedgerow
