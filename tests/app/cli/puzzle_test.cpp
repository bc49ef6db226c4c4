#include "core/analysis/gravity/gravity_puzzle.h"
#include "core/operations/provinces/scatter.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

class PuzzleTest : public QObject {
    Q_OBJECT

    static CompiledLevel scattered(std::uint32_t seed) {
        CompiledLevel compiled(Level(VoronoiShape{{{}, {216'000, 384'000}}}));
        compiled.apply(getOrThrow(scatterPoints(
            compiled, {60, Cost::whole(26), seed, {TerrainKey{1}, TerrainKey{2}, TerrainKey{3}}})));
        return compiled;
    }

private slots:
    void scatterKeepsSpacingAndIsDeterministic() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            const Level level = scattered(seed).level();
            const Level again = scattered(seed).level();
            QCOMPARE(level.points.size(), 60U);
            for (const auto& [key, point] : level.points) {
                QCOMPARE(again.points[key].at, point.at);
                QVERIFY(level.bounds().contains(point.at));
                for (const auto& [otherKey, other] : level.points) {
                    QVERIFY(key == otherKey ||
                            (Segment{toVec(point.at), toVec(other.at)}.length() >= 26));
                }
            }
        }
    }

    void scatterRejectsExcessCount() {
        const PatchResult patch =
            scatterPoints(scattered(1), {500, Cost::whole(26), 1, {TerrainKey{1}}});
        QVERIFY(!patch && patch.error().code == ErrorCode::LimitExceeded);
        QVERIFY(patch.error().message.contains(QRegularExpression(R"(room for about \d\d?\.)")));
    }

    void relaxMovesUnpinnedPointsToCentroids() {
        Level level = scattered(2).level();
        level.points.edit(PointKey{7}).pinned = true;
        CompiledLevel compiled(level);
        const CompiledLevel before = compiled;
        compiled.apply(getOrThrow(relaxPoints(compiled, 1, {})));
        const CellAnalysis survey(before);
        for (const auto& [key, point] : compiled.level().points) {
            const Vec goal = point.pinned ? toVec(level.points[key].at) : survey.getCentroid(key);
            QVERIFY((Segment{goal, toVec(point.at)}.length() < 0.002));
        }
    }

    void gravityConservesPiecesAndReachesFixedPoint() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            const CompiledLevel compiled = scattered(seed);
            const CellAnalysis survey(compiled);
            GravityPuzzle puzzle(compiled, 5);
            std::size_t left = 60;
            for (const PointKey clicked : survey.points()) {
                const std::size_t group = puzzle.findGroup(cellOf(clicked)).size();
                left -= puzzle.click(cellOf(clicked)) ? group : 0;
                puzzle.runUntilStable();
            }
            QCOMPARE(puzzle.clicks(), 5);
            const auto holds = [&](PointKey point) {
                return puzzle.getPiece(cellOf(point)) != TerrainKey::None;
            };
            QCOMPARE(static_cast<std::size_t>(std::ranges::count_if(survey.points(), holds)), left);
            for (const PointKey point : survey.points()) {
                for (const Neighbour& below : survey.getNeighbours(point)) {
                    QVERIFY(!holds(point) || !below.receivesFlow || holds(below.point));
                }
            }
        }
    }
};

HEDGEROW_TEST(PuzzleTest)

} // namespace hedgerow::test

#include "puzzle_test.moc"
