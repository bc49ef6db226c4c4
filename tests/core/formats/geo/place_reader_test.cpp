#include "core/base/text.h"
#include "core/formats/common/property_text.h"
#include "core/formats/geo/places.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

class PlaceReaderTest : public QObject {
    Q_OBJECT

    static QByteArray readSample(const QString& name) {
        return readFile(sourcePath("tests/data/places/notations/" + name));
    }

    /// Returns each place as `name latitude longitude property=value...`, followed by the rejected
    /// rows, the notes and the warnings. Returns the message if the input is refused.
    static QString describeImport(const QByteArray& bytes, PlaceColumns selected = {},
                                  const PlaceFilter& filter = {}) {
        try {
            const PlaceTable table = readPlaceTable({"in", bytes});
            const PlaceList list =
                readPlaces(table, detectColumns(table, selected).columns, filter);
            QStringList lines;
            for (const Place& place : list.places) {
                QStringList words{toText(place.name), toText(place.geo.latitude),
                                  toText(place.geo.longitude)};
                for (const auto& [name, value] : place.properties) {
                    const QString quote = std::holds_alternative<std::string>(value) ? "'" : "";
                    words << toText(name) + '=' + quote + toText(formatPropertyValue(value)) +
                                 quote;
                }
                lines << words.join(' ');
            }
            for (const auto& [row, reason] : list.rejected) {
                lines << QString("line %1: %2").arg(table.rows[row].number).arg(reason);
            }
            return (lines + table.notes + list.warnings).join("; ");
        } catch (const UserError& error) {
            return error.message();
        }
    }

private slots:
    void readsSampleFiles_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("csv-quote-newline.csv")
            << "Mill 50 10 note='Pipe is 6\" wide\nand rusty'; Ford 51 11 note='ok'";
        QTest::newRow("csv-wkt-exponent.csv") << "Mill 50.5 10.5; Equator stone 0.000051 32.5";
        QTest::newRow("dash-minutes.csv")
            << "Buoy A 46.2233333 4.4366667; Buoy B 47.0833333 -3.175; Buoy C 45.5 2";
        QTest::newRow("geojson-altitude-id.geojson")
            << "Mill 50 10 feature id='node/1' id=7 altitude=312; Ford 51 11 feature id='node/2' "
               "id=7 altitude=95";
        QTest::newRow("geojson-big-integer.geojson")
            << "Mill 50 10 parcel='123456789012345678901'; Ford 51 11";
        QTest::newRow("geojson-crs-degrees.geojson") << "Kita 35.7 139.7; Minami 34.7 135.5";
        QTest::newRow("geojson-crs-grads.geojson") << "Moulin 48.6 2.3372292; Gue 45 4.1372292";
        QTest::newRow("geojson-seq.jsonl") << "Mill 50 10; Ford 51 11";
        QTest::newRow("gpx-extensions.gpx")
            << "Mill 50 10 link='https://example.org/1' link.text='One' link "
               "2='https://example.org/2' population=1200; Ford 51 11";
        QTest::newRow("hemisphere-columns.csv") << "Rio -22.9 -43.2; Rome 41.9 12.5";
        QTest::newRow("hemisphere-header.csv") << "Rio -22.9 -43.2; Lima -12.05 -77.04";
        QTest::newRow("hemisphere-minutes.csv")
            << "Rome 41.9 12.4833333; Milan 45.4666667 9.1833333";
        QTest::newRow("hemisphere-o.csv")
            << "Brest 48.3833333 -4.4833333; Lyon 45.75 4.8333333; Nantes 47.2166667 -1.55";
        QTest::newRow("iso-6709.tsv")
            << "Alder 42.5 1.5166667; Birch 25.3 55.3; Cedar -34.6 -58.45";
        QTest::newRow("kml-author-name.kml")
            << "Mill 50 10 author.name='Survey Office'; Ford 51 11";
        QTest::newRow("kml-dropped-fields.kml")
            << "Mill 50 10 phoneNumber='555' begin=1850 end=1920 wheels=2 altitude=312; Ford 51 "
               "11; Not imported: <LineString>.";
        QTest::newRow("tsv-bare-quotes.tsv")
            << "\"Old\" Mill 50 10; The \"Ford\" 51 11; Barn 52 12";
    }

    void readsSampleFiles() {
        QTEST(describeImport(readSample(QTest::currentDataTag())), "expected");
    }

    void readsNotations_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("WKT with altitude")
            << "name,wkt\nA,POINT Z (+7 -4.5E1 120)" << "A -45 7 altitude=120";
        QTest::newRow("EWKT with measure")
            << "name,wkt\nA,SRID=4326;POINTM(7 45 3)" << "A 45 7 measure=3";
        QTest::newRow("ISO 6709 seconds") << "name,at\nA,+404251-0740023+10.5CRSWGS_84/"
                                          << "A 40.7141667 -74.0063889 altitude=10.5";
        QTest::newRow("ISO 6709 degrees") << "name,at\nA,-00.5+001.25/" << "A -0.5 1.25";
        QTest::newRow("ISO 6709 columns") << "name,lat,lon\nA,+0030,-00130" << "A 0.5 -1.5";
        QTest::newRow("geo URI") << "name;at\nA;geo:45.5,7.5" << "A 45.5 7.5";
        QTest::newRow("packed pair")
            << "name,at\nA,4230N 00130W\nB,423036S0013000E" << "A 42.5 -1.5; B -42.51 1.5";
        QTest::newRow("NMEA") << "name,lat,ns,lon,ew\nA,4807.5,S,01130.0,E" << "A -48.125 11.5";
        QTest::newRow("dashes") << "name,lat,lon\nA,S46-30-36,-7-30" << "A -46.51 -7.5";
        QTest::newRow("seconds columns")
            << "LatD,LatM,LatS,NS,LonD,LonM,LonS,EW,City\n41,30,36,S,80,15,0,W,A"
            << "A -41.51 -80.25";
        QTest::newRow("repeated headers")
            << "name,lat,min,sec,lon,min,sec\nA,-0,30,36,-7,30," << "A -0.51 -7.5";
        QTest::newRow("merged headers")
            << "name,Latitude,,,Longitude,,\nA,45,30,S,7,15,W" << "A -45.5 -7.25";
        QTest::newRow("minutes with units")
            << "name,lat_deg,lat_min,lon\nA,45,30 min,7.5\nB,45,75,7"
            << "A 45.5 7.5; line 3: \"45 75\" is not a latitude";
        QTest::newRow("generic header on one axis")
            << "name,lat,lon,min\nA,45,7,30" << "A 45 7 min=30";
        QTest::newRow("EXIF headers")
            << "name,GPSLatitude,GPSLatitudeRef,GPSLongitude,GPSLongitudeRef\nA,45,South,7,West"
            << "A -45 -7";
        QTest::newRow("comment that names the axes")
            << "# gives the latitude first, then the longitude\nname\tat\nA\t+4530-00715"
            << "A 45.5 -7.25; Line 1 is a title.";
        QTest::newRow("KML data named like an element")
            << "<kml><Placemark><ExtendedData><x:Style>old</x:Style></"
               "ExtendedData><Point><coordinates>7,45</coordinates></Point></Placemark></kml>"
            << " 45 7 Style='old'";
        QTest::newRow("hemisphere words") << "name,lat,lon,a,b\nA,45,7,South,West" << "A -45 -7";
        QTest::newRow("quadrant") << "name,lat,lon,hemisphere\nA,45,7,SE\nB,-4,7,SW"
                                  << "A -45 7; B -4 -7";
        QTest::newRow("contradicting sign")
            << "name,lat,ns,lon,ew\nA,-45,N,7,E"
            << "line 2: the sign of \"-45 N\" contradicts its hemisphere";
        QTest::newRow("missing hemisphere") << "name,lat,ns,lon,ew\nA,45,S,7,E\nB,45,,7,E"
                                            << "A -45 7; line 3: \"45\" has no hemisphere";
        QTest::newRow("region column")
            << "name,region,lat,lon\nA,S,38,16"
            << "A 38 16 region='S'; in: Column \"region\" is not applied to \"lat\". If it "
               "contains the hemisphere, rename it to \"hemisphere\".";
        QTest::newRow("bounding box")
            << "name,lat,lon,lat_min,lat_max,lon_min,lon_max\nA,45,7,44,46,6,8"
            << "A 45 7 lat_min=44 lat_max=46 lon_min=6 lon_max=8";
        QTest::newRow("header words")
            << "name,South latitude,Longitude (degrees_west)\nA,45,7" << "A -45 -7";
        QTest::newRow("header with both sides")
            << "name,Latitude (N/S),Longitude (west is negative)\nA,45,7" << "A 45 7";
        QTest::newRow("plural headers") << "name,lats,lons\nA,45,7" << "A 45 7";
        QTest::newRow("redundant sign")
            << "name,lat,lon (°W)\nA,45,-7"
            << "A 45 -7; in: All values of \"lon (°W)\" are negative. They are read as lying in "
               "the hemisphere that the header names.";
        QTest::newRow("O beside W")
            << "name,lat,lon\nA,52 N,13 O\nB,51 N,1 W" << "A 52 13; B 51 -1";
        QTest::newRow("O beside L")
            << "name,lat,ns,lon,lo\nA,22,S,43,O\nB,8,S,13,L" << "A -22 -43; B -8 13";
        QTest::newRow("Ost and Ouest")
            << "name,lat,lon\nA,52 Nord,13 Ost\nB,8 Sud,1 Ouest" << "A 52 13; B -8 -1";
        QTest::newRow("groups by the column") << "name;lat;lon;n\nA;45;7;2.873\nB;45;8;1.000.000"
                                              << "A 45 7 n=2873; B 45 8 n=1000000";
        QTest::newRow("groups by another column")
            << "name;lat;lon;n;x\nA;45;7;2.873;1,5" << "A 45 7 n=2873 x=1.5";
        QTest::newRow("groups by the coordinates")
            << "name;lat;lon;n\nA;45,5;7;2.873" << "A 45.5 7 n=2873";
        QTest::newRow("groups by the separator")
            << "name,lat,lon,n,x\nA,45,7,\"2,873\",2.873" << "A 45 7 n=2873 x=2.873";
        QTest::newRow("Rome meridian")
            << "{\"type\":\"Feature\",\"crs\":{\"type\":\"name\",\"properties\":{\"name\":\"EPSG:"
               "4806\"}},\"properties\":{\"name\":\"A\"},\"geometry\":{\"type\":\"Point\","
               "\"coordinates\":[0,42]}}"
            << "A 42 12.4523333";
        QTest::newRow("versioned CRS")
            << "{\"type\":\"Feature\",\"crs\":{\"type\":\"name\",\"properties\":{\"name\":\"http://"
               "www.opengis.net/def/crs/EPSG/0/"
               "7844\"}},\"properties\":{\"name\":\"A\"},\"geometry\":{\"type\":\"Point\","
               "\"coordinates\":[151,-33]}}"
            << "A -33 151";
        QTest::newRow("Web Mercator")
            << "{\"type\":\"Feature\",\"crs\":{\"type\":\"name\",\"properties\":{\"name\":\"urn:"
               "ogc:def:crs:EPSG:6.6:3857\"}},\"properties\":{\"name\":\"A\"},\"geometry\":{"
               "\"type\":\"Point\",\"coordinates\":[1113194.9079,5621521.4862]}}"
            << "A 45 10";
        QTest::newRow("record separators")
            << "\036{\"type\":\"Feature\",\"properties\":{\n\"name\":\"A}\"},\"geometry\":{"
               "\"type\":\"Point\",\"coordinates\":[7,45]}}\n\036{\"type\":\"Feature\","
               "\"properties\":{\"name\":\"A\"},\"geometry\":null}"
            << "A} 45 7; line 3: it has no geometry";
        QTest::newRow("JSON Lines")
            << "{\"name\":\"A\",\"lat\":45,\"lon\":7,\"tags\":[\"x\"]}\n\n{\"name\":\"B\",\"lat\":"
               "95,\"lon\":7}"
            << "A 45 7 tags='[\"x\"]'; line 3: latitude 95 is not between -90 and 90";
        QTest::newRow("equal ids")
            << "{\"type\":\"Feature\",\"id\":3,\"properties\":{\"name\":\"A\",\"id\":3},"
               "\"geometry\":{\"type\":\"Point\",\"coordinates\":[7,45]}}"
            << "A 45 7 id=3";
        QTest::newRow("foreign members")
            << "{\"type\":\"FeatureCollection\",\"source\":\"x\",\"features\":[{\"type\":"
               "\"Feature\",\"era\":1850,\"properties\":{\"name\":\"A\",\"altitude\":5},"
               "\"geometry\":{\"type\":\"GeometryCollection\",\"geometries\":[{\"type\":\"Point\","
               "\"coordinates\":[7,45,1,2]},{\"type\":\"LineString\",\"coordinates\":[]}]}}]}"
            << "A 45 7 altitude=5 era=1850 altitude 2=1 measure=2; Not imported: \"source\", "
               "LineString.";
        QTest::newRow("GPX extension named name")
            << "<gpx><wpt lat=\"45\" lon=\"7\"><extensions><x:name>B</x:name><x:a "
               "k=\"v\"><x:b>1</x:b></x:a></extensions><name>A</name></wpt><trk><trkseg><trkpt/"
               "><trkpt/></trkseg></trk></gpx>"
            << "A 45 7 name 2='B' a.k='v' a.b=1; Not imported: <trkpt> (2).";
        QTest::newRow("KML data named name")
            << "<kml><Placemark><name>A</name><ExtendedData><Data "
               "name=\"name\"><value>B</value></Data></ExtendedData><Point><coordinates>7,45</"
               "coordinates></Point></Placemark></kml>"
            << "A 45 7 name 2='B'";
        QTest::newRow("KML author only")
            << "<kml><Placemark><atom:author><atom:name>B</atom:name></"
               "atom:author><Point><coordinates>7,45</coordinates></Point></Placemark></kml>"
            << " 45 7 author.name='B'";
        QTest::newRow("KML markup")
            << "<kml><Placemark><name>A</name><description>a "
               "<b>b</b></description><LookAt><gx:TimeStamp><when>1</when></gx:TimeStamp></"
               "LookAt><Point><coordinates>7,45</coordinates></Point></Placemark></kml>"
            << "A 45 7 description='a <b>b</b>'; Not imported: <LookAt>.";
        QTest::newRow("KML folders")
            << "<kml><Folder><name>X</name><GroundOverlay/><Folder><name>Y</"
               "name><Placemark><name>A</name><Point><coordinates>7,45</coordinates></Point></"
               "Placemark></Folder></Folder></kml>"
            << "A 45 7 folder='X/Y'; Not imported: <GroundOverlay>.";
    }

    void readsNotations() {
        QFETCH(const QString, text);
        QTEST(describeImport(text.toUtf8()), "expected");
    }

    void everyNotationGivesTheGeneratedPosition() {
        // %1 to %4 are the latitude's degrees, minutes, seconds and letter; %5 to %8 the
        // longitude's.
        const QStringList notations{"lat,lon\n%1°%2′%3″%4,%5°%6′%7″%8",
                                    "lat;lon\n%4 %1 %2 %3;%8 %5 %6 %7",
                                    "lat\tlon\n%1-%2-%3%4\t%5-%6-%7%8",
                                    "name,at\nA,%1%2%3%4 %5%6%7%8",
                                    "lat,ns,lon,ew\n%1%2%3,%4,%5%6%7,%8",
                                    "lat,min,sec,ns,lon,min,sec,ew\n%1,%2,%3,%4,%5,%6,%7,%8"};
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const int latitude = random.between(-90 * 3600, 90 * 3600);
            const int longitude = random.between(-180 * 3600, 180 * 3600);
            const auto substitute = [](const QString& text, int seconds, int width, QChar letter) {
                return text.arg(seconds / 3600, width, 10, QChar('0'))
                    .arg(seconds / 60 % 60, 2, 10, QChar('0'))
                    .arg(seconds % 60, 2, 10, QChar('0'))
                    .arg(letter);
            };
            for (const QString& notation : notations) {
                const QString text = substitute(
                    substitute(notation, std::abs(latitude), 2, latitude < 0 ? u'S' : u'N'),
                    std::abs(longitude), 3, longitude < 0 ? u'W' : u'E');
                const PlaceTable table = readPlaceTable({"in", text.toUtf8()});
                const PlaceList list = readPlaces(table, detectColumns(table).columns);
                QVERIFY2(list.places.size() == 1 &&
                             std::abs(list.places[0].geo.latitude - (latitude / 3600.0)) < 1e-7 &&
                             std::abs(list.places[0].geo.longitude - (longitude / 3600.0)) < 1e-7,
                         qPrintable(text));
            }
        }
    }

    void featureIdIsTheKeyIfThePropertyIsNotUnique() {
        const PlaceTable table = readPlaceTable({"in", readSample("geojson-altitude-id.geojson")});
        QCOMPARE(table.headers.value(detectColumns(table).columns.key), "feature id");
    }

    void refusesProjectedCoordinates() {
        for (const char* code : {"27700", "4087", "4647"}) {
            const QString result =
                describeImport(readSample("geojson-crs-degrees.geojson").replace("6668", code));
            QVERIFY2(result.contains("not longitude and latitude"), qPrintable(result));
        }
    }

    void selectingThePairColumnForBothAxesSplitsIt() {
        QVERIFY(
            describeImport(readSample("iso-6709.tsv"), {1, 1}).startsWith("Alder 42.5 1.5166667;"));
    }

    void ambiguousDecimalMarkMustBeSelected() {
        const QByteArray bytes = readSample("semicolon-thousands.csv");
        QVERIFY(
            describeImport(bytes).startsWith("in:2: \"2.873\" in column \"pop\" is 2.873 with"));
        QCOMPARE(describeImport(bytes, {.decimalMark = ','}),
                 "A 41.9 12.4833333 pop=2873; B 42.0166667 13.0166667 pop=961");
        QVERIFY(describeImport(bytes, {.decimalMark = '.'}).contains("pop=2.873;"));
        QVERIFY(describeImport("name;lat;lon;n\nA;45.5;7;2.873").contains("is read as 2.873"));
    }

    void letterOAloneMustBeSelected() {
        const QByteArray bytes = "name,lat,lon\nA,52 N,13 O";
        QVERIFY(describeImport(bytes).startsWith("in:2: longitude \"13 O\" has the hemisphere O"));
        QCOMPARE(describeImport(bytes, {.letterO = Hemisphere::East}), "A 52 13");
        QCOMPARE(describeImport(bytes, {.letterO = Hemisphere::West}), "A 52 -13");
    }

    void rowsThatCannotBeRankedAreReported() {
        QVERIFY(describeImport(readSample("largest-drops-unreadable.csv"), {},
                               {.rankColumn = 3, .count = 2})
                    .contains("line 2: \"2,873,000[1]\" in column \"pop\" is not a number"));
        QCOMPARE(describeImport("name,lat,lon,n\nA,45,7,\nB,45,8,007\nC,45,9,1e1", {},
                                {.rankColumn = 3, .count = 1}),
                 "C 45 9 n='1e1'; in: line 2: column \"n\" is empty, so the row is ranked last and "
                 "filtered out");
    }

    void xmlDeclarationSelectsTheEncoding() {
        QCOMPARE(describeImport("<?xml version='1.0' encoding='ISO-8859-1'?>"
                                "<gpx><wpt lat='44' lon='12'><name>Forl\xec</name></wpt></gpx>"),
                 "Forlì 44 12");
    }
};

HEDGEROW_TEST(PlaceReaderTest)

} // namespace hedgerow::test

#include "place_reader_test.moc"
