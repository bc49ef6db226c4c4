#include "core/runtime/nearest_enemies.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/paths/why_not.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/blast.h"
#include "core/runtime/tactics/cover.h"
#include "core/runtime/tactics/threat.h"
#include "tests/core/runtime/tactics/fixtures.h"
#include "tests/support/oracles/attack_oracle.h"
#include "tests/support/oracles/movement_oracle.h"
#include "tests/support/oracles/nearest_oracle.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class TacticsRulesTest : public QObject {
    Q_OBJECT

    static void compareUnits(const TacticsFixture& fixture) {
        QCOMPARE(fixture.board.units().size(), fixture.level.units.size());
        for (const auto& [cell, neighbours] : fixture.map.cells()) {
            QCOMPARE(fixture.level.units.find(fixture.board.unitAt(cell)),
                     fixture.map.unitAt(cell));
        }
    }

    static void compareRanges(const TacticsFixture& fixture) {
        RangeSearch search(fixture.board);
        for (const auto& [key, unit] : fixture.level.units) {
            oracle::CostField actual;
            for (const Reach& reach : search.rangeOf(fixture.board.units()[key])) {
                QVERIFY(actual.emplace(reach.cell, reach.cost.thousandths).second);
                const Route route = search.getRoute(reach);
                QCOMPARE(route.front().cell, unit.cell);
                const std::vector<std::size_t> oneTurn{route.size() - 1};
                QCOMPARE(turnEndsAlong(fixture.board, route, fixture.board.units()[key]), oneTurn);
            }
            QCOMPARE(actual, oracle::findRange(fixture.map, unit));
        }
    }

    static void comparePathsAndVerdicts(const TacticsFixture& fixture) {
        const Unit& unit = fixture.level.units[UnitKey{1}];
        const BoardUnit& placed = fixture.board.units()[UnitKey{1}];
        const oracle::CostField costs =
            oracle::findCheapestCosts(fixture.map, unit, oracle::Blocking::Enemies);
        const oracle::CostField range = oracle::findRange(fixture.map, unit);
        PathSearch search(fixture.board, Mover::of(placed));
        for (const Cell cell : unit.dead ? std::vector<Cell>() : listCells(fixture.board)) {
            QCOMPARE(getCost(search.find(unit.cell, cell)).value_or(Cost{-1}).thousandths,
                     costs.contains(cell) ? costs.at(cell) : -1);
            const RangeAnswer answer = whyNot(fixture.board, placed, cell);
            QCOMPARE(answer.verdict == Verdict::InRange, range.contains(cell));
            if (range.contains(cell)) {
                QCOMPARE(answer.cost, Cost{range.at(cell)});
            } else if (answer.verdict == Verdict::Blocked && answer.cost &&
                       answer.cost <= placed.move) {
                QCOMPARE(answer.hindrances.at(0).obstacle, Obstacle::Control);
            }
        }
    }

    static void compareAttacks(const TacticsFixture& fixture) {
        const Unit friendly{.team = fixture.level.tables.teams.firstKey()};
        AttackSearch search(fixture.board);
        std::map<Cell, std::uint32_t> expectedThreats;
        for (const auto& [key, unit] : fixture.level.units) {
            const BoardUnit& placed = fixture.board.units()[key];
            std::set<Cell> hit = oracle::listTargetCells(fixture.map, unit, unit.cell);
            QVERIFY(std::ranges::equal(search.cellsOf(placed), hit));
            QVERIFY(std::ranges::is_permutation(search.listTargets(placed),
                                                oracle::listHittableEnemies(fixture.map, unit)));
            if (fixture.map.areEnemies(friendly, unit)) {
                for (const auto& [position, cost] : *unit.abilities.attacksAfterMove
                                                        ? oracle::findRange(fixture.map, unit)
                                                        : oracle::CostField()) {
                    hit.merge(oracle::listTargetCells(fixture.map, unit, position));
                }
                std::ranges::for_each(hit, [&](Cell cell) { ++expectedThreats[cell]; });
            }
        }
        const Threats threats(fixture.board, Alliance{1});
        for (const Cell cell : listCells(fixture.board)) {
            QCOMPARE(threats.at(cell), expectedThreats[cell]);
        }
    }

    static void compareCover(const TacticsFixture& fixture) {
        const Unit friendly{.team = fixture.level.tables.teams.firstKey()};
        const CoverSearch search(fixture.board, Alliance{1});
        for (const Cell cell : listCells(fixture.board)) {
            std::optional<Cover> expected;
            for (const auto& [key, unit] : fixture.level.units) {
                if (fixture.map.areEnemies(friendly, unit) &&
                    oracle::hasLineOfSight(fixture.map, unit.cell, cell)) {
                    expected = std::min(expected.value_or(Cover::Full),
                                        oracle::getCoverAgainst(fixture.map, cell, unit.cell));
                }
            }
            QCOMPARE(search.getCover(cell), expected);
        }
    }

    static void compareNearest(const Level& level, const Board& board) {
        const oracle::ReferenceMap map(level);
        for (const Metric metric :
             {Metric::Ring, Metric::Manhattan, Metric::Euclidean, Metric::Path}) {
            const NearestEnemies actual = findNearestEnemies(board, {metric});
            for (const auto& [key, unit] : level.units) {
                const oracle::Nearest expected = oracle::findNearest(map, unit, metric);
                QVERIFY(std::ranges::equal(actual.enemiesOf(key), expected.enemies));
                QVERIFY(expected.enemies.empty() || actual.distanceOf(key) == expected.distance);
            }
        }
    }

    static RangeAnswer explain(const Level& level, Coord at) {
        const CompiledLevel compiled(level);
        return whyNot(compiled.board(), compiled.board().units()[UnitKey{1}],
                      level.grid()->cellAt(at));
    }

private slots:
    void arrivalsAgreeWithOracle() {
        forEachSeed(120, [](auto seed) { compareUnits(TacticsFixture(seed)); });
    }
    void rangesAgreeWithOracle() {
        forEachSeed(180, [](auto seed) { compareRanges(TacticsFixture(seed)); });
    }
    void pathsAndVerdictsAgreeWithOracle() {
        forEachSeed(120, [](auto seed) { comparePathsAndVerdicts(TacticsFixture(seed)); });
    }
    void attacksAndThreatsAgreeWithOracle() {
        forEachSeed(96, [](auto seed) { compareAttacks(TacticsFixture(seed)); });
    }
    void coverAgreesWithOracle() {
        forEachSeed(48, [](auto seed) { compareCover(TacticsFixture(seed)); });
    }

    void nearestEnemiesOfLargeUnitsAgreeWithOracle() {
        forEachSeed(40, [](auto seed) {
            const TacticsFixture fixture((seed * 12) + 6);
            compareNearest(fixture.level, fixture.board);
        });
    }

    void sharedSearchFindsNearestEnemiesOfLargeUnits() {
        Level level(GridShape{30, 21});
        for (int i = 0; i < 14; ++i) {
            Unit unit{"u" + std::to_string(i), static_cast<TeamKey>(1 + (i % 2)),
                      level.grid()->cellAt({(i % 2 * 24) + (i % 3), i / 2 * 3})};
            unit.abilities.size = i % 2 == 0 ? 2 : 1 + (i % 3);
            level.units.add(unit);
        }
        compareNearest(level, CompiledLevel(level).board());
    }

    void manhattanRangeTwoIsADiamond() {
        Level level(GridShape{5, 5});
        level.tables.rules.attackMetric = AttackMetric::Manhattan;
        level.units.edit(level.units.add({"archer", TeamKey{1}, level.grid()->cellAt({2, 2})}))
            .abilities.attack = {2, 2};
        const CompiledLevel compiled(level);
        const std::vector<Cell> cells =
            AttackSearch(compiled.board()).cellsOf(compiled.board().units()[UnitKey{1}]);
        QCOMPARE(
            pictureOf(*level.grid(),
                      [&](Cell cell) { return std::ranges::contains(cells, cell) ? "x" : "."; }),
            (QStringList{". . x . .", ". x . x .", "x . . . x", ". x . x .", ". . x . ."}));
    }

    void whyNotNamesZoneOfControl() {
        Level level =
            sketch({"           ", " R . . . . ", "           ", " # # B # # ", "           "});
        level.tables.rules.zoneOfControl = ZoneOfControl::Enter;
        const RangeAnswer answer = explain(level, {4, 0});
        QCOMPARE(answer.verdict, Verdict::Blocked);
        QCOMPARE(answer.hindrances.at(0).obstacle, Obstacle::Control);
        QCOMPARE(answer.hindrances.at(0).to, level.grid()->cellAt({2, 0}));
        level.tables.rules.zoneOfControl = ZoneOfControl::Between;
        QCOMPARE(explain(level, {4, 0}).verdict, Verdict::InRange);
    }

    void whyNotNamesNarrowGap() {
        Level level =
            sketch({"           ", " R . . . . ", "           ", " . . # . . ", "           "});
        level.units.edit(UnitKey{1}).abilities.size = 2;
        const RangeAnswer answer = explain(level, {3, 0});
        QCOMPARE(answer.verdict, Verdict::Blocked);
        QCOMPARE(answer.hindrances.at(0).obstacle, Obstacle::Width);
        QCOMPARE(explain(level, {4, 0}).verdict, Verdict::Impassable);
    }

    void areaEffectsCountLargeUnitOnce() {
        Level level =
            sketch({"           ", " R . . B . ", "           ", " . . . . . ", "           "});
        level.units.edit(UnitKey{2}).abilities.size = 2;
        const CompiledLevel compiled(level);
        QCOMPARE(findBestBlast(compiled.board(), Alliance{1}, 1).enemies, 1U);
        AreaSearch search(compiled.board());
        const Cell centre = level.grid()->cellAt({0, 0});
        QCOMPARE(search.unitsWithin(centre, Depths::rings(1, 4)),
                 (std::vector{std::pair(UnitKey{2}, Cost::whole(3))}));
        QVERIFY(search.unitsWithin(centre, Depths::rings(4, 4)).empty());
    }
};

HEDGEROW_TEST(TacticsRulesTest)

} // namespace hedgerow::test

#include "rules_test.moc"
