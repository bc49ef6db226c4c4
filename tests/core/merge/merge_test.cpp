#include "core/merge/merge.h"

#include "core/merge/diff.h"
#include "core/operations/tables.h"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

class MergeTest : public QObject {
    Q_OBJECT

    static QString listChanges(const Level& a, const Level& b) {
        QStringList lines;
        for (const MapChange& change : diffMaps({CompiledLevel(a)}, {CompiledLevel(b)}).changes) {
            lines << change.message;
        }
        return lines.join("; ");
    }

    static Level resolveAll(Level level, bool theirs) {
        while (!level.review->conflicts.empty()) {
            if (theirs) {
                level = takeTheirs(level, 0);
            } else {
                applyPatch(level, keepOurs(level, 0));
            }
        }
        return level;
    }

    static QString terrains(const QString& more) {
        return "'terrains': [{'name': 'grass', 'symbol': '.'}" + more + ']';
    }

    static QString makeTiledMapJson(const QString& tilesets, const QString& layers) {
        QStringList sets;
        for (const QString& word : tilesets.split(' ', Qt::SkipEmptyParts)) {
            sets << QString("{'name': '%1', 'prefix': '%2', 'image': '%1.png', 'columns': 2, "
                            "'tileSize': [8, 8], 'count': 4}")
                        .arg(word.section(':', 0, 0), word.section(':', 1));
        }
        QStringList stack;
        for (const QString& word : layers.split('|', Qt::SkipEmptyParts)) {
            stack << QString("{'name': '%1', 'rows': ['%2']}")
                         .arg(word.section(':', 0, 0), word.section(':', 1));
        }
        return makeGridJson("...", "'tilesets': [" + sets.join(',') + "], 'layers': [" +
                                       stack.join(',') + ']');
    }

    static Level applyRandomEdits(Level level, std::uint64_t seed) {
        Random random(seed);
        for (int i = 0; i < 2; ++i) {
            applyPatch(level, randomPatch(random, level));
        }
        if (level.tables.teams.size() > 1 && random.percent(30)) {
            applyPatch(level, getOrThrow(removeEntry(level, level.tables.teams.firstKey())));
        }
        if (level.tables.terrains.size() > 1 && random.percent(30)) {
            applyPatch(level, getOrThrow(removeEntry(level, level.tables.terrains.firstKey())));
        }
        return level;
    }

private slots:
    /// With no conflict, the last two are the same.
    void mergesMaps_data() {
        for (const char* name : {"base", "ours", "theirs", "withOurs", "withTheirs"}) {
            QTest::addColumn<QString>(name);
        }
        QTest::addColumn<int>("conflicts");
        const auto addConflictRow = [](const char* name, const QStringList& maps,
                                       int conflicts = 1) {
            QTest::newRow(name) << maps[0] << maps[1] << maps[2] << maps[3] << maps.back()
                                << conflicts;
        };
        const auto addCleanRow = [&](const char* name, const QStringList& maps) {
            addConflictRow(name, maps, 0);
        };
        const auto units = [](const char* words) {
            return makeGridJson("....", makeUnitsJson(words));
        };
        const auto with = [](const QString& fields) { return makeGridJson("....", fields); };
        const auto guard = [&with](const QString& ward, const QString& others) {
            return with("'units': [{'id': 'b', 'team': 'red', 'at': [1, 0], 'properties': "
                        "{'guards': {'unit': " +
                        ward + "}}}" + others + ']');
        };
        const QString ward = ", {'id': 'a', 'team': 'red', 'at': [0, 0]}";
        addConflictRow("a unit's reference to what we removed",
                       {guard("null", ward), guard("null", ""), guard("'a'", ward),
                        guard("null", ""), guard("'a'", ward)});
        addCleanRow("one row", {makeGridJson("...."), makeGridJson("f..."), makeGridJson("...~"),
                                makeGridJson("f..~")});
        addConflictRow("two areas",
                       {makeGridJson("..... ....."), makeGridJson("ff..f .f..."),
                        makeGridJson("~~..~ .~m.."), makeGridJson("ff..f .fm.."),
                        makeGridJson("~~..~ .~m..")},
                       2);
        addCleanRow("terrain and height",
                    {makeGridJson("...."), makeGridJson("f..."), with("'heights': ['2000']"),
                     makeGridJson("f...", "'heights': ['2000']")});
        addCleanRow("two fields of a unit", {units("a:red:0,0"), units("a:red:1,0"),
                                             units("a:red:0,0:7"), units("a:red:1,0:7")});
        addCleanRow("two new units", {units(""), units("a:red:0,0"), units("b:red:1,0"),
                                      units("a:red:0,0 b:red:1,0")});
        addConflictRow("one field of a unit",
                       {units("a:red:0,0"), units("a:blue:1,0"), units("a:red:2,0:7"),
                        units("a:blue:1,0:7"), units("a:blue:2,0:7")});
        addConflictRow("two units on a cell",
                       {units("a:red:0,0"), units("a:red:1,0"), units("a:red:0,0:7 b:red:1,0"),
                        units("a:red:1,0:7"), units("a:red:0,0:7 b:red:1,0")});
        addConflictRow("a chain of units",
                       {units("b:red:0,0"), units("b:red:0,0 a:red:1,0"),
                        units("b:red:1,0 c:red:0,0"), units("b:red:0,0 a:red:1,0"),
                        units("b:red:1,0 c:red:0,0")});
        addConflictRow("removed and changed", {units("a:red:0,0"), units(""), units("a:red:1,0"),
                                               units(""), units("a:red:1,0")});
        const QString lone = with("'teams': [{'id': 'red'}]");
        const QString both = "'teams': [{'id': 'red'}, {'id': 'blue'}]";
        const QString recruit = with(both + ',' + makeUnitsJson("a:blue:0,0"));
        addConflictRow("a unit of a team that we removed",
                       {with(both), lone, recruit, lone, recruit});
        addConflictRow("a unit of a team that they removed",
                       {with(both), recruit, lone, recruit, lone});
        const QString lava = ", {'name': 'lava', 'symbol': 'x'}";
        addCleanRow("one symbol twice",
                    {makeGridJson("..", terrains("")), makeGridJson("x.", terrains(lava)),
                     makeGridJson(".x", terrains(", {'name': 'ice', 'symbol': 'x'}")),
                     makeGridJson("xA", terrains(lava + ", {'name': 'ice', 'symbol': 'A'}"))});
        addCleanRow("one terrain twice",
                    {makeGridJson("..", terrains("")), makeGridJson("x.", terrains(lava)),
                     makeGridJson(".y", terrains(", {'name': 'lava', 'symbol': 'y'}")),
                     makeGridJson("xx", terrains(lava))});
        addConflictRow("a removed terrain",
                       {makeGridJson("..", terrains(lava)), makeGridJson("..", terrains("")),
                        makeGridJson(".x", terrains(lava)), makeGridJson("..", terrains("")),
                        makeGridJson(".x", terrains(lava))});
        const auto zone = [&](const QString& runs) {
            return with("'zones': [{'name': 'z', 'cells': [" + runs + "]}]");
        };
        addCleanRow("a zone", {zone("[1, 0, 2]"), zone("[0, 0, 3]"), zone("[1, 0], [3, 0]"),
                               zone("[0, 0, 2], [3, 0]")});
        const auto props = [&](const QString& all) {
            return with("'cellProperties': [{'at': [1, 0], 'properties': {" + all + "}}]");
        };
        addCleanRow("properties of a cell", {makeGridJson("...."), props("'gold': 1"),
                                             props("'tint': {'color': '#ff0000'}"),
                                             props("'gold': 1, 'tint': {'color': '#ff0000'}")});
        addConflictRow("the type of a property",
                       {props("'gold': 1"), props("'gold': 1.0"), props("'gold': {'file': 'x'}"),
                        props("'gold': 1.0"), props("'gold': {'file': 'x'}")});
        const QString boss =
            with(makeUnitsJson("a:red:0,0") + ", 'properties': {'boss': {'unit': 'a'}}");
        addConflictRow("a reference to a removed unit",
                       {units("a:red:0,0"), units(""), boss, units(""), boss});
        addCleanRow("rules", {makeGridJson("...."), with("'rules': {'diagonals': 'both'}"),
                              with("'rules': {'nearest': 'ring'}"),
                              with("'rules': {'diagonals': 'both', 'nearest': 'ring'}")});
        const auto fence = [&](const char* from, const char* to, const char* type) {
            return with(QString("'fences': [{'from': [%1, 0], 'to': [%2, 0], 'type': '%3'}]")
                            .arg(from, to, type));
        };
        addCleanRow("a fence turned and changed",
                    {fence("0", "1", "wall"), fence("1", "0", "wall"), fence("0", "1", "gate"),
                     fence("1", "0", "gate")});
        addConflictRow("edits across a resize",
                       {makeGridJson("..."), makeGridJson("...."), makeGridJson("f.."),
                        makeGridJson("...."), makeGridJson("f..")});
        addCleanRow("a resize and a rule",
                    {makeGridJson("..f"), makeGridJson("..f", "'rules': {'diagonals': 'both'}"),
                     makeGridJson(".f ~."),
                     makeGridJson(".f ~.", "'rules': {'diagonals': 'both'}")});
        addCleanRow("tilesets with one prefix",
                    {makeTiledMapJson("", "top:"), makeTiledMapJson("town:a", "top:a1x"),
                     makeTiledMapJson("cave:a", "top:. . a3"),
                     makeTiledMapJson("town:a cave:b", "top:a1x . b3")});
        addConflictRow("one tile",
                       {makeTiledMapJson("t:a", "top:a0 a0"), makeTiledMapJson("t:a", "top:a1 a0"),
                        makeTiledMapJson("t:a", "top:. a2"), makeTiledMapJson("t:a", "top:a1 a2"),
                        makeTiledMapJson("t:a", "top:. a2")});
        addConflictRow("a removed layer",
                       {makeTiledMapJson("t:a", "top:a0"), makeTiledMapJson("t:a", ""),
                        makeTiledMapJson("t:a", "top:a0 a1"), makeTiledMapJson("t:a", ""),
                        makeTiledMapJson("t:a", "top:a0 a1")});
        addConflictRow("a removed tileset",
                       {makeTiledMapJson("t:a", "top:"), makeTiledMapJson("t:a", "top:a1"),
                        makeTiledMapJson("", "top:"), makeTiledMapJson("t:a", "top:a1"),
                        makeTiledMapJson("", "top:")});
        addCleanRow("layers that they stacked anew",
                    {makeTiledMapJson("t:a", "p:|q:"), makeTiledMapJson("t:a", "p:a1|q:"),
                     makeTiledMapJson("t:a", "q:|p:"), makeTiledMapJson("t:a", "q:|p:a1")});
        addConflictRow("layers that both stacked anew",
                       {makeTiledMapJson("", "p:|q:|r:"), makeTiledMapJson("", "q:|p:|r:"),
                        makeTiledMapJson("", "p:|r:|q:"), makeTiledMapJson("", "q:|p:|r:"),
                        makeTiledMapJson("", "p:|r:|q:")});
        const QString garrison = makeVoronoiJson("a:10 b:50", makeUnitsJson("u:red:b"));
        addConflictRow("a unit on a new ghost",
                       {makeVoronoiJson("a:10 b:50"), makeVoronoiJson("a:10 b:50:ghost"), garrison,
                        makeVoronoiJson("a:10 b:50:ghost"), garrison});
        addCleanRow("points", {makeVoronoiJson("a:10 b:50"), makeVoronoiJson("a:20 b:50 c:70"),
                               makeVoronoiJson("a:10 d:90"), makeVoronoiJson("a:20 c:70 d:90")});
    }

    void mergesMaps() {
        QFETCH(QString, base);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, withOurs);
        QFETCH(QString, withTheirs);
        QFETCH(int, conflicts);
        const QByteArray file =
            writeMap(mergeLevels(parseMap(base), parseMap(ours), parseMap(theirs)));
        const Level merged = readMap(file, {});
        QCOMPARE(std::ssize(summariseConflicts(CompiledLevel(merged))), conflicts);
        QCOMPARE(file.contains("\"section\": \"file\""),
                 QByteArray(QTest::currentDataTag()).contains("across"));
        QCOMPARE(listChanges(parseMap(withOurs), resolveAll(merged, false)), "");
        QCOMPARE(listChanges(parseMap(withTheirs), resolveAll(merged, true)), "");
    }

    void oneSidedEditsAreByteIdentical() {
        forEachSeed(18, [](std::uint64_t seed) {
            const Level base = randomLevel(seed);
            const Level changed = applyRandomEdits(base, seed);
            QCOMPARE(writeMap(mergeLevels(base, changed, base)), writeMap(changed));
            QCOMPARE(writeMap(mergeLevels(base, base, changed)), writeMap(changed));
            QCOMPARE(writeMap(mergeLevels(base, changed, changed)), writeMap(changed));
        });
    }

    void keepsEveryPaintedCell() {
        forEachSeed(36, [](std::uint64_t seed) {
            const Level base = randomLevel(seed);
            const Level ours = applyRandomEdits(base, seed);
            const Level theirs = applyRandomEdits(base, seed + 1000);
            const QByteArray file = writeMap(mergeLevels(base, ours, theirs));
            QVERIFY(!file.contains("\"section\": \"file\""));
            const Level merged = readMap(file, {});
            const Level reversed = mergeLevels(base, theirs, ours);
            QCOMPARE(merged.review->conflicts.empty(), reversed.review->conflicts.empty());
            for (std::size_t i = 0; base.grid() && i < base.heights.size(); ++i) {
                QCOMPARE(merged.heights[i],
                         (ours.heights[i] == base.heights[i] ? theirs : ours).heights[i]);
                QCOMPARE(reversed.heights[i],
                         (theirs.heights[i] == base.heights[i] ? ours : theirs).heights[i]);
            }
        });
    }

    void rejectsInapplicableVersion() {
        const auto units = [](const char* words) {
            return parseMap(makeGridJson("....", makeUnitsJson(words)));
        };
        Level merged =
            mergeLevels(units("a:red:0,0"), units("a:red:1,0 b:red:2,0"), units("a:red:2,0"));
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = takeTheirs(merged, 0));
        for (const char* section :
             {"terrain", "tiles", "units", "terrains", "layers", "order", "file", "map", "zones"}) {
            for (const char* invalidJson :
                 {"7", "[[1]]", R"({"at": {}, "cells": [3]})", "[[9999, 0, 1, 2]]"}) {
                merged.review.edit().conflicts = {{{section, "\"a\"", invalidJson, invalidJson}}};
                QCOMPARE(summariseConflicts(CompiledLevel(merged)).size(), 1U);
                try {
                    QCOMPARE(takeTheirs(merged, 0).units.size(), 2U);
                } catch (const UserError& failure) {
                    QVERIFY(failure.message().contains("does not fit"));
                }
            }
        }
    }

    void diffListsChangesAndEffects() {
        const QString rest =
            makeUnitsJson("scout:red:0,0") + ", 'points': [{'id': 'well', 'at': [3.5, 0.5]}]";
        const MapDiff diff =
            diffMaps({CompiledLevel(parseMap(makeGridJson(".... ~~~~", rest)))},
                     {CompiledLevel(parseMap(makeGridJson(
                         "f... ~~~~",
                         rest + ", 'fences': [{'from': [1, 0], 'to': [2, 0], 'type': 'wall'}]")))});
        QCOMPARE(diff.changes.size(), 2U);
        QVERIFY(diff.changes[0].message.endsWith("grass → forest"));
        QCOMPARE(diff.changes[1].message, "fence 1,0 – 2,0 (wall) added");
        QCOMPARE(diff.effects.size(), 1U);
        QCOMPARE(diff.effects[0].message,
                 "scout no longer reaches well. At 2,0: A fence (wall) is in the way.");
        QCOMPARE(diff.effects[0].location.route.size(), 4U);
    }

    void diffReportsPensAndFirstContact() {
        const QString pen = ", 'pens': [{'name': 'Goats', 'at': [1, 1]}]";
        const CompiledLevel before(
            parseMap(makeGridJson(".#................ #.#............... .#................",
                                  makeUnitsJson("a:red:3,0 b:blue:17,0") + pen)));
        const CompiledLevel after(
            parseMap(makeGridJson(".#................ #................. .#................",
                                  makeUnitsJson("a:red:3,0 b:blue:10,0") + pen)));
        QStringList effects;
        for (const Effect& effect : findEffects(before, after)) {
            effects << effect.message.section(" turn", 0, 0);
        }
        QCOMPARE(effects, (QStringList{"pen Goats is now open", "enclosures: 1 → 0",
                                       "first contact 4 → 2"}));
    }

    void diffMatchesTilesetsByName() {
        const QString changed = listChanges(parseMap(makeTiledMapJson("t:a", "top:a1")),
                                            parseMap(makeTiledMapJson("t:c", "top:c1 c2")));
        QVERIFY2(changed.startsWith("layer top: 1 cell") &&
                     changed.endsWith("tileset t: prefix a → c"),
                 qPrintable(changed));
        QCOMPARE(listChanges(parseMap(makeGridJson("..")), parseMap(makeGridJson("..."))),
                 "board: width 2 → 3");
    }
};

HEDGEROW_TEST(MergeTest)

} // namespace hedgerow::test

#include "merge_test.moc"
