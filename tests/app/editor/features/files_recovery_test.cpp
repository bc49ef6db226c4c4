#include "app/formats/formats.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace hedgerow::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QStringList listCopies(const EditorFixture& editor) {
        QStringList paths;
        for (QDirIterator file(editor.getTempPath("recovery"), {"*.hedge"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            paths << file.next();
        }
        return paths;
    }

    /// Edits a cell, leaves the recovery files of a killed process, and closes the map.
    static void editAndSimulateCrash(EditorFixture& editor) {
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
        QTRY_COMPARE(listCopies(editor).size(), 1);
        const QFileInfo copy(listCopies(editor)[0]);
        const QDir left(editor.getTempPath("recovery/0123456789abcdef0123456789abcdef"));
        QVERIFY(left.mkpath("."));
        for (const QString suffix : {".hedge", ".json"}) {
            QVERIFY(QFile::copy(copy.dir().filePath(copy.baseName() + suffix),
                                left.filePath("map" + suffix)));
        }
        editor.getSessions().close(editor.getSession());
        QTRY_COMPARE(listCopies(editor).size(), 1);
    }

private slots:
    void recoversUntitledMap() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editAndSimulateCrash(editor);
        editor.expectMessage("Ask Next Time");
        editor.getWindow().getRecovery().offerOrphanedCopies();
        QVERIFY(!editor.getSessions().getDocument());
        editor.expectMessage("Recover");
        editor.getWindow().getRecovery().offerOrphanedCopies();
        QCOMPARE(editor.formatHeights(), "100");
        QVERIFY(editor.getDocument().isModified());
        QCOMPARE(listCopies(editor).size(), 1);
    }

    void recoversAsUndoStepOnOriginalFile() {
        EditorFixture editor;
        const QString path = editor.getTempPath("a.hedge");
        saveMap(Level(GridShape{3, 1}), path);
        const QByteArray original = readFile(path);
        openFile(editor.getAssembly().files, path);
        editAndSimulateCrash(editor);
        editor.expectMessage("Recover");
        editor.getWindow().getRecovery().offerOrphanedCopies();
        QCOMPARE(editor.getDocument().getFiles().path, path);
        QCOMPARE(editor.formatHeights(), "100");
        QCOMPARE(readFile(path), original);
        editor.pressKeys("Ctrl+S");
        QTRY_VERIFY(listCopies(editor).isEmpty());
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.serializeMap(), original);
    }

    void opensCopySeparatelyIfFileChanged() {
        EditorFixture editor;
        const QString path = editor.getTempPath("a.hedge");
        saveMap(Level(GridShape{3, 1}), path);
        openFile(editor.getAssembly().files, path);
        editAndSimulateCrash(editor);
        saveMap(Level(GridShape{5, 1}), path);
        editor.expectMessage("Recover");
        editor.getWindow().getRecovery().offerOrphanedCopies();
        QCOMPARE(editor.formatHeights(), "100");
        QVERIFY(editor.getDocument().getFiles().path.isEmpty());
    }

    void ignoresCopiesOfRunningEditor() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
        QTRY_COMPARE(listCopies(editor).size(), 1);
        MainWindow other;
        other.getRecovery().offerOrphanedCopies();
        QVERIFY(!other.getAssembly().sessions.getDocument());
        QCOMPARE(listCopies(editor).size(), 1);

        const QStringList own = listCopies(editor);
        other.getAssembly().sessions.openUnsaved(CompiledLevel(Level(GridShape{5, 1})), "other");
        QTRY_COMPARE(listCopies(editor).size(), 2);
        other.getAssembly().sessions.close(*other.getAssembly().sessions.getCurrent());
        QTRY_COMPARE(listCopies(editor), own);
        QCOMPARE(readFile(own[0]), editor.serializeMap());
    }
};

HEDGEROW_TEST(RecoveryTest)

} // namespace hedgerow::test

#include "files_recovery_test.moc"
