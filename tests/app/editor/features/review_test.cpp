#include "core/merge/merge.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/review_maps.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QTreeWidget>

namespace hedgerow::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static QString createCamp(const QString& row) {
        return makeGridJson(row, makeUnitsJson("scout:red:0,0") +
                                     ", 'points': [{'id': 'well', 'at': [4.5, 0.5]}]");
    }

    static QStringList formatRows(const EditorFixture& editor,
                                  const QString& name = "List of problems") {
        const auto* list = editor.findControl<QTreeWidget>(name);
        QStringList rows;
        for (int i = 0; i < list->topLevelItemCount(); ++i) {
            rows << list->topLevelItem(i)->text(0).trimmed();
        }
        return rows;
    }

    static void clickRow(const EditorFixture& editor, int row,
                         const QString& name = "List of problems") {
        auto* list = editor.findControl<QTreeWidget>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(row)).center());
    }

private slots:
    void updatesAndFixesProblems() {
        EditorFixture editor(parseMap(createCamp(".....")));
        editor.runCommand("problems-panel");
        editor.pickEntry("Terrain", "water");
        editor.clickMouse(editor.getCentre(0, 0));
        QTRY_COMPARE(formatRows(editor), QStringList{"Unit on bad ground"});
        QVERIFY(editor.findControl<QAbstractButton>("Show problems")->text().startsWith("1 error"));
        clickRow(editor, 0);
        editor.clickControl("Fix");
        QCOMPARE(editor.getLevel().units[UnitKey{1}].cell, editor.getCell(1, 0));
        QTRY_COMPARE(formatRows(editor), QStringList());
        editor.runCommand("undo");
        QTRY_COMPARE(formatRows(editor).size(), 1);
    }

    void waivesFindingAndRaisesSeverity() {
        EditorFixture editor(parseMap(createCamp("..~..")));
        editor.runCommand("problems-panel");
        QTRY_COMPARE(formatRows(editor), QStringList{"Unreached point"});
        editor.expectDialog([&](QWidget* dialog) {
            editor.selectItem("Unreached point", "Error", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("checks");
        QTRY_VERIFY(
            editor.findControl<QAbstractButton>("Show problems")->text().startsWith("1 error"));
        clickRow(editor, 0);
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Reason", "By boat", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.clickControl("Waive…");
        QVERIFY(editor.serializeMap().contains(R"("subject": "well", "reason": "By boat")"));
        QTRY_COMPARE(formatRows(editor), QStringList());
        editor.clickControl("Show all");
        clickRow(editor, 0);
        editor.clickControl("Remove");
        QTRY_COMPARE(formatRows(editor), QStringList{"Unreached point"});
    }

    void prefillsExpectationAndTracksRename() {
        EditorFixture editor(parseMap(createCamp(".....")));
        editor.runCommand("problems-panel");
        editor.runCommand("select");
        editor.clickMouse(editor.getCentre(0, 0));
        editor.moveMouse(editor.getCentre(3, 0));
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Within turns", "1", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("expect");
        QVERIFY(editor.serializeMap().contains(R"("unit": "scout", "at": [3, 0], "turns": 1)"));
        QTRY_COMPARE(formatRows(editor), QStringList{"Failed expectation"});
        editor.typeText("Id", "ranger");
        QCOMPARE(editor.getLevel().review->expectations[0].unit, "ranger");
    }

    void addsTacticsExpectations() {
        EditorFixture editor(parseMap(createCamp(".....")));
        const auto add = [&](const QString& title, auto fill) {
            editor.expectDialog([&](QWidget* dialog) {
                editor.selectItem("Expect", title, dialog);
                fill(dialog);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            editor.runCommand("expect");
        };
        editor.moveMouse(editor.getCentre(3, 0));
        add("A unit reaches a cell",
            [&](QWidget* dialog) { editor.clickControl("Enemies are obstacles", dialog); });
        add("A team is not attacked too soon",
            [&](QWidget* dialog) { editor.typeText("Not before turn", "3", dialog); });
        add("A team wins a share of battles",
            [&](QWidget* dialog) { editor.typeText("At most, %", "75", dialog); });
        const QByteArray bytes = editor.serializeMap();
        QVERIFY(bytes.contains(R"("unit": "scout", "at": [3, 0], "enemiesBlock": true})"));
        QVERIFY(bytes.contains(R"({"expect": "not-attacked", "team": "red", "turns": 3})"));
        QVERIFY(bytes.contains(R"({"expect": "wins", "team": "red", "percent": [40, 75]})"));
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.getLevel().review->expectations.size(), 2U);
    }

    void resolvesConflictsInPanel() {
        EditorFixture editor(mergeLevels(parseMap(makeGridJson("...")),
                                         parseMap(makeGridJson("f.f")),
                                         parseMap(makeGridJson("m.m"))));
        QTRY_COMPARE(formatRows(editor).size(), 2);
        clickRow(editor, 1);
        editor.clickControl("Take Theirs");
        QTRY_COMPARE(formatRows(editor).size(), 1);
        clickRow(editor, 0);
        editor.clickControl("Keep Ours");
        QCOMPARE(editor.serializeMap(), writeMap(parseMap(makeGridJson("f.m"))));
        editor.runCommand("undo");
        editor.runCommand("undo");
        QCOMPARE(editor.getLevel().review->conflicts.size(), 2U);
    }

    void readOnlyMapRejectsEdits() {
        EditorFixture editor(parseMap(createCamp(".....")));
        const QByteArray before = editor.serializeMap();
        editor.runCommand("read-only");
        for (const char* name : {"brush", "save", "resize", "expect"}) {
            QVERIFY2(!editor.findCommand(name)->isEnabled(), name);
        }
        editor.dragMouse({editor.getCentre(0, 0), editor.getCentre(2, 0)});
        editor.clickMouse(editor.getCentre(0, 0));
        QCOMPARE(editor.getSession().getSelection().objects.get<UnitKey>().size(), 1U);
        editor.pressKeys("Del");
        editor.pressKeys("Ctrl+C");
        editor.pressKeys("Ctrl+V");
        editor.clickMouse(editor.getCentre(3, 0));
        QCOMPARE(editor.serializeMap(), before);
        QVERIFY(!editor.getDocument().isModified());
        editor.runCommand("read-only");
        QVERIFY(editor.findCommand("brush")->isEnabled());
    }

    void readOnlyMapRejectsHistoryAndStamps() {
        EditorFixture editor(parseMap(createCamp(".....")));
        editor.pressKeys("H");
        editor.clickMouse(editor.getCentre(1, 0));
        editor.runCommand("read-only");
        editor.dragMouse({editor.getCentre(1, 0), editor.getCentre(3, 0)}, {}, Qt::RightButton);
        QCOMPARE(editor.getActiveToolId(), "select");
        QVERIFY(!editor.findControl("Terrain: Add")->isEnabled());
        editor.runCommand("history-panel");
        QTest::mouseClick(editor.findControl<QAbstractItemView>("History")->viewport(),
                          Qt::LeftButton, {}, {20, 5});
        QCOMPARE(editor.formatHeights(), "01000");
    }

    void comparesVersionsAndCopiesReport() {
        EditorFixture editor;
        writeFile(editor.getTempPath("old.hedge"), makeMapBytes(createCamp(".....")));
        writeFile(editor.getTempPath("new camp.hedge"), makeMapBytes(createCamp("..~..")));
        QVERIFY(openFile(editor.getAssembly().files, editor.getTempPath("new camp.hedge")));
        editor.expectFileDialog(editor.getTempPath("old.hedge"));
        editor.runCommand("compare");
        QTRY_COMPARE(formatRows(editor, "List of changes"), (QStringList{"Effect", "Changed"}));
        editor.waitUntilIdle();
        editor.runCommand("copy-picture");
        const QImage plain = QGuiApplication::clipboard()->image();
        clickRow(editor, 0, "List of changes");
        editor.clickControl("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "scout no longer reaches well. At 2,0: It cannot enter water.\n"
                 "hedgerow --read-only 'new camp.hedge' --at 2,0");
        editor.runCommand("copy-picture");
        QVERIFY(plain.height() < editor.getCanvas().viewport()->height() / 2);
        QVERIFY(QGuiApplication::clipboard()->image() != plain);

        editor.clickControl("Show old version");
        QCOMPARE(writeMap(editor.getCanvas().getDisplayedLevel().level()),
                 writeMap(parseMap(createCamp("....."))));
        editor.clickMouse(editor.getCentre(2, 0));
        QCOMPARE(&editor.getCanvas().getDisplayedLevel(), &editor.getDocument().getCompiled());
        QTRY_COMPARE(formatRows(editor, "List of changes"), QStringList());
    }

    void neverPassesBaselineCellToTool() {
        EditorFixture editor(Level(GridShape{2, 2}));
        writeFile(editor.getTempPath("old.hedge"), writeMap(Level(GridShape{200, 200})));
        editor.getAssembly().compareWithFile(editor.getTempPath("old.hedge"));
        editor.clickControl("Show old version");
        editor.dragMouse({{190.5, 190.5}}, {}, Qt::RightButton);
        QCOMPARE(editor.getCanvas().getPointer()->cell, Cell::Outside);
    }

    void copiedPictureIncludesCallout() {
        EditorFixture editor(parseMap(createCamp("..~..")));
        editor.getCanvas().zoomTo(1);
        editor.pressKeys("S");
        editor.clickMouse(editor.getCentre(0, 0));
        editor.moveMouse(editor.getCentre(4, 0));
        editor.waitUntilIdle();
        editor.runCommand("copy-picture");
        QVERIFY(QGuiApplication::clipboard()->image().width() > (5 * 32) + 60);
    }

    void scrollsToLocationOnLargeMap() {
        const EditorFixture editor(Level(GridShape{600, 600}));
        showNamedLocation(editor.getAssembly().review, "500,20");
        QVERIFY(editor.getCanvas().getZoom() >= 0.4);
        QVERIFY(editor.getCanvas().viewport()->rect().contains(
            editor.getCanvas().toViewport(editor.getCentre(500, 20)).toPoint()));
        editor.runCommand("copy-location");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("--at 500,20"));
        QVERIFY_THROWS_EXCEPTION(UserError,
                                 showNamedLocation(editor.getAssembly().review, "600,0"));
    }
};

HEDGEROW_TEST(ReviewTest)

} // namespace hedgerow::test

#include "review_test.moc"
