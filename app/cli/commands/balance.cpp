#include "app/cli/options.h"
#include "core/analysis/balance/balance_table.h"
#include "core/formats/game_json/balance_writer.h"

namespace hedgerow {

namespace {

void printBalance(const BalanceTable& table) {
    if (table.rowCount() == 0) {
        printLine(CommandLineTr::tr("No team has a living unit."));
        return;
    }
    QList<QStringList> rows{table.getHeaders()};
    for (std::size_t i = 0; i < table.rowCount(); ++i) {
        const BalanceRow row = table.row(i);
        QStringList words{row.title};
        for (std::size_t team = 0; team < row.rankings.size(); ++team) {
            words.append(row.values[static_cast<qsizetype>(team)] +
                         (row.rankings[team] == Ranking::Best ? " *" : ""));
        }
        rows.append(words << row.difference);
    }
    printTable(rows);
    printLine(CommandLineTr::tr("* has the advantage"));
}

ExitStatus runBalance(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const auto writeFields = [&](ResultWriter& out) {
        writeBalanceFields(out, compiled.level(), measureBalance(compiled));
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printBalance(BalanceTable(compiled));
    }
    return ExitStatus::Success;
}

} // namespace

Command makeBalanceCommand() {
    return {"balance",
            CommandLineTr::tr(
                "Compare the teams: territory, first contact, and the way to each objective"),
            {makeMapParameter(), makeJsonParameter()},
            runBalance};
}

} // namespace hedgerow
