#include "core/analysis/cells/cell_metrics.h"
#include "core/geometry/land/ear_clipping.h"
#include "core/geometry/land/polygon_boolean.h"
#include "core/geometry/measure.h"
#include "core/geometry/predicates.h"
#include "core/operations/provinces/sea_links.h"
#include "tests/core/geometry/coast_oracle.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class PartitionTest : public QObject {
    Q_OBJECT

    static constexpr Box testBounds{{0, 0}, {12'000, 12'000}};

    static IntPolygon makeRectangle(int left, int top, int right, int bottom) {
        return {{{left * 1000, top * 1000},
                 {right * 1000, top * 1000},
                 {right * 1000, bottom * 1000},
                 {left * 1000, bottom * 1000}}};
    }

    /// Uses a coarse lattice, so that vertices, edges and sites often coincide.
    static Position makeRandomPosition(Random& random, int step, int margin) {
        const auto coordinate = [&] {
            return random.between(-margin / step, (12'000 + margin) / step) * step;
        };
        return {coordinate(), coordinate()};
    }

    static std::vector<IntPolygon> makeRandomPolygons(Random& random, int count) {
        std::vector<IntPolygon> lands;
        for (int i = 0; i < count; ++i) {
            const int x = random.between(-1, 11);
            const int y = random.between(-1, 11);
            const int size = random.between(1, 6);
            const Position at{x * 1000, y * 1000};
            const int radius = size * 500;
            lands.push_back(
                random.oneOf<IntPolygon>({makeRectangle(x, y, x + size, y + random.between(1, 7)),
                                          {{{at.x, at.y - radius},
                                            {at.x + radius, at.y},
                                            {at.x, at.y + radius},
                                            {at.x - radius, at.y}}},
                                          {{at, makeRandomPosition(random, 1000, 0),
                                            makeRandomPosition(random, 1000, 0)}}}));
        }
        return lands;
    }

    static std::vector<IntPolygon> makeRandomLands(Random& random) {
        std::vector<IntPolygon> lands;
        while (lands.empty()) {
            const std::vector<IntPolygon> minuend =
                random.percent(30) ? std::vector<IntPolygon>(1, makeRectangle(0, 0, 12, 13))
                                   : makeRandomPolygons(random, 6);
            lands = subtractPolygons(minuend, makeRandomPolygons(random, 3));
        }
        return lands;
    }

    static std::optional<Seed> makeRandomSeed(Random& random, int step, int margin) {
        return random.percent(10) ? std::nullopt
                                  : std::optional(Seed{makeRandomPosition(random, step, margin),
                                                       random.percent(15)});
    }

    static void compareCells(const CellDiagram& diagram,
                             const std::map<Cell, ExpectedCell>& expected, std::size_t limit) {
        for (Cell cell{}; indexOf(cell) < limit; cell = cell + 1) {
            QCOMPARE(diagram.has(cell), expected.contains(cell));
            if (!diagram.has(cell)) {
                continue;
            }
            QVERIFY(std::abs(getArea(diagram.getPolygons(cell)) - expected.at(cell).area) < 1e-7);
            std::map<Cell, double> borders;
            diagram.forEachBorder(
                cell, [&](Cell across, Segment border) { borders[across] += border.length(); });
            borders.erase(Cell::Outside);
            QCOMPARE(borders.size(), expected.at(cell).borders.size());
            for (const auto& [other, length] : expected.at(cell).borders) {
                QVERIFY(std::abs(borders[other] - length) < 1e-4);
            }
        }
    }

    static CompiledLevel makeIslandMap(std::vector<IntPolygon> lands,
                                       const std::vector<Position>& points) {
        Level level(VoronoiShape{testBounds});
        level.settings.outline = Outline(std::move(lands));
        Patch patch;
        for (const Position at : points) {
            const PointKey key = level.points.nextKey(patch.points.size());
            patch.points.push_back({key, Point{.id = std::to_string(indexOf(key)), .at = at}});
            appendCell(patch.terrain, cellOf(key), level.tables.terrains.firstKey());
        }
        applyPatch(level, patch);
        return CompiledLevel(level);
    }

private slots:
    void clippedCellsMatchOracle() {
        forEachSeed(150, [](auto seed) {
            Random random(seed);
            const std::vector<IntPolygon> lands = makeRandomLands(random);
            const int step = random.oneOf({2000, 1000, 500});
            std::vector<std::optional<Seed>> seeds(1);
            for (int i = random.between(0, 14); i > 0; --i) {
                seeds.push_back(makeRandomSeed(random, step, 2000));
            }
            const Partition partition(seeds, testBounds, std::make_shared<Coast>(lands));
            compareCells(partition.getDiagram(), computeExpectedCells(seeds, lands, testBounds),
                         seeds.size());
        });
    }

    void incrementalUpdateMatchesRebuild() {
        int updateCount = 0;
        forEachSeed(40, [&updateCount](auto seed) {
            Random random(seed);
            const auto coast =
                seed % 2 == 0 ? std::make_shared<Coast>(makeRandomLands(random)) : nullptr;
            const int step = random.oneOf({2000, 1000, 1});
            const int margin = random.percent(25) ? 2000 : 0;
            std::vector<std::optional<Seed>> seeds(1);
            for (int i = random.between(1, 50); i > 0; --i) {
                seeds.push_back(makeRandomSeed(random, step, margin));
            }
            Partition partition(seeds, testBounds, coast);
            for (int edit = 0; edit < 15 && !QTest::currentTestFailed(); ++edit) {
                const auto cell =
                    static_cast<Cell>(random.between(1, static_cast<int>(seeds.size())));
                seeds.resize(std::max(seeds.size(), indexOf(cell) + 1));
                seeds[indexOf(cell)] = makeRandomSeed(random, step, margin);
                const Partition rebuilt(seeds, testBounds, coast);
                const Partition before = partition.cloneForEditing();
                std::vector<Cell> changed;
                if (!partition.setSeed(cell, seeds[indexOf(cell)], changed)) {
                    partition = rebuilt;
                    continue;
                }
                ++updateCount;
                std::map<Cell, ExpectedCell> expected;
                for (Cell each{}; indexOf(each) < seeds.size(); each = each + 1) {
                    rebuilt.getDiagram().forEachBorder(each, [&](Cell across, Segment border) {
                        expected[each].area = getArea(rebuilt.getDiagram().getPolygons(each));
                        expected[each].borders[across] += border.length();
                        expected[each].borders.erase(Cell::Outside);
                    });
                    QVERIFY(std::ranges::binary_search(changed, each) ||
                            before.getDiagram().getPolygons(each) ==
                                partition.getDiagram().getPolygons(each));
                }
                compareCells(partition.getDiagram(), expected, seeds.size());
                QVERIFY(std::ranges::equal(partition.getDiagram().getCellsWithoutArea(),
                                           rebuilt.getDiagram().getCellsWithoutArea()));
            }
        });
        QVERIFY(updateCount > 300);
    }

    void trianglesCoverEachPolygon() {
        forEachSeed(200, [](auto seed) {
            Random random(seed);
            for (const IntPolygon& land : makeRandomLands(random)) {
                IntRing corners;
                std::int64_t doubleArea = 0;
                for (const IntRing& ring : land) {
                    corners.insert(corners.end(), ring.begin(), ring.end());
                    for (std::size_t i = 2; i < ring.size(); ++i) {
                        doubleArea += getOrientation(ring[0], ring[i - 1], ring[i]);
                    }
                }
                for (const auto [a, b, c] : triangulatePolygon(land)) {
                    QVERIFY(getOrientation(corners[a], corners[b], corners[c]) > 0);
                    doubleArea -= getOrientation(corners[a], corners[b], corners[c]);
                }
                QCOMPARE(doubleArea, 0);
            }
        });
    }

    void cellsDoNotCrossSea() {
        // The point on the east tip of the west island is the nearest to much of the east one.
        const CompiledLevel map = makeIslandMap(
            {makeRectangle(0, 0, 4, 4), makeRectangle(5, 0, 12, 4), makeRectangle(1, 6, 2, 7)},
            {{3900, 2000}, {11'000, 2000}});
        const CellAnalysis survey(map);
        QCOMPARE(survey.getMetrics(PointKey{1}).area, 17.0);
        QCOMPARE(survey.getMetrics(PointKey{1}).polygons.size(), 2U);
        QCOMPARE(survey.getMetrics(PointKey{2}).area, 28.0);
        QVERIFY(survey.getNeighbours(PointKey{1}).empty());
        QCOMPARE(map.cells()->locator().cellAt({1.5, 6.5}), Cell{1});
        QCOMPARE(map.cells()->locator().cellAt({4.5, 2}), Cell::Outside);
    }

    void holeSplitsSharedBorder() {
        IntPolygon land = makeRectangle(0, 0, 12, 12);
        land.push_back(makeRectangle(4, 4, 8, 8)[0]);
        const CompiledLevel map = makeIslandMap({land}, {{1000, 6000}, {11'000, 6000}});
        const std::vector<Neighbour> neighbours = CellAnalysis(map).getNeighbours(PointKey{1});
        QCOMPARE(neighbours.size(), 1U);
        QCOMPARE(neighbours[0].borderLength, 8.0);
        int sides = 0;
        map.board().forEachSide(Cell{1}, [&sides](Side) { ++sides; });
        QCOMPARE(sides, 2); // The neighbour and the rim.
    }

    void overlappingRingsAreUnited() {
        const IntPolygon bowTie{{{0, 8000}, {4000, 12'000}, {4000, 8000}, {0, 12'000}}};
        const CompiledLevel map =
            makeIslandMap({makeRectangle(0, 0, 4, 4), makeRectangle(2, 2, 6, 6),
                           makeRectangle(3, 3, 4, 4), bowTie},
                          {{1000, 1000}});
        QCOMPARE(CellAnalysis(map).getMetrics(PointKey{1}).area, 28.0 + 8.0);
    }

    void locatorTracksMovedPoint() {
        CompiledLevel map = makeIslandMap({}, {{1000, 1000}, {6000, 6000}, {11'000, 1000}});
        const CompiledLevel before = map;
        Point point = map.level().points[PointKey{1}];
        point.at = {11'000, 11'000};
        map.apply({.points = {{PointKey{1}, point}}});
        QCOMPARE(map.cells()->locator().cellAt({11.5, 11.5}), Cell{1});
        QCOMPARE(map.cells()->locator().cellAt({1, 1}), Cell{2});
        QCOMPARE(before.cells()->locator().cellAt({1, 1}), Cell{1});
        QVERIFY(map.board().hasEdge(Edge::between(Cell{1}, Cell{3})));
    }

    void seaLinksConnectNearestCoasts() {
        CompiledLevel map = makeIslandMap(
            {makeRectangle(0, 0, 12, 2), makeRectangle(9, 3, 12, 6), makeRectangle(0, 5, 8, 12)},
            {{1000, 1000}, {11'000, 1000}, {11'000, 5000}, {1000, 6000}});
        map.apply(getOrThrow(linkIslands(map)));
        std::set<Edge> links;
        for (const auto& [key, link] : map.level().links) {
            links.insert(Edge::between(link.from, link.to));
        }
        QVERIFY(links == (std::set{Edge{Cell{2}, Cell{3}}, Edge{Cell{3}, Cell{4}}}));
        QVERIFY(getOrThrow(linkIslands(map)).empty());
    }
};

HEDGEROW_TEST(PartitionTest)

} // namespace hedgerow::test

#include "partition_test.moc"
