#include "app/formats/formats.h"
#include "core/formats/hedge/map_file.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QThread>

#ifdef Q_OS_LINUX

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hedgerow::test {

/// Saves that the operating system interrupts.
class SavingTest : public QObject {
    Q_OBJECT

    static constexpr auto mapVariable = "HEDGEROW_MAP_TO_SAVE";

    /// Returns the inode of `path`, or 0 if it does not exist.
    static ino_t getInode(const QString& path) {
        struct stat facts{};
        return stat(QFile::encodeName(path).constData(), &facts) == 0 ? facts.st_ino : 0;
    }

    static void openAndRaise(EditorFixture& editor, const QString& path) {
        QVERIFY(openFile(editor.getAssembly().files, path));
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
    }

    /// The main loop of the process to kill: alternately saves a raised and a flat map.
    static void saveInLoop(const QString& path) {
        EditorFixture editor;
        editor.getWindow().setUpdatesEnabled(false);
        editor.getAssembly().canvases.setViewOptions({});
        openAndRaise(editor, path);
        for (int round = 0; round < 200; ++round) {
            editor.runCommand("save");
            editor.runCommand(round % 2 == 0 ? "undo" : "redo");
        }
    }

    /// Waits until `process` has opened a new, possibly unnamed, file in the map's directory.
    static QString waitForNewFile(const QProcess& process, const QString& map) {
        const QString directory = QFileInfo(map).path() + '/';
        for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired(); QThread::usleep(50)) {
            const QDir open(QString("/proc/%1/fd").arg(process.processId()));
            for (const QFileInfo& file : open.entryInfoList(QDir::Files | QDir::System)) {
                if (const QString to = file.symLinkTarget();
                    to.startsWith(directory) && to != map) {
                    return file.filePath();
                }
            }
        }
        return {};
    }

    static void verifySaveFails(EditorFixture& editor, const QString& path) {
        const QByteArray before = readFile(path);
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+S");
        QVERIFY2(editor.getLastMessage().contains(path + ": cannot be written"),
                 qPrintable(editor.getLastMessage()));
        QVERIFY(editor.getWindow().isWindowModified());
        QCOMPARE(readFile(path), before);
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    static QString createSavedMap(const EditorFixture& editor) {
        QDir(editor.getTempPath(".")).mkdir("maps");
        saveMap(Level(GridShape{300, 300}), editor.getTempPath("maps/a.hedge"));
        return editor.getTempPath("maps/a.hedge");
    }

private slots:
    /// HEDGEROW_KILLS configures a longer run.
    void killDuringSaveLeavesOldOrNewFile() {
        if (qEnvironmentVariableIsSet(mapVariable)) {
            saveInLoop(qEnvironmentVariable(mapVariable));
            return;
        }
        const QTemporaryDir temporaryDirectory;
        const QDir directory(QFileInfo(temporaryDirectory.path()).canonicalFilePath() + "/maps");
        QVERIFY(directory.mkpath("."));
        const QString path = directory.filePath("map.hedge");
        Level level(GridShape{700, 700});
        const QByteArray flat = writeMap(level);
        applyPatch(level, {.heights = {{level.grid()->cellAt({0, 0}), 1, Height{1}}}});
        const QByteArray raised = writeMap(level);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(mapVariable, path);
        environment.insert("TMPDIR", temporaryDirectory.path());
        Random random(1);
        const int kills = std::max(qEnvironmentVariableIntValue("HEDGEROW_KILLS"), 4);
        int early = 0;
        qsizetype strayFiles = 0;
        for (int round = 0; round < kills; ++round) {
            QElapsedTimer timer;
            timer.start();
            writeFile(path, flat);
            const auto microseconds = static_cast<int>(timer.nsecsElapsed() / 1000);
            QProcess editor;
            editor.setProcessEnvironment(environment);
            editor.start(QCoreApplication::applicationFilePath(),
                         {"SavingTest", QTest::currentTestFunction()});
            QVERIFY(editor.waitForStarted());
            ino_t written = 0;
            while (written == 0) {
                const QString file = waitForNewFile(editor, path);
                QVERIFY(!file.isEmpty());
                written = getInode(file);
            }
            QThread::usleep(static_cast<unsigned long>(random.between(0, microseconds)));
            editor.kill();
            editor.waitForFinished();

            const QByteArray left = writeMap(openMap(path));
            QVERIFY(left == readFile(path) && (left == flat || left == raised));
            early += getInode(path) == written ? 0 : 1;
            for (const QFileInfo& file : directory.entryInfoList(QDir::Files | QDir::Hidden)) {
                strayFiles += file.filePath() != path && QFile::remove(file.filePath()) ? 1 : 0;
            }
        }
        qInfo("%d of %d kills came before the new file was in place; %lld left another file", early,
              kills, strayFiles);
    }

    void fullDiskPreservesFileAndEdits() {
        EditorFixture editor;
        const QString path = createSavedMap(editor);
        openAndRaise(editor, path);
        {
            // A file size limit interrupts a write, as a full disk does.
            rlimit original{};
            getrlimit(RLIMIT_FSIZE, &original);
            const rlimit small{50'000, original.rlim_max};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            const auto lift = qScopeGuard([&original] { setrlimit(RLIMIT_FSIZE, &original); });
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &small), 0);
            verifySaveFails(editor, path);
        }
        editor.pressKeys("Ctrl+S");
        QCOMPARE(readFile(path), editor.serializeMap());
    }

    void readOnlyDirectoryPreservesFileAndEdits() {
        EditorFixture editor;
        const QString path = createSavedMap(editor);
        openAndRaise(editor, path);
        const QByteArray directory = QFile::encodeName(editor.getTempPath("maps"));
        chmod(QFile::encodeName(editor.getTempPath(".")).constData(), 0755);
        chmod(directory.constData(), 0555);
        const uid_t user = geteuid();
        const auto restore = qScopeGuard([&] {
            std::ignore = seteuid(user);
            chmod(directory.constData(), 0755);
        });
        constexpr uid_t missingUnit = 65'534;
        if (user == 0 && seteuid(missingUnit) != 0) {
            QSKIP("No directory is read-only to this user.");
        }
        verifySaveFails(editor, path);
    }
};

HEDGEROW_TEST(SavingTest)

} // namespace hedgerow::test

#include "files_saving_test.moc"

#endif
