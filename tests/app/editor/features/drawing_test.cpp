#include "core/runtime/enclosures.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class DrawingTest : public QObject {
    Q_OBJECT

    static std::size_t countEnclosures(const EditorFixture& editor) {
        return Enclosures(editor.getDocument().getCompiled().board()).all().size();
    }

private slots:
    void interpolatesStrokeAsOneUndoStep() {
        EditorFixture editor(Level(GridShape{5, 3}));
        editor.pickEntry("Terrain", "water");
        editor.dragMouse({{0.5, 0.5}, {4.5, 0.5}, {2.5, 2.5}});
        QCOMPARE(editor.formatTerrain(), "~~~~~ ...~. ..~..");
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.formatTerrain(), "..... ..... .....");
        editor.pressKeys("Ctrl+Y");
        QCOMPARE(editor.formatTerrain(), "~~~~~ ...~. ..~..");
    }

    void escapeRevertsStroke() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.pickEntry("Terrain", "rock");
        editor.pressMouse({0.5, 0.5});
        editor.moveMouse({1.5, 0.5});
        QCOMPARE(editor.formatTerrain(), "##.");
        editor.pressKeys("Esc");
        editor.releaseMouse({2.5, 0.5});
        QCOMPARE(editor.formatTerrain(), "...");
        QCOMPARE(editor.getDocument().getHistory().count(), 0);
    }

    void shiftJoinsClicksAndSizeWidensTheBrush() {
        EditorFixture editor(Level(GridShape{5, 4}));
        editor.pickEntry("Terrain", "road");
        editor.clickMouse({0.5, 0.5});
        editor.clickMouse({3.5, 0.5}, Qt::ShiftModifier);
        editor.typeText("Size", "3");
        editor.clickMouse({4.5, 3.5});
        QCOMPARE(editor.formatTerrain(), "rrrr. ..... ...rr ...rr");
    }

    void rightClickPicksTerrain() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.pickEntry("Terrain", "sand");
        editor.clickMouse({0.5, 0.5});
        editor.pickEntry("Terrain", "rock");
        editor.dragMouse({{0.5, 0.5}}, {}, Qt::RightButton);
        editor.clickMouse({2.5, 0.5});
        QCOMPARE(editor.formatTerrain(), "s.s");
    }

    void paintsRandomTerrainMix() {
        EditorFixture editor(Level(GridShape{12, 12}));
        editor.pickEntry("Terrain", "sand");
        editor.pickEntry("Terrain", "rock", Qt::ControlModifier);
        editor.pressKeys("F");
        editor.clickMouse({1.5, 1.5});
        QCOMPARE(editor.formatTerrain().count('s') + editor.formatTerrain().count('#'), 144);
        QVERIFY(editor.formatTerrain().count('s') > 48 && editor.formatTerrain().count('#') > 48);
    }

    void fillStopsAtFences() {
        EditorFixture editor(Level(GridShape{4, 3}));
        editor.pressKeys("G");
        editor.dragMouse({{1, 1}, {3, 2}}, Qt::ControlModifier);
        editor.pickEntry("Terrain", "sand");
        editor.pressKeys("F");
        editor.clickMouse({1.5, 1.5});
        QCOMPARE(editor.formatTerrain(), ".... .ss. ....");
    }

    void updatesShapeDuringDrag() {
        EditorFixture editor(Level(GridShape{5, 5}));
        editor.pickEntry("Terrain", "rock");
        editor.pressKeys("P");
        editor.dragMouse({{0.5, 0.5}, {4.5, 4.5}, {2.5, 1.5}});
        QCOMPARE(editor.formatTerrain(), "###.. ###.. ..... ..... .....");
        editor.pressKeys("Ctrl+Z");
        editor.clickControl("Ellipse");
        editor.clickControl("Filled");
        editor.dragMouse({{0.5, 0.5}, {4.5, 4.5}});
        QCOMPARE(editor.formatTerrain(), ".###. #...# #...# #...# .###.");
    }

    void raisesEachCellOncePerStroke() {
        EditorFixture editor(Level(GridShape{4, 1}));
        editor.pressKeys("H");
        editor.dragMouse({{0.5, 0.5}, {2.5, 0.5}, {0.5, 0.5}});
        editor.clickMouse({0.5, 0.5});
        editor.dragMouse({{2.5, 0.5}, {3.5, 0.5}}, Qt::ControlModifier);
        QCOMPARE(editor.formatHeights(), "2100");
    }

    void placesAndErasesUnits() {
        EditorFixture editor(Level(GridShape{4, 2}));
        editor.pickEntry("Teams", "blue");
        editor.dragMouse({{0.5, 0.5}, {2.5, 0.5}});
        QCOMPARE(editor.getLevel().units.size(), 3U);
        const UnitKey middle =
            editor.getDocument().getCompiled().board().unitAt(editor.getCell(1, 0));
        QCOMPARE(editor.getLevel().tables.teams[editor.getLevel().units[middle].team].id, "blue");
        editor.pressKeys("E");
        editor.dragMouse({{1.5, 0.5}, {3.5, 0.5}});
        QCOMPARE(editor.getLevel().units.size(), 1U);
    }

    void orientsAndReversesClickedFence() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.pickEntry("Fences", "one-way");
        const Edge edge = Edge::between(editor.getCell(0, 0), editor.getCell(1, 0));
        editor.clickMouse({0.9, 0.5});
        QCOMPARE(editor.getLevel().fences.find(edge)->from, editor.getCell(0, 0));
        editor.pressKeys("X");
        editor.clickMouse({0.9, 0.5});
        QCOMPARE(editor.getLevel().fences.find(edge)->from, editor.getCell(1, 0));
        editor.pressKeys("S");
        editor.clickMouse({1, 0.5});
        editor.pressKeys("X");
        QCOMPARE(editor.getLevel().fences.find(edge)->from, editor.getCell(0, 0));
    }

    void closesAndOpensEnclosureWithFences() {
        EditorFixture editor(Level(GridShape{6, 5}));
        editor.pressKeys("G");
        editor.dragMouse({{1, 1}, {4.1, 1.1}, {3.9, 3.1}, {0.9, 2.9}, {1, 1}});
        QCOMPARE(editor.getLevel().fences.size(), 10U);
        QVERIFY(editor.getStatusAt({2.5, 1.5}).contains("6 cells"));
        editor.pressKeys("E");
        editor.clickMouse({2.5, 1.02});
        QCOMPARE(editor.getLevel().fences.size(), 9U);
        QVERIFY(editor.getStatusAt({2.5, 1.5}).contains("leak"));
    }

    void shiftConstrainsFenceToAxis() {
        EditorFixture editor(Level(GridShape{6, 5}));
        editor.pressKeys("G");
        editor.dragMouse({{1, 1}, {2, 3}, {5, 2.4}}, Qt::ShiftModifier);
        QCOMPARE(editor.getLevel().fences.size(), 4U);
        QVERIFY(editor.getLevel().fences.find(
            Edge::between(editor.getCell(4, 0), editor.getCell(4, 1))));
    }

    void toolsWorkOnEveryHexLayout() {
        for (const auto layout : {GridLayout::OddRows, GridLayout::EvenRows, GridLayout::OddColumns,
                                  GridLayout::EvenColumns}) {
            EditorFixture editor(Level(GridShape{7, 7, layout}));
            editor.pickEntry("Terrain", "sand");
            editor.typeText("Size", "2");
            editor.clickMouse(editor.getCentre(3, 3));
            QCOMPARE(editor.formatTerrain().count('s'), 7);
            editor.pressKeys("G");
            Ring corners = GridGeometry(*editor.getLevel().grid()).getOutline({3, 3});
            corners.push_back(corners.front());
            editor.dragMouse(corners);
            QCOMPARE(editor.getLevel().fences.size(), 6U);
            QCOMPARE(countEnclosures(editor), 1U);
            editor.pickEntry("Terrain", "rock");
            editor.pressKeys("F");
            editor.clickMouse(editor.getCentre(2, 3));
            QCOMPARE(editor.formatTerrain().count('#'), 6);
        }
    }

    void movesSelectedObjectsWithoutOverlap() {
        EditorFixture editor(Level(GridShape{6, 2}));
        editor.pressKeys("U");
        editor.dragMouse({{0.5, 0.5}, {1.5, 0.5}});
        editor.clickMouse({5.5, 1.5});
        editor.pressKeys("G");
        editor.clickMouse({0.95, 0.5});
        editor.pressKeys("S");
        editor.dragMouse({{2.4, 1.4}, {0.1, 0.1}});
        editor.dragMouse({{0.5, 0.5}, {3.5, 1.5}, {4.5, 1.5}});
        const Board& board = editor.getDocument().getCompiled().board();
        QVERIFY(board.tile(editor.getCell(3, 1)).occupied &&
                board.tile(editor.getCell(4, 1)).occupied);
        QVERIFY(editor.getLevel().fences.find(
            Edge::between(editor.getCell(3, 1), editor.getCell(4, 1))));
        editor.pressKeys("Del");
        QCOMPARE(editor.getLevel().units.size(), 1U);
        QCOMPARE(editor.getLevel().fences.size(), 0U);
    }

    void updatesCellDuringPointDrag() {
        EditorFixture editor(Level(VoronoiShape{{{}, toPosition({100, 50})}}));
        editor.pressKeys("I");
        editor.clickMouse({20, 25});
        editor.clickMouse({80, 25});
        editor.pressMouse({20, 25});
        editor.moveMouse({60, 25});
        QCOMPARE(qRound(BoardGeometry(editor.getDocument().getCompiled()).getArea(Cell{1})), 3500);
        editor.releaseMouse({60, 25});
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(qRound(BoardGeometry(editor.getDocument().getCompiled()).getArea(Cell{1})), 2500);
    }

    void updatesOverlaysDuringStroke() {
        EditorFixture editor(Level(GridShape{5, 3}));
        editor.pressKeys("U");
        editor.clickMouse({0.5, 0.5});
        editor.pickEntry("Teams", "blue");
        editor.clickMouse({4.5, 0.5});
        QVERIFY(editor.getStatusAt({0.5, 0.5}).contains("nearest enemy at 4"));
        editor.pickEntry("Terrain", "rock");
        editor.pressMouse({2.5, 0.5});
        editor.moveMouse({2.5, 1.5});
        editor.waitUntilIdle();
        QStringList statusText;
        for (const auto& drawing : editor.getCanvas().getDrawings()) {
            statusText << drawing->describeCell(editor.getCell(0, 0));
        }
        QVERIFY2(statusText.contains("nearest enemy at 8"), qPrintable(statusText.join('|')));
    }

    void arrowKeysAndEnterPaint() {
        EditorFixture editor(Level(GridShape{3, 3}));
        editor.pickEntry("Terrain", "rock");
        editor.moveMouse({1.5, 1.5});
        editor.pressKeys("Right,Return");
        QCOMPARE(editor.formatTerrain(), "... ..# ...");
    }

    void cachedTilesEqualFullRepaint() {
        EditorFixture editor(Level(GridShape{30, 20}));
        editor.getCanvas().grab();
        for (const char* tool : {"H", "U", "G", "I", "E"}) {
            editor.pressKeys(tool);
            editor.dragMouse({{3.5, 3.5 + (*tool % 5)}, {14.5, 9.5}, {20.5, 4.5}});
            editor.waitUntilIdle();
            editor.getCanvas().grab();
        }
        editor.pressKeys("Ctrl+Z,Ctrl+Z");
        editor.waitUntilIdle();
        const QImage kept = editor.getCanvas().grab().toImage();
        editor.pressKeys("Ctrl+G");
        editor.getCanvas().grab();
        editor.pressKeys("Ctrl+G");
        const QImage expected = editor.getCanvas().grab().toImage();
        int differingCount = 0;
        for (int y = 0; y < kept.height(); ++y) {
            for (int x = 0; x < kept.width(); ++x) {
                differingCount +=
                    std::abs(qGray(kept.pixel(x, y)) - qGray(expected.pixel(x, y))) > 24 ? 1 : 0;
            }
        }
        QCOMPARE(differingCount, 0);
    }
};

HEDGEROW_TEST(DrawingTest)

} // namespace hedgerow::test

#include "drawing_test.moc"
