#include "core/analysis/cells/cell_metrics.h"
#include "core/analysis/geography/geography.h"
#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QPolygonF>
#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

/// Lists of places, through the real program.
class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir directory_;
    const QString map_ = directory_.filePath("out.hedge");
    const QString inputs_ = sourcePath("tests/data/places") + '/';
    const QString data_ = sourcePath("../shared/data/geo") + '/';

    [[nodiscard]] CliRun import(const QString& source, const QStringList& options = {}) const {
        return runCli(QStringList{"import", source, "-o", map_} + options);
    }

    [[nodiscard]] QString writeInput(const QString& name, const QByteArray& text) const {
        writeFile(directory_.filePath(name), text);
        return directory_.filePath(name);
    }

    [[nodiscard]] Level level() const { return readMap(readFile(map_), map_); }

    [[nodiscard]] Point findPoint(const std::string& name) const {
        const Level map = level();
        const Point* point = map.points.find(
            map.points.findKey([&](const Point& each) { return each.name == name; }));
        return point ? *point : Point();
    }

    [[nodiscard]] QJsonArray cells() const {
        return runCli({"cells", map_, "--json"}).json()["cells"].toArray();
    }

    void verifySamplePlaces() const {
        const QJsonObject expected =
            QJsonDocument::fromJson(readFile(inputs_ + "expected.json")).object();
        QCOMPARE(cells().size(), expected.size());
        for (const QString& name : expected.keys()) {
            const GeoPoint geo = findPoint(name.toStdString()).geo.value_or(GeoPoint());
            QVERIFY2(std::hypot(geo.longitude - expected[name][0].toDouble(),
                                geo.latitude - expected[name][1].toDouble()) < 1e-3,
                     qPrintable(name));
        }
        QVERIFY(findPoint("Rome").at.y < findPoint("Cagliari").at.y);
        QVERIFY(findPoint("Rome").at.x < findPoint("Bari").at.x);
    }

private slots:
    void init() { QFile::remove(map_); }

    void equivalentFilesGiveEqualPlaces_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(inputs_ + "same").entryInfoList(QDir::Files)) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void equivalentFilesGiveEqualPlaces() {
        QFETCH(const QString, path);
        QCOMPARE(import(path).status, 0);
        verifySamplePlaces();
    }

    void ambiguousFileReportsRequiredOption_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("x and y") << "x-and-y.txt" << QStringList{"--lat", "x", "--lon", "y"};
        QTest::newRow("no header") << "no-header.csv" << QStringList{"--lat", "2", "--lon", "3"};
        QTest::newRow("encoding") << "windows-1252.csv"
                                  << QStringList{"--encoding", "windows-1252"};
    }

    void ambiguousFileReportsRequiredOption() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, options);
        const CliRun refused = import(inputs_ + "refused/" + file);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(options[0]), qPrintable(refused.errors));
        QVERIFY(!QFile::exists(map_));
        QCOMPARE(import(inputs_ + "refused/" + file, options).status, 0);
        verifySamplePlaces();
    }

    void notationOptionsResolveAmbiguousValues() {
        const QString list = writeInput("a.csv", "name;lat;lon;pop\nA;52 N;13 O;2.873\n");
        QVERIFY(import(list).errors.contains("--letter-o"));
        QVERIFY(import(list, {"--letter-o", "west"}).errors.contains("--decimal-mark"));
        QVERIFY(!QFile::exists(map_));
        QCOMPARE(import(list, {"--letter-o", "west", "--decimal-mark", "comma"}).status, 0);
        QVERIFY(findPoint("A").geo == GeoPoint({-13, 52}));
        QVERIFY(findPoint("A").properties == Properties({{"pop", std::int64_t{2873}}}));
    }

    void invalidRowsRequireSkipOption() {
        QCOMPARE(import(inputs_ + "refused/bad-rows.csv").status, 2);
        const CliRun run = import(inputs_ + "refused/bad-rows.csv", {"--skip-bad-rows"});
        QVERIFY2(run.errors.contains("line 3") && run.errors.contains("line 5"),
                 qPrintable(run.errors));
        QCOMPARE(cells().size(), 4);
    }

    void reportsTextBeforeGeoJson() {
        const CliRun run = import(writeInput("a.geojson", R"(// Towns
{"type": "Feature", "geometry": {"type": "Point", "coordinates": [7, 45]}})"));
        QVERIFY2(run.errors.contains("a.geojson:1:1:") && run.errors.contains("comments"),
                 qPrintable(run.errors));
    }

    void validatesKmlCoordinates() {
        const auto importAt = [this](const QByteArray& position, const QByteArray& name = "A") {
            return import(
                writeInput("a.kml",
                           "<?xml version='1.0' encoding='UTF-8'?>\n<kml><Placemark><name>" + name +
                               "</name><Point><coordinates>" + position +
                               "</coordinates></Point></Placemark></kml>"),
                {"--replace"});
        };
        for (const char* good : {"7.5,45", "\n 7.5, 45, 120 \n", "7.5,45,"}) {
            QCOMPARE(importAt(good).status, 0);
            QVERIFY2(findPoint("A").geo == GeoPoint({7.5, 45}), good);
        }
        for (const char* bad : {"7,5,45,2", "7.5,45 13,44"}) {
            QVERIFY2(importAt(bad).errors.contains("decimal points"), bad);
        }
        const QString errors = importAt("7,45", "Forl\xec").errors;
        QVERIFY2(errors.contains("a.kml:2:") && errors.contains("--encoding"), qPrintable(errors));
    }

    void keyIgnoresZeroFraction() {
        QCOMPARE(import(writeInput("a.csv", "id,name,lat,lon\n7,A,45,7\n")).status, 0);
        QCOMPARE(
            import(writeInput("a.csv", "id,name,lat,lon\n7.0,B,44,8\n"), {"--key", "id", "--json"})
                .json()["updated"],
            1);
    }

    void otherColumnsBecomeTypedProperties() {
        QCOMPARE(import(writeInput("a.csv",
                                   "name,lat,lon,code,size\nA,45,7,001001,12\nB,44,8,001002,7\n"))
                     .status,
                 0);
        QVERIFY(findPoint("A").properties ==
                Properties({{"code", "001001"}, {"size", std::int64_t{12}}}));
    }

    void appliesValueSpacingAndCountFilters() {
        const QString list = writeInput("a.csv", "name,lat,lon,land,size\nA,45,7,x,9\nB,45.01,7,x,"
                                                 "8\nC,44,8,x,7\nD,43,9,x,6\nE,42,9,y,99\n");
        QCOMPARE(
            import(list, {"--where", "land=x", "--by", "size", "--spacing", "5", "--largest", "2"})
                .status,
            0);
        QCOMPARE(cells().size(), 2);
        QVERIFY(findPoint("A").geo && findPoint("C").geo);
    }

    void projectionsRoundTripAcrossAntimeridian() {
        const QString list =
            writeInput("a.csv", "name,lat,lon\nWest,-17,178\nMiddle,-16,179.9\nEast,-18,-179\n");
        for (const char* projection :
             {"stereographic", "equirectangular", "mercator", "equal-area"}) {
            QCOMPARE(import(list, {"--replace", "--projection", projection}).status, 0);
            QVERIFY2(findPoint("Middle").at.x < findPoint("East").at.x, projection);
            const GeoPoint back =
                Geography(level()).getLocation(toVec(findPoint("East").at)).value_or(GeoPoint());
            QVERIFY2(std::hypot(back.longitude + 179, back.latitude + 18) < 1e-3, projection);
        }
    }

    void geoJsonExportContainsImportedPlaces() {
        QCOMPARE(import(inputs_ + "same/clean.csv").status, 0);
        QCOMPARE(runCli({"export", map_, "-o", directory_.filePath("export.geojson")}).status, 0);
        const QJsonArray features =
            QJsonDocument::fromJson(readFile(directory_.filePath("export.geojson")))["features"]
                .toArray();
        QCOMPARE(features.size(), 6);
        const QJsonValue rome = features.at(0);
        QCOMPARE(rome["properties"]["name"], "Rome");
        QPolygonF ring;
        for (const auto& corner : rome["geometry"]["coordinates"][0][0].toArray()) {
            ring << QPointF(corner.toArray()[0].toDouble(), corner.toArray()[1].toDouble());
        }
        QVERIFY(ring.isClosed() && ring.containsPoint({12.4833, 41.9}, Qt::OddEvenFill));
    }

    void importsPublicLists() {
        if (!QDir(data_).exists()) {
            QSKIP("the public lists are not beside the checkout");
        }
        QCOMPARE(import(data_ + "cities/ne_110m_populated_places.geojson").status, 0);
        QCOMPARE(cells().size(), 243);
        QCOMPARE(runCli({"export", map_, "-o", directory_.filePath("world.json")}).status, 0);
        QCOMPARE(import(data_ + "cities/geonames_300_rows.txt", {"--replace"}).status, 0);
        QCOMPARE(cells().size(), 300);
    }
};

HEDGEROW_TEST(ImportTest)

} // namespace hedgerow::test

#include "place_import_test.moc"
