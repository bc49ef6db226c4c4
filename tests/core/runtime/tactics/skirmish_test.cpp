#include "core/runtime/nearest_enemies.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/tactics/skirmish.h"
#include "tests/core/runtime/tactics/fixtures.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class SkirmishTest : public QObject {
    Q_OBJECT

    static bool hitsAnEnemy(const oracle::ReferenceMap& map, const Unit& unit) {
        return std::ranges::any_of(oracle::listTargetCells(map, unit, unit.cell), [&](Cell cell) {
            return map.unitAt(cell) && map.areEnemies(unit, *map.unitAt(cell));
        });
    }

    /// Replays each move on the level, and checks it against the oracle.
    static void checkMoves(Level level, std::uint64_t seed) {
        const CompiledLevel compiled(level);
        Skirmish game(compiled.board(), seed);
        Skirmish again(compiled.board(), seed);
        for (int turn = 0; turn < 3; ++turn) {
            const std::vector<UnitMove> moves = game.playTurn();
            QVERIFY(moves == again.playTurn());
            std::set<UnitKey> moved;
            for (const UnitMove& move : moves) {
                const oracle::ReferenceMap map(level);
                const Unit& unit = level.units[move.unit];
                QVERIFY(moved.insert(move.unit).second);
                QVERIFY(!hitsAnEnemy(map, unit));
                QCOMPARE(move.cells.front(), unit.cell);
                QVERIFY(oracle::findRange(map, unit).contains(move.cells.back()));
                level.units.edit(move.unit).cell = move.cells.back();
            }
            const oracle::ReferenceMap map(level);
            for (const auto& [key, unit] : level.units) {
                QCOMPARE(game.board().unitAt(unit.cell), key);
                QCOMPARE(compiled.board().units()[key].cell, compiled.level().units[key].cell);
                QVERIFY(game.getFirstAttackTurn() || !hitsAnEnemy(map, unit));
            }
        }
    }

    /// The columns of the units after each turn.
    static QStringList playTurns(const Level& level, int turns, std::uint64_t seed = 1) {
        Skirmish game(CompiledLevel(level).board(), seed);
        QStringList log;
        while (game.turn() < turns) {
            game.playTurn();
            QStringList columns;
            for (const auto& [key, unit] : game.board().units()) {
                columns.append(QString::number(level.grid()->coordOf(unit.cell).x));
            }
            log.append(columns.join(' ') +
                       (game.getFirstAttackTurn() == game.turn() ? " contact" : ""));
        }
        return log;
    }

    static Level makeDuel() {
        Level level(GridShape{20, 1});
        level.units.add({"red", TeamKey{1}, level.grid()->cellAt({0, 0})});
        level.units.add({"blue", TeamKey{2}, level.grid()->cellAt({19, 0})});
        return level;
    }

private slots:
    void everyMoveIsLegalAndRepeatable() {
        forEachSeed(120, [](auto seed) { checkMoves(makeSmallLevel(seed), seed); });
    }

    void enemiesApproachAndThenHold() {
        QCOMPARE(playTurns(makeDuel(), 3), (QStringList{"5 14", "10 11 contact", "10 11"}));
    }

    void anArcherStopsAtItsRange() {
        Level level = makeDuel();
        level.units.edit(UnitKey{1}).abilities.attack = {2, 6};
        QCOMPARE(playTurns(level, 2).back(), "8 9 contact");
    }

    void goesRoundAWallToItsNearestEnemyInAnyMetric() {
        Level level = sketch({"               ", //
                              " B . . R|B . . ", //
                              "         -     ", //
                              " . . . . . . . ", //
                              "               "});
        level.tables.rules.lineOfSight = true;
        level.units.edit(UnitKey{1}).abilities.move = Cost();
        level.units.edit(UnitKey{3}).abilities.move = Cost();
        QCOMPARE(playTurns(level, 1).back(), "0 1 4 contact");
        level.tables.rules.nearest = Metric::Ring;
        QCOMPARE(playTurns(level, 1).back(), "0 5 4 contact");
    }

    void approachesInStraightLineWithoutRoute() {
        Level level = sketch({"               ", " R . . ~ . . B ", "               "});
        level.tables.rules.nearest = Metric::Ring;
        QCOMPARE(playTurns(level, 2).back(), "2 4");
    }

    void largeArmyFollowsCheapestRoutesToNearestEnemies() {
        // Rough terrain makes the enemy that is cheapest to reach differ from the nearest one.
        const GridShape shape{100, 40};
        Level level(shape);
        level.tables.rules.nearest = Metric::Euclidean;
        Random random(1);
        for (const Cell cell : listCells(CompiledLevel(level).board())) {
            level.terrain.edit(indexOf(cell)) = static_cast<TerrainKey>(random.between(1, 5));
        }
        for (int i = 0; i < 304; ++i) {
            const bool isPursuer = i >= 4;
            Unit unit{std::to_string(i), static_cast<TeamKey>(isPursuer ? 1 : 2),
                      shape.cellAt(isPursuer ? Coord{(i - 4) % 15 * 3, (i - 4) / 15 * 2}
                                             : Coord{99, (i * 11) + 1})};
            unit.abilities.move = Cost::whole(isPursuer ? 3 : 0);
            level.units.add(unit);
        }
        const CompiledLevel compiled(level);
        const Board& board = compiled.board();
        const NearestEnemies nearest = findNearestEnemies(board, {Metric::Euclidean});
        PathSearch paths(board, Mover::ignoringUnits(board.rulebook().defaultMovement));
        std::size_t onRouteCount = 0;
        const std::vector<UnitMove> moves = Skirmish(board, 1).playTurn();
        for (const UnitMove& move : moves) {
            const auto getCostTo = [&](Cell from, UnitKey enemy) {
                return *getCost(paths.find(from, board.units()[enemy].cell));
            };
            const UnitKey target = nearest.enemiesOf(move.unit).front();
            const Cost before = getCostTo(move.cells.front(), target);
            const bool isCheapest = std::ranges::all_of(std::array{1, 2, 3, 4}, [&](int enemy) {
                return getCostTo(move.cells.front(), static_cast<UnitKey>(enemy)) > before ||
                       static_cast<UnitKey>(enemy) == target;
            });
            if (!isCheapest && nearest.enemiesOf(move.unit).size() == 1) {
                QCOMPARE(*getCost(paths.find(move.cells.front(), move.cells.back())) +
                             getCostTo(move.cells.back(), target),
                         before);
                ++onRouteCount;
            }
        }
        QVERIFY(onRouteCount > 30);
    }

    void distantAlliesDoNotChangeTheTarget() {
        for (const int armySize : {250, 251}) {
            const GridShape shape{260, 30};
            Level level(shape);
            level.tables.rules.nearest = Metric::Euclidean;
            for (int y = 0; y < shape.height; ++y) {
                level.terrain.fill(indexOf(shape.cellAt({10, y})), 40,
                                   findKeyByName(level.tables.terrains, "marsh"));
            }
            level.units.add({"pursuer", TeamKey{1}, shape.cellAt({50, 0})});
            level.units.edit(level.units.add({"nearest", TeamKey{2}, shape.cellAt({10, 0})}))
                .abilities.move = Cost();
            level.units.edit(level.units.add({"cheapest", TeamKey{2}, shape.cellAt({100, 0})}))
                .abilities.move = Cost();
            for (int i = 0; i + 1 < armySize; ++i) {
                level.units.add(
                    {std::to_string(i), TeamKey{1}, shape.cellAt({200 + (i % 50), 20 + (i / 50)})});
            }
            QVERIFY(playTurns(level, 2).back().startsWith("48 10 100 "));
        }
    }

    void wandersByTheSeedWithNoEnemyInSight() {
        Level level = makeDuel();
        level.units.edit(UnitKey{1}).abilities.sight = Cost::whole(1);
        level.units.edit(UnitKey{2}).abilities.sight = Cost::whole(1);
        QVERIFY(playTurns(level, 4, 1) != playTurns(level, 4, 2));
    }
};

HEDGEROW_TEST(SkirmishTest)

} // namespace hedgerow::test

#include "skirmish_test.moc"
