#include "core/runtime/paths/path_search.h"
#include "core/runtime/paths/why_not.h"
#include "tests/core/runtime/tactics/fixtures.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class PathTest : public QObject {
    Q_OBJECT

    static constexpr auto enemies = oracle::Blocking::Enemies;

    /// So many queries that the later ones use landmarks.
    static void comparePaths(const Level& level, std::uint64_t seed) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        const std::vector<Cell> cells = listCells(compiled.board());
        Random random(seed);
        Unit unit = level.units[level.units.firstKey()];
        PathSearch search(compiled.board(), Mover::of(compiled.board().units()[UnitKey{1}]));
        for (int round = 0; round < 4; ++round) {
            unit.cell = random.pick(cells);
            const oracle::CostField expected = oracle::findCheapestCosts(map, unit, enemies);
            for (const Cell goal : cells) {
                const Route route = search.find(unit.cell, goal);
                QCOMPARE(!route.empty(), expected.contains(goal));
                QVERIFY(route.empty() ||
                        (route.front().cell == unit.cell && route.back().cell == goal));
                for (const Reach& reach : route) {
                    QCOMPARE(reach.cost.thousandths, expected.at(reach.cell));
                }
                for (std::size_t i = 1; i < route.size() && random.percent(20); ++i) {
                    QCOMPARE(
                        oracle::listSteps(map, unit, enemies, route[i - 1].cell)[route[i].cell],
                        (route[i].cost - route[i - 1].cost).thousandths);
                }
            }
        }
    }

    static void checkVerdicts(const Level& level) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        const Unit& unit = level.units[UnitKey{1}];
        const BoardUnit& placed = compiled.board().units()[UnitKey{1}];
        const oracle::CostField range = oracle::findRange(map, unit);
        const oracle::CostField costs = oracle::findCheapestCosts(map, unit, enemies);
        for (const Cell cell : unit.dead ? std::vector<Cell>() : listCells(compiled.board())) {
            const RangeAnswer answer = whyNot(compiled.board(), placed, cell);
            QCOMPARE(answer.verdict == Verdict::InRange, range.contains(cell));
            QCOMPARE(answer.verdict == Verdict::Occupied, map.unitAt(cell) != nullptr);
            if (answer.verdict == Verdict::TooFar || answer.verdict == Verdict::Blocked) {
                QCOMPARE(answer.cost.value_or(Cost{-1}).thousandths,
                         costs.contains(cell) ? costs.at(cell) : -1);
                QVERIFY(!answer.hindrances.empty() ||
                        !oracle::findRingCosts(map, cell).contains(unit.cell));
            }
            if (answer.verdict == Verdict::TooFar) {
                QVERIFY(costs.at(answer.hindrances[0].from) <= placed.move.thousandths);
                QVERIFY(costs.at(answer.hindrances[0].to) > placed.move.thousandths);
            } else if (level.links.empty()) {
                for (const Hindrance& step : answer.hindrances) {
                    QVERIFY(!oracle::listSteps(map, unit, enemies, step.from).contains(step.to));
                }
            }
        }
    }

    static RangeAnswer queryWhyNot(const Level& level, Coord at) {
        const CompiledLevel compiled(level);
        return whyNot(compiled.board(), compiled.board().units()[UnitKey{1}],
                      level.grid()->cellAt(at));
    }

private slots:
    void agreesWithOracle() {
        forEachSeed(90, [](auto seed) { comparePaths(randomLevel(seed), seed); });
        forEachSeed(20, [](auto seed) { comparePaths(randomLevel(seed, {}), seed); });
    }

    void takesALinkThatLeadsAwayFromTheGoalFirst() {
        Level level(GridShape{20, 1});
        const auto at = [&](int x) { return level.grid()->cellAt({x, 0}); };
        level.links.add({at(0), at(19), Cost{250}, true});
        const CompiledLevel compiled(level);
        const Board& board = compiled.board();
        PathSearch search(board, Mover::ignoringUnits(board.rulebook().defaultMovement));
        QCOMPARE(getCost(search.find(at(2), at(17))), Cost{4250});
        QCOMPARE(getCost(search.find(at(17), at(2))), Cost::whole(15));
    }

    void endsNoTurnOnAnotherUnit() {
        Level level = sketch({"                         ", //
                              " R . . . . R . . . . . . ", //
                              "                         "});
        const auto ends = [&] {
            const CompiledLevel compiled(level);
            const BoardUnit& unit = compiled.board().units()[UnitKey{1}];
            const Route route = PathSearch(compiled.board(), Mover::of(unit))
                                    .find(unit.cell, level.grid()->cellAt({11, 0}));
            return turnEndsAlong(compiled.board(), route, unit);
        };
        QCOMPARE(ends(), (std::vector<std::size_t>{4, 9, 11}));
        level.units.edit(UnitKey{1}).abilities.move = Cost::whole(1);
        QVERIFY(!ends());
    }

    void verdictsAgreeWithOracle() {
        forEachSeed(120, [](auto seed) { checkVerdicts(randomLevel(seed)); });
    }

    void namesEachObstacle() {
        const auto obstacleIn = [](const QString& row) {
            const RangeAnswer answer = queryWhyNot(sketch({"       ", row, "       "}), {2, 0});
            return answer.hindrances.size() == 1 ? answer.hindrances[0].obstacle : Obstacle::None;
        };
        QCOMPARE(obstacleIn(" R .<. "), Obstacle::Fence);
        QCOMPARE(obstacleIn(" R 2 2 "), Obstacle::Climb);
        QCOMPARE(obstacleIn(" R B . "), Obstacle::Enemy);
        QCOMPARE(obstacleIn(" R ~ . "), Obstacle::Terrain);
    }

    void reportsWallThatCausesDetour() {
        const Level level = sketch({"               ", //
                                    " R . . . . . . ", //
                                    " - - -         ", //
                                    " . . . . . . ~ ", //
                                    "               "});
        const RangeAnswer walled = queryWhyNot(level, {0, 1});
        QCOMPARE(walled.verdict, Verdict::Blocked);
        QCOMPARE(walled.cost, Cost::whole(7));
        QCOMPARE(walled.hindrances.at(0).from, level.grid()->cellAt({0, 0}));
        const RangeAnswer distant = queryWhyNot(level, {6, 0});
        QCOMPARE(distant.verdict, Verdict::TooFar);
        QCOMPARE(distant.hindrances.at(0).from, level.grid()->cellAt({5, 0}));
        QCOMPARE(queryWhyNot(level, {6, 1}).verdict, Verdict::Impassable);
    }
};

HEDGEROW_TEST(PathTest)

} // namespace hedgerow::test

#include "path_test.moc"
