#include "app/cli/options.h"
#include "core/model/labels.h"
#include "core/runtime/range_search.h"

namespace hedgerow {

namespace {

void printRanges(const CompiledLevel& compiled, UnitKey only) {
    const Level& level = compiled.level();
    RangeSearch search(compiled.board());
    QList<QStringList> rows{
        {CommandLineTr::tr("Unit"), CommandLineTr::tr("Cells"), CommandLineTr::tr("Cell=cost")}};
    for (const UnitKey unit : getActiveUnits(compiled.board(), only)) {
        const auto range = search.rangeOf(compiled.board().units()[unit]);
        rows.append({toText(level.units[unit].id), QString::number(range.size()),
                     formatList(range, [&](const Reach& reach) {
                         return formatCell(level, reach.cell) + '=' + toText(reach.cost);
                     })});
    }
    printTable(rows);
}

ExitStatus runRange(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const UnitKey only = getUnitArgument(arguments, compiled);
    const auto writeFields = [&](ResultWriter& out) {
        out.writeKey("units");
        out.writeRanges(only);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printRanges(compiled, only);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeRangeCommand() {
    return {"range",
            CommandLineTr::tr("List the cells that each unit can move to in a turn"),
            {makeMapParameter(), makeUnitParameter(CommandLineTr::tr("Answer for this unit only")),
             makeJsonParameter()},
            runRange};
}

} // namespace hedgerow
