#include "app/formats/formats.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace hedgerow::test {

class MapIoTest : public QObject {
    Q_OBJECT

private slots:
    void failedSavePreservesOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir directory;
        const QString path = directory.filePath("map.hedge");
        writeFile(path, "old");
        // A small file fails when its buffer is flushed, and a large one as it is written.
        for (const int side : {8, 400}) {
            const QString error = getErrorMessage([&] {
                rlimit original{};
                getrlimit(RLIMIT_FSIZE, &original);
                const rlimit tight{100, original.rlim_max};
                const auto handler = std::signal(SIGXFSZ, SIG_IGN);
                const auto restore = qScopeGuard([&] {
                    setrlimit(RLIMIT_FSIZE, &original);
                    std::signal(SIGXFSZ, handler);
                });
                setrlimit(RLIMIT_FSIZE, &tight);
                saveMap(Level(GridShape{side, side}), path);
            });
            QVERIFY2(error.startsWith(path + ": cannot be written"), qPrintable(error));
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden),
                     QStringList{"map.hedge"});
        }
#else
        QSKIP("This system cannot limit the size of files.");
#endif
    }

    void oversizedFileIsRejected() {
        const QTemporaryDir directory;
        QFile file(directory.filePath("huge.hedge"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileSize + 1));
        QVERIFY(getErrorMessage([&] { return openMap(file.fileName()); }).contains("512 MiB"));
    }

    void foreignMapIsNeverOverwritten() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("arena.MAP");
        const QByteArray source = "type octile\nheight 1\nwidth 2\nmap\n.@\n";
        writeFile(path, source);
        const Level level = openMap(path);
        QCOMPARE(*level.grid(), (GridShape{2, 1}));
        QVERIFY(getErrorMessage([&] { saveMap(level, path); }).contains(".hedge"));
        QCOMPARE(readFile(path), source);
    }

    void exportNeverReplacesItsInput() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("map.json");
        saveMap(Level(), path);
        const QString error = getErrorMessage([&] {
            return prepareExport(CompiledLevel(),
                                 {directory.filePath("./map.json"), &getExportFormats().front()},
                                 {path});
        });
        QVERIFY(error.contains("own file"));
        QCOMPARE(readFile(path), writeMap(Level()));
    }
};

HEDGEROW_TEST(MapIoTest)

} // namespace hedgerow::test

#include "map_io_test.moc"
