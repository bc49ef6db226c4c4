#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace hedgerow::test {

class ProvincesTest : public QObject {
    Q_OBJECT

    static void scatter(EditorFixture& editor) {
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Least spacing", "200", dialog);
            QTRY_VERIFY(editor.findControl<QLabel>("Whether they fit", dialog)
                            ->text()
                            .contains("do not fit"));
            editor.typeText("Least spacing", "26", dialog);
            QTRY_COMPARE(editor.findControl<QLabel>("Whether they fit", dialog)->text(),
                         "They fit.");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("scatter");
    }

    static Level createPortraitBoard() { return Level(VoronoiShape{{{}, {216'000, 384'000}}}); }

private slots:
    void scattersAndRelaxesInOneUndoStepEach() {
        EditorFixture editor(createPortraitBoard());
        scatter(editor);
        QCOMPARE(editor.getLevel().points.size(), 60U);
        const QByteArray scattered = editor.serializeMap();
        editor.pressKeys("Ctrl+L");
        QVERIFY(editor.serializeMap() != scattered);
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.serializeMap(), scattered);
        editor.pressKeys("Ctrl+Z");
        QVERIFY(editor.getLevel().points.empty());
    }

    void drawsLinksAndAssignsIslands() {
        EditorFixture editor(createPortraitBoard());
        editor.pressKeys("I");
        editor.clickMouse({100, 80});
        editor.clickMouse({100, 300});
        editor.runCommand("outline");
        editor.dragMouse({{20, 20}, {200, 20}, {200, 150}, {20, 150}});
        editor.dragMouse({{20, 250}, {200, 250}, {200, 350}, {20, 350}});
        QCOMPARE(editor.getLevel().settings.outline.getPolygons().size(), 2U);
        editor.runCommand("link-islands");
        QCOMPARE(editor.getLevel().links.size(), 1U);
        editor.pressKeys("O");
        editor.clickMouse({50, 300});
        QCOMPARE(editor.getLevel().points[PointKey{1}].owner, TeamKey::None);
        QCOMPARE(editor.getLevel().points[PointKey{2}].owner, TeamKey{1});
    }

    void playsPuzzleWithoutEditingMap() {
        EditorFixture editor(createPortraitBoard());
        scatter(editor);
        const QByteArray before = editor.serializeMap();
        editor.pressKeys("J");
        editor.clickMouse({100, 300});
        QTRY_COMPARE(editor.findControl<QLabel>("Score")->text(), "Clicks: 1 of 10, cleared!");
        QCOMPARE(editor.serializeMap(), before);
    }
};

HEDGEROW_TEST(ProvincesTest)

} // namespace hedgerow::test

#include "provinces_test.moc"
