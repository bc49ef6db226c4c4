#include "core/base/files.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class CasesTest : public QObject {
    Q_OBJECT

    /// Whether a result holds all that the answer does. Pairs of numbers keep their order, and
    /// other lists are sets.
    static bool agrees(const QJsonValue& result, const QJsonValue& answer, double slack = 0) {
        if (answer.isObject()) {
            return std::ranges::all_of(answer.toObject().keys(), [&](const QString& key) {
                const bool rounded = key == "area" || key == "centroid";
                return agrees(result[key], answer[key], rounded ? 0.0011 : 0);
            });
        }
        if (answer.isDouble()) {
            return result.isDouble() && std::abs(result.toDouble() - answer.toDouble()) <= slack;
        }
        if (!answer.isArray()) {
            return result == answer;
        }
        const QJsonArray results = result.toArray();
        const QJsonArray answers = answer.toArray();
        if (!result.isArray() || results.size() != answers.size()) {
            return false;
        }
        if (answer[0].isDouble()) {
            return agrees(result[0], answer[0], slack) && agrees(result[1], answer[1], slack);
        }
        return std::all_of(answers.begin(), answers.end(), [&](const QJsonValue& expected) {
            return std::any_of(results.begin(), results.end(),
                               [&](const QJsonValue& each) { return agrees(each, expected); });
        });
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QJsonObject>("answers");
        const QDir directory(sourcePath("tests/data/cases"));
        for (const QFileInfo& map : directory.entryInfoList({"*.hedge"})) {
            const QByteArray answers =
                readFile(directory.filePath(map.baseName() + ".answers.json"));
            QTest::newRow(qPrintable(map.baseName()))
                << map.filePath() << QJsonDocument::fromJson(answers).object();
        }
    }

    void commandsMatchExpectedAnswers() {
        QFETCH_GLOBAL(const QString, map);
        QFETCH_GLOBAL(const QJsonObject, answers);
        QVERIFY(answers.size() >= 5);
        for (const QString& question : answers.keys()) {
            const QStringList words = question.split(' ');
            QStringList arguments{words[0], map, "--json"};
            if (words.size() > 1) {
                arguments << "--metric" << words[1];
            }
            const CliRun run = runCli(arguments);
            QCOMPARE(run.status, 0);
            const bool byUnit = words[0] == "range" || words[0] == "nearest";
            QVERIFY2(agrees(run.json()[byUnit ? "units" : words[0]], answers[question]),
                     qPrintable(question));
        }
    }

    void exportOfSavedCopyMatchesExpectedAnswers() {
        QFETCH_GLOBAL(const QString, map);
        QFETCH_GLOBAL(const QJsonObject, answers);
        const QTemporaryDir directory;
        const QString copy = directory.filePath("copy.hedge");
        const QString second = directory.filePath("second.hedge");
        const QString data = directory.filePath("game.json");
        QCOMPARE(runCli({"export", map, "-o", copy}).status, 0);
        QCOMPARE(runCli({"export", copy, "-o", second}).status, 0);
        QCOMPARE(readFile(second), readFile(copy));

        QCOMPARE(runCli({"export", copy, "-o", data}).status, 0);
        const QJsonDocument game = QJsonDocument::fromJson(readFile(data));
        QVERIFY(agrees(game["ranges"], answers["range"]));
        QVERIFY(agrees(game["nearest"], answers["nearest path"]));
        QVERIFY(agrees(game["enclosures"], answers["enclosures"]));
        QVERIFY(!answers.contains("cells") || agrees(game["cells"], answers["cells"]));
    }
};

HEDGEROW_TEST(CasesTest)

} // namespace hedgerow::test

#include "cases_test.moc"
