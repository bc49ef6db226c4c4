#include "tests/support/review_maps.h"
#include "tests/support/run_cli.h"

#include <QImage>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace hedgerow::test {

class ReviewCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> directory_;

    [[nodiscard]] QString getPath(const QString& name) const { return directory_->filePath(name); }

    QString put(const QString& name, const QString& fields) {
        QFileInfo(getPath(name)).dir().mkpath(".");
        writeFile(getPath(name), makeMapBytes(fields));
        return getPath(name);
    }

    int git(const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
        environment.remove("GIT_DIR");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(directory_->path());
        process.start("git",
                      QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} +
                          arguments);
        return process.waitForFinished() ? process.exitCode() : -1;
    }

private slots:
    void init() { directory_.emplace(); }

    void examplesPassStrictCheck() {
        const CliRun run = runCli(
            {"check", "--strict", sourcePath("resources/examples"), sourcePath("docs/examples")});
        QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
    }

    void exitStatusReflectsFindings() {
        put("maps/good.hedge", makeGridJson(".."));
        const QString stuck =
            put("maps/deep/stuck.hedge", makeGridJson(".~", makeUnitsJson("a:red:0,0")));
        QCOMPARE(runCli({"check", getPath("maps")}).status, 0);
        const CliRun strict = runCli({"check", getPath("maps"), "--strict", "--json"});
        QCOMPARE(strict.status, 1);
        const QJsonValue finding = strict.json()["findings"][0];
        QCOMPARE(finding["file"], stuck);
        QCOMPARE(finding["check"], "stuck-unit");
        QCOMPARE(finding["severity"], "warning");
        QCOMPARE(finding["cells"][0], (QJsonArray{0, 0}));
        QCOMPARE(runCli({"check", put("wet.hedge", makeGridJson("~.", makeUnitsJson("a:red:0,0")))})
                     .status,
                 1);

        put("maps/broken.hedge", "'board': 3");
        const CliRun broken = runCli({"check", getPath("maps"), "--junit", getPath("report.xml")});
        QCOMPARE(broken.status, 2);
        QVERIFY(broken.errors.contains("broken.hedge:1:") &&
                broken.output.contains("[stuck-unit]"));
        QVERIFY(readFile(getPath("report.xml")).contains("<error "));
        QCOMPARE(runCli({"check", stuck, "--html", stuck}).status, 2);
    }

    void reportsKeepNamesAsText() {
        const QString map =
            put("wet.hedge", makeGridJson("~.", makeUnitsJson("<b>&%1\\u0001:red:0,0")));
        QCOMPARE(
            runCli({"check", map, "--junit", getPath("r.xml"), "--html", getPath("r.html")}).status,
            1);
        QStringList failures;
        QXmlStreamReader xml(readFile(getPath("r.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"failure") {
                failures << xml.readElementText();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0].contains("\"<b>&%1\""));
        const QString page = readFile(getPath("r.html"));
        QVERIFY(page.contains("&lt;b&gt;&amp;%1"));
        QVERIFY(!QImage::fromData(QByteArray::fromBase64(
                                      page.section("base64,", 1).section('"', 0, 0).toLatin1()))
                     .isNull());
    }

    void diffSetsStatusAndWritesPicture() {
        const QString before = put("old.hedge", makeGridJson("...", makeUnitsJson("a:red:0,0")));
        const QString after = put("new.hedge", makeGridJson("...", makeUnitsJson("a:red:1,0")));
        QCOMPARE(runCli({"diff", after, after, "--picture", getPath("same.png")}).status, 0);
        const CliRun run =
            runCli({"diff", before, after, "--json", "--picture", getPath("moved.png")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["changes"][0]["message"], "unit a: at 0,0 → 1,0");
        QCOMPARE(run.json()["changes"][0]["old"]["at"], (QJsonArray{0, 0}));
        const QImage same(getPath("same.png"));
        const QImage moved(getPath("moved.png"));
        QVERIFY(same.pixel(100, 100) != moved.pixel(100, 100));
        QCOMPARE(same.pixel(900, 100), moved.pixel(900, 100));
    }

    void directoryExportIsIndependentOfJobCount() {
        for (const char* format : {"hbin", "json"}) {
            for (const char* jobs : {"1", "4"}) {
                const CliRun run = runCli({"export", sourcePath("tests/data/cases"), "--format",
                                           format, "-o", getPath(jobs), "--jobs", jobs});
                QCOMPARE(run.status, 0);
                QVERIFY(run.errors.contains("[12/12]"));
            }
        }
        const QStringList names = QDir(getPath("1")).entryList(QDir::Files);
        QCOMPARE(names.size(), 24);
        for (const QString& name : names) {
            QCOMPARE(readFile(getPath("1/" + name)), readFile(getPath("4/" + name)));
        }
    }

    void directoryWithInvalidMapExportsNothing() {
        put("maps/deep/a.hedge", makeGridJson(".."));
        const QString broken = put("maps/b.hedge", "'board': 3");
        const QStringList command{"export", getPath("maps"), "--format", "hbin",
                                  "-o",     getPath("out")};
        QCOMPARE(runCli(command).status, 2);
        QVERIFY(!QFile::exists(getPath("out")));
        QFile::remove(broken);
        QCOMPARE(runCli(command).status, 0);
        QVERIFY(QFile::exists(getPath("out/deep/a.hbin")));
    }

    void gitMergesThroughTheDriver() {
        if (QStandardPaths::findExecutable("git").isEmpty()) {
            QSKIP("git is not installed");
        }
        const auto commit = [this](const QString& branch, const QString& row) {
            git({"checkout", "-b", branch, "main"});
            put("maps/camp.hedge", makeGridJson(row, "'ruleset': '../game.hedgerules'"));
            git({"add", "."});
            QCOMPARE(git({"commit", "-m", row}), 0);
        };
        writeFile(getPath(".gitattributes"), "*.hedge merge=hedgerow\n");
        writeFile(getPath("game.hedgerules"), R"({"rules": {"diagonals": "both"}})");
        QCOMPARE(git({"init", "-b", "main"}), 0);
        git({"config", "merge.hedgerow.driver",
             '"' + QCoreApplication::applicationDirPath() +
                 "/hedgerow-cli\" merge %O %A %B -o %A --path %P"});
        commit("main", "....");
        commit("wet", "...~");
        commit("rocky", "#...");
        commit("wooded", "f...");
        const QString map = getPath("maps/camp.hedge");
        QCOMPARE(git({"merge", "wet", "--no-edit"}), 0);
        QVERIFY(readFile(map).contains("\"f..~\"") &&
                readFile(map).contains("\"../game.hedgerules\""));

        QCOMPARE(git({"merge", "rocky", "--no-edit"}), 1);
        QCOMPARE(runCli({"check", map, "--json"}).json()["findings"][0]["message"],
                 "Ours: terrain forest. Theirs: terrain rock.");
        QCOMPARE(runCli({"export", map, "-o", getPath("camp.json")}).status, 2);
        QVERIFY(!QFile::exists(getPath("camp.json")));
    }
};

HEDGEROW_TEST(ReviewCommandsTest)

} // namespace hedgerow::test

#include "review_commands_test.moc"
