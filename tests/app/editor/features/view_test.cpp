#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QWheelEvent>

namespace hedgerow::test {

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void toolsHitRaisedCellsInTheIsometricView() {
        EditorFixture editor(Level(GridShape{3, 3}));
        editor.runCommand("isometric");
        editor.pressKeys("H");
        for (int times = 0; times < 3; ++times) {
            editor.clickMouse({1.5, 1.5});
        }
        QCOMPARE(editor.formatHeights(), "000 030 000");
        editor.pressKeys("U");
        editor.clickMouse({1.5, 1.5});
        QCOMPARE(editor.getLevel().units[UnitKey{1}].cell, editor.getCell(1, 1));
    }

    void minimapClickPansCanvas() {
        EditorFixture editor(Level(GridShape{200, 20}));
        editor.pressKeys("Ctrl+0");
        editor.runCommand("minimap-panel");
        QWidget* minimap = editor.findControl("Minimap");
        QTest::mouseClick(minimap, Qt::LeftButton, {},
                          {minimap->width() * 3 / 4, minimap->height() / 2});
        QVERIFY(
            std::abs(editor.getCanvas().toMap(editor.getCanvas().viewport()->rect().center()).x -
                     150) < 5);
    }

    void zoomsAroundPointer() {
        EditorFixture editor(Level(GridShape{40, 30}));
        Canvas& canvas = editor.getCanvas();
        const QPointF pixel = canvas.toViewport({10, 8});
        const double zoom = canvas.getZoom();
        QWheelEvent wheel(pixel, canvas.viewport()->mapToGlobal(pixel), {}, {0, 360}, {},
                          Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.getZoom() > zoom * 1.9);
        QVERIFY((canvas.toViewport({10, 8}) - pixel).manhattanLength() < 2);
        editor.pressMouse({10, 8}, {}, Qt::MiddleButton);
        editor.moveMouse({12, 8});
        editor.releaseMouse({10, 8});
        QVERIFY(canvas.toViewport({10, 8}).x() > pixel.x() + 30);
        editor.pressKeys("Ctrl+/");
        QCOMPARE(canvas.getZoom(), zoom);
    }
};

HEDGEROW_TEST(ViewTest)

} // namespace hedgerow::test

#include "view_test.moc"
