#include "core/base/executor.h"
#include "core/model/compile/compiled_level.h"
#include "core/runtime/frontier.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/steps.h"
#include "core/runtime/tactics/threat.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QTest>
#include <thread>

namespace hedgerow::test {

/// Queries on boards that are large enough to be split into parts.
class CrewTest : public QObject {
    Q_OBJECT

    static Crew makeThreadPerPartCrew() {
        return {[](std::size_t count, const Crew::Work& work) {
            std::vector<std::thread> threads;
            for (std::size_t part = count; part-- > 0;) {
                threads.emplace_back(work, part);
            }
            std::ranges::for_each(threads, &std::thread::join);
        }};
    }

    static CompiledLevel makeDenseLevel(std::uint64_t seed, int units) {
        return CompiledLevel(randomLevel(seed, {.layout = randomRecipe(seed).layout,
                                                .width = 130,
                                                .height = 110,
                                                .roughPercent = 15,
                                                .fencePercent = 3,
                                                .units = units,
                                                .variedPercent = 1}));
    }

private slots:
    void nearestEnemiesAreTheSameWithAnyThreads() {
        for (const std::uint64_t seed : {0, 1, 5}) {
            const CompiledLevel compiled = makeDenseLevel(seed, 30000);
            const Board& board = compiled.board();
            QVERIFY(board.units().size() > 8000);
            for (const Metric metric : {Metric::Path, Metric::Euclidean}) {
                const NearestEnemies alone = findNearestEnemies(board, {metric});
                for (const Crew& crew : {getCrew(), makeThreadPerPartCrew()}) {
                    const NearestEnemies shared = findNearestEnemies(board, {metric}, crew);
                    for (const auto& [key, unit] : board.units()) {
                        QCOMPARE(shared.distanceOf(key), alone.distanceOf(key));
                        QVERIFY(std::ranges::equal(shared.enemiesOf(key), alone.enemiesOf(key)));
                    }
                }
            }
        }
    }

    void threatsAreTheSameWithAnyThreads() {
        const CompiledLevel compiled = makeDenseLevel(2, 2500);
        const Threats alone(compiled.board(), Alliance{1});
        const Threats shared(compiled.board(), Alliance{1}, makeThreadPerPartCrew());
        QVERIFY(alone.cells().size() > 1000);
        compiled.board().forEachCell([&](Cell cell) { QCOMPARE(shared.at(cell), alone.at(cell)); });
    }

    void exceptionInAnyPartPropagates() {
        for (const std::size_t failing : {0, 39}) {
            const auto work = [failing](std::size_t part) {
                if (part == failing) {
                    throw std::length_error("part");
                }
            };
            QVERIFY_THROWS_EXCEPTION(std::length_error, getCrew().forEach(40, work));
        }
    }

    void multiSourceSearchGivesMinimumCosts() {
        const GridShape shape{500, 500};
        const CompiledLevel compiled{Level(shape)};
        const Board& board = compiled.board();
        const Steps steps(board, SquareTopology{{shape}},
                          Mover::ignoringUnits(board.rulebook().defaultMovement));
        Frontier frontier(board.cellLimit());
        frontier.reset(steps.cheapest(), Cost::unlimited());
        for (int i = 0; i < 10'000; ++i) {
            frontier.start(shape.cellAt({(i % 100 * 5) + 2, (i / 100 * 5) + 2}));
        }
        int right = 0;
        frontier.run(steps, [&](const Reach& reach) {
            const Coord at = shape.coordOf(reach.cell);
            right += reach.cost == Cost::whole(std::abs((at.x % 5) - 2) + std::abs((at.y % 5) - 2))
                         ? 1
                         : 0;
            return Visit::Continue;
        });
        QCOMPARE(right, 250'000);
    }
};

HEDGEROW_TEST(CrewTest)

} // namespace hedgerow::test

#include "crew_test.moc"
