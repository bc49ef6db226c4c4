#include "core/analysis/battle/win_rate.h"
#include "core/base/executor.h"
#include "core/runtime/tactics/battle.h"
#include "tests/core/runtime/tactics/fixtures.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class BattleTest : public QObject {
    Q_OBJECT

    /// The state of a battle, which the oracles advance by checking each recorded move.
    struct Referee {
        Level level; ///< The units on the board, and the closed doors.
        Level original;
        std::set<std::pair<int, UnitKey>> arrivals;

        explicit Referee(const Level& start)
            : level(oracle::applyState(start, {})), original(start) {
            for (const auto& [key, unit] : start.units) {
                if (unit.arrivalTurn) {
                    arrivals.emplace(*unit.arrivalTurn, key);
                } else {
                    enterCell(unit, unit.cell);
                }
            }
        }

        void enterCell(const Unit& unit, Cell position) {
            const std::vector<Cell> footprint =
                oracle::ReferenceMap(level).getFootprint(unit, position);
            original.fences.forEach([&](Edge edge, const Fence& fence) {
                const Switch* opener = original.switches.find(fence.openedBy);
                if (!unit.dead && opener && std::ranges::contains(footprint, opener->cell)) {
                    level.fences.exchange(edge, std::nullopt);
                }
            });
        }

        void startTurn(int turn) {
            for (const auto& [arrivalTurn, key] : std::set(arrivals)) {
                const Unit& unit = original.units[key];
                const oracle::ReferenceMap map(level);
                if (arrivalTurn <= turn &&
                    std::ranges::none_of(map.getFootprint(unit, unit.cell),
                                         [&](Cell cell) { return map.unitAt(cell); })) {
                    level.units.exchange(key, unit);
                    arrivals.erase({arrivalTurn, key});
                    enterCell(unit, unit.cell);
                }
            }
        }

        void checkMove(const UnitMove& move) {
            const Unit unit = level.units[move.unit];
            QCOMPARE(move.cells.front(), unit.cell);
            const bool hasMoved = move.cells.size() > 1;
            QVERIFY(
                !hasMoved ||
                oracle::findRange(oracle::ReferenceMap(level), unit).contains(move.cells.back()));
            std::ranges::for_each(move.cells, [&](Cell cell) { enterCell(unit, cell); });
            level.units.edit(move.unit).cell = move.cells.back();

            const oracle::ReferenceMap map(level);
            const std::vector<UnitKey> targets =
                oracle::listHittableEnemies(map, level.units[move.unit]);
            QCOMPARE(move.attack.has_value(),
                     !targets.empty() && (!hasMoved || *unit.abilities.attacksAfterMove));
            if (!move.attack) {
                return;
            }
            const UnitKey key = std::ranges::min(
                targets, {}, [&](UnitKey each) { return *level.units[each].abilities.hp; });
            QCOMPARE(move.attack->target, key);
            const Cell cell = level.units[key].cell;
            const Cover cover = oracle::getCoverAgainst(map, cell, move.cells.back());
            const CoverDefense defense = level.tables.rules.coverDefense;
            const int chance = *unit.abilities.accuracy - map.terrainAt(cell).defense -
                               (cover == Cover::Full   ? defense.full
                                : cover == Cover::Half ? defense.half
                                                       : 0);
            QCOMPARE(move.attack->hitChance, std::clamp(chance, 0, 100));
            int& hp = *level.units.edit(key).abilities.hp;
            hp = std::max(hp - (move.attack->isHit ? *unit.abilities.damage : 0), 0);
            QCOMPARE(move.attack->remainingHp, hp);
            if (hp == 0) {
                level.units.exchange(key, std::nullopt);
            }
        }
    };

    static void checkReplay(std::uint64_t seed) {
        Referee referee(makeTacticsLevel(seed));
        int turn = 0;
        for (const BattleTurn& played :
             replayBattle(CompiledLevel(referee.original).board(), {1, 6, seed}, 0).turns) {
            referee.startTurn(++turn);
            std::set<UnitKey> actors;
            for (const UnitMove& move : played.moves) {
                QVERIFY(actors.insert(move.unit).second);
                referee.checkMove(move);
                if (QTest::currentTestFailed()) {
                    return;
                }
            }
            QCOMPARE(played.board.units().size(), referee.level.units.size());
        }
    }

    static Level makeDuel() { return sketch({"     ", " R B ", "     "}); }

    static BattleStatistics simulate(const Level& level, const BattleOptions& options) {
        return simulateBattles(CompiledLevel(level).board(), options);
    }

private slots:
    void everyMoveAndAttackAgreesWithOracle() { forEachSeed(84, checkReplay); }

    void firstAllianceWinsEvenDuel() {
        const BattleStatistics statistics = simulate(makeDuel(), {3});
        QCOMPARE(statistics.outcomes.back(), (BattleOutcome{Alliance{1}, 4}));
        QCOMPARE(statistics.winCounts,
                 (std::map<Alliance, int>{{Alliance{1}, 3}, {Alliance{2}, 0}}));
        QCOMPARE(statistics.deathCounts,
                 (std::map<Cell, std::int64_t>{{makeDuel().grid()->cellAt({1, 0}), 3}}));
        QCOMPARE(simulate(makeDuel(), {3, 3}).drawCount, 3);
    }

    void winRateFollowsHitChance() {
        Level level = makeDuel();
        for (const UnitKey key : {UnitKey{1}, UnitKey{2}}) {
            level.units.edit(key).abilities.hp = 1;
            level.units.edit(key).abilities.accuracy = 50;
        }
        // The first attacker wins with probability 2/3. The margin is four standard deviations.
        QVERIFY(std::abs(simulate(level, {900}).winCounts.at(Alliance{1}) - 600) < 57);
    }

    void confidenceIntervalIsWilsonInterval() {
        const WinRate rate = estimateWinRate(0, 10);
        QCOMPARE(qRound(rate.min * 1000), 0);
        QCOMPARE(qRound(rate.max * 1000), 278);
        QCOMPARE(qRound(estimateWinRate(50, 100).min * 1000), 404);
    }

    void pendingArrivalKeepsItsAllianceInTheBattle() {
        Level level = makeDuel();
        level.units.edit(UnitKey{2}).arrivalTurn = 5;
        level.units.edit(UnitKey{1}).abilities.move = Cost();
        QCOMPARE(simulate(level, {1}).outcomes.front(), (BattleOutcome{Alliance{1}, 8}));
        level.units.edit(UnitKey{2}).cell = level.units[UnitKey{1}].cell;
        QCOMPARE(simulate(level, {1, 20}).drawCount, 1);
    }

    void resultIsIndependentOfThreadsAndMatchesReplay() {
        forEachSeed(12, [](auto seed) {
            const CompiledLevel compiled(makeTacticsLevel(seed));
            const BattleOptions options{12, 15, seed};
            const Crew reversed{[](std::size_t count, const Crew::Work& work) {
                while (count-- > 0) {
                    work(count);
                }
            }};
            const BattleStatistics expected = simulateBattles(compiled.board(), options);
            QVERIFY(simulateBattles(compiled.board(), options, getCrew()) == expected);
            QVERIFY(simulateBattles(compiled.board(), options, reversed) == expected);
            QCOMPARE(replayBattle(compiled.board(), options, 7).outcome, expected.outcomes[7]);
        });
    }
};

HEDGEROW_TEST(BattleTest)

} // namespace hedgerow::test

#include "battle_test.moc"
