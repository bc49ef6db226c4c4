#include "core/analysis/balance/balance.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/analysis/reachability/reachability.h"
#include "core/base/executor.h"
#include "core/runtime/cancellation.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/progression/progression.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/battle.h"
#include "core/validation/checks.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

#include <latch>

namespace hedgerow::test {

class SearchCancellationTest : public QObject {
    Q_OBJECT

    /// Two enemies in opposite corners, with a wall around the second.
    static CompiledLevel makeLevel() {
        const GridShape shape{200, 200};
        Level level(shape);
        level.units.add({"red", TeamKey{1}, shape.cellAt({0, 0})});
        level.units.add({"blue", TeamKey{2}, shape.cellAt({199, 199})});
        for (const Coord at : {Coord{198, 199}, Coord{199, 198}}) {
            level.terrain.edit(indexOf(shape.cellAt(at))) =
                findKeyByName(level.tables.terrains, "rock");
        }
        return CompiledLevel(level);
    }

    static inline std::atomic<int> pollCount;
    static inline int cancelAtPoll;

    /// Runs `query` with a hook that throws at poll number `cancelAt`, and returns the poll count.
    static int countPolls(const std::function<void()>& query, int cancelAt = INT_MAX) {
        pollCount = 0;
        cancelAtPoll = cancelAt;
        const CancellationHook previous = setCancellationHook([] {
            if (++pollCount >= cancelAtPoll) {
                throw JobCancelled();
            }
        });
        const auto restore = qScopeGuard([previous] { setCancellationHook(previous); });
        query();
        return pollCount;
    }

private slots:
    void wholeBoardSearchesPollAndStop() {
        const CompiledLevel compiled = makeLevel();
        const Board& board = compiled.board();
        const BoardUnit& unit = board.units()[UnitKey{1}];
        const Cell goal = board.units()[UnitKey{2}].cell;
        const Mover mover = Mover::ignoringUnits(*unit.movement);
        const std::vector<std::function<void()>> queries{
            [&] {
                std::ignore = RangeSearch(board).reachable(mover, unit.cell, Cost::unlimited());
            },
            [&] { std::ignore = PathSearch(board, mover).find(unit.cell, goal); },
            [&] {
                std::ignore = findReachableCells(board, getMovementGroup({.unit = &unit}),
                                                 SearchDirection::Forward);
            },
            [&] { std::ignore = findProgression(board, unit, goal); },
            [&] { std::ignore = simulateBattles(board, {1, 1}); },
            [&] { std::ignore = measureBalance(compiled); },
            [&] { std::ignore = findFirstContact(board); },
        };
        const int minPollCount = 39'000 / CancellationPoller::interval;
        for (const auto& query : queries) {
            QVERIFY(countPolls(query) >= minPollCount);
            QVERIFY_THROWS_EXCEPTION(JobCancelled, countPolls(query, 5));
            QCOMPARE(pollCount.load(), 5);
        }
    }

    void searchIsReusableAfterCancellation() {
        const CompiledLevel compiled = makeLevel();
        const BoardUnit& unit = compiled.board().units()[UnitKey{1}];
        RangeSearch search(compiled.board());
        const auto countCells = [&] {
            return search.reachable(Mover::of(unit), unit.cell, Cost::unlimited()).size();
        };
        QVERIFY_THROWS_EXCEPTION(JobCancelled, countPolls(countCells, 3));
        QCOMPARE(countCells(), 39'997U);
    }

    void cancellingJobStopsItsChecksAndBalance() {
        const CompiledLevel compiled = makeLevel();
        const std::vector<std::function<void()>> queries{
            [&] { std::ignore = runChecks(compiled); },
            [&] { std::ignore = measureBalance(compiled); }};
        for (const auto& query : queries) {
            std::latch started(1);
            std::latch cancelled(1);
            bool hasStopped = false;
            Job job(
                [&] {
                    started.count_down();
                    cancelled.wait();
                    try {
                        query();
                    } catch (const JobCancelled&) {
                        hasStopped = true;
                    }
                },
                nullptr);
            started.wait();
            job.cancel();
            cancelled.count_down();
            waitForAllJobs();
            QVERIFY(hasStopped);
        }
    }
};

HEDGEROW_TEST(SearchCancellationTest)

} // namespace hedgerow::test

#include "cancellation_test.moc"
