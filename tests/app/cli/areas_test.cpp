#include "core/base/files.h"
#include "tests/support/run_cli.h"

#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

/// The commands on zones, balance, pens and occupancy.
class AreaCommandsTest : public QObject {
    Q_OBJECT

    const QString grid_ = sourcePath("tests/data/maps/grid.hedge");
    const QString voronoi_ = sourcePath("tests/data/maps/voronoi.hedge");

    static QJsonValue parsed(const QByteArray& list) {
        return QJsonDocument::fromJson(QByteArray(list).replace('\'', '"')).array();
    }

private slots:
    void zonesListsCells() {
        const QJsonValue start = runCli({"zones", grid_, "--json"}).json()["zones"][0];
        QCOMPARE(start["kind"], "deployment");
        QCOMPARE(start["cells"].toArray().size(), 7);
        QVERIFY(runCli({"zones", grid_}).output.contains("start   deployment  7      0,1"));
    }

    void territoryListsCellsByTeam() {
        const QJsonValue result = runCli({"territory", voronoi_, "--json"}).json();
        QCOMPARE(result["teams"],
                 parsed("[{'team': 'red', 'cells': ['a']}, {'team': 'blue', 'cells': ['c']}]"));
        QCOMPARE(result["contested"], parsed("['b']"));
        QVERIFY(runCli({"territory", voronoi_}).output.contains("(several)         1      33.3%"));
    }

    void balanceListsDistancesToObjectives() {
        const QJsonValue result = runCli({"balance", voronoi_, "--json"}).json();
        QCOMPARE(result["teams"][0]["turnsToContact"], 1);
        QCOMPARE(result["objectives"][0]["zone"], "middle");
        QCOMPARE(result["objectives"][0]["cost"]["blue"], 2);
        QCOMPARE(result["objectives"][1]["point"], "a");
        QCOMPARE(result["objectives"][1]["turns"]["red"], 0);
        QVERIFY(runCli({"balance", voronoi_}).output.simplified().contains("to Forlì 0 * 3 3"));
    }

    void balanceIsExportedOnRequest() {
        const QTemporaryDir directory;
        const QString file = directory.filePath("game.json");
        QCOMPARE(runCli({"export", grid_, "-o", file}).status, 0);
        QVERIFY(!readFile(file).contains("turnsToContact"));
        QCOMPARE(runCli({"export", grid_, "-o", file, "--with", "balance"}).status, 0);
        QCOMPARE(QJsonDocument::fromJson(readFile(file))["balance"],
                 runCli({"balance", grid_, "--json"}).json());
    }

    void openPenKeepsNameAndReportsLeak() {
        QCOMPARE(runCli({"enclosures", grid_, "--json"}).json()["enclosures"][0]["name"], "coop");
        const QTemporaryDir directory;
        const QString map = directory.filePath("open.hedge");
        writeFile(map, readFile(grid_).replace("\"type\": \"gate\"", "\"type\": \"ditch\""));
        const QJsonValue result = runCli({"enclosures", map, "--json"}).json();
        QCOMPARE(result["enclosures"], parsed("[]"));
        QCOMPARE(result["leaks"], parsed("[{'gaps': [{'from': [0, 0], 'to': [0, 1]}], "
                                         "'cellCount': 1, 'within': null}]"));
        const QString text = runCli({"enclosures", map}).output;
        QVERIFY(text.contains("Pen \"coop\" at 0,0 is open.") && text.contains("0,0 and 0,1"));
    }

    void occupancyRoundTrips() {
        const QTemporaryDir directory;
        const QString source = directory.filePath("in.csv");
        const QString map = directory.filePath("map.hedge");
        const QString result = directory.filePath("out.csv");
        const QStringList import{"import", source, "--as", "occupancy", "-o", map};
        writeFile(source, "0,2,0\n1,0,0\n");
        QCOMPARE(runCli(import + QStringList{"--hex", "odd-q"}).status, 0);

        // The second import goes onto the map that is there.
        writeFile(source, "5,2,0\n0,0,0\n");
        QCOMPARE(runCli(import).status, 0);
        QCOMPARE(runCli({"info", map, "--json"}).json()["board"]["layout"], "odd-q");
        QCOMPARE(runCli({"export", map, "-o", result}).status, 0);
        QCOMPARE(readFile(result), readFile(source));

        const QByteArray before = readFile(map);
        writeFile(source, "1,2\n");
        QCOMPARE(runCli(import).status, 2);
        QCOMPARE(readFile(map), before);
        QCOMPARE(runCli(import + QStringList{"--replace"}).status, 0);
    }
};

HEDGEROW_TEST(AreaCommandsTest)

} // namespace hedgerow::test

#include "areas_test.moc"
