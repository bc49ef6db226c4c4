#include "core/analysis/leaks/leaks.h"
#include "tests/support/oracles/reference_map.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class LeaksTest : public QObject {
    Q_OBJECT

    /// Each leak as its size and the inner cell of each gap.
    static QStringList formatLeaks(const QStringList& picture) {
        const Level level = sketch(picture);
        QStringList found;
        for (const Leak& leak : findLeaks(CompiledLevel(level))) {
            found << QString::number(leak.cellCount);
            for (const DirectedEdge gap : leak.gaps) {
                const Coord at = level.grid()->coordOf(gap.from);
                found.back() += QString(" %1,%2").arg(at.x).arg(at.y);
            }
        }
        return found;
    }

    static bool isOpen(const oracle::ReferenceMap& map, Cell from, Cell to) {
        const GameDefinitions& tables = map.level().tables;
        const Fence* fence = map.fenceBetween(from, to);
        return !map.terrainAt(from).encloses &&
               !(fence && tables.fenceTypes[fence->type].rule.encloses) &&
               !(map.has(to) ? map.terrainAt(to).encloses : tables.rules.borderEncloses);
    }

    /// The cells that join the start when more edges are closed; nothing if they reach the rim.
    static std::set<Cell> flood(const oracle::ReferenceMap& map, Cell start,
                                const std::set<Edge>& closed) {
        std::set<Cell> seen{start};
        for (std::vector<Cell> waiting{start}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (const Cell next : map.cells().at(cell)) {
                if (isOpen(map, cell, next) && !closed.contains(Edge::between(cell, next))) {
                    if (!map.has(next)) {
                        return {};
                    }
                    if (seen.insert(next).second) {
                        waiting.push_back(next);
                    }
                }
            }
        }
        return seen;
    }

    static void checkEachLeakIsReal(std::uint64_t seed) {
        const Level level = randomLevel(seed);
        const oracle::ReferenceMap map(level);
        for (const Leak& leak : findLeaks(CompiledLevel(level))) {
            const std::set<Edge> closed{leak.gaps.front().edge(), leak.gaps.back().edge()};
            const std::set<Cell> pen = flood(map, leak.gaps[0].from, closed);
            QCOMPARE(pen.size(), leak.cellCount);
            for (const DirectedEdge gap : leak.gaps) {
                QVERIFY(isOpen(map, gap.from, gap.to));
                QVERIFY(pen.contains(gap.from) && !pen.contains(gap.to));
            }
        }
    }

    /// Tries a fence on every edge. Each pen that one closes must lie in the pen of some leak.
    static void checkNoPenIsMissed(std::uint64_t seed) {
        const Level level = randomLevel(seed);
        const oracle::ReferenceMap map(level);
        std::set<Cell> covered;
        for (const Leak& leak : findLeaks(CompiledLevel(level))) {
            if (leak.gaps.size() == 1) {
                covered.merge(flood(map, leak.gaps[0].from, {leak.gaps[0].edge()}));
            }
        }
        for (const auto& [cell, neighbours] : map.cells()) {
            if (covered.contains(cell) || !flood(map, cell, {}).empty()) {
                continue;
            }
            for (const Cell next : neighbours) {
                QVERIFY(flood(map, cell, {Edge::between(cell, next)}).size() < 4);
            }
        }
    }

    /// A ring of fences in the open, on each kind of board, loses two of them.
    static void checkTwoMissingFences(std::uint64_t seed) {
        const LevelRecipe recipe{.layout = randomRecipe(seed).layout,
                                 .width = 12,
                                 .height = 12,
                                 .roughPercent = 0,
                                 .fencePercent = 0,
                                 .pens = 0,
                                 .units = 0};
        Level level = randomLevel(seed, recipe);
        level.tables = makeDefaultDefinitions();
        const CompiledLevel empty(level);
        Random random(seed);
        const BoardGeometry geometry(empty);
        const Vec middle{5.5, 5.5};
        CellSet pen;
        empty.board().forEachCell([&](Cell cell) {
            if (Segment{middle, geometry.getCentre(cell)}.length() < 3.2) {
                pen.append(cell);
            }
        });
        std::vector<DirectedEdge> ring = getBoundaryEdges(empty.board(), pen);
        std::set<Edge> missing;
        for (int i = 0; i < 2; ++i) {
            const auto lost = ring.begin() + random.between(0, static_cast<int>(ring.size()) - 1);
            missing.insert(lost->edge());
            ring.erase(lost);
        }
        applyPatch(level, getOrThrow(placeFences(empty, ring, FenceTypeKey{1})));
        const oracle::ReferenceMap map(level);
        const Cell centre = geometry.cellAt(middle);
        if (centre == Cell::Outside || flood(map, centre, missing).size() < 10) {
            return; // Ghosts have broken the pen up.
        }
        QVERIFY(std::ranges::any_of(findLeaks(CompiledLevel(level)), [&](const Leak& leak) {
            const std::set<Edge> closed{leak.gaps.front().edge(), leak.gaps.back().edge()};
            return flood(map, leak.gaps[0].from, closed).contains(centre);
        }));
    }

private slots:
    void aMissingFenceIsOneLeak() {
        QCOMPARE(formatLeaks({" - - - ", "|. . .|", "", "|. . . ", " - - - "}),
                 QStringList{"6 2,1"});
        QCOMPARE(formatLeaks({" - ", "|. ", " - "}), QStringList{"1 0,0"});
    }

    void twoGapsMayBeTogetherOrApartButThreeAreTooMany() {
        QCOMPARE(formatLeaks({" - - - ", "|. . . ", "", "|. . . ", " - - - "}),
                 QStringList{"6 2,0 2,1"});
        QCOMPARE(formatLeaks({"   - - ", "|. . .|", "", "|. . . ", " - - - "}),
                 QStringList{"6 0,0 2,1"});
        QCOMPARE(formatLeaks({"   - - ", "|. . . ", "", "|. . . ", " - - - "}), QStringList());
    }

    void aClosedPenHasNoLeakHoweverNarrow() {
        QCOMPARE(formatLeaks({" - - - - - - ", "|. . . . . .|", " - - - - - - "}), QStringList());
        QCOMPARE(
            formatLeaks({" - - - - - - ", "|. . . . . .|", "", "|. . . . . .|", " - - - - - - "}),
            QStringList());
    }

    void aGapBetweenTwoPensIsALeak() {
        QCOMPARE(formatLeaks({" - - - - - ", "|. . .|. .|", "", "|. . . . .|", " - - - - - "}),
                 QStringList{"4 3,1"});
        QCOMPARE(formatLeaks(
                     {" - - - ", "|. . .|", "   -   ", "|.|. .|", "   -   ", "|. . .|", " - - - "}),
                 QStringList{"1 1,1"});
    }

    void corridorIsOneLeakAndRecessIsNone() {
        QCOMPARE(formatLeaks({"", " # # # # # # . # # ", "", " # . . # # # . . # ", "",
                              " # . . . . . . # # ", "", " # # # # # # . . . ", ""}),
                 QStringList{"7 5,2"});
    }

    void bandsOfAnyHeightGiveTheSameLeaks() {
        std::size_t found = 0;
        forEachSeed(150, [&](std::uint64_t seed) {
            const CompiledLevel compiled(
                randomLevel(seed, {.layout = static_cast<GridLayout>(seed % 5),
                                   .width = 5 + static_cast<int>(seed % 70),
                                   .height = 30,
                                   .roughPercent = static_cast<int>(seed % 40),
                                   .fencePercent = static_cast<int>(seed % 7) * 6}));
            const std::vector<Leak> whole = LeakAnalysis(compiled, 100).leaks();
            found += whole.size();
            QVERIFY(LeakAnalysis(compiled, 1 + (seed % 4)).leaks() == whole);
        });
        QVERIFY(found > 1000);
    }

    void closingLeakCreatesReportedEnclosure() { forEachSeed(300, checkEachLeakIsReal); }
    void noPenThatLacksOneFenceIsMissed() { forEachSeed(60, checkNoPenIsMissed); }
    void aPenThatLacksTwoFencesIsFound() { forEachSeed(60, checkTwoMissingFences); }
};

HEDGEROW_TEST(LeaksTest)

} // namespace hedgerow::test

#include "leaks_test.moc"
