#include "app/cli/options.h"
#include "core/base/executor.h"

namespace hedgerow {

namespace {

void printNearest(const CompiledLevel& compiled, const NearestOptions& options) {
    const NearestEnemies found = findNearestEnemies(compiled.board(), options, getCrew());
    const auto getId = [&](UnitKey unit) { return toText(compiled.level().units[unit].id); };
    QList<QStringList> rows{
        {CommandLineTr::tr("Unit"), CommandLineTr::tr("Distance"), CommandLineTr::tr("Enemies")}};
    for (const UnitKey unit : getActiveUnits(compiled.board(), options.only)) {
        const std::optional<Cost> distance = found.distanceOf(unit);
        rows.append({getId(unit), distance ? toText(*distance) : "-",
                     formatList(found.enemiesOf(unit), getId)});
    }
    printTable(rows);
}

ExitStatus runNearest(const Arguments& arguments) {
    const Cost within = arguments.getCost("--within").value_or(Cost::unlimited());
    const CompiledLevel compiled = loadMap(arguments);
    const NearestOptions options{
        .metric = parseKeyword<Metric>(arguments.getString("--metric").toStdString())
                      .value_or(compiled.board().rules().nearest),
        .within = within,
        .only = getUnitArgument(arguments, compiled)};
    if (options.metric == Metric::Manhattan && !compiled.level().isSquare()) {
        throw UserError(Error{ErrorCode::Unsupported,
                              CommandLineTr::tr("the manhattan metric needs a square board"),
                              {arguments.getString("MAP")}});
    }
    const auto writeFields = [&](ResultWriter& out) {
        out.writeField("metric", getKeyword(options.metric));
        out.writeKey("units");
        out.writeNearest(options);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printNearest(compiled, options);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeNearestCommand() {
    return {"nearest",
            CommandLineTr::tr("List each unit's nearest enemies"),
            {makeMapParameter(),
             makeUnitParameter(CommandLineTr::tr("Answer for this unit only")),
             {.name = "--metric",
              .value = "METRIC",
              .help = CommandLineTr::tr("How to measure; by default as the map's rules say"),
              .choices = listKeywordChoices<Metric>()},
             {"--within", "DISTANCE", CommandLineTr::tr("Ignore enemies that are farther away")},
             makeJsonParameter()},
            runNearest};
}

} // namespace hedgerow
