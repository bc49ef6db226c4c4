#include "app/formats/formats.h"
#include "app/render/art/image_store.h"
#include "tests/app/editor/features/art_fixture.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTreeWidget>

namespace hedgerow::test {

class ArtTest : public QObject {
    Q_OBJECT

    static void clickLayer(const ArtFixture& editor, int row, int x = 120) {
        editor.runCommand("layers-panel");
        const auto* list = editor.findControl<QTreeWidget>("Layer list");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {x, list->visualItemRect(list->topLevelItem(row)).center().y()});
    }

private slots:
    void paintsTilesOnCurrentLayer() {
        ArtFixture editor;
        const QByteArray blank = editor.serializeMap();
        editor.pickTile(2, 1);
        editor.dragMouse({{0.5, 1.5}, {3.5, 1.5}});
        QCOMPARE(editor.formatTiles(), ". . . ./a7 a7 a7 a7/. . . .");
        QCOMPARE(editor.getPixelAt({1.75, 1.75}), getSheetColour(2, 1));
        editor.pickTile(1, 0);
        editor.pressKeys("F");
        editor.clickMouse({0.5, 0.5});
        editor.pressKeys("P");
        editor.dragMouse({{2.5, 1.5}, {3.5, 2.5}});
        QCOMPARE(editor.formatTiles(), "a1 a1 a1 a1/a7 a7 a1 a1/. . a1 a1");
        editor.pressKeys("E");
        editor.clickMouse({3.5, 0.5});
        editor.pressKeys("B");
        editor.dragMouse({{0.5, 1.5}}, {}, Qt::RightButton);
        editor.clickMouse({0.5, 2.5});
        QCOMPARE(editor.formatTiles(), "a1 a1 a1 ./a7 a7 a1 a1/a7 . a1 a1");
        QCOMPARE(editor.formatTerrain(), ".... .... ....");
        for (int step = 0; step < 5; ++step) {
            editor.pressKeys("Ctrl+Z");
        }
        QCOMPARE(editor.serializeMap(), blank);
    }

    void stampsFlipsAndRotatesTileBlock() {
        ArtFixture editor;
        editor.pickTile(0, 0);
        editor.pickTile(1, 0, Qt::ShiftModifier);
        editor.dragMouse({{0.5, 0.5}, {2.5, 0.5}});
        editor.pressKeys("X");
        editor.clickMouse({0.5, 1.5});
        editor.pressKeys("X, Z");
        editor.clickMouse({3.5, 1.5});
        QCOMPARE(editor.formatTiles(), "a0 a1 a0 a1/a1x a0x . a0xd/. . . a1xd");
        // The white quadrant moves from the top left to the top right.
        QCOMPARE(editor.getPixelAt({3.75, 1.25}), qRgb(255, 255, 255));
        QCOMPARE(editor.getPixelAt({3.25, 1.25}), getSheetColour(0, 0));
        editor.pressKeys("Shift+Z, Y");
        editor.clickMouse({0.5, 2.5});
        QVERIFY(editor.formatTiles().endsWith("a0y a1y . a1xd"));
    }

    void restrictsRandomMixToSelectedTiles() {
        ArtFixture editor({12, 12});
        editor.pickTile(0, 0);
        editor.pickTile(3, 1, Qt::ControlModifier);
        editor.clickControl("Tiles: Random mix");
        editor.runCommand("fill");
        editor.clickMouse({0.5, 0.5});
        QCOMPARE(editor.formatTiles().count("a0") + editor.formatTiles().count("a8"), 144);
        QVERIFY(std::abs(editor.formatTiles().count("a0") - 72) < 30);
    }

    void derivesTerrainFromTileAndAutotilesEdges() {
        ArtFixture editor({5, 5});
        editor.pickTile(4, 3);
        editor.clickControl("Tiles: Show in the inspector");
        editor.selectItem("Implies terrain", "rock");
        editor.clickMouse({0.5, 0.5});
        QVERIFY(editor.formatTerrain().startsWith("#.... ....."));
        editor.pickTile(1, 0);
        editor.pickTile(3, 2, Qt::ShiftModifier);
        editor.selectItem("Draws terrain", "water");
        editor.pickEntry("Terrain", "water");
        editor.pressKeys("P");
        editor.dragMouse({{1.5, 1.5}, {3.5, 3.5}});
        for (int i = 0; i < 9; ++i) {
            const int x = i % 3;
            const int y = i / 3;
            QCOMPARE(editor.getPixelAt({x + 1.75, y + 1.75}), getSheetColour(x + 1, y));
        }
        editor.pressKeys("B");
        editor.clickMouse({4.5, 2.5});
        QCOMPARE(editor.getPixelAt({3.75, 2.75}), getSheetColour(2, 1));
    }

    void assignsSpriteToUnitType() {
        ArtFixture editor;
        editor.pickEntry("Unit Types", {});
        editor.clickControl("Unit Types: Add");
        editor.clickMouse({1.5, 1.5});
        editor.pickTile(3, 2);
        editor.selectItem("Sprite of", "soldier");
        QCOMPARE(editor.getPixelAt({1.65, 1.35}), getSheetColour(3, 2));
    }

    void editsLayerOrderVisibilityLockAndOpacity() {
        ArtFixture editor;
        editor.clickMouse({0.5, 0.5});
        editor.runCommand("add-tile-layer");
        editor.pickTile(4, 0);
        editor.clickMouse({0.5, 0.5});
        QCOMPARE(editor.getPixelAt({0.75, 0.75}), getSheetColour(4, 0));
        clickLayer(editor, 0);
        editor.typeText("Opacity", "50");
        QVERIFY(std::abs(qRed(editor.getPixelAt({0.75, 0.75})) - qRed(getSheetColour(2, 0))) <= 2);
        editor.pressKeys("Ctrl+Z");
        editor.clickControl("Layers: Lower");
        QCOMPARE(editor.getPixelAt({0.75, 0.75}), getSheetColour(0, 0));
        editor.clickControl("Layers: Locked");
        editor.clickMouse({1.5, 0.5});
        QVERIFY(editor.formatTiles().startsWith("a4 . "));
        clickLayer(editor, 0, 10);
        QCOMPARE(editor.getPixelAt({0.75, 0.75}), getSheetColour(4, 0));
        clickLayer(editor, 1);
        editor.clickControl("Layers: Remove");
        QCOMPARE(editor.getLevel().art.layers.size(), 1U);
        editor.runCommand("undo");
        QVERIFY(editor.formatTiles().startsWith("a4 . "));
    }

    void excludesReferenceImageFromExports() {
        ArtFixture editor({5, 4});
        const QImage picture = renderPicture(editor.getDocument().getCompiled(), {});
        const QRgb bare = editor.getPixelAt({2.75, 1.75});
        editor.expectFileDialog(editor.getTempPath("sheet.png"));
        editor.runCommand("add-reference");
        QVERIFY(std::abs(qRed(editor.getPixelAt({2.75, 1.75})) -
                         ((qRed(bare) + qRed(getSheetColour(2, 1))) / 2)) <= 2);
        QCOMPARE(renderPicture(editor.getDocument().getCompiled(), {}), picture);
    }

    void reloadsGrownImageAndPreservesTiles() {
        ArtFixture editor;
        editor.pickTile(1, 2);
        editor.clickMouse({0.5, 0.5});
        QTest::qWait(700); // Waits for the first poll of the file.
        writeSheet(editor.getTempPath("sheet.png"), 6, 5, 0xff);
        QTRY_COMPARE(editor.getPixelAt({0.75, 0.75}), getSheetColour(1, 2) ^ 0xffU);
        QVERIFY(editor.formatTiles().startsWith("a13 "));
    }

    void preservesPathsOnSaveAsAndRelinksMissingImage() {
        ArtFixture editor;
        editor.pickTile(1, 2);
        editor.clickMouse({0.5, 0.5});
        QVERIFY(QDir(editor.getTempPath({})).mkpath("maps/art"));
        editor.expectFileDialog(editor.getTempPath("maps/a.hedge"));
        editor.runCommand("save-as");
        QVERIFY(
            readFile(editor.getTempPath("maps/a.hedge")).contains(R"("image": "../sheet.png")"));
        QTest::qWait(700);
        QVERIFY(QFile::rename(editor.getTempPath("sheet.png"),
                              editor.getTempPath("maps/art/moved.png")));
        QTRY_VERIFY(editor.getPixelAt({0.75, 0.75}) != getSheetColour(1, 2));
        editor.expectFileDialog(editor.getTempPath("maps/art/moved.png"));
        editor.runCommand("relink");
        QCOMPARE(editor.getPixelAt({0.75, 0.75}), getSheetColour(1, 2));
        editor.runCommand("save");
        QVERIFY(
            readFile(editor.getTempPath("maps/a.hedge")).contains(R"("image": "art/moved.png")"));
    }

    void createsAndRemovesImageCollection() {
        ArtFixture editor;
        editor.clickMouse({1.5, 2.5});
        writeSheet(editor.getTempPath("a.png"), 1, 1);
        writeSheet(editor.getTempPath("b.png"), 1, 2);
        editor.expectFileDialog(
            QString(R"("%1" "%2")").arg(editor.getTempPath("a.png"), editor.getTempPath("b.png")));
        editor.runCommand("add-tileset");
        editor.pickTile(1, 0);
        editor.clickMouse({0.5, 2.5});
        QCOMPARE(editor.getPixelAt({0.75, 1.75}), getSheetColour(0, 0));
        editor.expectMessage("Continue");
        editor.clickControl("Tiles: Remove");
        QCOMPARE(editor.formatTiles(), ". . . ./. . . ./. a0 . .");
    }
};

HEDGEROW_TEST(ArtTest)

} // namespace hedgerow::test

#include "art_test.moc"
