#include "core/base/files.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class CommandsTest : public QObject {
    Q_OBJECT

    const QString grid_ = sourcePath("tests/data/maps/grid.hedge");
    const QString voronoi_ = sourcePath("tests/data/maps/voronoi.hedge");

private slots:
    void infoCountsObjects() {
        const CliRun run = runCli({"info", grid_, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.json()["board"]["kind"], "square");
        for (const auto& [key, count] :
             {std::pair("cells", 12), {"units", 3}, {"fences", 4}, {"points", 2}}) {
            QCOMPARE(run.json()["counts"][key], count);
        }
    }

    void warningsGoToStandardError() {
        const CliRun run = runCli({"info", voronoi_, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["counts"]["cells"], 3);
        QVERIFY(run.errors.contains("warning: " + voronoi_ + ": Point \"twin\" has no cell"));
    }

    void textOutputIsAligned() {
        QCOMPARE(runCli({"nearest", grid_}).output, "Unit   Distance  Enemies\n"
                                                    "scout  3         guard\n"
                                                    "guard  3         scout\n");
        QVERIFY(runCli({"range", voronoi_, "--unit", "u"}).output.endsWith("u     1      b=2\n"));
        QVERIFY(runCli({"cells", voronoi_}).output.contains("a   Forlì  100   -5,5"));
    }

    void controlCharactersAreReplaced() {
        const QTemporaryDir directory;
        const QString map = directory.filePath("città.hedge");
        writeFile(map, readFile(grid_).replace("scout", "\\u001b[2J"));
        const QString output = runCli({"nearest", map}).output;
        QVERIFY(output.contains("[2J") && !output.contains('\x1b'));
    }

    void withinIsInclusive() {
        const auto distanceWithin = [&](const QString& limit) {
            return runCli({"nearest", grid_, "--unit", "guard", "--within", limit, "--json"})
                .json()["units"][0]["distance"];
        };
        QCOMPARE(distanceWithin("3"), 3);
        QVERIFY(distanceWithin("2.999").isNull());
    }

    void deadUnitHasNoResult() {
        const CliRun run = runCli({"range", grid_, "--unit", "fallen", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["units"], QJsonValue(QJsonArray()));
        QVERIFY(run.errors.contains("dead"));
    }

    void exportAppliesFormatAndWithoutOptions() {
        const QTemporaryDir directory;
        const QString file = directory.filePath("level.txt");
        QCOMPARE(
            runCli({"export", "--without", "ranges,cells", grid_, "--format", "json", "-o", file})
                .status,
            0);
        const QJsonObject game = QJsonDocument::fromJson(readFile(file)).object();
        QVERIFY(game.contains("nearest") && !game.contains("ranges") && !game.contains("cells"));
    }

    void renderAppliesOverlayAndSizeOptions() {
        const QTemporaryDir directory;
        const QString map = sourcePath("tests/data/cases/voronoi-0.hedge");
        const auto render = [&](const QStringList& options) {
            const QString file = directory.filePath(options.join("") + "map.png");
            runCli(QStringList{"render"} + options + QStringList{map, "-o", file, "--size", "200"});
            return QImage(file);
        };
        const QImage plain = render({});
        QCOMPARE(plain.size(), QSize(200, 200));
        for (const char* overlay : {"nearest", "range", "enclosures", "voronoi"}) {
            const QImage picture = render({"--overlay", overlay});
            QVERIFY2(picture.size() == plain.size() && picture != plain, overlay);
        }
    }

    void helpAndVersionSucceed() {
        QVERIFY(runCli({"--version"}).output.startsWith("Hedgerow " HEDGEROW_VERSION));
        const CliRun run = runCli({"nearest", "--help"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.contains("--within"));
    }

    void failedCommandReportsCauseAndChangesNoFile() {
        const QTemporaryDir directory;
        const QString broken = directory.filePath("broken.hedge");
        const QString old = directory.filePath("old.json");
        const QString fresh = directory.filePath("new.png");
        writeFile(broken, readFile(grid_).replace("\"width\": 4", "\"width\": 99999"));
        writeFile(old, "old");
        const std::vector<std::pair<QStringList, QString>> jobs{
            {{}, "command is missing"},
            {{"paint"}, "paint"},
            {{"info"}, "MAP"},
            {{"info", grid_, "--colour"}, "--colour"},
            {{"info", directory.filePath("absent.hedge")}, "absent.hedge: cannot be read"},
            {{"export", broken, "-o", old},
             "broken.hedge:4:40: board.width: must be from 1 to 8192"},
            {{"export", grid_, "-o", directory.filePath("a.xyz")}, "--format"},
            {{"export", grid_, "-o", directory.filePath("no/a.json")}, "cannot be written"},
            {{"range", grid_, "--unit", "nobody"}, "no unit \"nobody\""},
            {{"nearest", grid_, "--metric", "crow"}, "euclidean"},
            {{"nearest", grid_, "--within", "nan"}, "--within"},
            {{"nearest", grid_, "--within=-1"}, "--within"},
            {{"nearest", voronoi_, "--metric", "manhattan"}, "square board"},
            {{"render", grid_, "-o", old}, ".png"},
            {{"render", grid_, "-o", fresh, "--size", "99999"}, "16384"},
            {{"render", grid_, "-o", fresh, "--overlay", "fog"}, "enclosures"},
        };
        for (const auto& [arguments, reason] : jobs) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.errors.contains(reason), qPrintable(run.errors));
            QCOMPARE(run.status, 2);
            QCOMPARE(run.output, "");
        }
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files),
                 (QStringList{"broken.hedge", "old.json"}));
        QCOMPARE(readFile(old), "old");
    }
};

HEDGEROW_TEST(CommandsTest)

} // namespace hedgerow::test

#include "commands_test.moc"
