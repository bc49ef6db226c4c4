#include "app/formats/formats.h"
#include "core/validation/checks.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>

namespace hedgerow::test {

/// Runs the work of the editor's jobs on standard threads, whose synchronisation ThreadSanitizer
/// can observe.
class WorkersTest : public QObject {
    Q_OBJECT

    static QByteArray computeOutputs(const CompiledLevel& snapshot) {
        ExportOptions options{
            .analyses = {.balance = true},
            .picture = {.size = 200, .overlays = getOverlayNames(), .labelled = false}};
        options.picture.unit = snapshot.board().units().firstKey();
        QByteArray outputs;
        for (const Finding& finding : runChecks(snapshot)) {
            outputs += finding.message.toUtf8();
        }
        for (const char* name : {"a.json", "a.hedge", "a.png"}) {
            outputs += findExportFormatForPath(name)->write(snapshot, options, name);
        }
        return outputs;
    }

    /// Calls `visit(snapshot)` before each of `editCount` random edits to the level with `seed`.
    static void forEachState(std::uint64_t seed,
                             const std::function<void(const CompiledLevel&)>& visit) {
        constexpr int editCount = 6;
        Random random(seed);
        CompiledLevel compiled(randomLevel(seed));
        for (int index = 0; index < editCount; ++index) {
            visit(compiled);
            compiled.apply(randomPatch(random, compiled.level()));
        }
    }

private slots:
    void initTestCase() { registerPaintingFormats(); }

    void concurrentSnapshotsEqualSequentialResults() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            QByteArrayList expected;
            forEachState(seed,
                         [&](const CompiledLevel& state) { expected << computeOutputs(state); });
            // Otherwise a job that saw a later edit would go undetected.
            QVERIFY(expected.front() != expected.back());

            // Two jobs share each snapshot, whose lazily computed parts are not yet initialised.
            std::vector<std::future<QByteArray>> jobs;
            forEachState(seed, [&](const CompiledLevel& state) {
                jobs.push_back(std::async(std::launch::async, computeOutputs, state));
                jobs.push_back(std::async(std::launch::async, computeOutputs, state));
            });
            for (qsizetype index = 0; std::future<QByteArray>& job : jobs) {
                QCOMPARE(job.get(), expected[index++ / 2]);
            }
        }
    }
};

HEDGEROW_TEST(WorkersTest)

} // namespace hedgerow::test

#include "workers_test.moc"
