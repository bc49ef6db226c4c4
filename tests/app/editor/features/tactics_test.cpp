#include "tests/app/editor/editor_fixture.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace hedgerow::test {

class TacticsTest : public QObject {
    Q_OBJECT

    /// A red scout and a blue guard at the two ends of a field.
    static Level createFieldLevel() {
        Level level(GridShape{14, 6});
        level.units.add({"scout", TeamKey{1}, level.grid()->cellAt({0, 2})});
        level.units.add({"guard", TeamKey{2}, level.grid()->cellAt({13, 2})});
        return level;
    }
    static QString getResultText(const EditorFixture& editor) {
        return editor.findControl<QLabel>("Answer")->text();
    }

private slots:
    void measuresRouteAndUpdatesAfterUndo() {
        EditorFixture editor(createFieldLevel());
        editor.pressKeys("L");
        editor.dragMouse({editor.getCentre(1, 2), editor.getCentre(8, 2)});
        editor.pressKeys("M");
        editor.dragMouse({editor.getCentre(0, 2), editor.getCentre(12, 2)});
        QTRY_COMPARE(getResultText(editor), "Cost 6, 2 turns (scout)");
        editor.pressKeys("Ctrl+Z");
        QTRY_COMPARE(getResultText(editor), "Cost 12, 3 turns (scout)");
        editor.clickMouse(editor.getCentre(0, 2));
        editor.clickMouse(editor.getCentre(13, 2));
        QTRY_COMPARE(getResultText(editor), "No route (scout)");
        editor.pressKeys("Esc");
        QCOMPARE(getResultText(editor), "");
    }

    void drawsEditsAndRemovesLinksOnEveryBoard() {
        using Layout = std::optional<GridLayout>;
        for (const Layout layout :
             {Layout(GridLayout::Square), Layout(GridLayout::OddRows), Layout()}) {
            EditorFixture editor(randomLevel(1, {.layout = layout, .links = 0, .units = 2}));
            const QByteArray before = editor.serializeMap();
            const BoardGeometry geometry(editor.getDocument().getCompiled());
            const Cell from = editor.getLevel().units[UnitKey{1}].cell;
            const Cell to = editor.getLevel().units[UnitKey{2}].cell;
            const Segment ends{geometry.getCentre(from), geometry.getCentre(to)};
            editor.pressKeys("L");
            editor.dragMouse({ends.from, ends.to});
            editor.clickControl("Swap the Ends");
            editor.typeText("Name", "ladder");
            const Link link = editor.getLevel().links[LinkKey{1}];
            QCOMPARE(link, (Link{.from = to, .to = from, .name = "ladder", .uid = link.uid}));
            editor.dragMouse({ends.from, ends.to});
            QCOMPARE(editor.getLevel().links.size(), 1U);
            editor.dragMouse({ends.from}, {}, Qt::RightButton);
            QVERIFY(editor.getLevel().links.empty());
            editor.pressKeys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
            QCOMPARE(editor.getLevel().links[LinkKey{1}].from, from);
            editor.pressKeys("Ctrl+Z");
            QCOMPARE(editor.serializeMap(), before);
        }
    }

    void warnsThatDeletingPointRemovesLink() {
        Level level = randomLevel(
            1, {.layout = std::nullopt, .fencePercent = 0, .pens = 0, .links = 1, .units = 0});
        const PointKey end = toPointKey(level.links[LinkKey{1}].from);
        EditorFixture editor(level);
        editor.pressKeys("S");
        editor.getSession().setSelection({.objects = ObjectSet::of(end)});
        editor.expectMessage("Continue");
        editor.pressKeys("Del");
        QVERIFY2(editor.getLastMessage().contains("removes 1 link"),
                 qPrintable(editor.getLastMessage()));
        QVERIFY(editor.getLevel().links.empty());
    }

    void explainsOutOfRangeCell() {
        Level level = createFieldLevel();
        level.heights.edit(indexOf(level.grid()->cellAt({2, 2}))) = Height{3};
        EditorFixture editor(level);
        editor.pressKeys("S");
        editor.clickMouse(editor.getCentre(0, 2));
        QVERIFY(editor.getStatusAt(editor.getCentre(2, 2)).contains("Too high a jump: 3"));
        QVERIFY(editor.getStatusAt(editor.getCentre(7, 0)).contains("Too far by 4"));
        QVERIFY(!editor.getStatusAt(editor.getCentre(1, 1)).contains("Too "));
    }

    void showsAttacksAndTheThreatToTheSelectedSide() {
        EditorFixture editor(createFieldLevel());
        editor.runCommand("overlay-attack");
        editor.runCommand("overlay-threat");
        QVERIFY(editor.getStatusAt(editor.getCentre(7, 2)).contains("1 threat to red"));
        editor.pressKeys("S");
        editor.clickMouse(editor.getCentre(13, 2));
        QVERIFY(editor.getStatusAt(editor.getCentre(7, 2)).contains("safe for blue"));
        QVERIFY(editor.getStatusAt(editor.getCentre(12, 1)).contains("can be hit"));
        QVERIFY(!editor.getStatusAt(editor.getCentre(11, 1)).contains("can be hit"));
    }

    void findsBestAreaEffectForTeamOrUnit() {
        EditorFixture editor(createFieldLevel());
        editor.pressKeys("A");
        QTRY_COMPARE(getResultText(editor), "Best for red: 1 hostile, 0 friendly");
        editor.clickMouse(editor.getCentre(0, 2));
        QTRY_COMPARE(getResultText(editor), "scout can catch no enemy");
        editor.typeText("Radius", "12");
        QTRY_COMPARE(getResultText(editor), "Best for scout: 1 hostile, 1 friendly");
    }

    void playsSkirmishOnCopy() {
        EditorFixture editor(createFieldLevel());
        const QByteArray before = editor.serializeMap();
        const auto shownScout = [&] {
            return editor.getCanvas().getDisplayedLevel().level().units[UnitKey{1}].cell;
        };
        editor.pressKeys("K");
        editor.clickControl("Step");
        QTRY_COMPARE(getResultText(editor), "Turn 1. No attack yet.");
        QCOMPARE(shownScout(), editor.getCell(5, 2));
        editor.clickControl("Play");
        QTRY_VERIFY(getResultText(editor).endsWith("First attack in turn 2."));
        QCOMPARE(editor.serializeMap(), before);
        QCOMPARE(editor.getDocument().getHistory().count(), 0);
        editor.clickControl("Reset");
        QCOMPARE(shownScout(), editor.getCell(0, 2));

        editor.pressKeys("K, ., .");
        QTRY_COMPARE(getResultText(editor), "Turn 2. First attack in turn 2.");
        editor.pressKeys("B");
        QCOMPARE(shownScout(), editor.getCell(0, 2));
    }

    void closesMapDuringSkirmish() {
        EditorFixture editor(createFieldLevel());
        editor.pressKeys("K, Return");
        editor.getSessions().close(editor.getSession());
        QTest::qWait(50);
        editor.getSessions().open(std::make_unique<Document>(CompiledLevel(createFieldLevel())));
        QCOMPARE(editor.getCanvas().getDisplayedLevel().level().units[UnitKey{1}].cell,
                 editor.getCell(0, 2));
    }
};

HEDGEROW_TEST(TacticsTest)

} // namespace hedgerow::test

#include "tactics_test.moc"
