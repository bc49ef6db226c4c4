#include "app/cli/options.h"
#include "core/formats/common/decimals.h"
#include "core/formats/game_json/enclosure_writer.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

void printEnclosures(const CompiledLevel& compiled) {
    const Level& level = compiled.level();
    const EnclosureAnalysis survey(compiled);
    QList<QStringList> rows{{CommandLineTr::tr("Id"), CommandLineTr::tr("Name"),
                             CommandLineTr::tr("Parent"), CommandLineTr::tr("Cells"),
                             CommandLineTr::tr("From"), CommandLineTr::tr("Area"),
                             CommandLineTr::tr("Perimeter"), CommandLineTr::tr("Holds")}};
    for (const Enclosure& each : survey.enclosures().all()) {
        const EnclosureContents& contents = survey.getContents(each.id);
        const EnclosureShape shape = survey.getShape(each.id);
        std::vector<std::string_view> held;
        held.reserve(contents.units.size() + contents.points.size());
        std::ranges::transform(contents.units, std::back_inserter(held), [&level](UnitKey unit) {
            return std::string_view(level.units[unit].id);
        });
        for (const PointKey point : contents.points) {
            held.emplace_back(level.points[point].id);
        }
        rows.append(
            {QString::number(indexOf(each.id)),
             formatList(contents.names, [&](PenKey pen) { return toText(level.pens[pen].name); }),
             each.parent == EnclosureId::None ? "-" : QString::number(indexOf(each.parent)),
             QString::number(each.cellCount), formatCell(level, each.firstCell),
             toText(roundTo(shape.area, mapDecimalPlaces)),
             toText(roundTo(shape.perimeter, mapDecimalPlaces)),
             formatList(held, [](std::string_view id) { return toText(id); })});
    }
    printTable(rows);
    for (const auto& [key, pen] : level.pens) {
        if (survey.enclosures().at(pen.anchor) == EnclosureId::None) {
            printLine(CommandLineTr::tr("Pen \"%1\" at %2 is open.")
                          .arg(toText(pen.name), formatCell(level, pen.anchor)));
        }
    }
}

void printLeaks(const CompiledLevel& compiled) {
    for (const Leak& leak : findLeaks(compiled)) {
        printLine(CommandLineTr::tr("Leak: %1").arg(describeLeak(compiled.level(), leak)));
    }
}

ExitStatus runEnclosures(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const auto writeFields = [&](ResultWriter& out) {
        EnclosureWriter pens(out, compiled);
        pens.writeEnclosures();
        pens.writePens();
        pens.writeLeaks();
        pens.writeFences();
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printEnclosures(compiled);
        printLeaks(compiled);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeEnclosuresCommand() {
    return {
        "enclosures",
        CommandLineTr::tr("List the closed pens, and the leaks in those that are nearly closed"),
        {makeMapParameter(), makeJsonParameter()},
        runEnclosures};
}

} // namespace hedgerow
