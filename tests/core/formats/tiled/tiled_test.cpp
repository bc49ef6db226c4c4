#include "tests/support/art_directory.h"

#include <QTest>

namespace hedgerow::test {

class TiledTest : public QObject {
    Q_OBJECT

    static QByteArray makeLayer(const QByteArray& data, const QByteArray& name = "ground") {
        return "<layer name='" + name + "' width='2' height='2'>" + data + "</layer>";
    }
    static QByteArray compressZlib(const QByteArray& plain) {
        return qCompress(plain).mid(4).toBase64();
    }
    /// A frame that repeats a zero byte, with no size in its header.
    static QByteArray makeZstdZeros(int blocks) {
        return (QByteArray::fromHex("28b52ffd0058") +
                QByteArray::fromHex("02001000").repeated(blocks - 1) +
                QByteArray::fromHex("03001000"))
            .toBase64();
    }

private slots:
    void decodesEveryTileEncoding_data() {
        QTest::addColumn<QByteArray>("data");
        const QByteArray plain = QByteArray::fromHex("01000000 00000000 020000f0 14000000");
        QTest::newRow("xml") << QByteArray(
            "<data><tile gid='1'/><tile/><tile gid='4026531842'/><tile gid='20'/></data>");
        QTest::newRow("csv") << QByteArray(
            "<data encoding='csv'>\r\n1, 0,\r\n4026531842,20\r\n</data>");
        QTest::newRow("base64") << "<data encoding='base64'>\n " + plain.toBase64() + "\n</data>";
        QTest::newRow("zlib") << "<data encoding='base64' compression='zlib'>" +
                                     compressZlib(plain) + "</data>";
        QTest::newRow("gzip") << QByteArray(
            "<data encoding='base64' "
            "compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYPIkAaACxNuZcQAAAA</data>");
        QTest::newRow("zstd")
            << "<data encoding='base64' compression='zstd'>" +
                   (QByteArray::fromHex("28b52ffd2010810000") + plain).toBase64() + "</data>";
    }
    void decodesEveryTileEncoding() {
        QFETCH(QByteArray, data);
        const ArtDirectory directory;
        QVERIFY(mapFileContains(
            openMap(directory.put("a.tmx", makeTmx("width='2' height='2'", makeLayer(data)))),
            "'rows': [ 'a0', 'a1xydt a19' ]"));
    }

    void reportsErrorLocationAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& data, const char* message) {
            QTest::newRow(name) << makeTmx("width='2' height='2'", makeLayer(data))
                                << QString(message);
        };
        row("too few", "<data encoding='csv'>1,2,3</data>",
            "a.tmx:3: <data>: holds 3 of the 4 tiles");
        row("too many", "<data encoding='csv'>1,2,3,4,5,6</data>", "more than the 4 tiles");
        row("no number", "<data encoding='csv'>1,-2,3,4</data>", "tile 2 is not a tile number");
        row("no tileset", "<data encoding='csv'>1,2,3,900000</data>",
            "no tileset has the tile \"900000\"");
        row("zlib bomb",
            "<data encoding='base64' compression='zlib'>" + compressZlib(QByteArray(1 << 24, 0)) +
                "</data>",
            "more than the 4 tiles");
        row("zstd bomb",
            "<data encoding='base64' compression='zstd'>" + makeZstdZeros(80'000) + "</data>",
            "more than the 4 tiles");
        row("cut off",
            "<data encoding='base64' compression='zlib'>" +
                compressZlib(QByteArray(16, 1)).left(8) + "</data>",
            "damaged");
        row("compression", "<data encoding='base64' compression='lz4'>AAAA</data>", "\"lz4\"");
        row("syntax", "<data>", "not valid XML");
        QTest::newRow("staggered") << makeTmx("orientation='staggered' width='2' height='2'", {})
                                   << "\"staggered\" is not supported";
        QTest::newRow("wide") << makeTmx("width='9000' height='2'", {})
                              << "width: must be from 1 to 8192";
        QTest::newRow("many huge layers")
            << makeTmx("width='8192' height='8192'",
                       QByteArray("<layer width='8192' height='8192'><data/></layer>").repeated(3))
            << "limit of 512 MiB";
        QTest::newRow("far chunks")
            << makeTmx("infinite='1' width='1' height='1'",
                       makeLayer(
                           "<data><chunk x='-9000' y='0' width='1' height='1'/><chunk x='0' y='0' "
                           "width='1' height='1'/></data>"))
            << "limit of 8192";
        QTest::newRow("deep groups")
            << makeTmx("width='2' height='2'",
                       QByteArray("<group>").repeated(5000) + QByteArray("</group>").repeated(5000))
            << "limit of 64";
    }
    void reportsErrorLocationAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const ArtDirectory directory;
        const QString error =
            getErrorMessage([&] { return openMap(directory.put("a.tmx", text)); });
        QVERIFY2(error.contains("a.tmx:") && error.contains(message), qPrintable(error));
    }

    void negativeChunksTranslateTilesAndObjects() {
        const ArtDirectory directory;
        const QByteArray body =
            makeLayer(
                "<data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,2</chunk><chunk "
                "x='0' y='0' width='2' height='1'>3,4</chunk></data>") +
            "<objectgroup name='o'><object id='1' name='p' x='-12' y='-4'/></objectgroup>";
        const Level level =
            openMap(directory.put("a.tmx", makeTmx("infinite='1' width='30' height='30'", body)));
        QVERIFY(mapFileContains(level, "[ 'a0 a1', '. . a2 a3' ]") &&
                mapFileContains(level, "'at': [0.5, 0.5]"));
        const Level hexes = openMap(directory.put(
            "b.tmx",
            makeTmx("orientation='hexagonal' tilewidth='8' tileheight='8' hexsidelength='4' "
                    "staggeraxis='y' staggerindex='odd' infinite='1' width='3' height='3'",
                    body)));
        QCOMPARE(hexes.grid()->layout, GridLayout::EvenRows);
    }

    void appliesDefaultRules() {
        const ArtDirectory directory;
        directory.put("orc.tx", "<template><tileset firstgid='5' source='more.tsj'/><object "
                                "class='Enemy' gid='6'><properties><property name='hp' type='int' "
                                "value='5'/></properties></object></template>");
        directory.put("more.tsj", "{'name': 'more', 'image': 'sheet.png', 'tilewidth': 8, "
                                  "'tileheight': 8, 'wangsets': [{}]}");
        const QByteArray body =
            makeLayer("<data encoding='csv'>1,2,3,1</data>") + "<group name='top' opacity='0.5'>" +
            makeLayer("<data encoding='csv'>0,0,0,1</data>", "Collisions") +
            "</group>"
            "<objectgroup name='things'><object id='1' template='orc.tx' x='0' "
            "y='8'><properties><property name='post' type='object' "
            "value='2'/></properties></object>"
            "<object id='2' name='gate' type='Trigger' x='0' y='8' width='16' height='8'/>"
            "<object id='3' type='wall' x='8.4' y='0'><polyline points='0,0 0,16'/></object>"
            "<object id='4' name='patrol' x='1' y='1'><polyline points='0,0 "
            "13,9'/></object></objectgroup>";
        const QByteArray tiles =
            "<tile id='1'><properties><property name='terrain' value='Water'/></properties></tile>"
            "<tile id='2'><properties><property name='height' type='int' "
            "value='3'/></properties></tile>";
        const auto [level, report, files] =
            importMap(directory.put("a.tmx", makeTmx("width='2' height='2'", body, tiles)), {}, {});
        for (const char* part :
             {"'terrain': [ '.~', '.#' ], 'heights': [ '00', '30' ]",
              "'name': 'top/Collisions', 'kind': 'tiles', 'opacity': 0.5",
              ("{'id': 'Enemy-1', 'team': 'red', 'at': [0, 0], 'type': 'Enemy', 'properties': "
               "{'hp': 5, 'post': {'zone': 'gate'}}}"),
              "'rect': [8, 0, 8, 8]", "{'name': 'gate', 'kind': 'Trigger', 'cells': [ [0, 1, 2] ]}",
              "{'from': [0, 1], 'to': [1, 1], 'type': 'wall'}"}) {
            QVERIFY2(mapFileContains(level, part), part + writeMap(level).simplified());
        }
        QVERIFY(report.contains("Kept only as points: patrol #4") &&
                report.contains("Not kept: more/wangsets"));
    }

    void mappingOverridesDefaultsAndRoundTrips() {
        const ArtDirectory directory;
        directory.put("game.hedgerules", "{'terrains': [{'name': 'floor', 'symbol': '_'}, {'name': "
                                         "'pit', 'symbol': 'o', 'cost': null}]}");
        const Mapping mapping = readMapping(directory.put(
            "m.hedgemapping", "{'format': 'hedgerow-mapping', 'version': 1, 'ruleset': "
                              "'game.hedgerules', 'rules': [{'layer': 'walls', 'height': 1},"
                              "{'tile': 'sheet/1', 'terrain': 'pit'}, {'objects': 'crate', 'as': "
                              "'unit', 'team': 'loot'}, {'objects': 'o', 'as': 'nothing'}]}"));
        const QString path = directory.put(
            "a.tmx", makeTmx("width='2' height='2'",
                             makeLayer("<data encoding='csv'>1,2,0,0</data>", "walls") +
                                 "<objectgroup name='o'><object id='1' type='crate' x='9' "
                                 "y='9'/><object id='2' x='1' y='1'/></objectgroup>"));
        const Level level = importMap(path, mapping, {}).level;
        QVERIFY(mapFileContains(level, "'terrain': [ '_o', '__' ], 'heights': [ '11', '00' ]") &&
                mapFileContains(level, "'team': 'loot', 'at': [1, 1]"));
        QVERIFY(level.points.empty());
        writeFile(directory.getPath("n"), writeMapping(mapping, directory.getPath("n")));
        QCOMPARE(writeMap(importMap(path, readMapping(directory.getPath("n")), {}).level),
                 writeMap(level));
    }

    void readsDoctypeAndDeclaredEncoding() {
        const ArtDirectory directory;
        const QString path = directory.getPath("a.tmx");
        writeFile(path, "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE map SYSTEM 'map.dtd'>"
                        "<map orientation='orthogonal' infinite='1' width='2' height='2' "
                        "tilewidth='8' tileheight='8'><layer name='Forl\xec' width='2' height='2'>"
                        "<data encoding='csv'/></layer></map>");
        QCOMPARE(openMap(path).art.layers.at(0).name, "Forlì");
    }

    void reportsEmptyFile() {
        const ArtDirectory directory;
        for (const char* name : {"a.tmx", "a.tmj", "a.ldtk"}) {
            QVERIFY(getErrorMessage([&] {
                        return openMap(directory.put(name, ""));
                    }).endsWith("is empty"));
        }
    }
    void readsLegacyJson() {
        const ArtDirectory directory;
        const Level level = openMap(directory.put(
            "a.json",
            "{'orientation': 'isometric', 'width': 2, 'height': 1, 'tilewidth': 16, 'tileheight': "
            "8, 'properties': {'fog': '#ff102030', 'lives': 3.0}, "
            "'propertytypes': {'fog': 'color', 'lives': 'int'},"
            "'tilesets': [{'firstgid': 1, 'name': 's', 'image': 'sheet.png', 'tilewidth': 8, "
            "'tileheight': 8, 'tileproperties': {'1': {'solid': true}}}],"
            "'layers': [{'type': 'tilelayer', 'name': 'a', 'width': 2, 'height': 1, 'data': [1, "
            "2]}, {'type': 'objectgroup', 'name': 'o', 'objects': [{'x': 12, 'y': 4}]}]}"));
        QVERIFY(mapFileContains(level, "[ '.#' ]") &&
                mapFileContains(level, "{'color': '#102030'}, 'lives': 3}") &&
                mapFileContains(level, "'at': [1.5, 0.5]") && level.art.grid.isometric);
    }

    void ldtkStacksTilesAndKeepsFields() {
        const ArtDirectory directory;
        const QByteArray layer =
            "'__gridSize': 8, '__cWid': 2, '__cHei': 1, '__opacity': 1, '__pxTotalOffsetX': 0, "
            "'__pxTotalOffsetY': 0, 'visible': true, 'layerDefUid': 1, 'gridTiles': [], ";
        directory.put(
            "b.ldtkl",
            "{'identifier': 'B', 'pxWid': 16, 'pxHei': 8, '__bgColor': '#000000', "
            "'fieldInstances': [], 'layerInstances': [{" +
                layer +
                "'__identifier': 'Main', '__type': 'IntGrid', '__tilesetDefUid': 2, 'intGridCsv': "
                "[0, 1],"
                "'autoLayerTiles': [{'px': [0, 0], 't': 3, 'f': 1}, {'px': [0, 0], 't': 4, 'f': "
                "0}, {'px': [8, 0], 't': 5, 'f': 0, 'a': 0.5}, {'px': [3, 0], 't': 6, 'f': 2}],"
                "'entityInstances': [{'__identifier': 'Player', 'iid': 'p', 'defUid': 3.0, 'px': "
                "[4, "
                "8], '__pivot': [0.5, 1], 'width': 8, 'height': 8, 'fieldInstances': ["
                "{'__identifier': 'bag', '__type': 'Array<LocalEnum.Item>', '__value': ['Key']}, "
                "{'__identifier': 'self', '__type': 'EntityRef', '__value': {'entityIid': "
                "'p'}}]}]}]}");
        const QString path = directory.put(
            "w.ldtk",
            "{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'levels': [{'identifier': 'A'}, "
            "{'identifier': 'B', 'externalRelPath': 'b.ldtkl'}], 'defs': {"
            "'layers': [{'uid': 1, 'parallaxFactorX': 0, 'parallaxFactorY': 0, 'intGridValues': "
            "[{'value': 1, 'identifier': 'Walls', 'color': '#112233'}]}],"
            "'tilesets': [{'uid': 2, 'identifier': 'S', 'relPath': 'sheet.png', 'tileGridSize': 8, "
            "'__cWid': 5, '__cHei': 4, 'padding': 0, 'spacing': 0, 'customData': [], 'enumTags': "
            "[]}],"
            "'entities': [{'uid': 3, 'width': 8, 'height': 8}], 'enums': [{'identifier': 'Item', "
            "'values': [{'id': 'Gem'}, {'id': 'Key'}]}], 'externalEnums': []}}");
        QCOMPARE(listLevels(path), (QStringList{"A", "B"}));
        const Level level = importMap(path, {}, "B").level;
        for (const char* part :
             {"'name': 'Walls', 'symbol': 'a', 'cost': null", "'terrain': [ '.a' ]",
              "'name': 'Main', 'kind': 'tiles', 'rows': [ 'a3x' ]", "'rows': [ 'a4' ]",
              "'opacity': 0.5, 'rows': [ '. a5' ]", "{'tile': 'a6y', 'at': [3, 8]",
              "'team': 'blue', 'at': [0, 0]",
              ("{'bag.0': {'choice': 'Key', 'options': ['Gem', 'Key']}, 'self': {'unit': "
               "'Player-p'}}")}) {
            QVERIFY2(mapFileContains(level, part), part + writeMap(level).simplified());
        }
        QVERIFY(getErrorMessage([&] {
                    return importMap(path, {}, "C");
                }).contains("Its levels are: A, B"));
    }
};

HEDGEROW_TEST(TiledTest)

} // namespace hedgerow::test

#include "tiled_test.moc"
