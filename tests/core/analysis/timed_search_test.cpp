#include "core/analysis/balance/balance.h"
#include "core/analysis/first_contact/earliest_attack.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/reachability.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/game_state_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/random_tactics.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

/// Plays turn by turn with the brute-force rules of movement.
class TurnOracle {
public:
    using TurnField = std::map<Cell, std::int64_t>;

    explicit TurnOracle(const Level& level) : level_(level) {}

    /// Returns the turn in which `unit` can first be at each position.
    TurnField findTurns(const Unit& unit, const SwitchTurns& switchTurns, bool enemiesBlock) {
        const std::int64_t arrivalTurn = unit.arrivalTurn.value_or(0);
        std::int64_t lastEventTurn = arrivalTurn;
        for (const auto& [key, turn] : switchTurns) {
            lastEventTurn = std::max(lastEventTurn, turn);
        }
        TurnField turns{{unit.cell, arrivalTurn}};
        for (std::int64_t turn = std::max<std::int64_t>(arrivalTurn, 1);; ++turn) {
            const std::size_t oldCount = turns.size();
            for (const Cell cell :
                 playTurn(getStage(switchTurns, turn), unit, turns, enemiesBlock)) {
                turns.emplace(cell, turn);
            }
            if (turns.size() == oldCount && turn >= lastEventTurn) {
                return turns;
            }
        }
    }

    SwitchTurns findSwitchTurns(std::span<const LivingUnit> units) {
        const oracle::ReferenceMap& map = getStage({}, 0).map;
        for (SwitchTurns turns;;) {
            SwitchTurns next;
            for (const LivingUnit& living : units) {
                const Unit& unit = level_.units[living.key];
                for (const auto& [position, turn] : findTurns(unit, turns, false)) {
                    level_.fences.forEach([&](Edge, const Fence& fence) {
                        const Switch* object = level_.switches.find(fence.openedBy);
                        if (object &&
                            std::ranges::contains(map.getFootprint(unit, position), object->cell)) {
                            auto& best = next.try_emplace(fence.openedBy, turn).first->second;
                            best = std::min(best, turn);
                        }
                    });
                }
            }
            if (std::exchange(turns, next) == next) {
                return turns;
            }
        }
    }

    /// Returns the minimum of `best` and the turns in which `attacker` hits `target`.
    Turns findAttackTurn(const Unit& attacker, const TurnField& origins, const Unit& target,
                         const TurnField& positions, const SwitchTurns& switchTurns, Turns best) {
        std::set<std::int64_t> stageTurns{0};
        for (const auto& [key, turn] : switchTurns) {
            stageTurns.insert(turn);
        }
        for (const std::int64_t stageTurn : stageTurns) {
            const oracle::ReferenceMap& map = getStage(switchTurns, stageTurn).map;
            const bool attacksAfterMove = *map.getAbilities(attacker).attacksAfterMove;
            for (const auto& [origin, originTurn] : origins) {
                const std::int64_t readyTurn = std::max(
                    stageTurn, originTurn + (attacksAfterMove || origin == attacker.cell ? 0 : 1));
                if (!map.areEnemies(attacker, target) || (best && readyTurn >= *best)) {
                    continue;
                }
                const oracle::AttackPredicate attack(map, attacker, origin);
                const std::vector<Cell> ownCells = map.getFootprint(attacker, origin);
                for (const auto& [position, positionTurn] : positions) {
                    const std::int64_t turn = std::max(readyTurn, positionTurn);
                    const std::vector<Cell> cells = map.getFootprint(target, position);
                    if ((!best || turn < *best) &&
                        std::ranges::find_first_of(cells, ownCells) == cells.end() &&
                        attack.hits(cells)) {
                        best = turn;
                    }
                }
            }
        }
        return best;
    }

    /// Whether only allies of `unit` cover its footprint at `position`.
    bool canStopAt(const Unit& unit, Cell position) {
        const oracle::ReferenceMap& map = getStage({}, 0).map;
        return std::ranges::all_of(map.getFootprint(unit, position), [&](Cell cell) {
            const Unit* other = map.unitAt(cell);
            return !other || (!other->dead && !map.areEnemies(unit, *other));
        });
    }

private:
    /// The level with some doors open and no arrivals.
    struct Stage {
        Stage(const Level& original, const std::set<SwitchKey>& switchesOn)
            : level(oracle::applyState(original, {0, switchesOn})) {}

        Level level;
        oracle::ReferenceMap map{level};
        std::map<std::tuple<std::string, Cell, bool>, oracle::CostField> stepCache;
    };

    Stage& getStage(const SwitchTurns& switchTurns, std::int64_t turn) {
        std::set<SwitchKey> switchesOn;
        for (const auto& [key, switchTurn] : switchTurns) {
            if (switchTurn <= turn) {
                switchesOn.insert(key);
            }
        }
        return stages_.try_emplace(switchesOn, level_, switchesOn).first->second;
    }

    std::set<Cell> playTurn(Stage& stage, const Unit& unit, const TurnField& starts,
                            bool enemiesBlock) const {
        const Abilities abilities = stage.map.getAbilities(unit);
        const ZoneOfControl rule = enemiesBlock && !*abilities.ignoresControl
                                       ? level_.tables.rules.zoneOfControl
                                       : ZoneOfControl::None;
        const std::set<Cell> controlled = rule == ZoneOfControl::None
                                              ? std::set<Cell>()
                                              : oracle::findControlledCells(stage.map, unit);
        const auto isControlled = [&](Cell position) {
            return std::ranges::any_of(stage.map.getFootprint(unit, position),
                                       [&](Cell cell) { return controlled.contains(cell); });
        };
        std::set<std::pair<std::int64_t, Cell>> queue;
        for (const auto& [cell, turn] : starts) {
            queue.emplace(0, cell);
        }
        std::set<Cell> expanded;
        std::set<Cell> reached;
        while (!queue.empty()) {
            const auto [cost, from] = queue.extract(queue.begin()).value();
            if (!expanded.insert(from).second) {
                continue;
            }
            const auto [steps, isNew] = stage.stepCache.try_emplace({unit.id, from, enemiesBlock});
            if (isNew) {
                steps->second = oracle::listSteps(
                    stage.map, unit,
                    enemiesBlock ? oracle::Blocking::Enemies : oracle::Blocking::Nobody, from);
            }
            for (const auto& [to, step] : steps->second) {
                if (cost + step <= abilities.move->thousandths) {
                    reached.insert(to);
                    if (rule == ZoneOfControl::None || !isControlled(to) ||
                        (rule == ZoneOfControl::Between && !isControlled(from))) {
                        queue.emplace(cost + step, to);
                    }
                }
            }
        }
        return reached;
    }

    const Level& level_;
    std::map<std::set<SwitchKey>, Stage> stages_;
};

class TimedSearchTest : public QObject {
    Q_OBJECT

private slots:
    void turnsAgreeWithBruteForce() {
        std::size_t openedSwitchCount = 0;
        forEachSeed(48, [&](std::uint64_t seed) {
            const CompiledLevel compiled(makeTacticsLevel(seed));
            const Board& board = compiled.board();
            const std::vector<LivingUnit> units = listLivingUnits(board);
            TurnOracle oracle(compiled.level());
            const SwitchTurns switchTurns = findSwitchTurns(board, units);
            QCOMPARE(switchTurns, oracle.findSwitchTurns(units));
            openedSwitchCount += switchTurns.size();
            MultiTurnSearch search(board, switchTurns);
            for (const LivingUnit& living : units) {
                for (const bool enemiesBlock : {false, true}) {
                    MovementGroup group = getMovementGroup(living);
                    group.blockedLike = enemiesBlock ? living.unit : nullptr;
                    TurnOracle::TurnField turns;
                    search.run(group, TimeMetric::Turns, Cost::unlimited(),
                               [&](const Reach& reach) {
                                   turns[reach.cell] = group.getTurn(reach.cost);
                                   return SearchAction::Continue;
                               });
                    QCOMPARE(turns, oracle.findTurns(compiled.level().units[living.key],
                                                     switchTurns, enemiesBlock));
                }
            }
        });
        QVERIFY(openedSwitchCount > 0);
    }

    void attacksAgreeWithBruteForce() {
        forEachSeed(72, [](std::uint64_t seed) {
            const CompiledLevel compiled(makeTacticsLevel(seed));
            const Level& level = compiled.level();
            const Board& board = compiled.board();
            const std::vector<LivingUnit> units = listLivingUnits(board);
            TurnOracle oracle(level);
            const SwitchTurns switchTurns = findSwitchTurns(board, units);
            std::map<UnitKey, TurnOracle::TurnField> fields;
            for (const LivingUnit& living : units) {
                fields[living.key] = oracle.findTurns(level.units[living.key], switchTurns, false);
            }
            Turns contact;
            for (const LivingUnit& living : units) {
                const Unit& attacker = level.units[living.key];
                const SwitchTurns ownTurns = findSwitchTurns(board, living.unit->alliance);
                TurnOracle::TurnField origins = oracle.findTurns(attacker, ownTurns, true);
                std::erase_if(origins, [&](const auto& entry) {
                    return !oracle.canStopAt(attacker, entry.first);
                });
                Turns attackTurn;
                for (const LivingUnit& other : units) {
                    const Unit& target = level.units[other.key];
                    contact = oracle.findAttackTurn(attacker, fields[living.key], target,
                                                    fields[other.key], switchTurns, contact);
                    attackTurn = oracle.findAttackTurn(attacker, origins, target,
                                                       {{target.cell, other.arrivalTurn}}, ownTurns,
                                                       attackTurn);
                }
                const auto attack = findEarliestAttack(board, std::span(&living, 1), units);
                QCOMPARE(attack ? Turns(attack->turn) : Turns(), attackTurn);
            }
            QCOMPARE(findFirstContact(board), contact);
        });
    }

    void walkExistsExactlyWhenProgressionHasOne() {
        forEachSeed(24, [](std::uint64_t seed) {
            const CompiledLevel compiled(makeTacticsLevel(seed));
            const Level& level = compiled.level();
            const auto walker = findLivingUnit(compiled.board(), level.units.firstKey());
            if (!walker || walker->unit->size > 1) {
                return;
            }
            compiled.board().forEachCell([&](Cell goal) {
                if (indexOf(goal) % 5 == 0) {
                    QCOMPARE(findFastestWalk(compiled.board(), *walker, goal, {}, false)
                                 .turns.has_value(),
                             oracle::findProgression(level, level.units[walker->key], goal)
                                 .cost.has_value());
                }
            });
        });
    }

    void balanceCountsDoorsAndArrivals() {
        constexpr GridShape grid{10, 1};
        const auto getCell = [&grid](int x) { return grid.cellAt({x, 0}); };
        Level level(grid);
        const SwitchKey lever = level.switches.add({"lever", getCell(0)});
        level.fences.exchange(Edge::between(getCell(5), getCell(6)),
                              Fence{getCell(5), FenceTypeKey{1}, {}, lever});
        level.zones.add({.name = "throne", .cells = CellSet::fromCells({getCell(7)})});
        Unit hero{"hero", TeamKey{1}, getCell(5)};
        hero.abilities.move = Cost::whole(2);
        level.units.add(hero);
        Unit guard{.id = "guard", .team = TeamKey{2}, .cell = getCell(9), .arrivalTurn = 5};
        guard.abilities.move = Cost::whole(1);
        level.units.add(guard);
        const TeamBalance alone = measureBalance(CompiledLevel(level)).teams[0];
        QCOMPARE(alone.objectiveDistances[0], (ObjectiveDistance{Cost::whole(12), 6}));
        QCOMPARE(alone.turnsToEnemy, 7);

        hero.id = "squire";
        hero.cell = getCell(4);
        hero.abilities.move = Cost{1500};
        level.units.add(hero);
        const Balance balance = measureBalance(CompiledLevel(level));
        QCOMPARE(balance.teams.size(), 2U);
        QCOMPARE(balance.teams[0].objectiveDistances[0], (ObjectiveDistance{Cost::whole(2), 3}));
        QCOMPARE(balance.teams[0].turnsToEnemy, 4);
        QCOMPARE(balance.teams[0].turnsToContact, 5);
        QCOMPARE(balance.teams[1].units, 0U);
        QCOMPARE(balance.teams[1].objectiveDistances[0].turns, 6);
        QCOMPARE(balance.teams[1].turnsToEnemy, Turns());
    }
};

HEDGEROW_TEST(TimedSearchTest)

} // namespace hedgerow::test

#include "timed_search_test.moc"
