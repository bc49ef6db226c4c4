#include "core/formats/hedge/map_file.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace hedgerow::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static Level createLevelUsingAllTables() {
        return readMap(R"({"format": "hedgerow", "version": 1,
            "board": {"kind": "square", "width": 3, "height": 1},
            "fenceTypes": [{"name": "stile", "passage": "both"}],
            "unitTypes": [{"name": "boat", "costs": {"water": 1}, "crosses": ["stile"]}],
            "terrain": [".~~"],
            "fences": [{"from": [0, 0], "to": [1, 0], "type": "stile"}],
            "units": [{"id": "a", "team": "red", "at": [0, 0], "type": "boat"},
                      {"id": "b", "team": "blue", "at": [2, 0], "costs": {"water": 2}}]})",
                       "test");
    }

private slots:
    void confirmsAndUndoesRemovalOfUsedEntry_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("effect");
        QTest::newRow("terrain")
            << "Terrain" << "water"
            << "turns 2 cells into grass, changes 1 unit, and changes 1 unit type";
        QTest::newRow("fence type")
            << "Fences" << "stile" << "removes 1 fence and changes 1 unit type";
        QTest::newRow("team") << "Teams" << "blue" << "removes 1 unit";
        QTest::newRow("unit type") << "Unit Types" << "boat" << "changes 1 unit";
    }
    void confirmsAndUndoesRemovalOfUsedEntry() {
        QFETCH(QString, page);
        QFETCH(QString, name);
        QFETCH(QString, effect);
        QLocale::setDefault(QLocale("en_US"));
        EditorFixture editor(createLevelUsingAllTables());
        const QByteArray before = editor.serializeMap();
        editor.pickEntry(page, name);
        editor.expectMessage("Cancel");
        editor.clickControl(page + ": Remove");
        QVERIFY2(editor.getLastMessage().contains(effect + '.'),
                 qPrintable(editor.getLastMessage()));
        QCOMPARE(editor.serializeMap(), before);

        editor.expectMessage("Continue");
        editor.clickControl(page + ": Remove");
        QVERIFY(!editor.serializeMap().contains('"' + name.toUtf8() + '"'));
        QCOMPARE(writeMap(readMap(editor.serializeMap(), "saved")), editor.serializeMap());
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(editor.serializeMap(), before);
    }

    void listsSideEffectsOfDeletingPoint() {
        EditorFixture editor(Level(VoronoiShape{{{}, toPosition({100, 50})}}));
        editor.pressKeys("I");
        editor.clickMouse({20, 25});
        editor.clickMouse({80, 25});
        editor.pressKeys("U");
        editor.clickMouse({70, 10});
        editor.pressKeys("G");
        editor.clickMouse({49, 25});
        editor.expectMessage("Continue");
        editor.pressKeys("Del");
        QVERIFY2(editor.getLastMessage().contains("removes 1 unit"),
                 qPrintable(editor.getLastMessage()));
        QVERIFY(editor.getLastMessage().contains("removes 1 fence"));
        QCOMPARE(readMap(editor.serializeMap(), "saved").points.size(), 1U);
    }

    void editsAndPaintsNewTerrain() {
        EditorFixture editor(Level(GridShape{2, 1}));
        editor.clickControl("Terrain: Add");
        editor.typeText("Name", "lava");
        editor.typeText("Cost", "7");
        editor.typeText("Symbol in files", "L");
        editor.clickMouse({1.5, 0.5});
        QCOMPARE(editor.formatTerrain(), ".L");
        QVERIFY(editor.getStatusAt({1.5, 0.5}).contains("lava (cost 7)"));
    }

    void rejectsInvalidName() {
        EditorFixture editor(createLevelUsingAllTables());
        const QByteArray before = editor.serializeMap();
        editor.pickEntry("Terrain", "water");
        editor.typeText("Name", "grass");
        editor.typeText("Name", "");
        editor.typeText("Symbol in files", ".");
        editor.typeText("Symbol in files", " ");
        editor.pressKeys("S");
        editor.clickMouse({0.5, 0.5});
        editor.typeText("Id", "b");
        editor.typeText("Attacks from", "3");
        QCOMPARE(editor.serializeMap(), before);
    }

    void editsAllSelectedUnits() {
        EditorFixture editor(createLevelUsingAllTables());
        editor.pressKeys("S");
        editor.clickMouse({0.5, 0.5});
        editor.clickMouse({2.5, 0.5}, Qt::ShiftModifier);
        editor.typeText("Move", "9");
        editor.expectDialog([&](QWidget* dialog) {
            editor.typeText("Name", "hp", dialog);
            editor.selectItem("Type", "Whole number", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.clickControl("Add Property…");
        editor.typeText("hp", "12");
        for (const auto& [key, unit] : editor.getLevel().units) {
            QCOMPARE(unit.abilities.move, Cost::whole(9));
            QVERIFY2(unit.properties == Properties({{"hp", std::int64_t{12}}}),
                     editor.serializeMap());
        }
        editor.clickControl("Move: Use the type's value, or the default");
        QVERIFY(!editor.getLevel().units[UnitKey{2}].abilities.move);
    }

    void hasControlForEveryBooleanAbility() {
        EditorFixture editor(createLevelUsingAllTables());
        editor.pressKeys("S");
        editor.clickMouse({0.5, 0.5});
        const UnitTraits defaults;
        const Abilities original = editor.getLevel().units[UnitKey{1}].abilities;
        forEachField<UnitTraits>(
            [&]<class Type>(const FieldInfo& info, const Type&, const auto& defaultValue) {
                if constexpr (std::same_as<Type, BooleanType>) {
                    editor.findControl<QCheckBox>(info.label.text)->click();
                    const QString member =
                        QString("\"%1\": %2")
                            .arg(toText(info.key), defaultValue ? "false" : "true");
                    QVERIFY2(editor.serializeMap().contains(member.toUtf8()), qPrintable(member));
                    editor.getCanvas().setFocus();
                    editor.pressKeys("Ctrl+Z");
                    editor.waitUntilIdle();
                    QVERIFY(editor.getLevel().units[UnitKey{1}].abilities == original);
                }
            },
            defaults);
    }

    void keepsUidOnRenameAndReplacesItOnCopy() {
        EditorFixture editor(createLevelUsingAllTables());
        const auto getUid = [&](unsigned key) { return editor.getLevel().units[UnitKey{key}].uid; };
        const Uid original = getUid(1);
        editor.pressKeys("S");
        editor.clickMouse({0.5, 0.5});
        editor.typeText("Id", "captain");
        QCOMPARE(editor.getLevel().units[UnitKey{1}].id, "captain");
        QCOMPARE(getUid(1), original);

        editor.getCanvas().setFocus();
        editor.pressKeys("Ctrl+C, Ctrl+V");
        editor.clickMouse({1.5, 0.5});
        QCOMPARE(editor.getLevel().units.size(), 3U);
        const Uid copy = getUid(3);
        QVERIFY(copy != original && copy != Uid::None);
        editor.pressKeys("Ctrl+Z, Ctrl+Shift+Z");
        QCOMPARE(getUid(3), copy);
    }

    void ruleEditUpdatesOverlay() {
        EditorFixture editor(createLevelUsingAllTables());
        QVERIFY(editor.getStatusAt({2.5, 0.5}).contains("nearest enemy at 3"));
        editor.runCommand("map-panel");
        editor.selectItem("Nearest enemy by", "Rings");
        QVERIFY(editor.getStatusAt({2.5, 0.5}).contains("nearest enemy at 2"));
        editor.getCanvas().setFocus();
        editor.pressKeys("1");
        QVERIFY(!editor.getStatusAt({2.5, 0.5}).contains("nearest enemy"));
    }

    void enterCommitsAndEscapeDiscardsInput() {
        EditorFixture editor(Level(GridShape{3, 3}));
        editor.pressKeys("N");
        editor.clickMouse({1.5, 1.5});
        QTRY_VERIFY(isTextInputFocused());
        editor.pressKeys("G,Return");
        QVERIFY(editor.getCanvas().hasFocus());
        const QByteArray named = editor.serializeMap();
        QCOMPARE(editor.getLevel().pens.size(), 1U);

        editor.findControl("Name")->setFocus();
        editor.pressKeys("X,Esc");
        QVERIFY(editor.getCanvas().hasFocus());
        QCOMPARE(editor.serializeMap(), named);
        QCOMPARE(editor.findControl<QLineEdit>("Name")->text().toUpper(), "G");
        editor.pressKeys("E");
        QCOMPARE(editor.getActiveToolId(), "eraser");
    }
};

HEDGEROW_TEST(InspectorTest)

} // namespace hedgerow::test

#include "inspector_test.moc"
