#include "tests/support/run_cli.h"
#include "tests/support/scenarios.h"

#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class TacticsCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir directory_;
    QString map_;

    QString save(const QString& name, const QByteArray& bytes) {
        QFile file(directory_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName() : "";
    }
    /// A command and its options, on the one map.
    [[nodiscard]] CliRun ask(const QString& line) const { return runCli(line.split(' ') << map_); }
    [[nodiscard]] QByteArray answerTo(const QString& line) const {
        return QJsonDocument(ask(line + " --json").json().toObject())
            .toJson(QJsonDocument::Compact)
            .replace('"', "");
    }

private slots:
    void initTestCase() {
        map_ = save("corridor.hedge", R"({
            "format": "hedgerow", "version": 1,
            "board": {"kind": "square", "width": 10, "height": 1},
            "terrain": ["...~......"],
            "fences": [{"from": [7, 0], "to": [8, 0], "type": "wall"}],
            "links": [{"from": [2, 0], "to": [4, 0], "cost": 2.5, "oneWay": true}],
            "points": [{"id": "well", "at": [6.5, 0.5]}],
            "units": [
                {"id": "scout", "team": "red", "at": [0, 0], "move": 3},
                {"id": "ghoul", "team": "red", "at": [6, 0], "move": 0, "crosses": ["wall"]},
                {"id": "archer", "team": "blue", "at": [9, 0], "move": 1, "attack": [2, 3]}]})");
    }

    void pathTakesLinksOneWayAndCountsTurns() {
        QCOMPARE(answerTo("path --unit scout --to well"),
                 "{paths:[{cells:[[0,0],[1,0],[2,0],[4,0],[5,0],[6,0]],cost:6.5,turns:3}]}");
        QCOMPARE(answerTo("path --from 4,0 --to 2,0"), "{paths:[{cells:[],cost:null,turns:null}]}");
        QCOMPARE(answerTo("path --from 3,0 --to 3,0"), "{paths:[{cells:[[3,0]],cost:0,turns:0}]}");
    }

    void pathRespectsCrossableFences() {
        QVERIFY(answerTo("path --unit ghoul --to 8,0").contains("cost:2,"));
        QVERIFY(answerTo("path --from 6,0 --to 8,0").contains("cost:null"));
    }

    void invalidCellErrorHasLocation() {
        const CliRun off = ask("path --from 0,0 --to 10,0");
        QCOMPARE(off.status, 2);
        QVERIFY2(off.errors.contains("--to: 10,0 is off the board"), qPrintable(off.errors));
        const QString queries = save("bad.json", R"([{"from": [0, 0], "to": "nowhere"}])");
        const CliRun unknown = runCli({"path", map_, "--queries", queries});
        QCOMPARE(unknown.status, 2);
        QVERIFY2(unknown.errors.contains("bad.json:1:25"), qPrintable(unknown.errors));
        QCOMPARE(ask("path --to 1,0").status, 2);
        QCOMPARE(ask("threat --team nobody").status, 2);
    }

    void pathCostsMatchPublishedBenchmarks_data() {
        QTest::addColumn<QString>("map");
        for (const QString& map : scenarioMaps()) {
            QTest::newRow(qPrintable(QFileInfo(map).baseName())) << map;
        }
        if (scenarioMaps().isEmpty()) {
            QSKIP("The Moving AI maps are not in ../shared/data/movingai");
        }
    }
    void pathCostsMatchPublishedBenchmarks() {
        QFETCH(const QString, map);
        // All of them take too long to be run every time.
        const int stride = qEnvironmentVariableIsSet("HEDGEROW_ALL_SCENARIOS") ? 1 : 101;
        std::vector<Scenario> scenarios;
        QJsonArray queries;
        for (int row = 0; const Scenario& each : scenariosOf(map)) {
            if (row++ % stride == 0) {
                scenarios.push_back(each);
                queries.append(QJsonObject{{"from", QJsonArray{each.from.x, each.from.y}},
                                           {"to", QJsonArray{each.to.x, each.to.y}}});
            }
        }
        const QString file = save("queries.json", QJsonDocument(queries).toJson());
        const QStringList rows = runCli({"path", map, "--queries", file}).output.split('\n');
        QVERIFY(!scenarios.empty());
        QCOMPARE(rows.size(), queries.size() + 2);
        for (qsizetype row = 1; const Scenario& each : scenarios) {
            const QString start = rows[row++].left(60).simplified();
            QVERIFY2(each.accepts({qRound64(start.section(' ', 2, 2).toDouble() * 1000)}),
                     qPrintable(start));
        }
    }

    void whyNotNamesTheEdge() {
        QCOMPARE(ask("why-not --unit scout --to 4,0").output,
                 "Too far by 1.5: it costs 4.5 of 3.\nAt the step from 2,0 to 4,0\n");
        QCOMPARE(answerTo("why-not --unit archer --to 7,0"),
                 "{cells:[[9,0],[8,0],[7,0]],cost:null,"
                 "edges:[{from:[8,0],obstacle:fence,to:[7,0]}],excess:null,"
                 "message:A fence (wall) is in the way. There is no way round.,verdict:blocked}");
    }

    void areaListsUnitsBetweenTwoRings() {
        QCOMPARE(answerTo("area --at well --least 1 --radius 3"),
                 "{units:[{distance:3,team:blue,unit:archer}]}");
    }

    void attackAndThreatApplySightOption() {
        QCOMPARE(answerTo("attack --unit archer"),
                 "{units:[{cells:[[6,0],[7,0]],enemies:[ghoul],unit:archer}]}");
        QCOMPARE(answerTo("attack --unit archer --sight yes"),
                 "{units:[{cells:[],enemies:[],unit:archer}]}");
        QCOMPARE(answerTo("threat --team red"),
                 "{teams:[{cells:[{at:[5,0],enemies:1},{at:[6,0],enemies:1},"
                 "{at:[7,0],enemies:1}],team:red}]}");
    }

    void blastFindsAllBestCells() {
        QCOMPARE(answerTo("blast --team blue --radius 3"), "{allies:0,cells:[[3,0]],enemies:2}");
        QCOMPARE(answerTo("blast --unit archer"), "{allies:0,cells:[[6,0],[7,0]],enemies:1}");
    }

    void skirmishReportsContactDeterministically() {
        QCOMPARE(ask("skirmish --json").json()["firstContact"].toInt(-1), 0);
        const QByteArray game = answerTo("skirmish --sight yes --turns 6 --seed 5");
        QVERIFY(game.contains("firstContact:null"));
        QCOMPARE(answerTo("skirmish --sight yes --turns 6 --seed 5"), game);
        QVERIFY(answerTo("skirmish --sight yes --turns 6 --seed 6").replace("seed:6", "seed:5") !=
                game);
    }
};

HEDGEROW_TEST(TacticsCommandsTest)

} // namespace hedgerow::test

#include "tactics_test.moc"
