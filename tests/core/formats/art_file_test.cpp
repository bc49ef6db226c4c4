#include "core/formats/game_json/game_json.h"
#include "core/model/compile/art_space.h"
#include "core/operations/arranging/resize.h"
#include "tests/support/art_directory.h"
#include "tests/support/random.h"

#include <QDir>
#include <QTest>

namespace hedgerow::test {

class ArtFileTest : public QObject {
    Q_OBJECT

    static QByteArray makeMapWithFields(const QByteArray& more) {
        return "{'format': 'hedgerow', 'version': 1, 'board': {'kind': 'square', 'width': 2, "
               "'height': 1}, " +
               more + "}";
    }

private slots:
    void exportNumbersTilesAndFlattensProperties() {
        const ArtDirectory directory;
        const QByteArray game = writeGameJson(CompiledLevel(directory.readArtSample()), {},
                                              directory.getPath("out/game.json"));
        QVERIFY(game.contains("[1, 2147483650, 0, 1610612756]"));
        QVERIFY(game.contains(R"("name": "props", "first": 21)"));
        QVERIFY(game.contains(
            R"({"next": "../levels/two.hedge", "fog": "#80102030", "boss": "ogre", "exit": null})"));
        QVERIFY(!game.contains("sketch"));
    }

    void artErrorHasLocationAndCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(message);
        };
        row("b0 b1x", "b0 b20", R"(layers[1].rows[0]: no tileset has the tile "b20")");
        row("b0 b1x", "b0 c1", R"(no tileset has the tile "c1")");
        row("b0 b1x", "b0 b1q", R"(no tileset has the tile "b1q")");
        row("b0 b1x", "b0 b0 b1x", "rows[0]: has more entries than the limit of 4");
        row(R"("prefix": "ab")", R"("prefix": "b")", R"(tilesets[1].prefix: "b" is used twice)");
        row(R"({"unit": "ogre"})", R"({"unit": "troll"})",
            R"(properties.boss: there is no object "troll")");
        row(R"("choice": "calm")", R"("choice": "sad")", R"(must be one of "calm", "angry")");
        row(R"("terrain": "water")", R"("terrain": "lava")", R"(there is no terrain "lava")");
    }
    void artErrorHasLocationAndCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        const QString error = getErrorMessage(
            [&] { return readMap(readSampleBytes("art.hedge").replace(from, to), "m.hedge"); });
        QVERIFY2(error.startsWith("m.hedge:") && error.contains(message), qPrintable(error));
    }

    void savesOnlyRulesetOverrides() {
        const ArtDirectory directory;
        directory.put("game.hedgerules",
                      "{'rules': {'diagonals': 'both', 'borderEncloses': true},"
                      "'terrains': [{'name': 'mud', 'symbol': 'm', 'cost': 2}, {'name': 'ice', "
                      "'symbol': 'i'}],"
                      "'unitTypes': [{'name': 'hawk', 'move': 8, 'costs': {'ice': 3}}]}");
        const Level level = openMap(directory.put(
            "a.hedge",
            makeMapWithFields(
                "'ruleset': 'game.hedgerules', 'rules': {'diagonals': 'never'}, 'terrain': ['il'],"
                "'terrains': [{'name': 'ice', 'symbol': 'i'}, {'name': 'lava', 'symbol': 'l'}]")));
        QVERIFY(level.tables.rules.borderEncloses &&
                level.tables.rules.diagonals == Diagonals::Never);
        QCOMPARE(level.tables.terrains.size(), 3U);
        QVERIFY(QDir(directory.getPath({})).mkdir("deep"));
        saveMap(level, directory.getPath("deep/b.hedge"));
        const QByteArray saved = readFile(directory.getPath("deep/b.hedge"));
        QVERIFY(saved.contains(R"("ruleset": "../game.hedgerules")") &&
                saved.contains(R"("rules": {"diagonals": "never"})"));
        QVERIFY(saved.contains("ice") && !saved.contains("mud") && !saved.contains("hawk"));
        QCOMPARE(
            writeMap(openMap(directory.getPath("deep/b.hedge")), directory.getPath("deep/b.hedge")),
            saved);
        QVERIFY(writeGameJson(CompiledLevel(level), {}).contains("hawk"));

        const auto errorWith = [&](const QByteArray& more) {
            return getErrorMessage(
                [&] { return openMap(directory.put("c.hedge", makeMapWithFields(more))); });
        };
        QVERIFY(
            errorWith("'ruleset': 'gone.hedgerules'").contains("gone.hedgerules: cannot be read"));
        QVERIFY(
            errorWith("'ruleset': 'game.hedgerules', 'terrains': [{'name': 'moor', 'symbol': 'm'}]")
                .contains("used twice"));
    }

    void undoesMixedTileAndLayerPatches() {
        Random random(7);
        Level level = readSampleLevel("art.hedge");
        const QByteArray before = writeMap(level);
        Patch undo;
        for (int step = 0; step < 200; ++step) {
            Patch patch;
            Art art = level.art;
            if (random.between(0, 4) == 0) {
                art.layers.erase(art.layers.begin() +
                                 random.between(0, static_cast<int>(art.layers.size()) - 1));
                art.addLayer({}, level.terrain.size());
                patch.art = art;
            }
            for (const ArtLayer& layer : art.layers) {
                if (layer.kind == LayerKind::Tiles) {
                    patch.tiles.push_back(
                        {level.grid()->cellAt({random.between(0, 2), random.between(0, 2)}),
                         2,
                         {layer.key, makeTileRef(TilesetKey{2}, random.between(0, 19))}});
                }
            }
            Patch back = applyPatch(level, patch);
            back.append(std::move(undo));
            undo = std::move(back);
        }
        applyPatch(level, undo);
        QCOMPARE(writeMap(level), before);
    }

    void resizingKeepsImagesOverTheirCells() {
        const Level grown =
            getOrThrow(resizeGrid(CompiledLevel(readSampleLevel("art.hedge")), {{-2, -1}, {3, 2}}))
                .level;
        QVERIFY((grown.art.layers[3].offset == ArtOffset{16, 8}));
    }

    void edgesFollowTheNeighbours() {
        Level level(GridShape{7, 5});
        const QStringList rows{".......", ".###.#.", ".#####.", ".###...", "......."};
        for (int i = 0; i < 35; ++i) {
            level.terrain.edit(indexOf(level.grid()->cellAt({i % 7, i / 7}))) =
                TerrainKey(rows[i / 7][i % 7] == '#' ? 2 : 1);
        }
        QVERIFY((getEdgeTile(level, {1, 1}, EdgeStyle::Box) == Coord{0, 0}));
        QVERIFY((getEdgeTile(level, {4, 2}, EdgeStyle::Strips) == Coord{1, 3}));
        QVERIFY((getEdgeTile(level, {5, 1}, EdgeStyle::Strips) == Coord{3, 0}));
        QVERIFY((getEdgeTile(level, {3, 2}, EdgeStyle::Inner) == Coord{3, 0}));
        QVERIFY((getEdgeTile(level, {2, 2}, EdgeStyle::Inner) == Coord{1, 1}));
    }

    void transformedTileMatchesTransformedImage() {
        const ArtDirectory directory;
        for (const bool hex : {false, true}) {
            Level level = openMap(directory.put(
                "a.tmx",
                makeTmx(
                    hex ? "orientation='hexagonal' tilewidth='14' tileheight='16' "
                          "hexsidelength='8' width='1' height='1'"
                        : "width='1' height='1'",
                    "<layer name='a' width='1' height='1'><data><tile gid='2'/></data></layer>")));
            level.art.tilesets.edit(TilesetKey{1}).offset = hex ? ArtOffset{3, -4} : ArtOffset();
            // Where the white mark is, from the middle of the cell.
            const auto markOf = [&level](TileRef tile) {
                level.art.layers[0].tiles.edit(indexOf(level.grid()->cellAt({}))) = tile;
                const QImage picture = renderPicture(CompiledLevel(level), {.size = 160});
                QPointF sum;
                int count = 0;
                for (int i = 0; i < picture.width() * picture.height(); ++i) {
                    const QPoint at(i % picture.width(), i / picture.width());
                    const QPointF from = at + QPointF(0.5, 0.5) - QRectF(picture.rect()).center();
                    if (picture.pixel(at) == qRgb(255, 255, 255) &&
                        std::hypot(from.x(), from.y()) < 60) {
                        sum += from;
                        ++count;
                    }
                }
                return sum / count;
            };
            for (std::uint32_t flags = 0; flags < 16; ++flags) {
                const TileRef tile = makeTileRef(TilesetKey{1}, 1, flags << 28U);
                for (const auto& [move, transform] :
                     {std::pair(TileTransform::MirrorX, QTransform::fromScale(-1, 1)),
                      {TileTransform::MirrorY, QTransform::fromScale(1, -1)},
                      {TileTransform::TurnClockwise, QTransform().rotate(hex ? 60 : 90)}}) {
                    QVERIFY((markOf(moved(tile, move, hex)) - transform.map(markOf(tile)))
                                .manhattanLength() < 2);
                }
            }
        }
    }

    void higherBlockOccludesTiles() {
        const ArtDirectory directory;
        Level level = openMap(directory.put(
            "a.tmx", makeTmx("width='2' height='2'", "<layer name='a' width='2' height='2'><data "
                                                     "encoding='csv'>1,0,0,0</data></layer>")));
        const auto showsTile = [&level] {
            const QImage picture =
                renderPicture(CompiledLevel(level), {.size = 200, .isometric = true});
            const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::count(pixels, pixels + (picture.sizeInBytes() / 4), qRgb(0, 0, 90)) > 20;
        };
        QVERIFY(showsTile());
        level.heights.edit(indexOf(level.grid()->cellAt({1, 1}))) = Height{6};
        QVERIFY(!showsTile());
    }

    void largeMapRendersMeanTileColours() {
        const ArtDirectory directory;
        Level level =
            openMap(directory.put("a.tmx", makeTmx("width='400' height='400'",
                                                   "<layer name='a' width='400' height='400'/>")));
        for (int y = 0; y < 400; ++y) {
            level.art.layers[0].tiles.fill(indexOf(level.grid()->cellAt({0, y})), 200,
                                           makeTileRef(TilesetKey{1}, 0));
        }
        const QImage picture = renderPicture(CompiledLevel(level), {.size = 100});
        QVERIFY(std::abs(qRed(picture.pixel(49, 50)) - (255 * 18 / 64)) <= 2);
        QVERIFY(qGreen(picture.pixel(50, 50)) > 180);
    }
};

HEDGEROW_TEST(ArtFileTest)

} // namespace hedgerow::test

#include "art_file_test.moc"
