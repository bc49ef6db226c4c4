#include "app/cli/options.h"
#include "core/formats/common/decimals.h"

namespace hedgerow {

namespace {

void printCells(const CompiledLevel& compiled) {
    const auto& points = compiled.level().points;
    const auto getId = [&](PointKey point) { return toText(points[point].id); };
    const auto rounded = [](double number) { return toText(roundTo(number, mapDecimalPlaces)); };
    const CellAnalysis survey(compiled);
    QList<QStringList> rows{{CommandLineTr::tr("Id"), CommandLineTr::tr("Name"),
                             CommandLineTr::tr("Area"), CommandLineTr::tr("Centroid"),
                             CommandLineTr::tr("Neighbours")}};
    for (const PointKey point : survey.points()) {
        const CellMetrics facts = survey.getMetrics(point);
        rows.append({getId(point), toText(points[point].name), rounded(facts.area),
                     rounded(facts.centroid.x) + ',' + rounded(facts.centroid.y),
                     formatList(facts.neighbours,
                                [&](const Neighbour& each) { return getId(each.point); })});
    }
    printTable(rows);
}

ExitStatus runCells(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const auto writeFields = [](ResultWriter& out) {
        out.writeKey("cells");
        out.writeVoronoiCells();
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printCells(compiled);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeCellsCommand() {
    return {"cells",
            CommandLineTr::tr("List the Voronoi cell of each point"),
            {makeMapParameter(), makeJsonParameter()},
            runCells};
}

} // namespace hedgerow
