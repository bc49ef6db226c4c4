#include "core/base/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class ForeignTest : public QObject {
    Q_OBJECT

private slots:
    void savedMappingAppliesToOtherCommands() {
        const QTemporaryDir directory;
        const QString map = directory.filePath("a.tmx");
        const QString mapping = directory.filePath("m.hedgemapping");
        const QByteArray text = "<map orientation='orthogonal' width='3' height='1' tilewidth='8' "
                                "tileheight='8'><tileset firstgid='1' source='gone.tsx'/>"
                                "<layer name='hedges' width='3' height='1'><data "
                                "encoding='csv'>0,1,0</data></layer><objectgroup>"
                                "<object id='1' type='Player' x='4' y='4'/><object id='2' "
                                "type='Enemy' x='20' y='4'/></objectgroup></map>";
        writeFile(map, text);
        const CliRun imported =
            runCli({"import", map, "-o", directory.filePath("a.hedge"), "--save-mapping", mapping});
        QVERIFY2(imported.status == 0 && imported.errors.contains("gone.tsx"),
                 qPrintable(imported.errors));
        QCOMPARE(runCli({"nearest", map, "--json"}).json()["units"][0]["distance"], 2);

        writeFile(mapping, readFile(mapping).replace(R"({"layer": "hedges"})",
                                                     R"({"layer": "hedges", "terrain": "rock"})"));
        QVERIFY(runCli({"nearest", map, "--json", "--mapping", mapping})
                    .json()["units"][0]["distance"]
                    .isNull());
        QVERIFY(QFile::remove(directory.filePath("a.hedge")));
        const CliRun checked =
            runCli({"check", directory.path(), "--mapping", mapping, "--strict"});
        QVERIFY2(checked.status == 1 && checked.output.contains("a.tmx"),
                 qPrintable(checked.output + checked.errors));

        QCOMPARE(runCli({"export", map, "-o", map}).status, 2);
        QCOMPARE(runCli({"import", map, "-o", map, "--replace"}).status, 2);
        QCOMPARE(readFile(map), text);
        QCOMPARE(
            runCli({"export", map, "-o", directory.filePath("b.tmj"), "--mapping", mapping}).status,
            0);
        QVERIFY(QFile::exists(directory.filePath("b.tmj.terrain.png")));
    }

    void importsAndChecksAllProjectLevels() {
        const QString project = sourcePath("../shared/data/ldtk/SeparateLevelFiles.ldtk");
        if (!QFile::exists(project)) {
            QSKIP("The public sample maps are absent");
        }
        const QTemporaryDir directory;
        QCOMPARE(
            runCli({"import", project, "--level", "all", "-o", directory.filePath("out")}).status,
            0);
        QCOMPARE(QDir(directory.filePath("out")).entryList(QDir::Files).size(), 3);
        QCOMPARE(
            runCli({"import", project, "--level", "all", "-o", directory.filePath("out")}).status,
            2);
        QVERIFY(runCli({"check", project}).output.contains("3 map"));
    }
};

HEDGEROW_TEST(ForeignTest)

} // namespace hedgerow::test

#include "foreign_test.moc"
