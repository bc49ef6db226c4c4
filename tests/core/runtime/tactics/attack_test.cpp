#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/blast.h"
#include "core/runtime/tactics/threat.h"
#include "tests/core/runtime/tactics/fixtures.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class AttackTest : public QObject {
    Q_OBJECT

    /// `o` where the top left cell sees.
    static QStringList renderSight(const Level& level) {
        const CompiledLevel compiled(level);
        const Sight sight(compiled.board());
        return pictureOf(*level.grid(), [&](Cell cell) {
            return sight.isClear(level.grid()->cellAt({0, 0}), cell) ? "o" : ".";
        });
    }

    static void compareSight(const Level& level, std::uint64_t seed) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        const Sight sight(compiled.board());
        const std::vector<Cell> cells = listCells(compiled.board());
        Random random(seed);
        for (int round = 0; round < 40; ++round) {
            const Cell a = random.pick(cells);
            const Cell b = random.pick(cells);
            QCOMPARE(sight.isClear(a, b), oracle::hasLineOfSight(map, a, b));
            QCOMPARE(sight.isClear(b, a), sight.isClear(a, b));
        }
    }

    static void compareThreats(const Level& level) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        const Unit friendly{.team = level.tables.teams.firstKey()};
        AttackSearch attacks(compiled.board());
        std::map<Cell, std::uint32_t> expected;
        for (const auto& [key, unit] : level.units) {
            std::set<Cell> hit = oracle::listTargetCells(map, unit, unit.cell);
            QVERIFY(std::ranges::equal(attacks.cellsOf(compiled.board().units()[key]), hit));
            if (map.areEnemies(friendly, unit)) {
                for (const auto& [position, cost] : oracle::findRange(map, unit)) {
                    hit.merge(oracle::listTargetCells(map, unit, position));
                }
                std::ranges::for_each(hit, [&](Cell cell) { ++expected[cell]; });
            }
        }
        const Threats threats(compiled.board(), Alliance{1});
        QCOMPARE(threats.cells().size(), expected.size());
        for (const auto& [cell, count] : expected) {
            QCOMPARE(threats.at(cell), count);
        }
    }

    static void compareBlasts(const Level& level, int radius) {
        const CompiledLevel compiled(level);
        const oracle::ReferenceMap map(level);
        const Unit& caster = level.units[UnitKey{1}];
        const auto compare = [&](const Blast& found, const auto& centres) {
            std::map<std::pair<int, int>, std::vector<Cell>> byScore;
            for (const Cell centre : centres) {
                const std::map<Cell, int> rings = oracle::findRingDistances(map, centre);
                std::pair<int, int> score;
                for (const auto& [key, unit] : level.units) {
                    if (!unit.dead && rings.contains(unit.cell) && rings.at(unit.cell) <= radius) {
                        map.areEnemies(caster, unit) ? --score.first : ++score.second;
                    }
                }
                byScore[score].push_back(centre);
            }
            byScore.erase(byScore.lower_bound({0, 0}), byScore.end());
            byScore[{0, 0}];
            const auto& [score, best] = *byScore.begin();
            QCOMPARE(found.centres, best);
            QCOMPARE(std::pair(-int(found.enemies), int(found.allies)), score);
        };
        if (const BoardUnit& placed = compiled.board().units()[UnitKey{1}]; placed.isAlive()) {
            compare(findBestBlast(compiled.board(), placed.alliance, radius),
                    listCells(compiled.board()));
            compare(findBestBlast(compiled.board(), placed, radius),
                    oracle::listTargetCells(map, caster, caster.cell));
        }
    }

private slots:
    void areaSearchRespectsDepthLimits() {
        forEachSeed(36, [](auto seed) {
            const CompiledLevel compiled(randomLevel(seed));
            const Cell start = compiled.board().units()[UnitKey{1}].cell;
            std::map<Cell, int> expected =
                oracle::findRingDistances(oracle::ReferenceMap(compiled.level()), start);
            std::erase_if(expected,
                          [](auto entry) { return entry.second < 2 || entry.second > 4; });
            std::map<Cell, int> found;
            AreaSearch search(compiled.board());
            search.run(start, Depths::rings(2, 4), [&](const Reach& reach) {
                found[reach.cell] += static_cast<int>(reach.cost.value());
                return Visit::Continue;
            });
            QCOMPARE(found, expected);
            std::vector<std::pair<UnitKey, Cost>> units;
            for (const auto& [key, unit] : compiled.level().units) {
                if (!unit.dead && expected.contains(unit.cell)) {
                    units.emplace_back(key, Cost::whole(expected[unit.cell]));
                }
            }
            QCOMPARE(search.unitsWithin(start, Depths::rings(2, 4)), units);
        });
    }

    void areaSearchUsesCustomCostsAndStops() {
        const GridShape shape{5, 2};
        const CompiledLevel compiled{Level(shape)};
        const auto eastForOneOrSouthForFree = [&](Cell from, Cell to) -> std::optional<Cost> {
            if (to == from + 1) {
                return Cost::whole(1);
            }
            return to == from + shape.stride() ? std::optional(Cost()) : std::nullopt;
        };
        std::vector<double> depths;
        AreaSearch(compiled.board())
            .run(shape.cellAt({0, 0}), {Cost::whole(1)}, eastForOneOrSouthForFree,
                 [&](const Reach& reach) {
                     depths.push_back(reach.cost.value());
                     return depths.size() == 5 ? Visit::Stop : Visit::Continue;
                 });
        QCOMPARE(depths, (std::vector<double>{1, 1, 2, 2, 3}));
    }

    void seesOverOneLevelButNotTwoNorPastRockOrWalls() {
        const auto along = [](const QString& row) {
            return renderSight(sketch({"         ", row, "         "})).front();
        };
        QCOMPARE(along(" . 1 . . "), "o o o o");
        QCOMPARE(along(" . 2 . 5 "), "o o . o");
        QCOMPARE(along(" . . # . "), "o o o .");
        QCOMPARE(along(" .>.|. . "), "o o . .");
    }

    void sightPassesOneCornerButNotTwo() {
        QCOMPARE(renderSight(sketch({"     ", " . # ", "     ", " . . ", "     "})).back(), "o o");
        QCOMPARE(renderSight(sketch({"     ", " . # ", "     ", " # . ", "     "})).back(), "o .");
    }

    void sightAgreesWithOracle() {
        forEachSeed(120, [](auto seed) { compareSight(randomLevel(seed), seed); });
        forEachSeed(30, [](auto seed) {
            compareSight(randomLevel(seed, {.layout = std::nullopt, .width = 8, .height = 7}),
                         seed);
        });
    }

    void attacksAndThreatsAgreeWithOracle() {
        forEachSeed(90, [](auto seed) { compareThreats(makeSmallLevel(seed)); });
    }

    void blastsAgreeWithOracle() {
        forEachSeed(72, [](auto seed) { compareBlasts(makeSmallLevel(seed), int(seed / 6 % 3)); });
    }
};

HEDGEROW_TEST(AttackTest)

} // namespace hedgerow::test

#include "attack_test.moc"
