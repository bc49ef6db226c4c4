#include "app/cli/options.h"

namespace hedgerow {

namespace {

struct Count {
    std::string_view key;
    QString title;
    std::size_t number;
};

std::vector<Count> countObjects(const CompiledLevel& compiled) {
    const Level& level = compiled.level();
    std::size_t cells = 0;
    compiled.board().forEachCell([&](Cell) { ++cells; });
    return {
        {"cells", CommandLineTr::tr("Cells"), cells},
        {"units", CommandLineTr::tr("Units"), level.units.size()},
        {"fences", CommandLineTr::tr("Fences"), level.fences.size()},
        {"points", CommandLineTr::tr("Points"), level.points.size()},
        {"teams", CommandLineTr::tr("Teams"), level.tables.teams.size()},
        {"zones", CommandLineTr::tr("Zones"), level.zones.size()},
    };
}

QString describeBoard(const Level& level) {
    const QString kind = toText(getKeyword(level.getBoardKind()));
    if (const GridShape* grid = level.grid()) {
        const QString layout = grid->isHex() ? ' ' + toText(getKeyword(grid->layout)) : QString();
        return QString("%1%2, %3 x %4").arg(kind, layout).arg(grid->width).arg(grid->height);
    }
    const auto [min, max] = toExtent(level.bounds());
    return CommandLineTr::tr("%1, from %2,%3 to %4,%5")
        .arg(kind, toText(min.x), toText(min.y), toText(max.x), toText(max.y));
}

ExitStatus runInfo(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const std::vector<Count> counts = countObjects(compiled);
    const auto writeFields = [&](ResultWriter& out) {
        out.writeKey("board").writeObject([&] { out.writeBoardFields(); });
        out.writeKey("counts").writeObject([&] {
            for (const Count& count : counts) {
                out.writeField(count.key, count.number);
            }
        });
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        QList<QStringList> rows{{CommandLineTr::tr("Board"), describeBoard(compiled.level())}};
        for (const Count& count : counts) {
            rows.append({count.title, QString::number(count.number)});
        }
        printTable(rows);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeInfoCommand() {
    return {"info",
            CommandLineTr::tr("Describe a map's board and count what is on it"),
            {makeMapParameter(), makeJsonParameter()},
            runInfo};
}

} // namespace hedgerow
