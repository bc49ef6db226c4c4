#include "core/runtime/tactics/skirmish.h"

#include "app/cli/tactics_options.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

/// For each unit by key, its cell at the start and after each turn; Outside before it arrives.
using Trails = std::vector<std::vector<Cell>>;

Trails playSkirmish(Skirmish& game, int turns) {
    Trails trails(std::max(game.board().units().keyLimit(), game.board().arrivals().keyLimit()));
    while (true) {
        for (const auto& [key, unit] : game.board().units()) {
            trails[indexOf(key)].resize(static_cast<std::size_t>(game.turn()));
            trails[indexOf(key)].push_back(unit.cell);
        }
        if (game.turn() == turns) {
            return trails;
        }
        game.playTurn();
    }
}

ExitStatus runSkirmish(const Arguments& arguments) {
    const int turns = arguments.getInteger("--turns", 0, 10'000).value_or(10);
    const std::uint64_t seed = getSeedArgument(arguments);
    const CompiledLevel compiled = loadMap(arguments);
    const Level& level = compiled.level();
    Skirmish game(compiled.board(), seed);
    const Trails trails = playSkirmish(game, turns);
    const auto writeFields = [&](ResultWriter& out) {
        const auto write = [&](UnitKey unit) {
            out.writeObject([&] {
                out.writeField("unit", level.units[unit].id);
                out.writeKey("trail").writeList(trails[indexOf(unit)], [&](Cell cell) {
                    cell == Cell::Outside ? out.writeNull() : out.writeCell(cell);
                });
            });
        };
        out.writeField("seed", seed);
        out.writeField("turns", turns);
        out.writeField("firstAttack", game.getFirstAttackTurn());
        out.writeField("firstContact", game.getFirstAttackTurn()); // Its name in version 0.1.0.
        out.writeKey("units").writeList(getActiveUnits(game.board()), write, JsonLayout::Lines);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printLine(game.getFirstAttackTurn()
                      ? CommandLineTr::tr("First attack in turn %1").arg(*game.getFirstAttackTurn())
                      : CommandLineTr::tr("No attack in %n turn(s)", nullptr, turns));
        QList<QStringList> rows{{CommandLineTr::tr("Unit"), CommandLineTr::tr("Trail")}};
        for (const UnitKey unit : getActiveUnits(game.board())) {
            rows.append(
                {toText(level.units[unit].id), formatList(trails[indexOf(unit)], [&](Cell cell) {
                     return cell == Cell::Outside ? "-" : formatCell(level, cell);
                 })});
        }
        printTable(rows);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeSkirmishCommand() {
    return {
        "skirmish",
        CommandLineTr::tr("Let the units seek their enemies, and report the first attack"),
        {makeMapParameter(),
         {"--turns", "COUNT", CommandLineTr::tr("How many turns to play; 10 by default")},
         {"--seed", "NUMBER", CommandLineTr::tr("Decides where idle units wander; 1 by default")},
         makeSightParameter(),
         makeJsonParameter()},
        runSkirmish};
}

} // namespace hedgerow
