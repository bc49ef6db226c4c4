#include "tests/app/cli/cli_fixture.h"
#include "tests/support/art_directory.h"

namespace hedgerow::test {

class OverwriteTest : public QObject {
    Q_OBJECT

    static void copyVersion1Outputs(const CliFixture& cli) {
        for (const QFileInfo& file :
             QDir(sourcePath("tests/data/outputs-0.1.0")).entryInfoList(QDir::Files)) {
            cli.write(file.fileName(), readFile(file.filePath()));
        }
        cli.write("map.d", "/game/map.hbin: /game/map.hedge" +
                               QByteArray(" /game/my\\ tile.png").repeated(5000) + '\n');
    }

    static void addGeneratedFormats() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("extension");
        for (const char* name : {"json", "hbin", "tmx", "tmj", "png", "svg", "geojson", "csv"}) {
            QTest::newRow(name) << QString("export map.hedge --format %1 -o ").arg(name) << name;
        }
        QTest::newRow("depfile") << "export map.hedge -o other.hbin --depfile " << "d";
        QTest::newRow("junit") << "check map.hedge --junit " << "xml";
        QTest::newRow("html") << "check map.hedge --html " << "html";
    }

private slots:
    void replacesEarlierOutputOfEitherVersion_data() { addGeneratedFormats(); }
    void replacesEarlierOutputOfEitherVersion() {
        QFETCH(const QString, command);
        QFETCH(const QString, extension);
        const CliFixture cli;
        copyVersion1Outputs(cli);
        const QString output = "map." + extension;
        const QByteArray version1 = cli.read(output);
        cli.write("map.hedge", cli.read("map.hedge")
                                   .replace("\"width\": 2", "\"width\": 9")
                                   .replace("[1, 0]", "[8, 0], \"move\": 0"));
        cli.verifySucceeds(command + output);
        QVERIFY(cli.read(output) != version1);
        cli.verifySucceeds(command + output);
    }

    void refusesOutputOfAnotherFormat_data() { addGeneratedFormats(); }
    void refusesOutputOfAnotherFormat() {
        QFETCH(const QString, command);
        QFETCH(const QString, extension);
        const CliFixture cli;
        copyVersion1Outputs(cli);
        for (const char* other :
             {"json", "hbin", "tmx", "tmj", "png", "svg", "geojson", "csv", "d", "xml", "html"}) {
            if (other != extension) {
                cli.verifyRefused(command + "map." + other, QString("map.%1: exists").arg(other));
            }
        }
    }

    void refusesUserFileOfTheSameFormat_data() { addGeneratedFormats(); }
    void refusesUserFileOfTheSameFormat() {
        QFETCH(const QString, command);
        QFETCH(const QString, extension);
        const QByteArray picture = readFile(ArtDirectory().getPath("sheet.png"));
        const QMultiMap<QString, QByteArray> userFiles{
            {"json", R"([{"name": "Rome", "lat": 41.9, "lon": 12.5}])"},
            {"hbin", "HBIN is the name of the format"},
            {"tmx", makeTmx("width='1' height='1'", "")},
            {"tmj", R"({"type": "map", "properties": [{"name": "music"}]})"},
            {"png", picture},
            {"svg", "<?xml version=\"1.0\"?>\n<svg width=\"1\">\n<title>Logo</title></svg>"},
            {"geojson", "{\n  \"type\": \"FeatureCollection\",\n  \"features\": [\n    "
                        R"({"type": "Feature", "properties": {"id": "rome", "name": "Rome"}}]})"},
            {"csv", "name,lat,lon\nRome,41.9,12.5\n"},
            {"csv", "41.9,12.5\n45.5,9.2\n"},
            {"csv", "2024-01-31,7\n"},
            {"d", "all: map.json\n"},
            {"d", "main.o: main.c main.h\nmain.h:\n"},
            {"d", "map.json: map.hedge\n\thedgerow-cli export map.hedge -o map.json\n"},
            {"xml",
             R"(<?xml version="1.0"?><testsuites><testsuite name="pytest"><testcase classname="a" name="b"/>)"},
            {"html", "<!DOCTYPE html>\n<html><head><title>Home</title></head></html>"},
        };
        const CliFixture cli;
        copyVersion1Outputs(cli);
        for (const QByteArray& contents : userFiles.values(extension)) {
            cli.write("mine." + extension, contents);
            cli.verifyRefused(command + "mine." + extension, "mine." + extension + ": exists");
        }
    }

    void exportNeverReplacesPlaceList() {
        const CliFixture cli;
        cli.write("cities.csv", "name,lat,lon\nRome,41.9,12.5\nMilan,45.5,9.2\n");
        cli.verifySucceeds("import cities.csv -o cities.hedge");
        cli.verifyRefused("export cities.hedge -o cities.csv", "cities.csv: exists");
        cli.verifyRefused("export cities.hedge -o cities.csv --replace", "cities.csv: exists");
    }

    void reportNeverReplacesMap() {
        const CliFixture cli;
        cli.writeMapFile("maps/a.hedge", makeGridJson(".."));
        cli.writeMapFile("maps/b.hedge", makeGridJson(".."));
        cli.verifyRefused("check --junit maps/a.hedge maps/b.hedge", "maps/a.hedge: exists");
        cli.verifyRefused("check --html maps/a.hedge maps/b.hedge", "maps/a.hedge: exists");
    }

    void anotherMapNeedsReplaceOption() {
        const CliFixture cli;
        cli.writeMapFile("b.hedge", makeGridJson(".f"));
        cli.writeMapFile("source/x.hedge", makeGridJson(".f"));
        for (const QString command :
             {"scatter -o x.hedge --width 100 --height 100 --count 5", "scatter b.hedge -o x.hedge",
              "export b.hedge -o x.hedge", "export source -o . --format hedge",
              "export b.hedge -o b.json --depfile x.hedge", "import b.hedge -o x.hedge",
              "merge b.hedge b.hedge b.hedge -o x.hedge"}) {
            cli.writeMapFile("x.hedge", makeGridJson("~"));
            cli.verifyRefused(command, "x.hedge: exists already; give --replace");
            cli.verifySucceeds(command + " --replace");
            QVERIFY(cli.read("x.hedge") != makeMapBytes(makeGridJson("~")));
        }
    }

    void jobReplacesItsOwnMap() {
        const CliFixture cli;
        cli.writeMapFile("b.hedge", makeGridJson(".f"));
        cli.write("units.csv", "1,0\n");
        for (const char* command :
             {"scatter x.hedge -o ./x.hedge --count 1", "export x.hedge -o x.hedge",
              "import units.csv --as occupancy -o x.hedge",
              "merge b.hedge b.hedge x.hedge -o x.hedge"}) {
            cli.writeMapFile("x.hedge", makeGridJson(".#"));
            cli.verifySucceeds(command);
            QVERIFY(cli.read("x.hedge") != makeMapBytes(makeGridJson(".#")) &&
                    cli.read("x.hedge").contains("\".#\""));
        }
    }

    void mappingKeepsHandWrittenRules() {
        const CliFixture cli;
        cli.write("a.tmx", makeTmx("width='1' height='1'", ""));
        cli.write(
            "game.hedgemapping",
            R"({"format": "hedgerow-mapping", "version": 1, "rules": [{"objects": "Guard", "as": "unit", "team": "red"}]})");
        const QString command = "import a.tmx -o a.hedge --save-mapping game.hedgemapping";
        cli.verifyRefused(command, "game.hedgemapping: exists already; give --replace");
        cli.verifySucceeds(command + " --mapping game.hedgemapping");
        QVERIFY(cli.read("game.hedgemapping").contains("Guard"));
    }

    void exportThatTiledSavedNeedsReplaceOption() {
        const CliFixture cli;
        copyVersion1Outputs(cli);
        cli.write("map.tmx", cli.read("map.tmx").replace(" orientation=",
                                                         " tiledversion=\"1.8.2\" orientation="));
        cli.verifyRefused("export map.hedge -o map.tmx", "--replace");
        cli.verifyRefused("export map.tmx -o map.tmx", "--replace");
        cli.verifySucceeds("export map.hedge -o map.tmx --replace");
    }

    void directoryExportWritesAllFilesOrNone() {
        const CliFixture cli;
        for (int index = 100; index <= 250; ++index) {
            cli.writeMapFile(QString("src/m%1.hedge").arg(index), makeGridJson(".."));
            cli.write(QString("dst/m%1.csv").arg(index), "7\n");
        }
        cli.writeMapFile("src/deep/er/a.hedge", makeGridJson(".."));
        QVERIFY(QFile::remove(cli.getPath("dst/m240.csv")) &&
                QDir().mkdir(cli.getPath("dst/m240.csv")));
        cli.verifyRefused("export src -o dst --format csv", "m240.csv: cannot be written");
        QVERIFY(QDir().rmdir(cli.getPath("dst/m240.csv")));

        // This one fails only when its directory is created.
        cli.writeMapFile("src/zone/a.hedge", makeGridJson(".."));
        cli.write("dst/zone", "a file");
        cli.verifyRefused("export src -o dst --format csv", "zone/a.csv: cannot be written");
        QVERIFY(QFile::remove(cli.getPath("dst/zone")));
        cli.verifySucceeds("export src -o dst --format csv");
        QCOMPARE(cli.read("dst/m250.csv"), "0,0\n");
        QCOMPARE(QDir(cli.getPath("dst")).entryList(QDir::Files | QDir::Hidden).size(), 151);
    }

#ifdef Q_OS_UNIX
    void pathsResolveFromLinkedDirectory() {
        const CliFixture cli;
        cli.write("maps/sheet.png", readFile(ArtDirectory().getPath("sheet.png")));
        cli.writeMapFile(
            "maps/m.hedge",
            makeGridJson("..", "'layers': [{'name': 'g', 'kind': 'image', 'image': 'sheet.png'}]"));
        QVERIFY(QDir().mkpath(cli.getPath("deep/er/dir")) &&
                QFile::link("deep/er/dir", cli.getPath("out")));
        for (const QString name : {"out/m.tmx", "out/m.tmj", "out/m.json", "out/m.hedge"}) {
            cli.verifySucceeds("export maps/m.hedge -o " + name);
            QVERIFY2(cli.read(name).contains("\"../../../maps/sheet.png\""), qPrintable(name));
        }
        // Version 0.1.0 wrote the second path.
        cli.write("out/old.hedge",
                  cli.read("maps/m.hedge").replace("sheet.png", "../maps/sheet.png"));
        for (const QString name :
             {"out/m.hedge", "deep/er/dir/m.hedge", "out/m.tmx", "out/old.hedge"}) {
            cli.verifySucceeds("export " + name + " -o copy.hedge --replace");
            QVERIFY2(cli.read("copy.hedge").contains("\"maps/sheet.png\""), qPrintable(name));
        }
    }
#endif
};

HEDGEROW_TEST(OverwriteTest)

} // namespace hedgerow::test

#include "overwrite_test.moc"
