#include "app/formats/formats.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>

namespace hedgerow::test {

class WindowFilesTest : public QObject {
    Q_OBJECT

    /// Enters `path` in the next Export dialog and accepts, and cancels it if it stays open.
    static void expectExportDialog(EditorFixture& editor, const QString& path) {
        editor.expectDialog([&editor, path](QWidget* dialog) {
            editor.typeText("File", path, dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
            if (dialog->isVisible()) {
                QTest::keyClick(dialog, Qt::Key_Escape);
            }
        });
    }

private slots:
    void drawsSavesReopensAndExportsMap() {
        EditorFixture editor;
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Width", "6", dialog);
            editor.typeText("Height", "4", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.pressKeys("Ctrl+N");
        editor.pickEntry("Terrain", "forest");
        editor.dragMouse({{0.5, 0.5}, {2.5, 0.5}});
        editor.pressKeys("G");
        editor.dragMouse({{2, 1}, {5, 3}}, Qt::ControlModifier);
        editor.pressKeys("I");
        editor.clickMouse({0.5, 3.5});
        editor.typeText("Name", "Old well");
        editor.clickMouse({5.5, 3.5});
        editor.pressKeys("Ctrl+Z");
        QVERIFY(editor.getWindow().isWindowModified());

        editor.expectFileDialog(editor.getTempPath("farm"));
        editor.pressKeys("Ctrl+S");
        QVERIFY(!editor.getWindow().isWindowModified());
        QVERIFY(editor.getWindow().windowTitle().startsWith("farm.hedge"));
        const QByteArray saved = editor.serializeMap();
        editor.pressKeys("Ctrl+W");
        QVERIFY(!editor.getSessions().getDocument());
        editor.expectFileDialog(editor.getTempPath("farm.hedge"));
        editor.pressKeys("Ctrl+O");
        QCOMPARE(editor.serializeMap(), saved);
        QCOMPARE(editor.formatTerrain(), "fff... ...... ...... ......");

        editor.expectDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        editor.pressKeys("Ctrl+E");
        const QJsonDocument game =
            QJsonDocument::fromJson(readFile(editor.getTempPath("farm.json")));
        QCOMPARE(game["fences"].toArray().size(), 10);
        QCOMPARE(game["points"].toArray().size(), 1);
        QCOMPARE(game["points"][0]["name"].toString(), "Old well");
        QCOMPARE(game["enclosures"][0]["cells"].toArray().size(), 6);

        editor.pressKeys("U");
        editor.clickMouse({0.5, 1.5});
        editor.pressKeys("Ctrl+E");
        const QJsonDocument again =
            QJsonDocument::fromJson(readFile(editor.getTempPath("farm.json")));
        QCOMPARE(again["units"].toArray().size(), 1);
    }

    void promptsBeforeClosingModifiedMap() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.pressKeys("U");
        editor.clickMouse({0.5, 0.5});
        editor.expectMessage("Cancel");
        QVERIFY(!editor.getWindow().close());
        editor.expectMessage("Save");
        editor.expectFileDialog(editor.getTempPath("kept.hedge"));
        QVERIFY(editor.getWindow().close());
        QCOMPARE(openMap(editor.getTempPath("kept.hedge")).units.size(), 1U);
    }

    void savesUncommittedTextInput() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.pressKeys("I");
        editor.clickMouse({0.5, 0.5});
        QWidget* name = editor.findControl("Name");
        name->setFocus();
        QTest::keyClicks(name, "Mill");
        editor.expectFileDialog(editor.getTempPath("mill.hedge"));
        editor.pressKeys("Ctrl+S");
        QCOMPARE(openMap(editor.getTempPath("mill.hedge")).points[PointKey{1}].name, "Mill");
    }

    void reportsLocationOfParseError() {
        EditorFixture editor;
        writeFile(editor.getTempPath("bad.hedge"),
                  "{\"format\": \"hedgerow\",\n\"version\": 1,\n\"board\": 7}");
        editor.expectFileDialog(editor.getTempPath("bad.hedge"));
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+O");
        QVERIFY2(editor.getLastMessage().contains("bad.hedge:3:"),
                 qPrintable(editor.getLastMessage()));
        QVERIFY(!editor.getSessions().getDocument());
    }

    void keepsMapModifiedAfterFailedSave() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.getDocument().markSaved(editor.getTempPath("gone/map.hedge"), {});
        editor.pressKeys("U");
        editor.clickMouse({0.5, 0.5});
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+S");
        QVERIFY(editor.getLastMessage().contains("cannot be written"));
        QVERIFY(editor.getWindow().isWindowModified());
    }

    void exportsSameBytesAsCommandLine() {
        EditorFixture editor(Level(GridShape{3, 2}));
        editor.getAssembly().canvases.setViewOptions({});
        const QDir ours(editor.getTempPath("window"));
        const QDir theirs(editor.getTempPath("command"));
        QVERIFY(ours.mkpath(".") && theirs.mkpath("."));
        for (const ExportFormat& format : getExportFormats()) {
            const QString name = "map." + format.extension;
            if (findExportFormatForPath(name) != &format || format.extension == "geojson") {
                continue;
            }
            editor.expectDialog([&](QWidget* dialog) {
                editor.typeText("File", ours.filePath(name), dialog);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            editor.runCommand("export-as");
            writeOutputs(prepareExport(editor.getDocument().getCompiled(),
                                       {theirs.filePath(name), &format}, {}));
        }
        QVERIFY(ours.exists("map.tmx.terrain.png"));
        for (const QString& name : theirs.entryList(QDir::Files)) {
            QVERIFY2(readFile(ours.filePath(name)) == readFile(theirs.filePath(name)),
                     qPrintable(name));
        }
    }

    void refusesToExportConflicts() {
        EditorFixture editor;
        QVERIFY(
            openFile(editor.getAssembly().files, sourcePath("tests/io/version-1/review.hedge")));
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("File", editor.getTempPath("game.json"), dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.expectMessage("OK");
        editor.runCommand("export-as");
        QVERIFY(editor.getLastMessage().contains("conflict"));
        QVERIFY(!QFile::exists(editor.getTempPath("game.json")));
    }

    void refusesToExportOverMapFile() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.expectFileDialog(editor.getTempPath("own.hedge"));
        editor.pressKeys("Ctrl+S");
        expectExportDialog(editor, "own.hedge");
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+Shift+E");
        QVERIFY(editor.getLastMessage().contains("own file"));
    }

    void exportDialogNamesOmissions() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.pressKeys("I");
        editor.clickMouse({0.5, 0.5});
        editor.expectDialog([&](QWidget* dialog) {
            const auto* note = dialog->findChild<QLabel*>("formatNote");
            const bool wasVisible = note->isVisible();
            editor.typeText("File", "units.csv", dialog);
            const QString text = note->isVisible() ? note->text() : QString();
            QTest::keyClick(dialog, Qt::Key_Escape);
            QVERIFY(!wasVisible);
            QVERIFY2(text.startsWith("This format omits: 1 point"), qPrintable(text));
        });
        editor.pressKeys("Ctrl+Shift+E");
    }

    void refusesUserFileBeforeAskingToReplace() {
        EditorFixture editor(Level(GridShape{2, 2}));
        const QByteArray places = "name,lat,lon\nRome,41.9,12.5\n";
        writeFile(editor.getTempPath("cities.csv"), places);
        expectExportDialog(editor, editor.getTempPath("cities.csv"));
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+Shift+E");
        QVERIFY(editor.getLastMessage().contains("not an earlier output"));

        editor.expectFileDialog(editor.getTempPath("cities.csv"));
        editor.expectMessage("OK");
        editor.pressKeys("Ctrl+Shift+S");
        QVERIFY(editor.getDocument().getFiles().path.isEmpty());
        QCOMPARE(readFile(editor.getTempPath("cities.csv")), places);
    }

    void asksBeforeReplacingAnotherMap() {
        EditorFixture editor(Level(GridShape{2, 2}));
        const QString path = editor.getTempPath("other.hedge");
        saveMap(Level(GridShape{5, 5}), path);
        expectExportDialog(editor, path);
        editor.expectMessage("No");
        editor.pressKeys("Ctrl+Shift+E");
        QCOMPARE(openMap(path).grid()->width, 5);
        expectExportDialog(editor, path);
        editor.expectMessage("Yes");
        editor.pressKeys("Ctrl+Shift+E");
        QCOMPARE(openMap(path).grid()->width, 2);

        editor.pressKeys("Ctrl+E"); // Its own output needs no question.
        saveMap(Level(GridShape{5, 5}), path);
        editor.expectMessage("No");
        editor.pressKeys("Ctrl+E");
        QCOMPARE(openMap(path).grid()->width, 5);
    }

    void saveAsClearsExportTarget() {
        EditorFixture editor(Level(GridShape{2, 2}));
        editor.expectFileDialog(editor.getTempPath("level1.hedge"));
        editor.pressKeys("Ctrl+S");
        const auto acceptSuggestion = [](QWidget* dialog) {
            QTest::keyClick(dialog, Qt::Key_Return);
        };
        editor.expectDialog(acceptSuggestion);
        editor.pressKeys("Ctrl+E");
        const QByteArray firstExport = readFile(editor.getTempPath("level1.json"));

        editor.runCommand("export-on-save");
        editor.pressKeys("U");
        editor.clickMouse({0.5, 0.5});
        editor.expectFileDialog(editor.getTempPath("level2.hedge"));
        editor.pressKeys("Ctrl+Shift+S");
        editor.expectDialog(acceptSuggestion);
        editor.pressKeys("Ctrl+E");
        QCOMPARE(readFile(editor.getTempPath("level1.json")), firstExport);
        QVERIFY(readFile(editor.getTempPath("level2.json")) != firstExport);
    }

    void exportsOnSaveAfterReopening() {
        EditorFixture editor;
        saveMap(Level(GridShape{3, 1}), editor.getTempPath("a.hedge"));
        editor.expectFileDialog(editor.getTempPath("a.hedge"));
        editor.pressKeys("Ctrl+O");
        editor.expectDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        editor.pressKeys("Ctrl+E");
        const QByteArray first = readFile(editor.getTempPath("a.json"));
        editor.pressKeys("Ctrl+W");
        editor.expectFileDialog(editor.getTempPath("a.hedge"));
        editor.pressKeys("Ctrl+O");
        editor.runCommand("export-on-save");
        editor.pressKeys("H");
        editor.clickMouse({0.5, 0.5});
        editor.pressKeys("Ctrl+S");
        QVERIFY(readFile(editor.getTempPath("a.json")) != first);
    }
};

HEDGEROW_TEST(WindowFilesTest)

} // namespace hedgerow::test

#include "files_test.moc"
