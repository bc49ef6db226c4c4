#include "core/merge/diff.h"
#include "core/merge/merge.h"
#include "core/operations/objects.h"
#include "core/operations/tables.h"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

class TacticsMergeTest : public QObject {
    Q_OBJECT

    /// Returns the messages of the changes, and then those of the effects.
    static QStringList describeDiff(const QString& before, const QString& after) {
        const MapDiff diff =
            diffMaps({CompiledLevel(parseMap(before))}, {CompiledLevel(parseMap(after))});
        QStringList messages;
        for (const MapChange& change : diff.changes) {
            messages << change.message;
        }
        for (const Effect& effect : diff.effects) {
            messages << QString(effect.message).remove("(s)").replace("turns", "turn");
        }
        return messages;
    }

    static Level getPatched(Level level, const PatchResult& patch) {
        applyPatch(level, patch.value());
        return level;
    }

private slots:
    void diffDescribesRules() {
        const QString board =
            makeGridJson("..... ..... .....", makeUnitsJson("a:red:0,1:3 b:blue:2,1:0"));
        QCOMPARE(describeDiff(board, board + ", 'rules': {'attackMetric': 'manhattan'}"),
                 (QStringList{"rules: attack distance by rings → manhattan",
                              "cells on which team blue is threatened: 12 → 11",
                              "cells on which team red is threatened: 8 → 4"}));
        const QStringList control =
            describeDiff(board, board + ", 'rules': {'zoneOfControl': 'enter'}");
        QCOMPARE(control.first(), "rules: zone of control none → entering ends the move");
    }

    void diffDescribesDoors() {
        const QString rest =
            ", 'points': [{'id': 'well', 'at': [4.5, 0.5]}], " + makeUnitsJson("a:red:0,0");
        const QString open = makeGridJson(".....", formatDoor(2, 1) + rest);
        QCOMPARE(describeDiff(open, makeGridJson(".....", formatDoor(2, 3) + rest)),
                 (QStringList{
                     "switch lever: at 1,0 → 3,0",
                     "a no longer reaches well. At 3,0: A door is closed; switch lever opens it.",
                     "the doors of switch lever can first open: in turn 1 → never"}));
        QCOMPARE(describeDiff(makeGridJson(".....") + rest, open),
                 (QStringList{"fence 2,0 – 3,0 (wall, opened by lever) added",
                              "switch lever at 1,0 added",
                              "the doors of switch lever can first open: in turn 1"}));
    }

    void diffDescribesArrivalsAndWinRates() {
        QCOMPARE(
            describeDiff(
                makeGridJson(".....", makeUnitsJson("a:red:0,0:0 b:blue:4,0:3:hp=1:arrivalTurn=3")),
                makeGridJson(".....",
                             makeUnitsJson("a:red:0,0:0 b:blue:4,0:3:hp=99:arrivalTurn=2"))),
            (QStringList{"unit b: arrives in turn 3 → 2, hit points 1 → 99",
                         "first contact 3 → 2 turn", "b can first attack: in turn 3 → in turn 2",
                         "battles that team blue wins: 0% → 100%",
                         "battles that team red wins: 100% → 0%"}));
    }

    void referencesFollowRenamedTeamsAndSwitches() {
        const auto withReview = [](const QString& team, const QString& name) {
            return parseMap(makeGridJson(
                "....",
                formatDoor(1, 0) +
                    QString(
                        ", 'expectations': [{'expect': 'wins', 'team': '%1', 'percent': [0, 50]}], "
                        "'waivers': [{'check': 'locked-door', 'subject': '%2', 'reason': "
                        "'Scripted'}]")
                        .arg(team, name)));
        };
        const auto rename = [](Level level) {
            level = getPatched(level, editEntry(level, level.tables.teams.firstKey(),
                                                [](Team& team) { team.id = "heroes"; }));
            return getPatched(
                level, editObjects<SwitchKey>(level, {level.switches.firstKey()},
                                              [](Switch& object) { object.name = "winch"; }));
        };
        const Level reviewed = withReview("red", "lever");
        const Review expected = *withReview("heroes", "winch").review;
        QCOMPARE(*rename(reviewed).review, expected);

        const Level base = parseMap(makeGridJson("....", formatDoor(1, 0)));
        QCOMPARE(*mergeLevels(base, rename(base), reviewed).review, expected);
    }

    void mergesSwitchesAndDoors() {
        const Level base = parseMap(makeGridJson("....", formatDoor(1, 0)));
        const Level moved = parseMap(makeGridJson("....", formatDoor(1, 3)));
        const Level otherDoor = parseMap(makeGridJson("....", formatDoor(2, 0)));
        QCOMPARE(writeMap(mergeLevels(base, moved, otherDoor)),
                 writeMap(parseMap(makeGridJson("....", formatDoor(2, 3)))));

        const Level conflicted = mergeLevels(base, parseMap(makeGridJson("....")), otherDoor);
        QCOMPARE(conflicted.review->conflicts.size(), 1U);
        const Level resolved = takeTheirs(conflicted, 0);
        QCOMPARE(writeMap(resolved), writeMap(otherDoor));
    }

    void mergesFootprintsAndArrivals() {
        const auto withUnits = [](const QString& units) {
            return parseMap(makeGridJson("..... .....", makeUnitsJson(units)));
        };
        const Level base = withUnits("a:red:0,0 b:red:4,0");
        const Level stacked = mergeLevels(base, withUnits("a:red:2,0 b:red:4,0"),
                                          withUnits("a:red:0,0 b:red:2,0:2:arrivalTurn=2"));
        QCOMPARE(writeMap(stacked), writeMap(withUnits("a:red:2,0 b:red:2,0:2:arrivalTurn=2")));

        const Level theirs = withUnits("a:red:0,0 b:red:1,1");
        const Level overlapping =
            mergeLevels(base, withUnits("a:red:0,0:2:size=2 b:red:4,0"), theirs);
        QCOMPARE(overlapping.review->conflicts.size(), 1U);
        QCOMPARE(overlapping.review->conflicts[0][0].section, "units");
        QCOMPARE(writeMap(takeTheirs(overlapping, 0)), writeMap(theirs));
    }
};

HEDGEROW_TEST(TacticsMergeTest)

} // namespace hedgerow::test

#include "tactics_merge_test.moc"
