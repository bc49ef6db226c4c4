#include "app/formats/formats.h"
#include "core/formats/hedge/map_file.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QTableView>

namespace hedgerow::test {

class InspectorPropertiesTest : public QObject {
    Q_OBJECT

    static Level createCamp() {
        return readMap(R"({"format": "hedgerow", "version": 1,
            "board": {"kind": "square", "width": 4, "height": 2},
            "unitTypes": [{"name": "hawk", "move": 8, "costs": {"rock": 1}}],
            "units": [{"id": "scout", "team": "red", "at": [0, 0], "type": "hawk"},
                      {"id": "guard", "team": "blue", "at": [3, 0], "properties": {"loot": "gem"}},
                      {"id": "cook", "team": "blue", "at": [3, 1]}]})",
                       "test");
    }

    static void addProperty(EditorFixture& editor, const QString& name, const QString& type,
                            const QString& options = {}) {
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Name", name, dialog);
            editor.selectItem("Type", type, dialog);
            if (!options.isEmpty()) {
                editor.typeText("Options", options, dialog);
            }
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.clickControl("Add Property…");
    }

private slots:
    void editsTypedPropertiesAndUpdatesReferences() {
        EditorFixture editor(createCamp());
        editor.pressKeys("S");
        editor.clickMouse({0.5, 0.5});
        addProperty(editor, "mood", "Choice", "calm, angry");
        editor.selectItem("mood", "angry");
        addProperty(editor, "foe", "Unit");
        editor.selectItem("foe", "guard");
        addProperty(editor, "next", "File");
        editor.typeText("next", editor.getTempPath("b.hedge"));
        addProperty(editor, "glow", "Colour");
        editor.clickMouse({3.5, 0.5});
        editor.typeText("Id", "captain");
        const auto saved = [&editor] {
            return writeMap(editor.getLevel(), editor.getTempPath("maps/a.hedge"));
        };
        QVERIFY2(
            saved().contains(
                R"({"mood": {"choice": "angry", "options": ["calm", "angry"]}, "foe": {"unit": "captain"}, )"
                R"("next": {"file": "../b.hedge"}, "glow": {"color": "#808080"}})"),
            saved());
        editor.runCommand("delete");
        QVERIFY(saved().contains(R"("foe": {"unit": null})"));
        editor.runCommand("undo");
        QVERIFY(saved().contains(R"("foe": {"unit": "captain"})"));
    }

    void addsPropertiesToSelectedCells() {
        EditorFixture editor(createCamp());
        editor.pressKeys("R");
        editor.dragMouse({{1.5, 1.5}, {2.5, 1.5}});
        addProperty(editor, "trap", "Whole number");
        editor.typeText("trap", "3");
        QCOMPARE(editor.getLevel().cellProperties.size(), 2U);
        QVERIFY(editor.serializeMap().contains(R"({"at": [2, 1], "properties": {"trap": 3}})"));
        editor.clickControl("trap: Remove");
        QCOMPARE(editor.getLevel().cellProperties.size(), 0U);
    }

    void objectListFiltersAndSelects() {
        EditorFixture editor(createCamp());
        editor.runCommand("objects-panel");
        const auto* list = editor.findControl<QTableView>("Object list");
        QTRY_COMPARE(list->model()->rowCount(), 3);
        editor.typeText("Search objects", "BLUE gem");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, 5});
        QVERIFY(editor.getSession().getSelection().objects.get<UnitKey>() == std::set{UnitKey{2}});
        editor.runCommand("delete");
        QTRY_COMPARE(list->model()->rowCount(), 0);
    }

    void navigatesObjectListWithArrowKeys() {
        EditorFixture editor(createCamp());
        editor.runCommand("objects-panel");
        auto* list = editor.findControl<QTableView>("Object list");
        QTRY_COMPARE(list->model()->rowCount(), 3);
        list->setFocus();
        editor.pressKeys("Down");
        editor.pressKeys("Up");
        QVERIFY(editor.getSession().getSelection().objects.get<UnitKey>() == std::set{UnitKey{1}});
    }

    void propagatesRulesetEditToAllMaps() {
        EditorFixture editor(createCamp());
        const QString rules = editor.getTempPath("game.hedgerules");
        editor.runCommand("map-panel");
        editor.expectFileDialog(rules);
        editor.clickControl("Move the Tables to a Ruleset…");
        saveMap(editor.getLevel(), editor.getTempPath("a.hedge"));
        QVERIFY(!readFile(editor.getTempPath("a.hedge")).contains("grass"));
        QVERIFY(openFile(editor.getAssembly().files, editor.getTempPath("a.hedge")));
        const Document& first = editor.getDocument();
        editor.runCommand("read-only");

        editor.getSessions().openUnsaved(CompiledLevel(Level(GridShape{2, 2})), "b");
        editor.runCommand("map-panel");
        editor.expectFileDialog(rules);
        editor.clickControl("Use a Ruleset…");
        editor.pickEntry("Unit Types", "hawk");
        editor.typeText("Move", "3");
        QVERIFY(editor.serializeMap().contains("hawk"));
        editor.clickControl("Save to the Ruleset");
        QVERIFY(!editor.serializeMap().contains("hawk"));
        const auto moveIn = [](const Level& level) {
            return level.tables.unitTypes[UnitTypeKey{1}].abilities.move->thousandths;
        };
        QCOMPARE(moveIn(openMap(editor.getTempPath("a.hedge"))), 3000);
        QTRY_COMPARE(moveIn(first.getLevel()), 3000);
        QVERIFY(!first.isModified());

        editor.typeText("Move", "4");
        editor.clickControl("Go Back to the Ruleset");
        QCOMPARE(moveIn(editor.getLevel()), 3000);
        editor.runCommand("map-panel");
        editor.clickControl("Stop Sharing");
        QVERIFY(editor.serializeMap().contains("hawk") &&
                !editor.serializeMap().contains("ruleset"));
    }
};

HEDGEROW_TEST(InspectorPropertiesTest)

} // namespace hedgerow::test

#include "inspector_properties_test.moc"
