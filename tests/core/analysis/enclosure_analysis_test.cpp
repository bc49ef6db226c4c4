#include "core/analysis/enclosures/enclosure_analysis.h"
#include "core/analysis/fence_groups/fence_groups.h"
#include "core/geometry/measure.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class EnclosureAnalysisTest : public QObject {
    Q_OBJECT

    /// A yard with a stub, a pen inside it, and a second pen that shares its right side.
    static Level makeFarmLevel() {
        return sketch({" - - - - - ", "|. . R .|.|", "   -     - ", "|.|B|. .|. ", "   -   -   ",
                       "|. . x .|. ", " - - - -   "});
    }

    static bool holds(const std::vector<Polygon>& polygons, Vec at) {
        int rings = 0;
        for (const Polygon& polygon : polygons) {
            for (Ring ring : polygon) {
                if (getArea(ring) < 0) {
                    std::ranges::reverse(ring);
                }
                rings += covers(ring, at) ? 1 : 0;
            }
        }
        return rings % 2 != 0;
    }

    static void checkOutlines(std::uint64_t seed) {
        const CompiledLevel compiled(randomLevel(seed));
        const BoardGeometry geometry(compiled);
        const EnclosureAnalysis analysis(compiled);
        for (const Enclosure& enclosure : analysis.enclosures().all()) {
            const EnclosureShape shape = analysis.getShape(enclosure.id);
            QCOMPARE(shape.polygons.size(), 1U);
            double area = 0;
            double perimeter = 0;
            for (const Ring& ring : shape.polygons[0]) {
                QCOMPARE(getArea(ring) > 0, &ring == shape.polygons[0].data());
                area += getArea(ring);
                for (std::size_t i = 0; i < ring.size(); ++i) {
                    perimeter += Segment{ring[i], ring[(i + 1) % ring.size()]}.length();
                    QCOMPARE(std::ranges::count(ring, ring[i]), 1);
                }
            }
            QVERIFY(std::abs(area - shape.area) < 1e-6);
            QVERIFY(std::abs(perimeter - shape.perimeter) < 1e-6);
            Random random(seed);
            const Box bounds = compiled.level().bounds();
            for (int i = 0; i < 30; ++i) {
                // Off the lattice, so that it is on no border.
                const Vec at{(random.between(0, bounds.max.x - 1) + 0.37) / 1000,
                             (random.between(0, bounds.max.y - 1) + 0.71) / 1000};
                QCOMPARE(holds(shape.polygons, at),
                         analysis.enclosures().at(geometry.cellAt(at)) == enclosure.id);
            }
        }
    }

    /// Floods from fence to fence, comparing every end with every other.
    static void checkGroups(std::uint64_t seed) {
        const CompiledLevel compiled(randomLevel(seed));
        const BoardGeometry geometry(compiled);
        std::vector<std::pair<Edge, std::vector<Vec>>> left;
        compiled.level().fences.forEach([&](Edge edge, const Fence& fence) {
            left.emplace_back(edge, std::vector<Vec>());
            geometry.forEachSegment(fence.from, edge.opposite(fence.from), [&](Segment piece) {
                left.back().second.insert(left.back().second.end(), {piece.from, piece.to});
            });
        });
        const FenceGroups groups(compiled);
        std::size_t count = 0;
        while (!left.empty()) {
            ++count;
            for (std::vector<Vec> ends{left[0].second[0]}; !ends.empty();) {
                const Vec end = ends.back();
                ends.pop_back();
                const auto apart = [end](const auto& fence) {
                    return std::ranges::none_of(fence.second, [end](Vec other) {
                        return std::abs(end.x - other.x) + std::abs(end.y - other.y) < 1e-8;
                    });
                };
                const auto touching = std::stable_partition(left.begin(), left.end(), apart);
                for (const auto& [edge, itsEnds] : std::span(touching, left.end())) {
                    QCOMPARE(indexOf(groups.getGroup(edge)), count);
                    ends.insert(ends.end(), itsEnds.begin(), itsEnds.end());
                }
                left.erase(touching, left.end());
            }
        }
        QCOMPARE(groups.count(), count);
    }

private slots:
    void anInnerPenIsAHoleAndAStubIsNoPartOfTheOutline() {
        const CompiledLevel compiled(makeFarmLevel());
        const EnclosureShape yard = EnclosureAnalysis(compiled).getShape(EnclosureId{1});
        QCOMPARE(yard.polygons, (std::vector<Polygon>{{{{0, 0}, {4, 0}, {4, 3}, {0, 3}},
                                                       {{1, 1}, {1, 2}, {2, 2}, {2, 1}}}}));
        QCOMPARE(yard.area, 11);
        QCOMPARE(yard.perimeter, 18);
    }

    void anEnclosureHoldsItsOwnLivingUnitsPointsAndNames() {
        Level level = makeFarmLevel();
        const PointKey trough = level.points.add({.id = "trough", .at = {1500, 1500}});
        level.points.add({.id = "far", .at = {-1500, 1500}});
        const PenKey name = level.pens.add({"yard", level.grid()->cellAt({3, 2})});
        const CompiledLevel compiled(level);
        const EnclosureAnalysis analysis(compiled);
        QCOMPARE(analysis.getContents(EnclosureId{1}).units, std::vector{UnitKey{1}});
        QCOMPARE(analysis.getContents(EnclosureId{1}).names, std::vector{name});
        QVERIFY(analysis.getContents(EnclosureId{1}).points.empty());
        QCOMPARE(analysis.getContents(EnclosureId{3}).units, std::vector{UnitKey{2}});
        QCOMPARE(analysis.getContents(EnclosureId{3}).points, std::vector{trough});
    }

    void enclosedSideMatchesEnclosures() {
        const CompiledLevel compiled(makeFarmLevel());
        const EnclosureAnalysis analysis(compiled);
        const auto inside = [&](Coord from, Coord to) {
            const GridShape& grid = *compiled.level().grid();
            return analysis.getEnclosedSide(grid.cellAt(from), grid.cellAt(to));
        };
        QCOMPARE(inside({0, 0}, {-1, 0}), EnclosedSide::From);
        QCOMPARE(inside({0, 1}, {1, 1}), EnclosedSide::To);
        QCOMPARE(inside({3, 0}, {4, 0}), EnclosedSide::Both);
        QCOMPARE(inside({3, 1}, {3, 2}), EnclosedSide::Neither);
        QCOMPARE(FenceGroups(compiled).count(), 2U);
    }

    void outlinesCoverExactlyTheirCells() { forEachSeed(120, checkOutlines); }
    void groupsAgreeWithBruteForce() { forEachSeed(120, checkGroups); }
};

HEDGEROW_TEST(EnclosureAnalysisTest)

} // namespace hedgerow::test

#include "enclosure_analysis_test.moc"
