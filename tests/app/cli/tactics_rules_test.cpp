#include "tests/app/cli/cli_fixture.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class TacticsRulesCliTest : public QObject {
    Q_OBJECT

    /// Returns `value` as text in which lists of objects or cells are sorted. Objects keep only the
    /// keys of `model`, which has the shape of `value`.
    static QString canonicalise(const QJsonValue& value, const QJsonValue& model) {
        QStringList parts;
        if (value.isObject()) {
            for (const QString& key : model.toObject().keys()) {
                parts << key + ':' + canonicalise(value[key], model[key]);
            }
        } else if (value.isArray()) {
            // An empty list in the first item of the model must not hide the keys of later ones.
            QJsonValue itemModel;
            for (const QJsonValue item : model.toArray()) {
                itemModel =
                    itemModel.isNull() || itemModel["cells"].toArray().isEmpty() ? item : itemModel;
            }
            for (const QJsonValue item : value.toArray()) {
                parts << canonicalise(item, itemModel);
            }
            if (!value[0].isDouble()) {
                parts.sort();
            }
        } else {
            return value.isNull() ? "null" : value.toVariant().toString();
        }
        return '[' + parts.join(',') + ']';
    }

    /// A corridor with a switch, a door, and an enemy that arrives in turn 3.
    static constexpr auto corridor =
        "'board': {'kind': 'square', 'width': 6, 'height': 1}, 'switches': [{'name': 'lever', "
        "'at': [0, 0]}],"
        "'fences': [{'from': [2, 0], 'to': [3, 0], 'type': 'wall', 'openedBy': 'lever'}],"
        "'units': [{'id': 'hero', 'team': 'red', 'at': [1, 0]}, {'id': 'orc', 'team': 'blue', "
        "'at': [5, 0], 'arrivalTurn': 3}]";

    static void writeMap(const CliFixture& cli, const QString& name, const QString& fields) {
        cli.write(name, QString("{'format': 'hedgerow', 'version': 2, " + fields + '}')
                            .replace('\'', '"')
                            .toUtf8());
    }

private slots:
    void agreesWithCase_data() {
        QTest::addColumn<QString>("map");
        const QFileInfoList maps =
            QDir(sourcePath("tests/data/tactics_cases")).entryInfoList({"*.hedge"});
        QCOMPARE(maps.size(), 18);
        for (const QFileInfo& map : maps) {
            QTest::newRow(qPrintable(map.baseName())) << map.filePath();
        }
    }

    void agreesWithCase() {
        QFETCH(const QString, map);
        const CliFixture cli;
        QCOMPARE(runCli({"export", map, "-o", cli.getPath("copy.hedge")}).status, 0);
        const QJsonObject answers =
            QJsonDocument::fromJson(readFile(QString(map).replace(".hedge", ".answers.json")))
                .object();
        QVERIFY(!answers.isEmpty());
        const QMap<QString, QString> resultKeys{
            {"range", "units"}, {"attack", "units"}, {"threat", "teams"}, {"cover", "cells"}};
        for (const QString& question : answers.keys()) {
            for (const QString& file : {map, cli.getPath("copy.hedge")}) {
                const CliRun run = runCli(question.split(' ') << file << "--json");
                QVERIFY2(run.status == 0, qPrintable(run.errors));
                const QString key = resultKeys.value(question.section(' ', 0, 0));
                const QJsonValue actual = key.isEmpty() ? run.json() : run.json()[key];
                QCOMPARE(canonicalise(actual, answers[question]),
                         canonicalise(answers[question], answers[question]));
            }
        }
    }

    void turnAndSwitchSelectTheState() {
        const CliFixture cli;
        writeMap(cli, "map.hedge", corridor);
        const auto countRange = [&](const QString& options) {
            return cli.run("range map.hedge --unit hero --json " + options)
                .json()["units"][0]["cells"]
                .toArray()
                .size();
        };
        QCOMPARE(countRange(""), 2);
        QCOMPARE(countRange("--switch lever --turn 2"), 5);
        QCOMPARE(countRange("--switch lever --turn 3"), 4);
        QVERIFY(cli.run("why-not map.hedge --unit hero --to 3,0")
                    .output.contains("switch lever opens it"));
        cli.verifyRefused("range map.hedge --switch handle", "there is no switch \"handle\"");
        cli.verifyRefused("cover map.hedge --unit orc", "arrives in turn 3");
    }

    void progressionListsSwitches() {
        const CliFixture cli;
        writeMap(cli, "map.hedge", corridor);
        const QJsonObject result =
            cli.run("progression map.hedge --unit hero --to 5,0 --json").json().toObject();
        QCOMPARE(result,
                 (QJsonObject{
                     {"cost", 6}, {"switches", QJsonArray{"lever"}}, {"deadEnds", QJsonArray()}}));
    }

    void progressionRefusesTooManySwitches() {
        QStringList switches;
        for (int i = 0; i < 33; ++i) {
            switches << QString("{'name': 's%1', 'at': [%1, 0]}").arg(i);
        }
        const CliFixture cli;
        writeMap(cli, "map.hedge",
                 "'board': {'kind': 'square', 'width': 40, 'height': 1}, 'switches': [" +
                     switches.join(',') +
                     "], 'units': [{'id': 'hero', 'team': 'red', 'at': [0, 0]}]");
        cli.verifyRefused("progression map.hedge --unit hero --to 39,0", "limit of 32");
    }

    void battleCountsWinsAndReplays() {
        const CliFixture cli;
        writeMap(cli, "map.hedge", corridor);
        const QJsonObject result =
            cli.run("battle map.hedge --runs 5 --switch lever --turn 3 --json").json().toObject();
        QCOMPARE(result["runs"], 5);
        QCOMPARE(result["draws"], 0);
        QCOMPARE(result["wins"][0], (QJsonObject{{"teams", QJsonArray{"red"}}, {"count", 5}}));
        QCOMPARE(result["deaths"].toArray(),
                 (QJsonArray{QJsonObject{{"at", QJsonArray{5, 0}}, {"count", 5}}}));
        const QJsonObject replay =
            cli.run("battle map.hedge --replay 2 --switch lever --turn 3 --json").json().toObject();
        QCOMPARE(replay["winner"].toArray(), QJsonArray{"red"});
        QCOMPARE(replay["turns"][3][0]["hp"], 0);
    }

    void invalidKeysNameTheirLocation() {
        const CliFixture cli;
        const auto verifyError = [&](const QString& board, const QString& units,
                                     const QString& expected) {
            writeMap(cli, "map.hedge",
                     "'board': " + board + ", 'units': [{'id': 'a', 'team': 'red', " + units +
                         "}]");
            cli.verifyRefused("info map.hedge", expected);
        };
        const QString square = "{'kind': 'square', 'width': 4, 'height': 4}";
        const QString hex = "{'kind': 'hex', 'layout': 'odd-r', 'width': 4, 'height': 4}";
        const QString voronoi =
            "{'kind': 'voronoi', 'bounds': [0, 0, 4, 4]}, 'points': [{'id': 'p', 'at': [1, 1]}]";
        verifyError(hex, "'at': [0, 0], 'size': 2", "units[0].size");
        verifyError(hex, "'at': [0, 0], 'attackMetric': 'manhattan'", "units[0].attackMetric");
        verifyError(voronoi, "'at': 'p', 'attackMetric': 'euclidean'", "units[0].attackMetric");
        verifyError(voronoi, "'at': 'p', 'attackLine': true", "units[0].attackLine");
        verifyError(square, "'at': [3, 0], 'size': 2",
                    "units[0].at: a unit of size 2 does not fit");
        verifyError(square, "'at': [1, 1]}, {'id': 'b', 'team': 'red', 'at': [0, 0], 'size': 2",
                    "units[1].at: this unit overlaps unit \"a\" at 1,1");
        verifyError(square, "'at': [0, 0], 'arrivalTurn': 0", "units[0].arrivalTurn");
    }

    void firstContactCountsRangedAttacksEverywhere() {
        const CliFixture cli;
        const QString map = "'board': {'kind': 'square', 'width': 12, 'height': 3}, "
                            "'expectations': [{'expect': 'first-contact', 'turns': 2}],"
                            "'units': [{'id': 'player', 'team': 'red', 'at': [0, 1], 'move': 3}, "
                            "{'id': 'orc', 'team': 'blue', 'at': [11, 0], 'move': 2%1}]";
        writeMap(cli, "old.hedge", map.arg(""));
        writeMap(cli, "new.hedge", map.arg(", 'attack': [1, 12]"));
        QCOMPARE(cli.run("check old.hedge").status, 0);
        QCOMPARE(cli.run("check new.hedge").status, 1);
        QVERIFY(cli.run("diff old.hedge new.hedge").output.contains("first contact 2 → 0"));
        QCOMPARE(cli.run("balance new.hedge --json").json()["teams"][0]["turnsToContact"], 0);
        QVERIFY(
            cli.run("skirmish new.hedge --turns 1").output.startsWith("First attack in turn 0"));
    }
};

HEDGEROW_TEST(TacticsRulesCliTest)

} // namespace hedgerow::test

#include "tactics_rules_test.moc"
