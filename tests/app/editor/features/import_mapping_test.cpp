#include "core/base/files.h"
#include "tests/app/editor/features/art_fixture.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QPlainTextEdit>

namespace hedgerow::test {

class MappingImportTest : public QObject {
    Q_OBJECT

private slots:
    void importsTiledMapWithMapping() {
        EditorFixture editor;
        writeSheet(editor.getTempPath("sheet.png"), 2, 1);
        const QByteArray text =
            "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' name='s' tilewidth='8' tileheight='8'><image "
            "source='sheet.png'/><wangsets/></tileset>"
            "<layer name='ground' width='3' height='1'><data "
            "encoding='csv'>1,2,1</data></layer></map>";
        for (const char* name : {"a.tmx", "b.tmx"}) {
            writeFile(editor.getTempPath(name), text);
        }
        editor.expectFileDialog(editor.getTempPath("a.tmx"));
        editor.expectDialog([&editor](QWidget* dialog) {
            QTRY_VERIFY(editor.findControl<QPlainTextEdit>("Import report", dialog)
                            ->toPlainText()
                            .contains("s/wangsets"));
            const auto* view = editor.findControl<QTableView>("Mapping", dialog);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              view->visualRect(view->model()->index(2, 2)).center());
            QTest::mouseClick(view->viewport(), Qt::LeftButton, Qt::ShiftModifier,
                              view->visualRect(view->model()->index(1, 2)).center());
            editor.selectItem("Becomes", "water", dialog);
            editor.clickControl("Open", dialog);
        });
        editor.runCommand("open");
        QCOMPARE(editor.formatTerrain(), "~~~");
        editor.expectFileDialog(editor.getTempPath("a.hedge"));
        editor.pressKeys("Ctrl+S");
        QVERIFY(
            readFile(editor.getTempPath("a.hedge")).contains(R"({"id": 1, "terrain": "water"})"));
        QCOMPARE(readFile(editor.getTempPath("a.tmx")), text);

        editor.expectDialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
        QVERIFY(!openFile(editor.getAssembly().files, editor.getTempPath("b.tmx")));
        QCOMPARE(editor.getSessions().getSessions().size(), 1U);
    }
};

HEDGEROW_TEST(MappingImportTest)

} // namespace hedgerow::test

#include "import_mapping_test.moc"
