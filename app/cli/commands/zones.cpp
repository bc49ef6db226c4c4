#include "app/cli/options.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

ExitStatus runZones(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    if (!printJsonIfRequested(arguments, compiled, [](ResultWriter& out) { out.writeZones(); })) {
        QList<QStringList> rows{{CommandLineTr::tr("Zone"), CommandLineTr::tr("Kind"),
                                 CommandLineTr::tr("Cells"), CommandLineTr::tr("From")}};
        for (const auto& [key, zone] : compiled.level().zones) {
            rows.append(
                {toText(zone.name), zone.kind.empty() ? "-" : toText(zone.kind),
                 QString::number(zone.cells.size()),
                 zone.cells.empty() ? "-" : formatCell(compiled.level(), zone.cells.first())});
        }
        printTable(rows);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeZonesCommand() {
    return {"zones",
            CommandLineTr::tr("List the zones"),
            {makeMapParameter(), makeJsonParameter()},
            runZones};
}

} // namespace hedgerow
