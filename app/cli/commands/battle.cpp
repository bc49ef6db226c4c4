#include "core/runtime/tactics/battle.h"
#include "app/cli/tactics_options.h"
#include "core/analysis/battle/win_rate.h"
#include "core/base/executor.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

std::vector<std::string> listTeamIds(const CompiledLevel& compiled, Alliance alliance) {
    std::vector<std::string> ids;
    for (const TeamKey team : listFightingTeams(compiled.board(), alliance)) {
        ids.push_back(compiled.level().tables.teams[team].id);
    }
    return ids;
}

QString formatAlliance(const CompiledLevel& compiled, Alliance alliance) {
    return formatList(listTeamIds(compiled, alliance),
                      [](const std::string& id) { return toText(id); });
}

void writeAlliance(ResultWriter& out, const CompiledLevel& compiled, Alliance alliance) {
    out.writeList(listTeamIds(compiled, alliance),
                  [&](const std::string& id) { out.writeValue(id); });
}

void printStatistics(const Arguments& arguments, const CompiledLevel& compiled,
                     const BattleOptions& options) {
    const BattleStatistics statistics = simulateBattles(compiled.board(), options, getCrew());
    const auto writeFields = [&](ResultWriter& out) {
        const auto writeWins = [&](const auto& entry) {
            out.writeObject([&] {
                out.writeKey("teams");
                writeAlliance(out, compiled, entry.first);
                out.writeField("count", entry.second);
            });
        };
        const auto writeDeaths = [&](const auto& entry) {
            out.writeObject([&] {
                out.writeKey("at");
                out.writeCell(entry.first);
                out.writeField("count", entry.second);
            });
        };
        out.writeField("seed", options.seed);
        out.writeField("turns", options.maxTurns);
        out.writeField("runs", options.runCount);
        out.writeField("draws", statistics.drawCount);
        out.writeKey("wins").writeList(statistics.winCounts, writeWins, JsonLayout::Lines);
        out.writeKey("deaths").writeList(statistics.deathCounts, writeDeaths, JsonLayout::Lines);
    };
    if (printJsonIfRequested(arguments, compiled, writeFields)) {
        return;
    }
    QList<QStringList> rows{{CommandLineTr::tr("Winner"), CommandLineTr::tr("Battles"),
                             CommandLineTr::tr("Rate"), CommandLineTr::tr("95% interval")}};
    const auto addRow = [&](const QString& winner, int count) {
        const auto formatPercent = [](double rate) {
            return QString::number(rate * 100, 'f', 1) + '%';
        };
        const WinRate rate = estimateWinRate(count, options.runCount);
        rows.append(
            {winner, QString::number(count), formatPercent(rate.value),
             CommandLineTr::tr("%1 to %2").arg(formatPercent(rate.min), formatPercent(rate.max))});
    };
    for (const auto& [alliance, count] : statistics.winCounts) {
        addRow(formatAlliance(compiled, alliance), count);
    }
    addRow(CommandLineTr::tr("(draw)"), statistics.drawCount);
    printTable(rows);
}

void writeMove(ResultWriter& out, const Level& level, const UnitMove& move) {
    out.writeObject([&] {
        out.writeField("unit", level.units[move.unit].id);
        out.writeKey("cells").writeList(move.cells, [&](Cell cell) { out.writeCell(cell); });
        if (move.attack) {
            out.writeField("target", level.units[move.attack->target].id);
            out.writeField("chance", move.attack->hitChance);
            out.writeField("hit", move.attack->isHit);
            out.writeField("hp", move.attack->remainingHp);
        }
    });
}

QString describeAttack(const Level& level, const AttackResult& attack) {
    const QString target = toText(level.units[attack.target].id);
    const QString chance = QString::number(attack.hitChance);
    return attack.isHit ? CommandLineTr::tr("hits %1 at %2%, leaving %3 hp")
                              .arg(target, chance, QString::number(attack.remainingHp))
                        : CommandLineTr::tr("misses %1 at %2%").arg(target, chance);
}

void printReplay(const Arguments& arguments, const CompiledLevel& compiled,
                 const BattleReplay& replay) {
    const Level& level = compiled.level();
    const Alliance winner = replay.outcome.winner;
    const auto writeFields = [&](ResultWriter& out) {
        const auto writeTurn = [&](const BattleTurn& turn) {
            out.writeList(
                turn.moves, [&](const UnitMove& move) { writeMove(out, level, move); },
                JsonLayout::Lines);
        };
        out.writeKey("winner");
        winner == Alliance::None ? out.writeNull() : writeAlliance(out, compiled, winner);
        out.writeKey("turns").writeList(replay.turns, writeTurn, JsonLayout::Lines);
    };
    if (printJsonIfRequested(arguments, compiled, writeFields)) {
        return;
    }
    QList<QStringList> rows{{CommandLineTr::tr("Turn"), CommandLineTr::tr("Unit"),
                             CommandLineTr::tr("From"), CommandLineTr::tr("To"),
                             CommandLineTr::tr("Attack")}};
    for (const BattleTurn& turn : replay.turns) {
        for (const UnitMove& move : turn.moves) {
            rows.append({QString::number(turn.board.getTurn()), toText(level.units[move.unit].id),
                         formatCell(level, move.cells.front()),
                         formatCell(level, move.cells.back()),
                         move.attack ? describeAttack(level, *move.attack) : "-"});
        }
    }
    printTable(rows);
    printLine(winner == Alliance::None
                  ? CommandLineTr::tr("The battle is a draw.")
                  : CommandLineTr::tr("Winner: %1").arg(formatAlliance(compiled, winner)));
}

ExitStatus runBattle(const Arguments& arguments) {
    constexpr int maxRunCount = 1'000'000;
    BattleOptions options{.seed = getSeedArgument(arguments)};
    options.runCount = arguments.getInteger("--runs", 1, maxRunCount).value_or(options.runCount);
    options.maxTurns = arguments.getInteger("--turns", 0, 10'000).value_or(options.maxTurns);
    const std::optional<int> replayNumber = arguments.getInteger("--replay", 1, maxRunCount);
    const CompiledLevel compiled = loadMap(arguments);
    if (replayNumber) {
        printReplay(arguments, compiled,
                    replayBattle(compiled.board(), options, *replayNumber - 1));
    } else {
        printStatistics(arguments, compiled, options);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeBattleCommand() {
    return {"battle",
            CommandLineTr::tr("Play many seeded battles with simple players, and count the wins"),
            {makeMapParameter(),
             {"--runs", "COUNT",
              CommandLineTr::tr("How many battles to play; %1 by default")
                  .arg(BattleOptions().runCount)},
             {"--turns", "COUNT",
              CommandLineTr::tr("A battle is a draw after this many turns; %1 by default")
                  .arg(BattleOptions().maxTurns)},
             {"--seed", "NUMBER",
              CommandLineTr::tr("Decides the hits and where idle units wander; 1 by default")},
             {"--replay", "NUMBER",
              CommandLineTr::tr("List the moves of this one battle, counted from 1")},
             makeSightParameter(),
             makeJsonParameter()},
            runBattle};
}

} // namespace hedgerow
