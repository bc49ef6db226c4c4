#include "app/formats/formats.h"
#include "core/formats/tiled/write_tiled.h"
#include "tests/support/art_directory.h"
#include "tests/support/review_maps.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace hedgerow::test {

/// Every way in which the command line writes a file. A row has its words, in which `OUT` stands
/// for that file and `@name` for another in the same directory.
class WritersTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> directory_;
    QString output_;
    QByteArray oldBytes_;

    [[nodiscard]] QString getPath(const QString& name) const { return directory_->filePath(name); }

    [[nodiscard]] CliRun run(const QString& words,
                             const std::function<void(QProcess&)>& prepare = {}) const {
        QStringList arguments = words.split(' ');
        for (QString& word : arguments) {
            word = word == "OUT" ? output_ : word.startsWith('@') ? getPath(word.mid(1)) : word;
        }
        return runCli(arguments, prepare);
    }

    [[nodiscard]] QMap<QString, QByteArray> contents() const {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file :
             QDir(directory_->path()).entryInfoList(QDir::Files | QDir::Hidden)) {
            files[file.fileName()] = readFile(file.filePath());
        }
        return files;
    }

    void verifyFailsWithoutChanges(const QString& words, const char* reason,
                                   const std::function<void(QProcess&)>& prepare = {}) const {
        const auto before = contents();
        const CliRun failed = run(words, prepare);
        QVERIFY2(failed.status == 2 && failed.errors.contains(reason),
                 qPrintable(words + ": " + failed.errors));
        QVERIFY2(contents() == before, qPrintable(words));
    }

    static void addWriters() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("extension");
        const auto row = [](const QString& words, const QString& extension) {
            QTest::newRow(qPrintable(words)) << words << extension;
        };
        registerPaintingFormats();
        for (const ExportFormat& format : getExportFormats()) {
            row("export @map.hedge -o OUT --replace --format " + format.name, format.extension);
        }
        row("export @map.hedge -o @map.hbin --depfile OUT", "d");
        row("render @map.hedge -o OUT --overlay voronoi", "png");
        row("check @map.hedge --junit OUT", "xml");
        row("check @map.hedge --html OUT", "html");
        row("diff @map.hedge @map.hedge --picture OUT", "png");
        row("merge @map.hedge @map.hedge @map.hedge -o OUT --replace", "hedge");
        row("scatter @map.hedge --count 3 -o OUT --replace", "hedge");
        row("import @places.csv -o OUT --replace", "hedge");
        row("import @matrix.csv --as occupancy -o OUT --replace", "hedge");
        row("import @tiled.tmx -o OUT --replace", "hedge");
        row("import @tiled.tmx -o @tiled.hedge --replace --save-mapping OUT", "hedgemapping");
    }

    /// Puts an older file in the way of the row's writer, and returns its words.
    QString startRow() {
        QFETCH(const QString, words);
        QFETCH(const QString, extension);
        output_ = getPath("für das Spiel." + extension);
        // An output stays recognisable with a further line break, and differs from a new one.
        QTest::qVerify(run(words).status == 0, "the first run succeeds", "", __FILE__, __LINE__);
        oldBytes_ = readFile(output_) + '\n';
        writeFile(output_, oldBytes_);
        return words;
    }

private slots:
    void init() {
        directory_.emplace(QDir::temp().filePath("Über große Karten XXXXXX"));
        QFile::copy(ArtDirectory().getPath("sheet.png"), getPath("sheet.png"));
        writeFile(getPath("rules.json"), R"({"unitTypes": [{"name": "goat", "move": 2.5}]})");
        const QString fields =
            "'ruleset': 'rules.json', 'projection': {'kind': 'mercator', 'center': [1.5, 2], "
            "'scale': 1, 'origin': [0, 0]}, 'points': [{'id': 'a', 'at': [0.25, 1.5], "
            "'properties': {'notes': {'file': 'a.txt'}}}], 'layers': [{'name': 'sketch', 'kind': "
            "'reference', 'image': 'sheet.png'}], ";
        writeFile(getPath("map.hedge"),
                  makeMapBytes(makeGridJson(".f. ...", fields + makeUnitsJson("u:red:0,0:1.5"))));
        writeFile(getPath("places.csv"), "name,lat,lon\nA,45.5,7.25\nB,44,8.125\n");
        writeFile(getPath("matrix.csv"), "0,1\n2.0,0\n");
        writeFile(getPath("set.json"), R"({"name": "s", "tilewidth": 8, "tileheight": 8})");
        writeFile(getPath("tiled.tmx"),
                  makeTmx("width='2' height='1'",
                          "<tileset firstgid='99' source='set.json'/><objectgroup><object id='1' "
                          "x='2.5' y='4.25'/></objectgroup>"));
    }

    void outputIsIndependentOfLocaleAndWorkingDirectory_data() { addWriters(); }
    void outputIsIndependentOfLocaleAndWorkingDirectory() {
        const QString words = startRow();
        const auto getOutputIn = [&](const char* locale, const QString& directory) {
            const CliRun done = run(words, [&](QProcess& process) {
                QProcessEnvironment environment = process.processEnvironment();
                environment.insert("LC_ALL", locale);
                environment.insert("LANGUAGE", "en"); // Reports are translated.
                process.setProcessEnvironment(environment);
                process.setWorkingDirectory(directory);
            });
            return done.status == 0 ? readFile(output_) : (locale + done.errors).toUtf8();
        };
        const QByteArray original = getOutputIn("C.UTF-8", directory_->path());
        QCOMPARE(getOutputIn("de_DE.UTF-8", QDir::tempPath()), original);
        QCOMPARE(getOutputIn("C", QDir::tempPath()), original);
    }

    void inputsAreNeverOverwritten() {
        for (const char* words : {
                 "export @map.hedge -o @./map.hedge --format json --replace",
                 "export @map.hedge -o @rules.json",
                 "export @map.hedge -o @a.hbin --depfile @map.hedge",
                 "export @tiled.tmx -o @tiled.tmx --format json --replace",
                 "export @tiled.tmx -o @set.json",
                 "render @map.hedge -o @sheet.png",
                 "check @map.hedge --junit @rules.json",
                 "check @ --html @map.hedge",
                 "diff @map.hedge @map.hedge --picture @sheet.png",
                 "merge @map.hedge @map.hedge @map.hedge -o @rules.json",
                 "scatter @map.hedge -o @rules.json",
                 "import @places.csv -o @places.csv --replace",
                 "import @tiled.tmx -o @set.json --replace",
                 "import @tiled.tmx -o @a.hedge --save-mapping @tiled.tmx",
             }) {
            verifyFailsWithoutChanges(words, "own files");
        }
        QCOMPARE(run("import @tiled.tmx -o @tiled.hedge --save-mapping @mapping.json").status, 0);
        verifyFailsWithoutChanges("export @tiled.tmx --mapping @mapping.json -o @mapping.json",
                                  "own files");
        verifyFailsWithoutChanges("export @ --mapping @mapping.json -o @ --format hbin",
                                  "two results");
        verifyFailsWithoutChanges("export @map.hedge -o @a.hbin --depfile @a.hbin", "two results");
        verifyFailsWithoutChanges("check @map.hedge --junit @a --html @a", "two results");
    }

    void multipleOutputsAreAtomic() {
        QVERIFY(QDir().mkdir(TerrainAtlas::getImagePath(getPath("a.tmx"))));
        for (const char* words :
             {"export @map.hedge -o @a.tmx", "export @map.hedge -o @a.hbin --depfile @none/a.d",
              "check @map.hedge --junit @a.xml --html @none/a.html",
              "import @tiled.tmx -o @a.hedge --save-mapping @none/a"}) {
            verifyFailsWithoutChanges(words, "cannot be written");
        }
    }

    void depfileListsEveryInput() {
        QCOMPARE(run("export @tiled.tmx -o @a.hbin --depfile @a.d").status, 0);
        for (const char* name : {"/a.hbin:", "/tiled.tmx", "/set.json", "/sheet.png"}) {
            QVERIFY2(readFile(getPath("a.d")).contains(name), name);
        }
    }

#ifdef Q_OS_UNIX
    void writePreservesLinksAndPermissions_data() { addWriters(); }
    void writePreservesLinksAndPermissions() {
        const QString words = startRow();
        const QString real = getPath("real");
        QVERIFY(QFile::rename(output_, real) && QFile::link(real, output_));
        QVERIFY(
            QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions before = QFile::permissions(real);
        QCOMPARE(run(words).status, 0);
        QVERIFY(QFileInfo(output_).isSymLink());
        QVERIFY(readFile(real) != oldBytes_);
        QCOMPARE(QFile::permissions(real), before);
    }

    void inputIsRecognisedThroughLink() {
        QVERIFY(QFile::link(getPath("map.hedge"), getPath("link.json")));
        verifyFailsWithoutChanges("export @map.hedge -o @link.json", "own files");
    }

    void fullDiskPreservesOldFile_data() { addWriters(); }
    void fullDiskPreservesOldFile() {
        verifyFailsWithoutChanges(startRow(), "cannot be written", [](QProcess& process) {
            process.setChildProcessModifier([] {
                const rlimit sizeLimit{4, 4};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &sizeLimit);
            });
        });
    }

    void readOnlyDirectoryPreservesOldFile_data() { addWriters(); }
    void readOnlyDirectoryPreservesOldFile() {
        const QString words = startRow();
        const auto dropPrivileges = []([[maybe_unused]] QProcess& process) {
#ifdef Q_OS_LINUX
            process.setChildProcessModifier(
                [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
#endif
        };
        const QFile::Permissions original = QFile::permissions(directory_->path());
        const auto restore =
            qScopeGuard([&] { QFile::setPermissions(directory_->path(), original); });
        QVERIFY(QFile::setPermissions(directory_->path(), QFile::ReadOwner | QFile::ExeOwner));
        QProcess probe;
        dropPrivileges(probe);
        probe.start("touch", {getPath("probe")});
        if (probe.waitForFinished() && probe.exitCode() == 0) {
            QSKIP("This user may write anywhere.");
        }
        verifyFailsWithoutChanges(words, "cannot be written", dropPrivileges);
    }

    void pipeIsWrittenToAndNotReplaced() {
        const QByteArray path = QFile::encodeName(getPath("pipe"));
        QCOMPARE(mkfifo(path.constData(), S_IRUSR | S_IWUSR), 0);
        QFile pipe;
        QVERIFY(pipe.open(::open(path.constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                          QFile::AutoCloseHandle));
        QCOMPARE(run("export @map.hedge -o @pipe --format csv").status, 0);
        QCOMPARE(pipe.readAll(), "1,0,0\n0,0,0\n");
    }
#endif
};

HEDGEROW_TEST(WritersTest)

} // namespace hedgerow::test

#include "writers_test.moc"
