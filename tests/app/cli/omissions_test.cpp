#include "tests/app/cli/cli_fixture.h"

#include <QXmlStreamReader>

namespace hedgerow::test {

class OmissionsTest : public QObject {
    Q_OBJECT

    /// Returns the text of each element called `name`.
    static QStringList readElements(const QByteArray& bytes, QStringView name) {
        QStringList texts;
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name) {
                texts << xml.readElementText();
            }
        }
        return xml.hasError() ? QStringList(xml.errorString()) : texts;
    }

private slots:
    void geoJsonHasZonesAndLinks() {
        const CliFixture cli;
        cli.writeMapFile(
            "map.hedge",
            makeVoronoiJson(
                "a:10 b:50 c:90",
                "'projection': {'kind': 'equirectangular', 'center': [180, 0], 'scale': 1, "
                "'origin': [50, 5]}, "
                "'zones': [{'name': 'West', 'cells': ['a'], 'properties': {'Name': 'custom'}}], "
                "'links': [{'from': 'a', 'to': 'c', 'name': 'Ferry', 'cost': 3}]"));
        QCOMPARE(cli.run("export map.hedge -o map.geojson").errors, "");
        const QJsonValue features = QJsonDocument::fromJson(cli.read("map.geojson"))["features"];
        QCOMPARE(features.toArray().size(), 5);
        QCOMPARE(features[3]["properties"].toObject(), (QJsonObject{{"feature", "zone"},
                                                                    {"name", "West"},
                                                                    {"kind", ""},
                                                                    {"cells", QJsonArray{"a"}},
                                                                    {"Name_", "custom"}}));
        const auto listCorners = [](const QJsonValue& feature) {
            std::set<std::pair<double, double>> corners;
            for (const auto& corner : feature["geometry"]["coordinates"][0][0].toArray()) {
                corners.emplace(corner[0].toDouble(), corner[1].toDouble());
            }
            return corners;
        };
        QCOMPARE(listCorners(features[0]).size(), 4U);
        QVERIFY(listCorners(features[3]) == listCorners(features[0]));
        QCOMPARE(features[4]["properties"].toObject(), (QJsonObject{{"feature", "link"},
                                                                    {"name", "Ferry"},
                                                                    {"from", "a"},
                                                                    {"to", "c"},
                                                                    {"cost", 3},
                                                                    {"oneWay", false}}));
        const QJsonValue lines = features[4]["geometry"]["coordinates"];
        QCOMPARE(lines[0][0][0], features[0]["properties"]["longitude"]);
        QCOMPARE(lines[0][1][0], 180);
        QCOMPARE(lines[1][0][0], -180);
        QCOMPARE(lines[1][1][0], features[2]["properties"]["longitude"]);
    }

    void exportNamesWhatItOmits() {
        const CliFixture cli;
        cli.writeMapFile(
            "map.hedge",
            makeGridJson(".f.", "'projection': {'kind': 'mercator', 'center': [0, 0], 'scale': 1, "
                                "'origin': [0, 0]}, "
                                "'units': [{'id': 'a', 'team': 'red', 'at': [0, 0], 'move': 9}, "
                                "{'id': 'b', 'team': 'red', 'at': [1, 0], 'dead': true}], "
                                "'fences': [{'from': [0, 0], 'to': [1, 0], 'type': 'wall'}], "
                                "'links': [{'from': [0, 0], 'to': [2, 0], 'name': 'Ferry'}]"));
        const auto getOmissions = [&](const QString& extension) {
            return cli.run("export map.hedge -o out." + extension)
                .errors.remove("warning: out." + extension + ": this format omits: ")
                .trimmed();
        };
        // English plural forms are not under test.
        const auto matches = [&](const QString& extension, const QString& pattern) {
            return getOmissions(extension).contains(
                QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
        };
        QVERIFY(matches("geojson", "terrain and heights; 2 unit\\S*; 1 fence\\S*"));
        QVERIFY(matches(
            "hbin",
            "the name or properties of 1 link\\S*; the outline and geographic coordinates"));
        QVERIFY(matches("csv", "terrain and heights; 1 dead unit\\S*; the type, abilities or "
                               "properties of 1 unit\\S*; "
                               "1 fence\\S*; 1 link\\S*; the outline and geographic coordinates"));
        for (const char* extension : {"json", "tmx", "hedge"}) {
            QCOMPARE(getOmissions(extension), "");
        }
    }

    void everyPictureWarnsOfMissingImage() {
        const CliFixture cli;
        cli.writeMapFile(
            "maps/m.hedge",
            makeGridJson("..", "'layers': [{'name': 'g', 'kind': 'image', 'image': 'sheet.png'}]"));
        for (const char* command : {"export maps/m.hedge -o m.png", "export maps/m.hedge -o m.svg",
                                    "export maps/m.hedge -o m.tmx", "render maps/m.hedge -o m.png",
                                    "export maps -o out --format png",
                                    "diff maps/m.hedge maps/m.hedge --picture m.png"}) {
            const CliRun result = cli.run(command);
            QCOMPARE(result.status, 0);
            QVERIFY2(result.errors.count("sheet.png: cannot be read: the image is missing") == 1,
                     command);
        }
    }

    void occupancyImportNamesRemovedUnits() {
        const CliFixture cli;
        cli.write("p.csv", "0,1,0,2\n");
        cli.writeMapFile("m.hedge",
                         makeGridJson("....",
                                      "'units': [{'id': 'boss', 'team': 'red', 'at': [0, 0], "
                                      "'move': 9, 'properties': {'hp': 99}}, "
                                      "{'id': 'stays', 'team': 'red', 'at': [1, 0]}, {'id': "
                                      "'corpse', 'team': 'red', 'at': [3, 0], 'dead': true}]"));
        const QStringList lines =
            cli.run("import p.csv --as occupancy -o m.hedge").errors.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains("\"boss\"") && lines[0].contains("\"move\":9") &&
                lines[0].contains("\"hp\":99"));
        QVERIFY(lines[1].contains("\"corpse\""));
    }

    void occupancyImportReadsNumericHeader() {
        const CliFixture cli;
        cli.write("p.csv", "0,1,2,3\n0,1,0,0\n0,0,0,2\n");
        QVERIFY(
            cli.run("import p.csv --as occupancy -o m.hedge").errors.contains("read as a header"));
        cli.verifySucceeds("export m.hedge -o out.csv");
        QCOMPARE(cli.read("out.csv"), "0,1,0,0\n0,0,0,2\n");
        QCOMPARE(cli.run("import p.csv --as occupancy -o m.hedge --replace --labels none").errors,
                 "");
        cli.verifySucceeds("export m.hedge -o out.csv");
        QCOMPARE(cli.read("out.csv"), cli.read("p.csv"));
    }

    void reportsListUnreadableMap() {
        const CliFixture cli;
        cli.writeMapFile("typo.hedge", makeGridJson("..", makeUnitsJson("a:rde:0,0")));
        cli.writeMapFile("wet.hedge", makeGridJson("~.", makeUnitsJson("a:red:0,0")));
        // The second run replaces reports that start with an error.
        for (int round = 0; round < 2; ++round) {
            const CliRun result = cli.run("check . --junit out.xml --html out.html");
            QCOMPARE(result.status, 2);
            QVERIFY2(result.output.contains("2 maps: 2 errors") &&
                         result.errors.count("error:") == 1,
                     qPrintable(result.output + result.errors));
        }
        const QStringList errors = readElements(cli.read("out.xml"), u"error");
        QVERIFY(errors.size() == 1 && errors[0].startsWith("typo.hedge:1:") &&
                errors[0].contains("rde"));
        const QStringList failures = readElements(cli.read("out.xml"), u"failure");
        QVERIFY(failures.size() == 1 && failures[0].contains("[bad-ground]"));
        QVERIFY(cli.read("out.html").contains("&quot;rde&quot;") &&
                cli.read("out.html").contains("bad-ground"));
        QCOMPARE(cli.run("check . --json").json()["unreadable"][0]["file"], "typo.hedge");
    }

#ifdef Q_OS_LINUX
    void directorySearchAccountsForEveryMap() {
        const CliFixture cli;
        for (const char* name : {"maps/ok.hedge", "maps/UPPER.HEDGE", "shared/linked.hedge",
                                 "maps/.old/hidden.hedge"}) {
            cli.writeMapFile(name, makeGridJson(".."));
        }
        cli.write("maps/tiled.tmx", "<map/>");
        cli.write("maps/arena.map", "type octile\n");
        cli.write("maps/script.js.map", "{}");
        QCOMPARE(cli.runShell("ln -s ../shared maps/shared && ln -s ../maps shared/cycle").status,
                 0);
        const CliRun skipped = cli.run("check maps");
        QCOMPARE(skipped.status, 0);
        QCOMPARE(skipped.output, "3 maps: No problems\n");
        QCOMPARE(skipped.errors.count("skipped"), 3);
        for (const char* name :
             {"hidden.hedge: skipped", "tiled.tmx: skipped", "arena.map: skipped"}) {
            QVERIFY2(skipped.errors.contains(name), name);
        }

        const QString latin1Path = R"sh("maps/$(printf 'caf\351').hedge")sh";
        QCOMPARE(
            cli.runShell("ln -s gone.hedge maps/dangling.hedge && cp maps/ok.hedge " + latin1Path)
                .status,
            0);
        for (const char* command : {"check maps", "export maps -o out --format hbin"}) {
            const CliRun result = cli.run(command);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains("error: maps/dangling.hedge") &&
                         result.errors.contains("error: maps/caf"),
                     qPrintable(result.errors));
        }
        QCOMPARE(cli.runShell("rm " + latin1Path).status, 0);
    }
#endif
};

HEDGEROW_TEST(OmissionsTest)

} // namespace hedgerow::test

#include "omissions_test.moc"
