#include "core/model/compile/compiled_level.h"
#include "core/runtime/range_search.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class RangeTest : public QObject {
    Q_OBJECT

    static oracle::CostField fieldOf(std::span<const Reach> reached) {
        oracle::CostField field;
        for (const Reach& reach : reached) {
            field[reach.cell] += reach.cost.thousandths; // A cell listed twice shows as wrong.
        }
        return field;
    }

    /// The costs in the range of the first unit.
    static QStringList renderRange(const Level& level) {
        const CompiledLevel compiled(level);
        RangeSearch search(compiled.board());
        const auto range = fieldOf(search.rangeOf(compiled.board().units()[UnitKey{1}]));
        return pictureOf(*level.grid(), [&](Cell cell) {
            return range.contains(cell) ? QString::number(Cost{range.at(cell)}.value()) : ".";
        });
    }

    static void compareWithOracle(const Level& level) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        RangeSearch search(compiled.board());
        for (const auto& [key, unit] : level.units) {
            const BoardUnit& placed = compiled.board().units()[key];
            const auto range = search.rangeOf(placed);
            QVERIFY(std::ranges::is_sorted(range, {}, &Reach::cell));
            QCOMPARE(fieldOf(range), oracle::findRange(map, unit));

            const auto all = search.reachable(Mover::ignoringUnits(*placed.movement), unit.cell,
                                              Cost::unlimited());
            QCOMPARE(fieldOf(all), oracle::findCheapestCosts(map, unit, oracle::Blocking::Nobody));
            std::set<Cell> earlier{Cell::Outside};
            for (const Reach& reach : all) {
                QVERIFY(earlier.contains(reach.from));
                earlier.insert(reach.cell);
            }
        }
    }

private slots:
    void passesAlliesAndTheDeadButNotEnemies() {
        QCOMPARE(renderRange(sketch({"               ", //
                                     " R R x . B . . ", //
                                     "               "})),
                 QStringList{". . . 3 . . ."});
    }

    void addsTerrainCostsAndAvoidsWalls() {
        QCOMPARE(renderRange(sketch({"         ", //
                                     " R|. . . ", //
                                     "         ", //
                                     " r f ~ . ", //
                                     "         "})),
                 (QStringList{". 3.5 4.5 .", "0.5 2.5 . ."}));
    }

    void followsOneWayFencesAndClimbsOneLevel() {
        QCOMPARE(renderRange(sketch({"               ", //
                                     " .>. R>1 2 0 2 ", //
                                     "               "})),
                 QStringList{". 1 . 1 2 3 ."});
    }

    void cutsCornersOnlyWithEitherRule() {
        Level level = sketch({"       ", //
                              " . R # ", //
                              "       ", //
                              " . . . ", //
                              "       "});
        QCOMPARE(renderRange(level), (QStringList{"1 . .", "2 1 2"}));
        level.tables.rules.diagonals = Diagonals::Both;
        QCOMPARE(renderRange(level), (QStringList{"1 . .", "1.414 1 2"}));
        level.tables.rules.diagonals = Diagonals::Either;
        QCOMPARE(renderRange(level), (QStringList{"1 . .", "1.414 1 1.414"}));
    }

    void sumsPastThirtyTwoBits() {
        // One corridor that winds through the whole board, at the greatest cost for each step.
        const GridShape shape{256, 255};
        Level level(shape);
        level.tables.terrains.edit(level.tables.terrains.firstKey()).cost = maxStepCost;
        for (int y = 0; y + 1 < shape.height; ++y) {
            for (int x = y % 2; x < shape.width - 1 + (y % 2); ++x) {
                const Cell cell = shape.cellAt({x, y});
                level.fences.exchange({cell, shape.cellAt({x, y + 1})},
                                      Fence{cell, FenceTypeKey{1}});
            }
        }
        const CompiledLevel compiled(level);
        RangeSearch search(compiled.board());
        const Mover mover = Mover::ignoringUnits(compiled.board().rulebook().defaultMovement);
        const auto all = search.reachable(mover, shape.cellAt({0, 0}), Cost::unlimited());
        QCOMPARE(all.back().cost, Cost::whole(std::int64_t{100} * ((256 * 255) - 1)));
    }

    void agreesWithOracle() {
        forEachSeed(240, [](auto seed) { compareWithOracle(randomLevel(seed)); });
    }

    void agreesWithOracleOnSquares() {
        forEachSeed(60, [](auto seed) { compareWithOracle(randomLevel(seed, {})); });
    }

    void agreesWithOracleAcrossChunks() {
        compareWithOracle(randomLevel(1, {.width = 150, .height = 120, .units = 2}));
    }
};

HEDGEROW_TEST(RangeTest)

} // namespace hedgerow::test

#include "range_test.moc"
