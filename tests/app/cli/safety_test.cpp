#include "tests/app/cli/cli_fixture.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace hedgerow::test {

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    /// The kernel kills the process with SIGXFSZ at a chosen byte of its output, so every kill
    /// interrupts a write. HEDGEROW_KILLS sets a larger number of kills.
    void killDuringWriteLeavesOldFile() {
#ifdef Q_OS_UNIX
        const CliFixture cli;
        const QByteArray oldBytes = writeMap(randomLevel(1));
        const QByteArray newBytes = writeMap(Level(GridShape{300, 200}));
        cli.write("source.hedge", newBytes);
        cli.write("target.hedge", oldBytes);
        const auto exportWithSizeLimit = [&](qsizetype byteCount) {
            return runCli({"export", cli.getPath("source.hedge"), "-o", cli.getPath("target.hedge"),
                           "--replace"},
                          [byteCount](QProcess& process) {
                              process.setChildProcessModifier([byteCount] {
                                  const rlimit size{static_cast<rlim_t>(byteCount),
                                                    static_cast<rlim_t>(byteCount)};
                                  const rlimit noCoreDump{0, 0};
                                  std::signal(SIGXFSZ, SIG_DFL);
                                  setrlimit(RLIMIT_CORE, &noCoreDump);
                                  setrlimit(RLIMIT_FSIZE, &size);
                              });
                          })
                .status;
        };
        const int killCount = std::max(qEnvironmentVariableIntValue("HEDGEROW_KILLS"), 10);
        for (int index = 0; index < killCount; ++index) {
            QCOMPARE(exportWithSizeLimit((newBytes.size() - 1) * index / (killCount - 1)), -1);
            QCOMPARE(cli.read("target.hedge"), oldBytes);
        }
        // With one byte more it finishes, so the kills came from this file and no other.
        QCOMPARE(exportWithSizeLimit(newBytes.size()), 0);
        QCOMPARE(cli.read("target.hedge"), newBytes);
#else
        QSKIP("This system cannot limit the size of files.");
#endif
    }
};

HEDGEROW_TEST(SafetyTest)

} // namespace hedgerow::test

#include "safety_test.moc"
