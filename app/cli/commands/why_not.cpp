#include "app/cli/tactics_options.h"
#include "core/analysis/why_not/descriptions.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

void writeRangeAnswer(ResultWriter& out, const BoardUnit& unit, const RangeAnswer& answer) {
    // In the orders of Verdict and of Obstacle.
    constexpr std::array verdicts{"in-range", "occupied", "impassable", "blocked", "too-far"};
    constexpr std::array obstacles{"distance", "terrain", "fence", "jump",
                                   "drop",     "enemy",   "width", "control"};
    out.writeField("verdict", verdicts[indexOf(answer.verdict)]);
    out.writeField("cost", answer.cost);
    out.writeField("excess", answer.cost > unit.move ? std::optional(*answer.cost - unit.move)
                                                     : std::nullopt);
    out.writeKey("edges").writeList(answer.hindrances, [&](const Hindrance& step) {
        out.writeObject([&] {
            out.writeKey("from");
            out.writeCell(step.from);
            out.writeKey("to");
            out.writeCell(step.to);
            out.writeField("obstacle", obstacles[indexOf(step.obstacle)]);
        });
    });
    out.writeKey("cells").writeList(answer.route,
                                    [&](const Reach& reach) { out.writeCell(reach.cell); });
}

ExitStatus runWhyNot(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const BoardUnit& unit = getLivingUnitArgument(arguments, compiled);
    const Cell target = getCellArgument(arguments, "--to", compiled);
    const RangeAnswer answer = whyNot(compiled.board(), unit, target);
    const QString reason = describeRangeAnswer(compiled, unit, target, answer);
    const auto writeFields = [&](ResultWriter& out) {
        writeRangeAnswer(out, unit, answer);
        out.writeField("message", reason.toStdString());
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printLine(reason);
        for (const Hindrance& step : answer.hindrances) {
            printLine(CommandLineTr::tr("At the step from %1 to %2")
                          .arg(formatCell(compiled.level(), step.from),
                               formatCell(compiled.level(), step.to)));
        }
    }
    return ExitStatus::Success;
}

} // namespace

Command makeWhyNotCommand() {
    return {
        "why-not",
        CommandLineTr::tr("Say why a unit cannot move to a cell this turn"),
        {makeMapParameter(),
         {.name = "--unit", .value = "ID", .help = CommandLineTr::tr("The unit"), .required = true},
         makeCellParameter("--to", CommandLineTr::tr("The cell, as 3,4 or a point's id"), true),
         makeJsonParameter()},
        runWhyNot};
}

} // namespace hedgerow
