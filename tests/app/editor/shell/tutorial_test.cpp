#include "core/base/files.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hedgerow::test {

/// Follows docs/tutorial.md. If HEDGEROW_PICTURES names a directory, writes the manual's
/// screenshots there.
class TutorialTest : public QObject {
    Q_OBJECT

    static void saveScreenshot(const EditorFixture& editor, const QString& name) {
        if (const QString directory = qEnvironmentVariable("HEDGEROW_PICTURES");
            !directory.isEmpty()) {
            editor.waitUntilIdle();
            QTest::qWait(900);
            QVERIFY(editor.getWindow().grab().save(QDir(directory).filePath(name + ".png")));
        }
    }

    static void drawGround(EditorFixture& editor) {
        editor.expectDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        editor.pressKeys("Ctrl+N");
        editor.runCommand("symmetry-left-right");
        editor.pickEntry("Terrain", "water");
        editor.dragMouse({{11.5, 0.5}, {11.5, 15.5}});
        editor.pickEntry("Terrain", "road");
        editor.dragMouse({{0.5, 8.5}, {11.5, 8.5}});
        editor.dragMouse({{8.5, 8.5}, {8.5, 13.5}, {11.5, 13.5}});
        editor.pickEntry("Terrain", "forest");
        editor.pressKeys("P");
        editor.dragMouse({{1.5, 11.5}, {5.5, 14.5}});
        editor.pressKeys("H");
        editor.typeText("Size", "3");
        editor.getCanvas().setFocus();
        editor.clickMouse({4.5, 3.5});
        editor.clickMouse({4.5, 3.5});
        editor.pickEntry("Fences", "one-way");
        editor.dragMouse({{6, 2}, {6, 5}});
    }

private slots:
    void completesTutorial() {
        EditorFixture editor;
        drawGround(editor);
        saveScreenshot(editor, "tutorial-ground");

        editor.pressKeys("U");
        for (const Vec at : {Vec{4.5, 3.5}, {3.5, 8.5}, {6.5, 12.5}}) {
            editor.clickMouse(at);
        }
        editor.pressKeys("S");
        editor.clickMouse({3.5, 8.5});
        QVERIFY(editor.getStatusAt({3.5, 8.5}).contains("nearest enemy at 8.5"));
        saveScreenshot(editor, "tutorial-units");

        editor.pickEntry("Fences", "wall");
        editor.dragMouse({{11, 8}, {11, 9}});
        QVERIFY(!editor.getStatusAt({3.5, 8.5}).contains("nearest enemy at 8.5"));
        editor.runCommand("symmetry-none");
        editor.dragMouse({{8.5, 1.5}, {9.5, 4.5}}, Qt::ControlModifier);
        editor.pressKeys("N");
        editor.clickMouse({8.5, 2.5});
        QTRY_VERIFY(isTextInputFocused());
        QTest::keyClicks(QApplication::focusWidget(), "Goats");
        editor.pressKeys("Return");
        editor.pressKeys("E");
        editor.clickMouse({8.5, 5});
        QVERIFY(editor.getStatusAt({8.5, 4.5}).contains("leak"));
        saveScreenshot(editor, "tutorial-pen");

        editor.pressKeys("Ctrl+Z");
        editor.expectFileDialog(editor.getTempPath("ford.hedge"));
        editor.pressKeys("Ctrl+S");
        editor.expectDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        editor.pressKeys("Ctrl+E");
        QCOMPARE(QJsonDocument::fromJson(
                     readFile(editor.getTempPath("ford.json")))["enclosures"][0]["name"],
                 "Goats");
    }

    void opensExamplesWithOverlays() {
        EditorFixture editor;
        openExample(editor.getAssembly().files, ":/examples/skirmish.hedge");
        editor.pressKeys("4, S");
        editor.clickMouse({6.5, 8.5});
        QCOMPARE(editor.getSession().getSelection().objects.get<UnitKey>().size(), 1U);
        editor.moveMouse({8.5, 11.5});
        saveScreenshot(editor, "editor");
    }
};

HEDGEROW_TEST(TutorialTest)

} // namespace hedgerow::test

#include "tutorial_test.moc"
