#include "app/editor/framework/background.h"
#include "app/editor/framework/coalescing_job.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/app/editor/job_probe.h"
#include "tests/support/suite.h"

#include <QProgressDialog>
#include <QPushButton>

namespace hedgerow::test {

class JobsTest : public QObject {
    Q_OBJECT

    /// Returns work that blocks on `probe`, and then returns `value`.
    static std::function<int()> createWork(const std::shared_ptr<JobProbe>& probe, int value) {
        return [probe, value] {
            probe->block();
            return value;
        };
    }

    /// Calls `handler` once, when a progress dialog with a known total is open.
    static void onProgressDialog(QTimer& timer,
                                 const std::function<void(QProgressDialog&)>& handler) {
        timer.callOnTimeout([&timer, handler] {
            auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->maximum() > 0) {
                timer.stop();
                handler(*dialog);
            }
        });
        timer.start(5);
    }

private slots:
    void deliversRunningAndLastQueuedResult() {
        QList<int> results;
        CoalescingJob<int> job([&](int value) { results << value; });
        const auto probe = std::make_shared<JobProbe>();
        for (int value = 1; value <= 4; ++value) {
            job.start(createWork(probe, value));
        }
        probe->isReleased = true;
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(results, (QList{1, 4}));
        QCOMPARE(probe->startCount, 2);
    }

    void restartStopsRunningWork() {
        QList<int> results;
        CoalescingJob<int> job([&](int value) { results << value; });
        const auto probe = std::make_shared<JobProbe>();
        job.start(createWork(probe, 1));
        QTRY_COMPARE(probe->startCount, 1);
        job.restart([] { return 2; });
        QTRY_COMPARE(results, QList{2});
        QCOMPARE(probe->cancelCount, 1);
    }

    void cancelDiscardsFinishedButUndeliveredResult() {
        QList<int> results;
        CoalescingJob<int> job([&](int value) { results << value; });
        job.start([] { return 1; });
        waitForAllJobs();
        job.cancel();
        QVERIFY(!job.isBusy());
        job.start([] { return 2; });
        QTRY_COMPARE(results, QList{2});
    }

    void destructionStopsRunningWork() {
        const auto probe = std::make_shared<JobProbe>();
        {
            CoalescingJob<int> job([](int) { QFAIL("a destroyed job delivered a result"); });
            job.start(createWork(probe, 1));
            QTRY_COMPARE(probe->startCount, 1);
        }
        QTRY_COMPARE(probe->cancelCount, 1);
    }

    void continuesAfterWorkThrows() {
        QList<int> results;
        CoalescingJob<int> job([&](int value) { results << value; });
        job.start([]() -> int { throw std::bad_alloc(); });
        job.start([] { return 2; });
        QTRY_COMPARE(results, QList{2});
    }

    void modalJobRethrowsError() {
        const auto fail = []() -> int { throw UserError("invalid"); };
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = runWithProgress(nullptr, {}, fail));
    }

    void cancelButtonStopsEditAndLeavesDocumentUnchanged() {
        EditorFixture editor(Level(GridShape{2, 1}));
        const auto probe = std::make_shared<JobProbe>();
        double shownFraction = 0;
        QTimer timer;
        onProgressDialog(timer, [&](QProgressDialog& dialog) {
            shownFraction = static_cast<double>(dialog.value()) / dialog.maximum();
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
        const auto createPatch = [probe](const CompiledLevel&) {
            reportProgress({1, 4});
            probe->block();
            return Patch{.heights = {{Cell{}, 1, Height{1}}}};
        };
        QVERIFY(!editWithProgress(&editor.getWindow(), editor.getDocument(), "Edit", createPatch));
        QCOMPARE(shownFraction, 0.25);
        QTRY_COMPARE(probe->cancelCount, 1);
        QCOMPARE(editor.getDocument().getHistory().count(), 0);
    }

    void uncancellableJobSurvivesClosedDialog() {
        const auto probe = std::make_shared<JobProbe>();
        QTimer timer;
        onProgressDialog(timer, [&](QProgressDialog& dialog) {
            dialog.close();
            QTimer::singleShot(0, [probe] { probe->isReleased = true; });
        });
        const auto work = [probe] {
            reportProgress({0, 1});
            probe->block();
        };
        QVERIFY(runModalJob(nullptr, "Saving", work, Cancellation::Forbidden));
        QCOMPARE(probe->cancelCount, 0);
    }
};

HEDGEROW_TEST(JobsTest)

} // namespace hedgerow::test

#include "jobs_test.moc"
