#include "app/formats/formats.h"
#include "core/operations/ground.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class DiskWatcherTest : public QObject {
    Q_OBJECT

    /// Writes the map as an external program would, with its last cell at `height`.
    static QString writeExternalVersion(const EditorFixture& editor, int height) {
        Level level(GridShape{3, 1});
        applyPatch(level,
                   getOrThrow(setHeights(level, CellSet::fromCells({level.grid()->cellAt({2, 0})}),
                                         static_cast<Height>(height))));
        saveMap(level, editor.getTempPath("a.hedge"));
        return editor.getTempPath("a.hedge");
    }

    static void openAndRaise(EditorFixture& editor) {
        openFile(editor.getAssembly().files, writeExternalVersion(editor, 0));
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
    }

private slots:
    void reloadsUnmodifiedMap() {
        EditorFixture editor;
        openFile(editor.getAssembly().files, writeExternalVersion(editor, 0));
        writeExternalVersion(editor, 4);
        QTRY_COMPARE(editor.formatHeights(), "004");
        writeExternalVersion(editor, 5);
        QTRY_COMPARE(editor.formatHeights(), "005");
        QVERIFY(!editor.getDocument().isModified());
    }

    void promptsToMergeModifiedMap() {
        EditorFixture editor;
        openAndRaise(editor);
        editor.expectMessage("Merge");
        writeExternalVersion(editor, 4);
        QTRY_COMPARE(editor.formatHeights(), "104");
        QVERIFY(editor.getDocument().isModified());
    }

    void promptsBeforeOverwritingExternalChange() {
        EditorFixture editor;
        openAndRaise(editor);
        const QByteArray theirs = readFile(writeExternalVersion(editor, 4));
        editor.expectMessage("Decide Later");
        editor.pressKeys("Ctrl+S");
        QCOMPARE(readFile(editor.getTempPath("a.hedge")), theirs);
        editor.expectMessage("Keep Mine");
        editor.pressKeys("Ctrl+S");
        QCOMPARE(editor.formatHeights(), "100");
        QCOMPARE(readFile(editor.getTempPath("a.hedge")), editor.serializeMap());
    }

    void marksMapModifiedWhenFileIsDeleted() {
        EditorFixture editor;
        openFile(editor.getAssembly().files, writeExternalVersion(editor, 0));
        QVERIFY(QFile::remove(editor.getTempPath("a.hedge")));
        QTRY_VERIFY(editor.getDocument().isModified());
    }
};

HEDGEROW_TEST(DiskWatcherTest)

} // namespace hedgerow::test

#include "files_disk_watcher_test.moc"
