#include "app/render/picture.h"
#include "core/analysis/fence_groups/fence_groups.h"
#include "core/base/executor.h"
#include "core/operations/fences.h"
#include "core/runtime/tactics/battle.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableView>

namespace hedgerow::test {

class TacticsRulesTest : public QObject {
    Q_OBJECT

    static constexpr UnitKey bossKey{2};
    static constexpr UnitKey riderKey{3};
    static constexpr Vec doorPosition{13, 6.5};

    /// A red archer outside a walled fort, a blue 2×2 boss inside it, and a blue rider that arrives
    /// in turn 3. With `hasDoor`, the switch "lever" opens one edge of the west wall.
    static Level createChapter(bool hasDoor = true) {
        Level level = makeNewLevel(GridShape{20, 15});
        const GridShape shape = *level.grid();
        const CompiledLevel blank(level);
        std::vector<Cell> fort;
        fort.reserve(36);
        for (int index = 0; index < 36; ++index) {
            fort.push_back(shape.cellAt({13 + (index % 6), 4 + (index / 6)}));
        }
        applyPatch(level,
                   *placeFences(blank, getBoundaryEdges(blank.board(), CellSet::fromCells(fort)),
                                FenceTypeKey{1}));
        if (hasDoor) {
            const Edge edge = Edge::between(shape.cellAt({12, 6}), shape.cellAt({13, 6}));
            Fence door = *level.fences.find(edge);
            door.openedBy = level.switches.add({"lever", shape.cellAt({5, 12})});
            level.fences.exchange(edge, door);
        }
        UnitType bossType{"boss"};
        bossType.abilities.size = 2;
        Unit archer{"archer", TeamKey{1}, shape.cellAt({8, 6})};
        archer.abilities.attack = {2, 2};
        archer.abilities.accuracy = 70;
        level.units.add(archer);
        level.units.add(
            {"boss", TeamKey{2}, shape.cellAt({14, 6}), level.tables.unitTypes.add(bossType)});
        level.units.add(
            {.id = "rider", .team = TeamKey{2}, .cell = shape.cellAt({2, 2}), .arrivalTurn = 3});
        return level;
    }

    static QString getStatus(const EditorFixture& editor, int x, int y) {
        return editor.getStatusAt(editor.getCentre(x, y));
    }

    static void selectUnitAt(EditorFixture& editor, int x, int y) {
        editor.pressKeys("S");
        editor.clickMouse(editor.getCentre(x, y));
    }

    static std::set<UnitKey> getSelectedUnits(const EditorFixture& editor) {
        return editor.getSession().getSelection().objects.get<UnitKey>();
    }

private slots:
    void turnSliderDrivesOverlays() {
        EditorFixture editor(createChapter());
        editor.runCommand("overlay-threat");
        QVERIFY(getStatus(editor, 2, 2).contains("rider of blue arrives in turn 3"));
        QSlider* slider = editor.findControl<QSlider>("Turn");
        for (const char* expected : {"safe for red", "safe for red", "1 threat"}) {
            QTest::keyClick(slider, Qt::Key_Right);
            QVERIFY(getStatus(editor, 2, 5).contains(expected));
        }
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() / 3, 5});
        QCOMPARE(editor.getSession().getGameState().turn, 1);
        QVERIFY(!editor.getDocument().getHistory().canUndo());

        selectUnitAt(editor, 2, 2);
        editor.pressKeys("Del");
        QCOMPARE(editor.getSession().getGameState().turn, 0);
        QVERIFY(!slider->isVisible());
    }

    void switchToggleOpensDoorForOverlaysAndQueries() {
        EditorFixture editor(createChapter());
        selectUnitAt(editor, 8, 6);
        QVERIFY(getStatus(editor, 13, 6).contains("switch lever opens it"));
        editor.clickControl("lever");
        QVERIFY(!getStatus(editor, 13, 6).contains("switch lever opens it"));
        QCOMPARE(FenceGroups(editor.getSession().getLevelInState()).getGroupsByEdge().size(),
                 editor.getLevel().fences.size() - 1);
        editor.pressKeys("M");
        editor.dragMouse({editor.getCentre(8, 6), editor.getCentre(13, 6)});
        QLabel* answer = editor.findControl<QLabel>("Answer");
        QTRY_VERIFY(answer->text().startsWith("Cost 5,"));
        editor.clickControl("lever");
        QTRY_COMPARE(answer->text(), "No route (archer)");
    }

    void showsAttackFringeAndControlledCells() {
        Level level = createChapter();
        level.tables.rules.zoneOfControl = ZoneOfControl::Enter;
        level.units.add({"guard", TeamKey{2}, level.grid()->cellAt({8, 3})});
        EditorFixture editor(level);
        selectUnitAt(editor, 8, 6);
        for (int x = 0; x < 8; ++x) {
            // The archer moves 5 cells, and then hits 2 further.
            QCOMPARE(getStatus(editor, x, 6).contains("can be hit this turn"), x == 1 || x == 2);
        }
        QVERIFY(getStatus(editor, 8, 4).contains("controlled by an enemy"));
        QVERIFY(!getStatus(editor, 8, 5).contains("controlled by an enemy"));
    }

    void placesPicksAndDragsLargeUnitsByFootprint() {
        EditorFixture editor(createChapter());
        editor.pressKeys("U");
        editor.dragMouse({editor.getCentre(15, 7)}, {}, Qt::RightButton);
        QCOMPARE(editor.getSession().getChoices().unitType, editor.getLevel().units[bossKey].type);
        editor.dragMouse({editor.getCentre(0, 10), editor.getCentre(5, 10)});
        QCOMPARE(editor.getLevel().units.size(), 6U);
        editor.clickMouse(editor.getCentre(19, 0));
        editor.clickMouse(editor.getCentre(7, 5));
        QCOMPARE(editor.getLevel().units.size(), 6U);

        editor.pressKeys("S");
        editor.dragMouse({{15.1, 7.1}, {16.1, 8.1}});
        QCOMPARE(getSelectedUnits(editor), std::set{bossKey});
        QCOMPARE(editor.getLevel().units[bossKey].cell, editor.getCell(15, 7));
        editor.pressKeys("Ctrl+Z, Esc");
        editor.dragMouse({editor.getCentre(17, 8), {15.2, 7.2}});
        QCOMPARE(getSelectedUnits(editor), std::set{bossKey});

        editor.clickControl("lever");
        QVERIFY(getStatus(editor, 11, 6).contains("Too wide for this gap. There is no way round."));
    }

    void selectsAndErasesPendingArrival() {
        EditorFixture editor(createChapter());
        selectUnitAt(editor, 2, 2);
        QCOMPARE(getSelectedUnits(editor), std::set{riderKey});
        editor.pressKeys("E");
        editor.clickMouse(editor.getCentre(2, 2));
        QVERIFY(!editor.getLevel().units.find(riderKey));
    }

    void editsSwitchesAndDoorsWithUndo() {
        EditorFixture editor(createChapter(false));
        const QByteArray before = editor.serializeMap();
        const SwitchKey key{1};
        const auto getOpener = [&editor] {
            return editor.getLevel()
                .fences.find(Edge::between(editor.getCell(12, 6), editor.getCell(13, 6)))
                ->openedBy;
        };
        editor.pressKeys("V");
        editor.clickMouse(editor.getCentre(5, 12));
        editor.typeText("Name", "lever");
        editor.clickMouse(doorPosition);
        QCOMPARE(getOpener(), key);
        editor.dragMouse({editor.getCentre(5, 12), editor.getCentre(6, 11)});
        QVERIFY(getStatus(editor, 6, 11).contains("switch lever, off"));

        editor.pressKeys("S");
        editor.dragMouse({editor.getCentre(6, 11), editor.getCentre(7, 11)});
        QCOMPARE(editor.getLevel().switches[key].cell, editor.getCell(7, 11));
        QCOMPARE(getOpener(), key);

        editor.pressKeys("V");
        editor.clickControl("lever");
        editor.dragMouse({editor.getCentre(7, 11)}, {}, Qt::RightButton);
        QVERIFY(editor.getLevel().switches.empty());
        QCOMPARE(getOpener(), SwitchKey::None);
        QVERIFY(editor.getSession().getGameState().switchesOn.empty());
        editor.pressKeys("Ctrl+Z");
        QCOMPARE(getOpener(), key);
        editor.pressKeys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        editor.pressKeys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.serializeMap(), before);
    }

    void showsCoverAndSight() {
        Level level = createChapter();
        const GridShape shape = *level.grid();
        level.tables.terrains.edit(TerrainKey{3}).cover = Cover::Half;
        level.terrain.edit(indexOf(shape.cellAt({7, 6}))) = TerrainKey{3};
        level.units.add({"guard", TeamKey{2}, shape.cellAt({0, 6})});
        EditorFixture editor(level);
        editor.runCommand("overlay-cover");
        editor.runCommand("overlay-sight");
        selectUnitAt(editor, 8, 6);
        QVERIFY(getStatus(editor, 8, 6).contains("half cover"));
        QVERIFY(getStatus(editor, 6, 6).contains("flanked"));
        QVERIFY(getStatus(editor, 9, 6).contains("no cover"));
        QVERIFY(getStatus(editor, 13, 6).contains("not seen by red"));
        editor.clickControl("lever");
        QVERIFY(getStatus(editor, 13, 6).contains("  seen by red"));
    }

    void showsDeadEndsForChosenGoal() {
        Level level = createChapter();
        const Cell pit = level.grid()->cellAt({0, 0});
        for (const Coord neighbour : {Coord{1, 0}, Coord{0, 1}}) {
            const Cell from = level.grid()->cellAt(neighbour);
            level.fences.exchange(Edge::between(from, pit), Fence{from, FenceTypeKey{3}});
        }
        EditorFixture editor(level);
        editor.pressKeys("Q");
        editor.clickMouse(editor.getCentre(13, 6));
        QVERIFY(getStatus(editor, 13, 6)
                    .contains("archer reaches the goal at a cost of 23. Switches: lever. "
                              "Dead-end cells: 1."));
        QVERIFY(getStatus(editor, 0, 0).contains("dead end"));
    }

    void rendersEachRuleOverlay() {
        Level level = createChapter();
        level.tables.fenceTypes.edit(FenceTypeKey{1}).rule.cover = Cover::Full;
        const CompiledLevel compiled(level);
        PictureOptions options{.size = 400, .goal = level.grid()->cellAt({13, 6})};
        const QImage plain = renderPicture(compiled, options);
        for (const char* overlay : {"cover", "sight", "dead-ends"}) {
            options.overlays = {overlay};
            QVERIFY2(renderPicture(compiled, options) != plain, overlay);
        }
    }

    void runsAndReplaysBattles() {
        Level level = createChapter();
        level.units.exchange(bossKey, std::nullopt);
        EditorFixture editor(level);
        const QByteArray before = editor.serializeMap();
        const BattleStatistics expected =
            simulateBattles(editor.getDocument().getCompiled().board(), {.runCount = 20});
        editor.runCommand("battle-panel");
        editor.typeText("Battles", "20");
        editor.clickControl("Run or cancel battles");
        QWidget* chart = editor.findControl("Win rates");
        QTRY_VERIFY(chart->accessibleDescription().startsWith(
            QString("red %1.0% (").arg(5 * expected.winCounts.at(Alliance{1}))));

        editor.typeText("Battle to replay", "7");
        const BattleOutcome outcome = expected.outcomes[6];
        const QString outcomeText = QString("Won by %1 in turn %2.")
                                        .arg(outcome.winner == Alliance{1} ? "red" : "blue")
                                        .arg(outcome.turnCount);
        QCOMPARE(editor.findControl<QLabel>("Outcome")->text(), outcomeText);
        editor.clickControl("Replay Battle");
        for (int turn = 0; turn < outcome.turnCount + 2; ++turn) {
            editor.clickControl("Step");
        }
        QTRY_COMPARE(editor.findControl<QLabel>("Answer")->text(), outcomeText);
        QCOMPARE(editor.getCanvas().getDisplayedLevel().level().units.size(), 1U);
        QCOMPARE(editor.serializeMap(), before);

        editor.pressKeys("U");
        QCOMPARE(editor.getCanvas().getDisplayedLevel().level().units.size(), 2U);
        editor.clickMouse(editor.getCentre(0, 14));
        QVERIFY(!chart->isEnabled());
    }

    void cancelsBattles() {
        const EditorFixture editor(createChapter());
        editor.runCommand("battle-panel");
        editor.typeText("Battles", "1000000");
        editor.clickControl("Run or cancel battles");
        const QWidget* progress = editor.findControl("Battles played");
        editor.clickControl("Run or cancel battles");
        QVERIFY(!progress->isVisible());
        waitForAllJobs();
        QCOMPARE(editor.findControl<QPushButton>("Run or cancel battles")->text(), "Run Battles");
    }

    void editsMovementCostsInPlace() {
        const EditorFixture editor(createChapter());
        editor.runCommand("costs-panel");
        auto* table = editor.findControl<QTableView>("Costs by unit type and terrain");
        const auto enterCost = [table](int row, int column, const QString& text) {
            const QModelIndex index = table->model()->index(row, column);
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              table->visualRect(index).center());
            QTest::keyClicks(table, text.left(1));
            QWidget* field = table->indexWidget(index);
            QTest::keyClicks(field, text.mid(1));
            QTest::keyClick(field, Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        const auto getBossCosts = [&editor] {
            return editor.getLevel().tables.unitTypes[UnitTypeKey{1}].abilities.costs;
        };
        using Costs = std::map<TerrainKey, TerrainCost>;
        enterCost(1, 2, "1.5");
        enterCost(1, 1, "x");
        QVERIFY(getBossCosts() ==
                (Costs{{TerrainKey{2}, std::nullopt}, {TerrainKey{3}, Cost{1500}}}));
        QTest::keyClick(table, Qt::Key_Delete);
        QVERIFY(getBossCosts() == (Costs{{TerrainKey{3}, Cost{1500}}}));
        enterCost(0, 0, "3");
        QVERIFY(editor.getLevel().tables.terrains[TerrainKey{1}].cost == Cost::whole(3));
        enterCost(0, 0, "0");
        QVERIFY(editor.findControl<QLabel>("Hint")->text().contains("is no cost"));
        QCOMPARE(editor.getDocument().getHistory().count(), 4);
    }
};

HEDGEROW_TEST(TacticsRulesTest)

} // namespace hedgerow::test

#include "tactics_rules_test.moc"
