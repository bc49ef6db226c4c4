#include "app/editor/features/editing/clip_serialization.h"
#include "core/formats/game_json/game_json.h"
#include "core/formats/hedge/map_file.h"
#include "core/operations/selection/cell_shapes.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QUndoView>

namespace hedgerow::test {

class EditingTest : public QObject {
    Q_OBJECT

    /// A hill with a unit and a one-way fence facing right, and a well, in the top left corner.
    static Level createCornerLevel() {
        return readMap(
            R"({"format": "hedgerow", "version": 1, "board": {"kind": "square", "width": 6, "height": 3},
            "terrain": ["f~....", "......", "......"], "heights": ["100000", "000000", "000000"],
            "fences": [{"from": [0, 0], "to": [1, 0], "type": "one-way"}],
            "units": [{"id": "scout", "team": "red", "at": [0, 0]}],
            "points": [{"id": "well", "at": [1.25, 0.5]}]})",
            "corner");
    }

    static bool hasFenceFacing(const EditorFixture& editor, Coord from, Coord to) {
        const Cell behind = editor.getCell(from.x, from.y);
        const Fence* fence =
            editor.getLevel().fences.find(Edge::between(behind, editor.getCell(to.x, to.y)));
        return fence && fence->from == behind;
    }

    static const Unit& getUnitAt(const EditorFixture& editor, int x, int y) {
        static const Unit missingUnit;
        const Unit* unit = editor.getLevel().units.find(
            editor.getDocument().getCompiled().board().unitAt(editor.getCell(x, y)));
        return unit ? *unit : missingUnit;
    }

    static void selectCorner(EditorFixture& editor) {
        editor.pressKeys("R");
        editor.dragMouse({{0.5, 0.5}, {1.5, 0.5}});
    }

    static void applyRandomEdit(EditorFixture& editor, Random& random) {
        const Extent extent = BoardGeometry(editor.getDocument().getCompiled()).extent();
        const auto getRandomPosition = [&] {
            const Vec size = extent.max - extent.min;
            return extent.min + Vec{size.x * random.between(0, 100) / 100,
                                    size.y * random.between(0, 100) / 100};
        };
        const QString name = random.oneOf({"brush",
                                           "fill",
                                           "shapes",
                                           "height",
                                           "unit",
                                           "fence",
                                           "point",
                                           "zone",
                                           "link",
                                           "owner",
                                           "select",
                                           "rectangle",
                                           "rectangle",
                                           "wand",
                                           "stamp",
                                           "duplicate",
                                           "duplicate",
                                           "turn",
                                           "flip-across",
                                           "fence-selection",
                                           "symmetry-none",
                                           "symmetry-both",
                                           "symmetry-half-turn",
                                           "symmetry-left-right",
                                           "symmetry-quarter-turn"});
        if (editor.findCommand(name)->isEnabled()) {
            editor.runCommand(name);
        }
        editor.dragMouse({getRandomPosition(), getRandomPosition()}, {},
                         random.percent(5) ? Qt::RightButton : Qt::LeftButton);
    }

private slots:
    void addsToAndSubtractsFromSelection() {
        EditorFixture editor(createCornerLevel());
        editor.pressKeys("W");
        editor.clickMouse({4.5, 2.5});
        QCOMPARE(editor.getSession().getSelection().cells.size(), 16U);
        editor.clickMouse({1.5, 0.5}, Qt::ShiftModifier);
        editor.pressKeys("R");
        editor.dragMouse({{2.5, 0.5}, {5.5, 2.5}}, Qt::ControlModifier);
        editor.pressKeys("H");
        editor.dragMouse({{0.5, 1.5}, {5.5, 1.5}});
        QCOMPARE(editor.formatHeights(), "100000 110000 000000");
    }

    void warnsWhenPaintingOutsideSelection() {
        EditorFixture editor(createCornerLevel());
        selectCorner(editor);
        editor.pickEntry("Terrain", "forest");
        editor.clickMouse({4.5, 2.5});
        QVERIFY(editor.findControl<QLabel>("Hint")->text().contains("selection"));
        editor.pressKeys("Esc");
        editor.clickMouse({5.5, 2.5});
        QCOMPARE(editor.formatTerrain(), "f~.... ...... .....f");
    }

    void movesCellsWithTheirObjects() {
        EditorFixture editor(createCornerLevel());
        selectCorner(editor);
        editor.dragMouse({{0.5, 0.5}, {1.5, 0.5}, {3.9, 2.1}});
        QCOMPARE(editor.formatTerrain(), "...... ...... ...f~.");
        QCOMPARE(editor.formatHeights(), "000000 000000 000100");
        QCOMPARE(editor.getLevel().fences.size(), 1U);
        QVERIFY(hasFenceFacing(editor, {3, 2}, {4, 2}));
        QCOMPARE(getUnitAt(editor, 3, 2).id, "scout");
        QCOMPARE(editor.getLevel().points[PointKey{1}].at, Position({4250, 2500}));
        QCOMPARE(editor.getDocument().getHistory().count(), 1);
    }

    void flipPreservesFenceFacing() {
        EditorFixture editor(createCornerLevel());
        selectCorner(editor);
        editor.pressKeys("X");
        QCOMPARE(editor.formatTerrain(), "~f.... ...... ......");
        QVERIFY(hasFenceFacing(editor, {1, 0}, {0, 0}));
        QCOMPARE(editor.getLevel().points[PointKey{1}].at, Position({750, 500}));
    }

    void assignsNewIdsToRotatedPaste() {
        EditorFixture editor(createCornerLevel());
        selectCorner(editor);
        editor.pressKeys("Ctrl+C, Ctrl+V, Z");
        editor.moveMouse({4.5, 2});
        QCOMPARE(editor.getCanvas().getDisplayedLevel().level().units.size(), 2U);
        QCOMPARE(editor.getLevel().units.size(), 1U);
        editor.clickMouse({4.5, 2});
        QCOMPARE(editor.formatTerrain(), "f~.... ....f. ....~.");
        QVERIFY(hasFenceFacing(editor, {4, 1}, {4, 2}));
        QVERIFY(getUnitAt(editor, 4, 1).id == "scout-2");
        QCOMPARE(editor.getActiveToolId(), "rectangle");
    }

    void pastesDefinitionsIntoAnotherMap() {
        EditorFixture editor(createCornerLevel());
        selectCorner(editor);
        editor.pressKeys("Ctrl+X");
        QCOMPARE(editor.formatTerrain(), "...... ...... ......");
        QVERIFY(editor.getLevel().units.empty());
        editor.getSessions().open(std::make_unique<Document>(CompiledLevel(readMap(
            R"({"format": "hedgerow", "version": 1, "board": {"kind": "square", "width": 3, "height": 1},
                "terrains": [{"symbol": "f", "name": "floor"}, {"symbol": "w", "name": "water"}], "teams": [{"id": "cats"}]})",
            "other"))));
        editor.pressKeys("Ctrl+V");
        editor.clickMouse({2, 0.5});
        QCOMPARE(editor.formatTerrain(), "faw");
        QCOMPARE(editor.getLevel().tables.teams[getUnitAt(editor, 1, 0).team].id, "red");
        QCOMPARE(getUnitAt(editor, 1, 0).id, "scout");
    }

    void pastesSerializedClipLikeSnapshot() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Level level = randomLevel(seed);
            const Vec middle =
                Segment{toVec(level.bounds().min), toVec(level.bounds().max)}.getMidpoint();
            EditorFixture editor(level);
            editor.getSession().setSelection(
                {.cells = getCellsInRectangle(editor.getDocument().getCompiled(),
                                              {toVec(level.bounds().min), middle})});
            editor.runCommand("cut");
            const QString cut = editor.serializeMapWithoutUids();
            editor.runCommand("paste");
            editor.clickMouse(middle);
            const QString pasted = editor.serializeMapWithoutUids();
            QVERIFY(pasted != cut);
            editor.runCommand("undo");

            auto* serializedOnly = new QMimeData;
            serializedOnly->setData(clipMimeType,
                                    QApplication::clipboard()->mimeData()->data(clipMimeType));
            QApplication::clipboard()->setMimeData(serializedOnly);
            editor.runCommand("paste");
            editor.clickMouse(middle);
            QCOMPARE(editor.serializeMapWithoutUids(), pasted);
        }
    }

    void editsLargeSelectionOnRelease() {
        EditorFixture editor(Level(GridShape{800, 200}));
        const auto getTerrain = [&](int x, int y) {
            return editor.getLevel().terrain[indexOf(editor.getCell(x, y))];
        };
        const TerrainKey grass = getTerrain(0, 0);
        editor.pickEntry("Terrain", "water");
        editor.runCommand("rectangle");
        editor.dragMouse({{0.5, 0.5}, {599.5, 199.5}});
        editor.runCommand("fill");
        editor.clickMouse({10.5, 10.5});
        const TerrainKey water = getTerrain(0, 0);
        QVERIFY(water != grass && getTerrain(599, 199) == water && getTerrain(600, 0) == grass);

        editor.runCommand("select-none");
        editor.runCommand("wand");
        editor.clickMouse({10.5, 10.5});
        QCOMPARE(editor.getSession().getSelection().cells.size(), 120'000U);
        editor.dragMouse({{10.5, 10.5}, {50.5, 10.5}, {110.5, 10.5}});
        QVERIFY(getTerrain(99, 0) == grass && getTerrain(100, 0) == water);
        QVERIFY(getTerrain(699, 199) == water && getTerrain(700, 0) == grass);
        QCOMPARE(editor.getSession().getSelection().cells.first(), editor.getCell(100, 0));

        editor.runCommand("duplicate");
        editor.clickMouse({500, 100});
        QVERIFY(getTerrain(799, 199) == water && getTerrain(99, 0) == grass);
        QCOMPARE(editor.getDocument().getHistory().count(), 3);
        editor.pressKeys("Ctrl+Z, Ctrl+Z");
        QVERIFY(getTerrain(0, 0) == water && getTerrain(600, 0) == grass);
        editor.pressKeys("Ctrl+Y");
        QVERIFY(getTerrain(0, 0) == grass && getTerrain(600, 0) == water);
    }

    void repeatsStampUntilEscape() {
        EditorFixture editor(createCornerLevel());
        editor.dragMouse({{0.5, 0.5}, {1.5, 0.5}}, {}, Qt::RightButton);
        editor.clickMouse({3, 1.5});
        editor.pressKeys("X");
        editor.clickMouse({5, 2.5});
        QCOMPARE(editor.formatTerrain(), "f~.... ..f~.. ....~f");
        QCOMPARE(editor.getLevel().units.size(), 1U);
        editor.pressKeys("Esc");
        QCOMPARE(editor.getActiveToolId(), "brush");
    }

    void fencesSelectionInOneUndoStep() {
        EditorFixture editor(Level(GridShape{6, 4}));
        editor.pressKeys("R");
        editor.dragMouse({{1.5, 1.5}, {3.5, 2.5}});
        editor.pressKeys("Shift+G");
        QCOMPARE(editor.getLevel().fences.size(), 10U);
        QVERIFY(editor.getStatusAt({2.5, 1.5}).contains("6 cells"));
    }

    void resizesAroundAnchorAndConfirmsCrop() {
        EditorFixture editor(createCornerLevel());
        const QByteArray before = editor.serializeMap();
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Width", "8", dialog);
            editor.typeText("Height", "4", dialog);
            editor.clickControl("Bottom", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("resize");
        QCOMPARE(editor.formatTerrain(), "........ .f~..... ........ ........");
        QVERIFY(hasFenceFacing(editor, {1, 1}, {2, 1}));
        editor.pressKeys("R");
        editor.dragMouse({{2.5, 1.5}, {3.5, 2.5}});
        editor.expectMessage("OK");
        editor.runCommand("crop");
        QCOMPARE(editor.formatTerrain(), "~. ..");
        QVERIFY(editor.getLevel().units.empty());
        editor.pressKeys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.serializeMap(), before);
    }

    void appliesSymmetryToEveryTool() {
        EditorFixture editor(Level(GridShape{6, 2}));
        editor.runCommand("symmetry-left-right");
        editor.pressKeys("H");
        editor.dragMouse({{1.5, 0.5}, {2.5, 0.5}, {3.5, 0.5}});
        QCOMPARE(editor.formatHeights(), "011110 000000");
        editor.pressKeys("G");
        editor.clickMouse({0.95, 1.5});
        QVERIFY(hasFenceFacing(editor, {0, 1}, {1, 1}) && hasFenceFacing(editor, {5, 1}, {4, 1}));
        editor.pressKeys("U");
        editor.clickMouse({0.5, 0.5});
        QCOMPARE(editor.getLevel().tables.teams[getUnitAt(editor, 5, 0).team].id, "blue");
        const std::string twin = getUnitAt(editor, 5, 0).id;
        editor.pressKeys("S");
        editor.dragMouse({{0.5, 0.5}, {2.5, 1.5}});
        QCOMPARE(getUnitAt(editor, 3, 1).id, twin);
        editor.pressKeys("Del");
        QVERIFY(editor.getLevel().units.empty());
    }

    void mirrorsVoronoiPointsAndCells() {
        EditorFixture editor(Level(VoronoiShape{{{}, {100'000, 50'000}}}));
        editor.runCommand("symmetry-half-turn");
        editor.pressKeys("I");
        editor.clickMouse({20, 10});
        editor.pressKeys("H");
        editor.clickMouse({25, 15});
        QCOMPARE(editor.getLevel().points.size(), 2U);
        const Position first = editor.getLevel().points[PointKey{1}].at;
        QCOMPARE(editor.getLevel().points[PointKey{2}].at,
                 Position({100'000 - first.x, 50'000 - first.y}));
        QCOMPARE(levelOf(editor.getLevel().heights[2]), 1);
    }

    void enablesOnlyValidHexSymmetries() {
        for (const int rows : {4, 5}) {
            const EditorFixture editor(Level(GridShape{6, rows, GridLayout::OddRows}));
            const auto isEnabled = [&](const QString& name) {
                return editor.findCommand("symmetry-" + name)->isEnabled();
            };
            QCOMPARE(isEnabled("top-bottom"), rows == 5);
            QCOMPARE(isEnabled("half-turn"), rows == 4);
            QVERIFY(!isEnabled("left-right") && !isEnabled("quarter-turn"));
        }
    }

    void randomEditsRoundTripAndUndoExactly() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            EditorFixture editor(randomLevel(seed));
            // Painting would dominate the run time.
            editor.getCanvas().setUpdatesEnabled(false);
            editor.getAssembly().canvases.setViewOptions({});
            const QByteArray start = editor.serializeMap();
            for (int step = 0; step < 250; ++step) {
                applyRandomEdit(editor, random);
                if (step % 25 == 24) {
                    const CompiledLevel opened(readMap(editor.serializeMap(), "edited"));
                    QCOMPARE(writeMap(opened.level()), editor.serializeMap());
                    QCOMPARE(writeGameJson(opened, {}),
                             writeGameJson(editor.getDocument().getCompiled(), {}));
                }
            }
            const QByteArray end = editor.serializeMap();
            QUndoStack& history = editor.getDocument().getHistory();
            QVERIFY(history.count() > 50);
            history.setIndex(0);
            QCOMPARE(editor.serializeMap(), start);
            history.setIndex(history.count());
            QCOMPARE(editor.serializeMap(), end);
        }
    }

    void historyClickRestoresState() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
        editor.clickMouse({1.5, 0.5});
        editor.runCommand("history-panel");
        auto* list = editor.findControl<QAbstractItemView>("History");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(editor.formatHeights(), "100");
    }
};

HEDGEROW_TEST(EditingTest)

} // namespace hedgerow::test

#include "editing_test.moc"
