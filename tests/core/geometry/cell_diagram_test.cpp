#include "core/geometry/cell_locator.h"
#include "core/geometry/measure.h"
#include "tests/support/oracles/voronoi_oracle.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <boost/polygon/voronoi.hpp>

namespace hedgerow::test {

class CellDiagramTest : public QObject {
    Q_OBJECT

    static constexpr Box world{{-maxCoordinate, -maxCoordinate}, {maxCoordinate, maxCoordinate}};

    static std::vector<Site> makeSites(const std::vector<Position>& positions) {
        std::vector<Site> sites;
        sites.reserve(positions.size());
        for (const Position at : positions) {
            sites.push_back({static_cast<Cell>(sites.size() + 1), at});
        }
        return sites;
    }

    /// Returns from 1 to `maxCount` positions.
    static std::vector<Position> makeRandomPositions(Random& random, int maxCount, Box box,
                                                     int scale = 1) {
        std::vector<Position> positions(static_cast<std::size_t>(random.between(1, maxCount)));
        for (Position& at : positions) {
            at = {random.between(box.min.x, box.max.x) * scale,
                  random.between(box.min.y, box.max.y) * scale};
        }
        return positions;
    }

    static void compareWithOracle(const std::vector<Position>& positions, Box bounds) {
        const std::vector<Site> sites = makeSites(positions);
        const CellDiagram diagram(sites, bounds);
        const auto expected = oracle::voronoiCells(sites, bounds);
        const Extent box = toExtent(bounds);
        const Vec size = box.max - box.min;
        // A corner is off by at most a few roundings of the greatest coordinate.
        const double tolerance = 1e-9 * (size.x + size.y) + 1e-12 * size.x * size.y;
        double total = 0;
        std::set<Position> taken;
        std::vector<std::pair<Cell, NoAreaReason>> unplaced;
        for (const auto& [cell, at] : sites) {
            const bool first = taken.insert(at).second;
            QCOMPARE(diagram.has(cell), expected.contains(cell));
            if (!diagram.has(cell)) {
                unplaced.emplace_back(cell, first ? NoAreaReason::OutOfBounds
                                                  : NoAreaReason::SamePosition);
                continue;
            }
            std::set<Cell> across;
            for (const CellDiagram::Border& border : diagram.getBorders(cell)) {
                QVERIFY(across.insert(border.across).second || border.across == Cell::Outside);
            }
            QCOMPARE(across, expected.at(cell).across);
            const Ring outline = diagram.getPolygons(cell)[0][0];
            const Extent extent = getExtent(outline);
            QVERIFY(extent.min.x >= box.min.x && extent.max.x <= box.max.x);
            QVERIFY(extent.min.y >= box.min.y && extent.max.y <= box.max.y);
            QVERIFY(std::abs(getArea(outline) - expected.at(cell).area) <= tolerance);
            total += getArea(outline);
        }
        QVERIFY(std::ranges::equal(diagram.getCellsWithoutArea(), unplaced));
        QVERIFY(sites.empty() || std::abs(total - (size.x * size.y)) <= tolerance);
    }

private slots:
    void handlesZeroOneAndTwoSites() {
        const Box bounds{{0, 0}, {4000, 2000}};
        compareWithOracle({}, bounds);
        compareWithOracle({{1000, 1000}}, bounds);
        compareWithOracle({{-90'000, 500}}, bounds);
        compareWithOracle({{1000, 1000}, {3000, 1000}}, bounds);
        compareWithOracle({{1000, 1000}, {1000, 1000}}, bounds);
        compareWithOracle({{1000, 1000}, {-1000, 1000}}, bounds); // They meet on the bounds.
    }

    void sharedVertexIsNotAdjacency() {
        const CellDiagram diagram(makeSites({{1, 1}, {3, 1}, {1, 3}, {3, 3}}), {{0, 0}, {4, 4}});
        std::multiset<std::size_t> across;
        diagram.forEachBorder(Cell{1}, [&](Cell other, Segment) { across.insert(indexOf(other)); });
        QCOMPARE(across, (std::multiset<std::size_t>{0, 0, 2, 3}));
    }

    void centroidIsAreaWeighted() {
        const Vec centre =
            getCentroid(std::array{Polygon{Ring{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 3}}}});
        QCOMPARE(centre.x, 1.0);
        QCOMPARE(centre.y, 1.0);
    }

    void matchesOracleOnRandomSites() {
        forEachSeed(60, [](auto seed) {
            Random random(seed);
            compareWithOracle(makeRandomPositions(random, 50, {{-3000, -3000}, {13'000, 9000}}),
                              {{0, 0}, {10'000, 6000}});
        });
    }

    /// These have duplicates, points 0.001 apart, and corners and whole sides on the bounds.
    void matchesOracleOnLattices() {
        forEachSeed(400, [](auto seed) {
            Random random(seed);
            const int scale = random.oneOf({1, 2, 1000, maxCoordinate / 4});
            const auto edge = [&] { return random.between(2, 8) * scale / 2; };
            const Box bounds{{-edge(), -edge()}, {edge(), edge()}};
            compareWithOracle(makeRandomPositions(random, 60, {{-4, -4}, {4, 4}}, scale), bounds);
        });
    }

    void matchesOracleOnCollinearSites() {
        forEachSeed(80, [](auto seed) {
            Random random(seed);
            const Position direction{random.between(-3, 3), random.between(0, 3)};
            std::vector<Position> positions = makeRandomPositions(random, 30, {{-40, 0}, {40, 0}});
            for (Position& at : positions) {
                at = {at.x * direction.x, at.x * direction.y};
            }
            compareWithOracle(positions, seed % 2 == 0 ? Box{{-50, -50}, {50, 50}} : world);
        });
    }

    void matchesOracleOnCocircularSites() {
        constexpr int radius = 65;
        forEachSeed(40, [](auto seed) {
            Random random(seed);
            const int scale = random.oneOf({1, 1000, 1'500'001});
            const int perturbPercent = random.oneOf({0, 10});
            std::vector<Position> positions;
            for (int x = -radius; x <= radius; ++x) {
                for (int y = -radius; y <= radius; ++y) {
                    if ((x * x) + (y * y) == radius * radius && random.percent(80)) {
                        positions.push_back(
                            {x * scale + int{random.percent(perturbPercent)}, y * scale});
                    }
                }
            }
            const int left = random.oneOf({0, -maxCoordinate});
            compareWithOracle(positions, {{left, -maxCoordinate}, world.max});
        });
    }

    void matchesOracleAtCoordinateLimit() {
        forEachSeed(120, [](auto seed) {
            Random random(seed);
            std::vector<Position> positions =
                makeRandomPositions(random, 40, {{-1, -1}, {1, 1}}, maxCoordinate);
            for (Position& at : positions) {
                at.x += random.between(0, 3) * (at.x > 0 ? -1 : 1);
                at.y += random.between(0, 3) * (at.y > 0 ? -1 : 1);
            }
            const Box corner{{maxCoordinate - 3, maxCoordinate - 2}, world.max};
            compareWithOracle(positions, seed % 3 == 0 ? corner : world);
        });
    }

    void matchesBoostPolygonOnLargeInputs() {
        forEachSeed(4, [](auto seed) {
            Random random(seed);
            // The bounds hold every corner that so small a lattice can make, so no border is lost.
            const int radius = seed % 2 == 0 ? 40 : 200;
            std::vector<Position> positions =
                makeRandomPositions(random, 9000, {{}, {radius, radius}});
            std::ranges::sort(positions);
            positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
            boost::polygon::default_voronoi_builder builder;
            for (const Position at : positions) {
                builder.insert_point(at.x, at.y);
            }
            boost::polygon::voronoi_diagram<double> reference;
            builder.construct(&reference);
            std::set<std::pair<std::size_t, std::size_t>> expected;
            for (const auto& edge : reference.edges()) {
                expected.emplace(edge.cell()->source_index() + 1,
                                 edge.twin()->cell()->source_index() + 1);
            }
            const CellDiagram diagram(makeSites(positions), world);
            std::set<std::pair<std::size_t, std::size_t>> found;
            for (Cell cell{}; indexOf(cell) < diagram.cellLimit(); cell = cell + 1) {
                for (const CellDiagram::Border& border : diagram.getBorders(cell)) {
                    if (border.across != Cell::Outside) {
                        found.emplace(indexOf(cell), indexOf(border.across));
                    }
                }
            }
            QCOMPARE(found, expected);
        });
    }

    void locatorFindsNearestSite() {
        forEachSeed(10, [](auto seed) {
            Random random(seed);
            const Box bounds{{0, 0}, {900'000, 500'000}};
            const std::vector<Site> sites = makeSites(makeRandomPositions(random, 300, bounds));
            const CellDiagram diagram(sites, bounds);
            const CellLocator locator(diagram);
            QCOMPARE(locator.cellAt({-1, 5}), Cell::Outside);
            for (const Position at : makeRandomPositions(random, 200, bounds)) {
                const auto distance = [at](const Site& site) {
                    return std::hypot(site.at.x - at.x, site.at.y - at.y);
                };
                QCOMPARE(locator.cellAt(toVec(at)), std::ranges::min(sites, {}, distance).cell);
            }
        });
    }
};

HEDGEROW_TEST(CellDiagramTest)

} // namespace hedgerow::test

#include "cell_diagram_test.moc"
