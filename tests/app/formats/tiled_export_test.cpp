#include "core/formats/hedge/art_format.h"
#include "tests/support/art_directory.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

namespace hedgerow::test {

class TiledExportTest : public QObject {
    Q_OBJECT

    static bool isTiledMissing() { return QStandardPaths::findExecutable("tiled").isEmpty(); }

    static bool runExternalTool(const ArtDirectory& directory, const QString& program,
                                const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            environment.insert(name, directory.getPath("home"));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        return process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }

    /// The file as Tiled saves it again.
    static QString resaveWithTiled(const ArtDirectory& directory, const QString& path,
                                   const QString& format) {
        const QString out = directory.getPath("again." + format);
        return runExternalTool(directory, "tiled",
                               {"--embed-tilesets", "--export-map", format, path, out})
                   ? out
                   : directory.getPath("failed.tmx");
    }

    static QByteArray formatGids(const Level& level) {
        QByteArray numbers;
        const TileNumbers numbering(level.art);
        for (const ArtLayer& layer : level.art.layers) {
            for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
                numbers += QByteArray::number(numbering.getNumber(layer.tiles[i])) + ',';
            }
        }
        return numbers;
    }

    static void compareLines(const Level& actual, const Level& expected) {
        QCOMPARE(writeMap(actual).split('\n'), writeMap(expected).split('\n'));
    }

private slots:
    void exportRoundTrips() {
        const ArtDirectory directory;
        const auto check = [&directory](const Level& level) {
            for (const char* name : {"a.tmx", "a.tmj"}) {
                const ImportedMap reimported =
                    importMap(directory.exportLevel(level, name), {}, {});
                compareLines(reimported.level, level);
                QCOMPARE(reimported.report, QStringList());
            }
        };
        for (const Level& level : {directory.readArtSample(), readSampleLevel("grid.hedge"),
                                   readSampleLevel("voronoi.hedge")}) {
            check(level);
        }
        forEachSeed(36, [&check](std::uint64_t seed) { check(randomLevel(seed)); });
    }

    void exportRoundTripsThroughTiled() {
        if (isTiledMissing()) {
            QSKIP("Tiled is not installed");
        }
        const ArtDirectory directory;
        forEachSeed(6, [&directory](std::uint64_t seed) {
            const Level level = randomLevel(seed);
            compareLines(
                openMap(resaveWithTiled(
                    directory, directory.exportLevel(level, seed % 2 == 0 ? "a.tmx" : "a.tmj"),
                    seed % 2 == 0 ? "json" : "tmx")),
                level);
        });
    }

    void tiledEditsOverrideMetadata() {
        const ArtDirectory directory;
        const Level level = directory.readArtSample();
        QJsonObject map =
            QJsonDocument::fromJson(readFile(directory.exportLevel(level, "a.tmj"))).object();
        QJsonArray layers = map["layers"].toArray();
        const auto change = [&layers](const QString& name, const char* key, auto edit) {
            for (QJsonValueRef each : layers) {
                if (QJsonObject layer = each.toObject(); layer["name"] == name) {
                    QJsonArray items = layer[key].toArray();
                    edit(items);
                    layer[key] = items;
                    each = layer;
                }
            }
        };
        const auto shiftFirst = [](QJsonArray& objects) {
            QJsonObject object = objects[0].toObject();
            object["y"] = object["y"].toDouble() + 8;
            objects[0] = object;
        };
        change("Terrain 2", "data", [](QJsonArray& data) { data[0] = data[2].toInt(); });
        change("Units", "objects", [&](QJsonArray& objects) {
            shiftFirst(objects);
            objects.removeLast();
        });
        for (const char* name : {"Fences", "Zones", "Points"}) {
            change(name, "objects", shiftFirst);
        }
        map["layers"] = layers;
        writeFile(directory.getPath("b.tmj"), QJsonDocument(map).toJson());
        QByteArray expected = writeMap(level, directory.getPath("a"));
        expected.replace("[\n    \"..~~", "[\n    \"~.~~")
            .replace(R"("at": [1, 1])", R"("at": [1, 2])")
            .replace("[0, 1, 2]", "[0, 2, 2]")
            .replace("2.25", "3.25")
            .replace(R"([0, 0], "to": [1, 0])", R"([0, 1], "to": [1, 1])")
            .replace(",\n    {\"id\": \"elf\", \"team\": \"blue\", \"at\": [3, 2], \"uid\": \"" +
                         QByteArray::fromStdString(formatUid(level.units[UnitKey{2}].uid)) + "\"}",
                     "");
        compareLines(openMap(directory.getPath("b.tmj")),
                     readMap(expected, directory.getPath("a")));
    }

    void corruptExportIsRejectedOrValid() {
        const ArtDirectory directory;
        const QByteArrayList replacements{"0", "-1", "3", "40", "1e9", "0.5", "4294967295"};
        int openedCount = 0;
        for (const Level& level : {directory.readArtSample(), readSampleLevel("voronoi.hedge")}) {
            for (const char* name : {"a.tmx", "a.tmj"}) {
                const QString validText = readFile(directory.exportLevel(level, name));
                QList<QRegularExpressionMatch> numbers;
                for (const QRegularExpressionMatch& match :
                     QRegularExpression("[0-9.]+").globalMatch(validText)) {
                    numbers << match;
                }
                forEachSeed(60, [&](std::uint64_t seed) {
                    Random random(seed);
                    const QRegularExpressionMatch& match =
                        numbers[random.between(0, static_cast<int>(numbers.size()) - 1)];
                    writeFile(directory.getPath(name),
                              QString(validText)
                                  .replace(match.capturedStart(), match.capturedLength(),
                                           replacements[random.between(0, 6)])
                                  .toUtf8());
                    if (Level damaged; getErrorMessage([&] {
                                           damaged = openMap(directory.getPath(name));
                                       }).isEmpty()) {
                        ++openedCount;
                        compareLines(readMap(writeMap(damaged), "again"), damaged);
                        QVERIFY(!renderPicture(CompiledLevel(damaged), {.size = 64}).isNull());
                    }
                });
            }
        }
        QVERIFY(openedCount > 60);
    }

    void renderingMatchesTiledForEveryFlag_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::newRow("square") << QByteArray(
            "orientation='orthogonal' tilewidth='8' tileheight='8'");
        QTest::newRow("overlapping") << QByteArray(
            "orientation='orthogonal' renderorder='left-up' tilewidth='6' tileheight='4'");
        QTest::newRow("isometric")
            << QByteArray("orientation='isometric' tilewidth='16' tileheight='8'");
        QTest::newRow("hex rows") << QByteArray(
            "orientation='hexagonal' tilewidth='14' tileheight='16' hexsidelength='8' "
            "staggeraxis='y' staggerindex='even'");
        QTest::newRow("hex columns")
            << QByteArray("orientation='hexagonal' tilewidth='16' tileheight='14' "
                          "hexsidelength='8' staggeraxis='x' staggerindex='odd'");
    }
    void renderingMatchesTiledForEveryFlag() {
        QFETCH(QByteArray, board);
        if (isTiledMissing()) {
            QSKIP("Tiled is not installed");
        }
        const ArtDirectory directory;
        QByteArrayList numbers;
        for (std::uint32_t flags = 0; flags < 16; ++flags) {
            numbers << QByteArray::number((flags << 28U) + flags + 1);
        }
        const QString path = directory.put(
            "a.tmx", makeTmx(board + " width='4' height='4'",
                             "<layer name='a' width='4' height='4'><data encoding='csv'>" +
                                 numbers.join(',') + "</data></layer>",
                             "<tileoffset x='1' y='-1'/>"));
        QVERIFY(
            runExternalTool(directory, "tmxrasterizer",
                            {"--no-smoothing", "--scale", "8", path, directory.getPath("a.png")}));
        const QImage expectedImage(directory.getPath("a.png"));
        const QImage actual =
            renderPicture(CompiledLevel(openMap(path)),
                          {.size = std::max(expectedImage.width(), expectedImage.height())});
        QCOMPARE(actual.size(), expectedImage.size());
        int drawn = 0;
        int differing = 0;
        for (int i = 0; i < actual.width() * actual.height(); ++i) {
            const QPoint at(i % actual.width(), i / actual.width());
            drawn += qAlpha(expectedImage.pixel(at)) == 255 ? 1 : 0;
            differing += qAlpha(expectedImage.pixel(at)) == 255 &&
                                 expectedImage.pixel(at) != actual.pixel(at)
                             ? 1
                             : 0;
        }
        QVERIFY2(drawn > 10'000 && differing < drawn / 100,
                 qPrintable(QString("%1 of %2").arg(differing).arg(drawn)));
    }

    void publicMapsRoundTrip() {
        const QString data = sourcePath("../shared/data");
        if (!QFileInfo::exists(data + "/tmx")) {
            QSKIP("The public sample maps are absent");
        }
        const ArtDirectory directory;
        int count = 0;
        for (QDirIterator files(data, {"*.tmx", "map*.json", "*.ldtk", "*.ldtkl"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            if (path.contains("staggered")) {
                QVERIFY(getErrorMessage([&] { return openMap(path); }).contains("\"staggered\""));
                continue;
            }
            for (const QString& name : listLevels(path) + QStringList(QString())) {
                const Level level = importMap(path, {}, name).level;
                const QString actual =
                    directory.exportLevel(level, ++count % 2 == 0 ? "a.tmx" : "a.tmj");
                compareLines(openMap(actual), level);
                if (!isTiledMissing() && path.contains("tiled-examples")) {
                    QVERIFY2(formatGids(openMap(resaveWithTiled(directory, actual, "tmx"))) ==
                                 formatGids(openMap(resaveWithTiled(directory, path, "json"))),
                             qPrintable(path));
                }
            }
        }
        QVERIFY(count > 50);
    }
};

HEDGEROW_TEST(TiledExportTest)

} // namespace hedgerow::test

#include "tests/support/random.h"
#include "tiled_export_test.moc"
