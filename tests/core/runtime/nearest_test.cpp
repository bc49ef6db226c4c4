#include "core/model/compile/compiled_level.h"
#include "core/runtime/nearest_enemies.h"
#include "tests/support/oracles/nearest_oracle.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class NearestTest : public QObject {
    Q_OBJECT

    /// As "distance: key key" for the first unit.
    static QString formatNearest(const Level& level, const NearestOptions& options) {
        const NearestEnemies found = findNearestEnemies(CompiledLevel(level).board(), options);
        const auto distance = found.distanceOf(UnitKey{1});
        QString text = distance ? QString::number(distance->value()) + ':' : QString("none");
        for (const UnitKey enemy : found.enemiesOf(UnitKey{1})) {
            text += ' ' + QString::number(indexOf(enemy));
        }
        return text;
    }

    static void compareMetric(const oracle::ReferenceMap& map, const Board& board, Metric metric) {
        std::map<UnitKey, oracle::Nearest> expected;
        for (const auto& [key, unit] : map.level().units) {
            expected[key] = oracle::findNearest(map, unit, metric);
        }
        const auto compare = [&](const NearestOptions& options) {
            const NearestEnemies found = findNearestEnemies(board, options);
            for (const auto& [key, nearest] : expected) {
                if (nearest.enemies.empty() || nearest.minLimit > options.within ||
                    (options.only != UnitKey::None && options.only != key)) {
                    QVERIFY(!found.distanceOf(key) && found.enemiesOf(key).empty());
                } else {
                    QCOMPARE(found.distanceOf(key), nearest.distance);
                    QVERIFY(std::ranges::equal(found.enemiesOf(key), nearest.enemies));
                }
            }
        };
        compare({metric});
        Random random(expected.size());
        for (int round = 0; round < 3; ++round) {
            // One unit alone is always searched from; many share a search from their enemies.
            const auto [key, nearest] = random.pick(expected);
            compare({.metric = metric, .only = key});
            const Cost edge = nearest.enemies.empty() ? Cost::whole(3) : nearest.minLimit;
            compare({metric, edge});
            compare({metric, edge - Cost{1}});
        }
    }

    static void compareAllMetrics(const Level& level) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        for (const Metric metric : {Metric::Ring, Metric::Euclidean, Metric::Path}) {
            compareMetric(map, compiled.board(), metric);
        }
        if (level.isSquare()) {
            compareMetric(map, compiled.board(), Metric::Manhattan);
        }
    }

private slots:
    void eachMetricHasItsOwnAnswer() {
        const Level level = sketch({"         ", //
                                    " R . .|B ", //
                                    "       - ", //
                                    " x . . . ", //
                                    "         ", //
                                    " . . B . ", //
                                    "         ", //
                                    " B . . . ", //
                                    "         "});
        QCOMPARE(formatNearest(level, {Metric::Ring}), "2: 4");
        QCOMPARE(formatNearest(level, {Metric::Manhattan}), "3: 2 5");
        QCOMPARE(formatNearest(level, {Metric::Euclidean}), "2.828: 4");
        QCOMPARE(formatNearest(level, {Metric::Path}), "3: 5");
        QCOMPARE(formatNearest(level, {Metric::Path, Cost{2999}}), "none");
    }

    void refusesManhattanOffSquares() {
        const CompiledLevel hexes(Level(GridShape{2, 2, GridLayout::OddRows}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 (void)findNearestEnemies(hexes.board(), {Metric::Manhattan}));
    }

    void agreesWithOracle() {
        forEachSeed(240, [](auto seed) { compareAllMetrics(randomLevel(seed)); });
    }

    void agreesWithOracleWhenArmiesAreApart() {
        // Large groups far from their enemies use the shared search, and uniform terrain causes
        // ties.
        forEachSeed(36, [](auto seed) {
            LevelRecipe recipe = randomRecipe(seed);
            recipe.width = recipe.height = recipe.layout ? 16 : 10;
            recipe.units = 60;
            recipe.teams = 2;
            recipe.variedPercent /= 10;
            Level level = randomLevel(seed, recipe);
            level.tables.teams.edit(TeamKey{1}).alliance.clear();
            for (UnitKey key{1}; level.units.find(key); key = UnitKey(indexOf(key) + 1)) {
                Unit& unit = level.units.edit(key);
                unit.team = indexOf(unit.cell) < level.terrain.size() / 5 ? TeamKey{1} : TeamKey{2};
            }
            compareAllMetrics(level);
        });
    }

    void agreesWithOracleAmongSixtyFourTeams() {
        forEachSeed(6, [](auto seed) {
            compareAllMetrics(
                randomLevel(seed, {.layout = randomRecipe(seed).layout, .units = 90, .teams = 64}));
        });
    }
};

HEDGEROW_TEST(NearestTest)

} // namespace hedgerow::test

#include "nearest_test.moc"
