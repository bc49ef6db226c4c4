#include "core/runtime/progression/progression.h"
#include "tests/support/oracles/game_state_oracle.h"
#include "tests/support/random_tactics.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class ProgressionTest : public QObject {
    Q_OBJECT

    static Progression analyse(const Level& level, Cell goal) {
        const CompiledLevel compiled(level);
        return findProgression(compiled.board(), compiled.board().units()[UnitKey{1}], goal);
    }

    static void compareWithOracle(std::uint64_t seed) {
        LevelRecipe recipe = randomRecipe(seed);
        recipe.layout = seed % 12 < 6 ? recipe.layout : GridLayout::Square;
        recipe.width = 4 + (recipe.width % 3);
        recipe.height = 3 + (recipe.height % 3);
        recipe.roughPercent = 10;
        recipe.fencePercent = seed % 2 == 0 ? 15 : 55;
        recipe.pens = recipe.links = recipe.units = 1;
        const Level level = addRandomTactics(randomLevel(seed, recipe), seed);
        const Cell goal = Random(seed).pick(oracle::ReferenceMap(level).cells()).first;
        const Progression actual = analyse(level, goal);
        const oracle::ProgressionResult expected =
            oracle::findProgression(level, level.units[UnitKey{1}], goal);
        QCOMPARE(actual.cost, expected.cost);
        QCOMPARE(actual.deadEnds, expected.deadEnds);
        QVERIFY(expected.cost ? expected.cheapestOrders.contains(actual.switches)
                              : actual.switches.empty());
    }

    /// A room of 20 by 20 cells with `switchCount` switches, and a corridor in its top row with a
    /// door for each.
    static Level makeRoomWithCorridor(int switchCount,
                                      const std::function<Coord(int)>& getSwitchCoord) {
        const GridShape shape{21 + switchCount, 20};
        Level level(shape);
        for (int y = 1; y < shape.height; ++y) {
            level.terrain.fill(indexOf(shape.cellAt({20, y})),
                               static_cast<std::size_t>(switchCount) + 1,
                               findKeyByName(level.tables.terrains, "rock"));
        }
        level.units.add({"hero", TeamKey{1}, shape.cellAt({0, 0})});
        for (int i = 0; i < switchCount; ++i) {
            const SwitchKey key =
                level.switches.add({"s" + std::to_string(i), shape.cellAt(getSwitchCoord(i))});
            const Cell from = shape.cellAt({20 + i, 0});
            level.fences.exchange(
                Edge::between(from, from + 1),
                Fence{from, findKeyByName(level.tables.fenceTypes, "wall"), {}, key});
        }
        return level;
    }

    static Coord getRimCoord(int index) {
        const int step = index % 8 * 2;
        return index < 8    ? Coord{0, step + 2}
               : index < 16 ? Coord{step + 1, 19}
                            : Coord{19, 18 - step};
    }

private slots:
    void agreesWithOracle() { forEachSeed(240, compareWithOracle); }

    void orders24RequiredSwitchesInOneRoom() {
        // The switches lie on the left, bottom and right sides, so the best walk follows the rim.
        const Level level =
            makeRoomWithCorridor(24, [](int index) { return getRimCoord(index * 7 % 24); });
        const Progression progression = analyse(level, level.grid()->cellAt({44, 0}));
        QCOMPARE(progression.cost, Cost::whole((3 * 19) + 25));
        QCOMPARE(progression.switches.size(), 24U);
        QVERIFY(progression.deadEnds.empty());
    }

    void ignoresSwitchesWhoseDoorsLieBeyondTheGoal() {
        const Level level = makeRoomWithCorridor(
            32, [](int index) { return Coord{2 + (index % 8 * 2), 19 - (index / 8 * 4)}; });
        const Progression progression = analyse(level, level.grid()->cellAt({21, 0}));
        QCOMPARE(progression.cost, Cost::whole(21 + (2 * 19)));
        QCOMPARE(progression.reachableSwitches.size(), 32U);
    }

    void findsDeadEndsAmong24Switches() {
        Level level = makeRoomWithCorridor(24, getRimCoord);
        const Cell entrance = level.grid()->cellAt({19, 0});
        level.fences.exchange(Edge::between(entrance, entrance + 1),
                              Fence{entrance, findKeyByName(level.tables.fenceTypes, "one-way")});
        // Every corridor cell but the goal can be entered with the switch of its next door off.
        std::vector<Cell> expected;
        for (int x = 20; x < 44; ++x) {
            expected.push_back(level.grid()->cellAt({x, 0}));
        }
        QCOMPARE(analyse(level, level.grid()->cellAt({44, 0})).deadEnds, expected);
    }

    void rejectsTooManySwitches() {
        const Level level =
            makeRoomWithCorridor(33, [](int index) { return Coord{index % 20, 1 + (index / 20)}; });
        QVERIFY_THROWS_EXCEPTION(ProgressionLimitExceeded,
                                 std::ignore = analyse(level, level.grid()->cellAt({1, 0})));
    }
};

HEDGEROW_TEST(ProgressionTest)

} // namespace hedgerow::test

#include "progression_test.moc"
