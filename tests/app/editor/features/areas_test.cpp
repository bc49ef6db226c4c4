#include "core/base/executor.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace hedgerow::test {

class AreasTest : public QObject {
    Q_OBJECT

private slots:
    void paintsZonesAndNamesPens() {
        EditorFixture editor(Level(GridShape{6, 4}));
        editor.pressKeys("D");
        editor.dragMouse({{0.5, 3.5}, {3.5, 3.5}});
        editor.clickMouse({1.5, 3.5}, Qt::ControlModifier);
        QCOMPARE(editor.getLevel().zones[ZoneKey{1}].cells.size(), 3U);
        editor.pressKeys("G");
        editor.dragMouse({{1.5, 0.5}, {3.5, 1.5}}, Qt::ControlModifier);
        editor.pressKeys("N");
        editor.clickMouse({2.5, 1.5});
        QTRY_VERIFY(isTextInputFocused());
        editor.typeText("Name", "Goats");
        QVERIFY(editor.getStatusAt({1.5, 0.5}).contains("Goats"));
    }

    void updatesBalanceAfterEdit() {
        EditorFixture editor;
        openExample(editor.getAssembly().files, ":/examples/skirmish.hedge");
        editor.runCommand("balance-panel");
        const QAbstractItemModel* table =
            editor.findControl("Balance")->findChild<QAbstractItemView*>()->model();
        QTRY_VERIFY(table->rowCount() > 3);
        const auto firstRow = [table] {
            return QVariantList{table->index(0, 0).data(), table->index(0, 1).data()};
        };
        const QVariantList units = firstRow();
        editor.getCanvas().setFocus();
        editor.pressKeys("U");
        editor.clickMouse({0.5, 7.5});
        QTRY_VERIFY(firstRow() != units);
    }

    void updatesHiddenPanelOnlyWhenRaised() {
        EditorFixture editor(Level(GridShape{4, 1}));
        editor.runCommand("balance-panel");
        const QAbstractItemModel* balance =
            editor.findControl<QAbstractItemView>("Balance")->model();
        editor.runCommand("objects-panel");
        const QAbstractItemModel* objects =
            editor.findControl<QAbstractItemView>("Object list")->model();
        editor.runCommand("unit");
        editor.clickMouse({0.5, 0.5});
        QTRY_COMPARE(objects->rowCount(), 1);
        waitForAllJobs();
        QCoreApplication::processEvents();
        QCOMPARE(balance->rowCount(), 0);
        editor.runCommand("balance-panel");
        QTRY_VERIFY(balance->rowCount() > 0);
    }
};

HEDGEROW_TEST(AreasTest)

} // namespace hedgerow::test

#include "areas_test.moc"
