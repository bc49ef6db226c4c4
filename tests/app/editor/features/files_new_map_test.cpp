#include "core/formats/hedge/map_file.h"
#include "core/validation/checks.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class NewMapTest : public QObject {
    Q_OBJECT

private slots:
    void createsMapWithStartingRuleset_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<bool>("isSquare");
        QTest::addColumn<int>("attackMetric");
        QTest::addColumn<QString>("unitType");
        const auto addRow = [](const char* title, bool isSquare, AttackMetric metric,
                               const char* type) {
            QTest::newRow(title) << QString(title) << isSquare << static_cast<int>(metric)
                                 << QString(type);
        };
        addRow("Plain", true, AttackMetric::Manhattan, "");
        addRow("Diamond tactics", true, AttackMetric::Manhattan, "boss");
        addRow("Hex wargame", false, AttackMetric::Ring, "bunker");
        addRow("Squad with cover", true, AttackMetric::Euclidean, "turret");
        addRow("Farm", true, AttackMetric::Manhattan, "fox");
    }

    void createsMapWithStartingRuleset() {
        QFETCH(QString, title);
        QFETCH(bool, isSquare);
        QFETCH(int, attackMetric);
        QFETCH(QString, unitType);
        EditorFixture editor;
        editor.expectDialog([&](QWidget* dialog) {
            editor.selectItem("Rules", title, dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("new");
        Level level = readMap(editor.serializeMap(), "new.hedge");
        QCOMPARE(level.isSquare(), isSquare);
        QCOMPARE(static_cast<int>(level.tables.rules.attackMetric), attackMetric);
        if (unitType.isEmpty()) {
            QVERIFY(level.tables.unitTypes.empty());
            return;
        }
        // Uneven starts, with an enemy that may be stationary.
        const UnitTypeKey type = findKeyByName(level.tables.unitTypes, unitType.toStdString());
        QVERIFY(type != UnitTypeKey::None);
        level.units.add(
            {"hero", TeamKey{1}, editor.getCell(0, 0), level.tables.unitTypes.firstKey()});
        level.units.add(
            {"enemy", static_cast<TeamKey>(title == "Farm" ? 3 : 2), editor.getCell(2, 2), type});
        QVERIFY(runChecks(CompiledLevel(level)).empty());
        level.review.edit().checks.clear();
        QVERIFY(!runChecks(CompiledLevel(level)).empty());
    }
};

HEDGEROW_TEST(NewMapTest)

} // namespace hedgerow::test

#include "files_new_map_test.moc"
