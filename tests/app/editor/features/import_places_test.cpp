#include "app/editor/framework/background.h"
#include "core/base/files.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>

namespace hedgerow::test {

class PlaceImportDialogTest : public QObject {
    Q_OBJECT

    static void importWhenReady(const EditorFixture& editor, QWidget* dialog) {
        QTRY_VERIFY(editor.findControl<QAbstractButton>("Import", dialog)->isEnabled());
        editor.clickControl("Import", dialog);
    }

private slots:
    void importsPlacesAndShowsCoordinates() {
        EditorFixture editor;
        editor.expectFileDialog(sourcePath("tests/data/places/same/semicolons.csv"));
        editor.expectDialog([&](QWidget* dialog) { importWhenReady(editor, dialog); });
        editor.runCommand("import");
        const Point& rome = editor.getLevel().points[PointKey{1}];
        QVERIFY(editor.getStatusAt(toVec(rome.at))
                    .contains(QRegularExpression(R"(Rome.*41\.\d+° N, 12\.\d+° E)")));
        QVERIFY(editor.getDocument().isModified());
    }

    void ignoresFilterColumnWithoutValue() {
        EditorFixture editor;
        editor.expectFileDialog(sourcePath("tests/data/places/same/semicolons.csv"));
        editor.expectDialog([&](QWidget* dialog) {
            QTRY_VERIFY(editor.findControl<QAbstractButton>("Import", dialog)->isEnabled());
            editor.selectItem("Only where", "Name", dialog);
            editor.clickControl("Import", dialog);
            QTRY_VERIFY(!dialog->isVisible());
        });
        editor.runCommand("import");
        QVERIFY(editor.serializeMap().contains("Rome") && editor.serializeMap().contains("Bari"));
    }

    void importingAgainShowsFiltersConflictsAndDeletedPlaces() {
        EditorFixture editor;
        const auto importList = [&](const QByteArray& rows, const auto& handleDialog) {
            writeFile(editor.getTempPath("list.csv"), "name,lat,lon,land,size\n" + rows);
            editor.expectFileDialog(editor.getTempPath("list.csv"));
            editor.expectDialog([&](QWidget* dialog) {
                QTRY_VERIFY(editor.findControl<QAbstractButton>("Import", dialog)->isEnabled());
                handleDialog(dialog);
                editor.clickControl("Import", dialog);
                QTRY_VERIFY(!dialog->isVisible());
            });
            editor.runCommand("import");
        };
        importList("A,45,7,x,1\nB,44,8,x,2\nC,43,9,y,3\n", [&](QWidget* dialog) {
            editor.selectItem("Only where", "land", dialog);
            editor.findControl<QComboBox>("Has the value", dialog)->setEditText("x");
        });
        Point edited = editor.getLevel().points[PointKey{1}];
        hedgerow::setProperty(edited.properties, {"size", std::int64_t{7}});
        editor.getDocument().edit("Edit",
                                  Patch{.points = {{PointKey{1}, edited}, {PointKey{2}, {}}}});
        const QByteArray before = editor.serializeMap();

        importList("A,45,7,x,5\nB,44,8,x,2\nC,43,9,y,3\n", [&](QWidget* dialog) {
            QVERIFY(
                editor.findControl<QAbstractButton>("As in the last import", dialog)->isChecked());
            QVERIFY(editor.findControl<QLabel>("Summary", dialog)
                        ->text()
                        .contains("1 deleted earlier, 1 filtered out, 1 conflict"));
            const auto* remarks =
                editor.findControl<QAbstractItemView>("Rejected rows and remarks", dialog);
            QVERIFY(remarks->model()->index(0, 0).data().toString().contains("keeps \"7\""));
            editor.selectItem("Conflicts", "Take the list's", dialog);
            editor.clickControl("Restore deleted places", dialog);
        });
        QVERIFY(*findProperty(editor.getLevel().points[PointKey{1}].properties, "size") ==
                PropertyValue(std::int64_t{5}));
        QVERIFY(findKeyByName(editor.getLevel().points, "b") != PointKey::None);
        QCOMPARE(findKeyByName(editor.getLevel().points, "c"), PointKey::None);
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.serializeMap(), before);
    }

    void promptsForAmbiguousLatitudeColumn() {
        EditorFixture editor;
        QApplication::clipboard()->setText(
            readFile(sourcePath("tests/data/places/refused/x-and-y.txt")));
        editor.expectDialog([&](QWidget* dialog) {
            QVERIFY(!editor.findControl<QAbstractButton>("Import", dialog)->isEnabled());
            editor.clickControl("\"x\" Is the Latitude", dialog);
            importWhenReady(editor, dialog);
        });
        editor.pressKeys("Ctrl+V");
        QCOMPARE(editor.getLevel().points[PointKey{1}].geo->latitude, 41.9);
    }

    void importDialogResolvesAmbiguousNotations() {
        EditorFixture editor;
        QApplication::clipboard()->setText("name;lat;lon;pop\nA;52 N;13 O;2.873\nB;48 N;11 O;961");
        editor.expectDialog([&](QWidget* dialog) {
            const auto* preview = editor.findControl("Preview of the map", dialog);
            QTRY_VERIFY(preview->accessibleDescription().contains("hemisphere O"));
            editor.selectItem("Letter O means", "East", dialog);
            QTRY_VERIFY(preview->accessibleDescription().contains("Decimal mark"));
            editor.selectItem("Decimal mark", "Comma", dialog);
            importWhenReady(editor, dialog);
        });
        editor.pressKeys("Ctrl+V");
        const Point& point = editor.getLevel().points[PointKey{1}];
        QCOMPARE(point.geo->longitude, 13);
        QVERIFY(point.properties == Properties({{"pop", std::int64_t{2873}}}));
    }
};

HEDGEROW_TEST(PlaceImportDialogTest)

} // namespace hedgerow::test

#include "import_places_test.moc"
