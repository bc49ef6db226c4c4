#include "core/geometry/measure.h"
#include "core/model/compile/board_geometry.h"
#include "tests/support/oracles/reference_map.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class GridGeometryTest : public QObject {
    Q_OBJECT

    static bool areCoincident(Vec a, Vec b) { return Segment{a, b}.length() < 1e-9; }

    /// Calls `check(shape, geometry, coords)` for every layout, single rows and columns included.
    static void forEachGrid(auto check) {
        for (int kind = 0; kind < 5 * 4 * 4; ++kind) {
            const GridShape shape{1 + (kind % 4), 1 + (kind / 4 % 4), GridLayout(kind / 16)};
            std::vector<Coord> coords;
            for (Cell cell{}; indexOf(cell) < shape.cellLimit(); cell = cell + 1) {
                if (shape.contains(shape.coordOf(cell))) {
                    coords.push_back(shape.coordOf(cell));
                }
            }
            check(shape, GridGeometry(shape), coords);
        }
    }

private slots:
    void findCoordInvertsCellGeometry() {
        forEachGrid([](GridShape shape, const GridGeometry& grid, const auto&) {
            for (Cell cell{}; indexOf(cell) < shape.cellLimit(); cell = cell + 1) {
                const Coord at = shape.coordOf(cell);
                QCOMPARE(shape.cellAt(at), cell);
                QCOMPARE(grid.findCoord(grid.getCentre(at)), at);
                QCOMPARE(getArea(grid.getOutline(at)), grid.getCellArea());
                for (const Vec corner : grid.getOutline(at)) {
                    QCOMPARE(grid.findCoord((corner * 0.99) + (grid.getCentre(at) * 0.01)), at);
                }
            }
        });
    }

    void extentBoundsAllCells() {
        forEachGrid([](GridShape, const GridGeometry& grid, const auto& coords) {
            Ring corners;
            for (const Coord at : coords) {
                std::ranges::copy(grid.getOutline(at), std::back_inserter(corners));
            }
            QVERIFY(areCoincident(getExtent(corners).min, {}));
            QVERIFY(areCoincident(getExtent(corners).max, grid.extent().max));
        });
    }

    void coordRangeContainsIntersectingCells() {
        forEachGrid([](GridShape, const GridGeometry& grid, const auto& coords) {
            for (const Coord at : coords) {
                for (const Vec corner : grid.getOutline(at)) {
                    const Vec inside = (corner * 0.99) + (grid.getCentre(at) * 0.01);
                    for (const Extent area : {Extent{inside, inside + Vec{0.4, 0.9}},
                                              Extent{inside - Vec{0.9, 0.4}, inside}}) {
                        const auto [first, last] = grid.findCoordRange(area);
                        QVERIFY(first.x <= at.x && at.x <= last.x);
                        QVERIFY(first.y <= at.y && at.y <= last.y);
                    }
                }
            }
        });
    }

    void bordersMatchOracleAdjacency() {
        forEachSeed(60, [](auto seed) {
            const CompiledLevel compiled(randomLevel(seed));
            const BoardGeometry geometry(compiled);
            const oracle::ReferenceMap map(compiled.level());
            for (const auto& entry : map.cells()) {
                const Ring outline = geometry.getPolygons(entry.first)[0][0];
                QCOMPARE(geometry.cellAt(getCentroid(geometry.getPolygons(entry.first))),
                         entry.first);
                std::set<Cell> across;
                geometry.forEachBorder(entry.first, [&](Cell other, Segment border) {
                    across.insert(other);
                    const auto from = std::ranges::find_if(
                        outline, [&](Vec corner) { return areCoincident(corner, border.from); });
                    QVERIFY(from != outline.end());
                    QVERIFY(
                        areCoincident(from + 1 == outline.end() ? outline[0] : from[1], border.to));
                });
                QCOMPARE(across, entry.second);
            }
        });
    }
};

HEDGEROW_TEST(GridGeometryTest)

} // namespace hedgerow::test

#include "grid_geometry_test.moc"
