#include "core/analysis/balance/balance_table.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/model/compile/board_geometry.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/game_state_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/random_level.h"
#include "tests/support/random_tactics.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

namespace {

/// The costs and turns of one unit to every cell, by Bellman-Ford relaxation.
struct ReachOracle {
    const Unit* unit;
    std::int64_t move;
    std::map<Cell, std::int64_t> costs;
    std::map<Cell, std::int64_t> turns;
    std::map<Cell, std::int64_t> turnsByPosition; ///< The other two are by covered cell.

    ReachOracle(const oracle::ReferenceMap& map, const Unit& mover)
        : unit(&mover),
          move(map.level().tables.resolveAbilities(mover.abilities, mover.type).move->thousandths) {
        std::map<Cell, oracle::CostField> steps;
        const auto spread = [&](std::map<Cell, std::int64_t> best, std::int64_t limit) {
            std::set<Cell> changed;
            for (const auto& [cell, cost] : best) {
                changed.insert(cell);
            }
            while (!changed.empty()) {
                const Cell from = changed.extract(changed.begin()).value();
                if (!steps.contains(from)) {
                    steps[from] = oracle::listSteps(map, mover, oracle::Blocking::Nobody, from);
                }
                for (const auto& [to, step] : steps[from]) {
                    const std::int64_t cost = best[from] + step;
                    if (step <= move && cost <= limit && (!best.contains(to) || cost < best[to])) {
                        best[to] = cost;
                        changed.insert(to);
                    }
                }
            }
            return best;
        };
        costs = spread({{mover.cell, 0}}, INT64_MAX);
        // Each turn starts afresh from every cell that the one before reached for the first time.
        std::map<Cell, std::int64_t> starts{{mover.cell, 0}};
        turns = starts;
        for (std::int64_t turn = 1; !starts.empty(); ++turn) {
            for (const auto& [cell, cost] : spread(std::exchange(starts, {}), move)) {
                if (turns.try_emplace(cell, turn).second) {
                    starts[cell] = 0;
                }
            }
        }
        turnsByPosition = turns;
        for (std::map<Cell, std::int64_t>* field : {&costs, &turns}) {
            for (const auto& [position, value] : std::map(*field)) {
                for (const Cell cell : map.getFootprint(mover, position)) {
                    (*field)[cell] =
                        std::min(field->contains(cell) ? field->at(cell) : value, value);
                }
            }
        }
    }
};

std::vector<ReachOracle> makeReachOracles(const oracle::ReferenceMap& map) {
    std::vector<ReachOracle> searches;
    for (const auto& [key, unit] : map.level().units) {
        if (!unit.dead) {
            searches.emplace_back(map, unit);
        }
    }
    return searches;
}

TeamKey findExpectedOwner(const std::vector<ReachOracle>& searches, Cell cell) {
    std::set<TeamKey> first;
    for (const ReachOracle& search : searches) {
        const auto beats = [&](const ReachOracle& other) {
            return other.costs.contains(cell) &&
                   other.costs.at(cell) * std::max<std::int64_t>(search.move, 1) <
                       search.costs.at(cell) * std::max<std::int64_t>(other.move, 1);
        };
        if (search.costs.contains(cell) && std::ranges::none_of(searches, beats)) {
            first.insert(search.unit->team);
        }
    }
    if (first.size() > 1) {
        return Territory::contested;
    }
    return first.empty() ? TeamKey::None : *first.begin();
}

template <class Value> void updateMinimum(std::optional<Value>& minimum, Value value) {
    if (!minimum || value < *minimum) {
        minimum = value;
    }
}

/// Tries every pair of positions of every pair of enemies.
std::map<TeamKey, Turns> findContactsByBruteForce(const oracle::ReferenceMap& map,
                                                  const std::vector<ReachOracle>& searches) {
    std::map<TeamKey, Turns> contacts;
    for (const ReachOracle& attacker : searches) {
        const bool attacksAfterMove = *map.getAbilities(*attacker.unit).attacksAfterMove;
        for (const auto& [origin, arrivalTurn] : attacker.turnsByPosition) {
            const oracle::AttackPredicate attack(map, *attacker.unit, origin);
            const std::vector<Cell> ownCells = map.getFootprint(*attacker.unit, origin);
            for (const ReachOracle& target : searches) {
                Turns& attackerContact = contacts[attacker.unit->team];
                Turns& targetContact = contacts[target.unit->team];
                for (const auto& [position, targetTurn] : target.turnsByPosition) {
                    const std::int64_t turn = std::max(
                        targetTurn, arrivalTurn + (attacksAfterMove || arrivalTurn == 0 ? 0 : 1));
                    if (!map.areEnemies(*attacker.unit, *target.unit) ||
                        (attackerContact && targetContact &&
                         turn >= std::max(attackerContact, targetContact))) {
                        continue;
                    }
                    const std::vector<Cell> cells = map.getFootprint(*target.unit, position);
                    if (std::ranges::find_first_of(cells, ownCells) == cells.end() &&
                        attack.hits(cells)) {
                        updateMinimum(attackerContact, turn);
                        updateMinimum(targetContact, turn);
                    }
                }
            }
        }
    }
    return contacts;
}

TeamBalance computeExpectedBalance(const oracle::ReferenceMap& map,
                                   const std::vector<ReachOracle>& searches, TeamKey team,
                                   const std::vector<CellSet>& goals) {
    TeamBalance balance{.team = team,
                        .objectiveDistances = std::vector<ObjectiveDistance>(goals.size())};
    for (const ReachOracle& own : searches) {
        if (own.unit->team != team) {
            continue;
        }
        ++balance.units;
        for (const auto& [cell, turn] : own.turns) {
            for (std::size_t i = 0; i < goals.size(); ++i) {
                if (goals[i].contains(cell)) {
                    updateMinimum(balance.objectiveDistances[i].cost, Cost{own.costs.at(cell)});
                    updateMinimum(balance.objectiveDistances[i].turns, turn);
                }
            }
            for (const ReachOracle& other : searches) {
                if (map.unitAt(cell) == other.unit && map.areEnemies(*own.unit, *other.unit)) {
                    updateMinimum(balance.turnsToEnemy, turn);
                }
            }
        }
    }
    return balance;
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

    static QString renderTerritory(const Level& level) {
        const Territory territory(CompiledLevel(level).board());
        const auto letterAt = [&](Cell cell) {
            const TeamKey owner = territory.getOwner(cell);
            const Team* team = level.tables.teams.find(owner);
            return team ? QString(team->id[0]) : QString(owner == TeamKey::None ? '.' : '=');
        };
        return pictureOf(*level.grid(), letterAt).join('\n');
    }

    /// Removes the arrivals and turns doors into fences. TimedSearchTest has the oracle for those.
    static Level makeStatic(const Level& original) {
        Level level = oracle::applyState(original, {});
        original.fences.forEach([&](Edge edge, Fence fence) {
            fence.openedBy = SwitchKey::None;
            level.fences.exchange(edge, std::move(fence));
        });
        return level;
    }

    static void compareWithBruteForce(Level level, std::uint64_t seed) {
        const oracle::ReferenceMap map(level);
        Random random(seed);
        std::vector<CellSet> goals;
        for (const char* name : {"a", "b"}) {
            goals.push_back(CellSet::fromCells(
                {random.pick(map.cells()).first, random.pick(map.cells()).first}));
            level.zones.add({.name = name, .cells = goals.back()});
        }
        const CompiledLevel compiled(level);
        for (const auto& [key, point] : level.points) {
            if (!point.ghost) {
                goals.push_back(
                    CellSet::fromCells({BoardGeometry(compiled).cellAt(toVec(point.at))}));
            }
        }

        const Balance balance = measureBalance(compiled);
        const std::vector<ReachOracle> searches = makeReachOracles(map);
        for (const auto& [cell, neighbours] : map.cells()) {
            QCOMPARE(balance.territory.getOwner(cell), findExpectedOwner(searches, cell));
        }
        std::map<TeamKey, Turns> contacts = findContactsByBruteForce(map, searches);
        Turns firstContact;
        std::size_t units = 0;
        for (const TeamBalance& team : balance.teams) {
            const TeamBalance expected = computeExpectedBalance(map, searches, team.team, goals);
            QCOMPARE(team.turnsToContact, contacts[team.team]);
            if (team.turnsToContact) {
                updateMinimum(firstContact, *team.turnsToContact);
            }
            QCOMPARE(team.turnsToEnemy, expected.turnsToEnemy);
            QCOMPARE(team.objectiveDistances, expected.objectiveDistances);
            QCOMPARE(team.units, expected.units);
            QCOMPARE(balance.territory.getCells(team.team).size(),
                     balance.territory.getCellCount(team.team));
            units += team.units;
        }
        QCOMPARE(units, searches.size());
        QCOMPARE(findFirstContact(compiled.board()), firstContact);
    }

private slots:
    void simultaneouslyReachedCellsAreContested() {
        QCOMPARE(renderTerritory(sketch({"", " R . . . B ~ . ", ""})), "r r = b b . .");
    }

    void fasterUnitOwnsMoreCells() {
        Level level = sketch({"", " R . . . . . B ", ""});
        level.units.edit(UnitKey{1}).abilities.move = Cost::whole(10);
        QCOMPARE(renderTerritory(level), "r r r r = b b");
    }

    void aStepThatCostsMoreThanAWholeMoveIsNeverTaken() {
        Level level = sketch({"", " R f m . ", ""});
        level.units.edit(UnitKey{1}).abilities.move = Cost::whole(2);
        QCOMPARE(renderTerritory(level), "r r . .");
    }

    void tableRanksTeams() {
        // Each marsh costs 3 of a move of 5, so red loses 2 at the end of two turns.
        Level level = sketch({"", " R m m m . . . . .<B ", ""});
        level.points.add({.id = "p", .name = "Well", .at = {3500, 500}});
        const BalanceTable table{CompiledLevel(level)};
        QStringList lines{table.getHeaders().join('|')};
        for (std::size_t i = 0; i < table.rowCount(); ++i) {
            const BalanceRow row = table.row(i);
            lines << (QStringList{row.title} << row.values << row.difference).join('|');
        }
        QCOMPARE(lines, (QStringList{"Measure|red|blue|Difference", "Units|1|1|",
                                     "Territory, in cells|3|7|4", "Turns to first contact|2|2|",
                                     "Turns to an enemy's start|never|4|cut off",
                                     "Cost to Well|9|8|1", "Turns to Well|3|2|1"}));
        QCOMPARE(table.row(0).rankings, (std::vector{Ranking::Neutral, Ranking::Neutral}));
        QCOMPARE(table.row(1).rankings, (std::vector{Ranking::Worst, Ranking::Best}));
        QCOMPARE(table.row(4).rankings, (std::vector{Ranking::Worst, Ranking::Best}));
    }

    void agreesWithBruteForce() {
        forEachSeed(150, [](auto seed) {
            LevelRecipe recipe = randomRecipe(seed);
            recipe.units = std::min(recipe.units, 8);
            compareWithBruteForce(randomLevel(seed, recipe), seed);
        });
    }

    void agreesWithBruteForceUnderTacticsRules() {
        forEachSeed(
            96, [](auto seed) { compareWithBruteForce(makeStatic(makeTacticsLevel(seed)), seed); });
    }

    void agreesWithBruteForceAcrossManyBlocks() {
        forEachSeed(18, [](auto seed) {
            const LevelRecipe recipe{
                randomRecipe(seed).layout.value_or(GridLayout::Square), 45, 10, 15, 3, 0, 0, 3};
            compareWithBruteForce(makeStatic(addRandomTactics(randomLevel(seed, recipe), seed)),
                                  seed);
        });
    }

    void firstContactCountsAttackRangeAndMoveOrFire() {
        Level level = sketch({"", " R . . . . . . . . . . B ", ""});
        level.units.edit(UnitKey{1}).abilities.move = Cost::whole(3);
        Abilities& orc = level.units.edit(UnitKey{2}).abilities;
        orc.move = Cost::whole(2);
        const auto getFirstContact = [&] { return findFirstContact(CompiledLevel(level).board()); };
        QCOMPARE(getFirstContact(), 2);
        orc.attack = {1, 12};
        QCOMPARE(getFirstContact(), 0);
        orc.attack = {1, 6};
        QCOMPARE(getFirstContact(), 1);
        orc.attacksAfterMove = false;
        QCOMPARE(getFirstContact(), 2);
    }
};

HEDGEROW_TEST(BalanceTest)

} // namespace hedgerow::test

#include "balance_test.moc"
