#include "core/merge/diff.h"
#include "core/merge/merge.h"
#include "core/model/identity.h"
#include "core/model/kinds.h"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

class IdentityMergeTest : public QObject {
    Q_OBJECT

    /// Returns a map with the units in words such as `id:uid:x` or `id:uid:x:move`. An empty uid is
    /// left out of the file.
    static Level makeUnitMap(const QString& words, const QString& moreFields = {}) {
        QStringList units;
        for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
            const QStringList parts = word.split(':');
            units << QString("{'id': '%1', 'team': 'red', 'at': [%2, 0], 'move': %3%4}")
                         .arg(parts[0], parts[2], parts.value(3, "2"),
                              parts[1].isEmpty() ? QString() : ", 'uid': '" + parts[1] + '\'');
        }
        return parseMap(makeGridJson("......", "'units': [" + units.join(',') + ']' + moreFields));
    }

    static Level mergeAndReload(const Level& base, const Level& ours, const Level& theirs) {
        return readMap(writeMap(mergeLevels(base, ours, theirs)), {});
    }

    static Level resolveAll(Level level, bool takesTheirs) {
        while (!level.review->conflicts.empty()) {
            if (takesTheirs) {
                level = takeTheirs(level, 0);
            } else {
                applyPatch(level, keepOurs(level, 0));
            }
        }
        return level;
    }

    static QStringList listChanges(const Level& before, const Level& after) {
        QStringList messages;
        for (const MapChange& change :
             diffMaps({CompiledLevel(before)}, {CompiledLevel(after)}).changes) {
            messages << change.message;
        }
        return messages;
    }

    /// Renames each object of `level` that is also in both `first` and `second`.
    static Level renameCommonObjects(Level level, const Level& first, const Level& second) {
        forEachKind([&]<class Kind>(Kind kind) {
            for (const auto snapshot = kind.getObjects(level);
                 const auto& [key, object] : snapshot) {
                const auto isIn = [&](const Level& other) {
                    const auto* same = kind.getObjects(other).find(key);
                    return same && same->uid == object.uid;
                };
                const bool isFixed = std::same_as<typename Kind::Key, FenceTypeKey> &&
                                     isBuiltIn(static_cast<FenceTypeKey>(key));
                if (!isFixed && isIn(first) && isIn(second)) {
                    getName(kind.getObjects(level).edit(key)) += " renamed";
                }
            }
        });
        return level;
    }

private slots:
    void mergesUnits_data() {
        for (const char* name : {"base", "ours", "theirs", "withOurs", "withTheirs"}) {
            QTest::addColumn<QString>(name);
        }
        // Without `withTheirs`, no conflict is expected.
        const auto addRow = [](const char* name, const QStringList& maps) {
            QTest::newRow(name) << maps[0] << maps[1] << maps[2] << maps[3] << maps.value(4);
        };
        addRow("rename and edit", {"orc:u:0", "boss:u:0", "orc:u:1:3", "boss:u:1:3"});
        addRow("edit and rename", {"orc:u:0", "orc:u:1:3", "boss:u:0", "boss:u:1:3"});
        addRow("same rename", {"orc:u:0", "boss:u:1", "boss:u:0:3", "boss:u:1:3"});
        addRow("swapped names", {"a:u:0 b:v:1", "b:u:0 a:v:1", "a:u:0:3 b:v:1", "b:u:0:3 a:v:1"});
        addRow("one default name twice",
               {"archer-2:u:0", "archer-2:u:0 archer-3:v:1", "archer-2:u:0 archer-3:w:2",
                "archer-2:u:0 archer-3:v:1 archer-4:w:2"});
        addRow("name of a removed unit", {"a:u:0", "a:u:0", "a:v:1", "a:v:1"});
        addRow("side without uids", {"a:u:0", "a:u:1", "a::0:3", "a:u:1:3"});
        addRow("new unit without uid", {"", "a:u:1", "a::1", "a:u:1"});
        addRow("two renames", {"orc:u:0", "boss:u:1", "chief:u:0", "boss:u:1", "chief:u:1"});
        addRow("removal and rename",
               {"a:u:0 z:v:5", "z:v:5", "b:u:0 z:v:5", "z:v:5", "z:v:5 b:u:0"});
        addRow("rename and removal",
               {"a:u:0 z:v:5", "b:u:0 z:v:5", "z:v:5", "b:u:0 z:v:5", "z:v:5"});
    }
    void mergesUnits() {
        QFETCH(const QString, base);
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        QFETCH(const QString, withOurs);
        QFETCH(const QString, withTheirs);
        const Level merged =
            mergeAndReload(makeUnitMap(base), makeUnitMap(ours), makeUnitMap(theirs));
        QCOMPARE(merged.review->conflicts.size(), withTheirs.isEmpty() ? 0U : 1U);
        QCOMPARE(writeMap(resolveAll(merged, false)), writeMap(makeUnitMap(withOurs)));
        QCOMPARE(writeMap(resolveAll(merged, true)),
                 writeMap(makeUnitMap(withTheirs.isEmpty() ? withOurs : withTheirs)));
    }

    void renamingAllObjectsCommutesWithAnyEdit() {
        forEachSeed(24, [](std::uint64_t seed) {
            Random random(seed);
            const Level base = withUids(randomLevel(seed));
            Level edited = base;
            applyPatch(edited, randomPatch(random, edited));
            const Level renamed = renameCommonObjects(base, base, edited);
            const QByteArray expected = writeMap(renameCommonObjects(edited, base, edited));
            QCOMPARE(writeMap(mergeLevels(base, renamed, edited)), expected);
            QCOMPARE(writeMap(mergeLevels(base, edited, renamed)), expected);
        });
    }

    void referencesFollowRename() {
        const auto makeReferences = [](const QString& id) {
            return QString(", 'properties': {'boss': {'unit': '%1'}}, 'expectations': "
                           "[{'expect': 'penned', 'unit': '%1'}]")
                .arg(id);
        };
        const Level base = makeUnitMap("orc:u:0");
        QCOMPARE(writeMap(mergeLevels(base, makeUnitMap("boss:u:0"),
                                      makeUnitMap("orc:u:0", makeReferences("orc")))),
                 writeMap(makeUnitMap("boss:u:0", makeReferences("boss"))));
        const Level merged = mergeAndReload(base, makeUnitMap("boss:u:0", makeReferences("boss")),
                                            makeUnitMap("chief:u:0"));
        QCOMPARE(writeMap(resolveAll(merged, true)),
                 writeMap(makeUnitMap("chief:u:0", makeReferences("chief"))));
    }

    void conflictFollowsLaterRename() {
        Level merged =
            mergeAndReload(makeUnitMap("a:u:0"), makeUnitMap("a:u:1"), makeUnitMap("a:u:2"));
        merged.units.edit(UnitKey{1}).id = "b";
        QCOMPARE(writeMap(resolveAll(merged, true)), writeMap(makeUnitMap("b:u:2")));
    }

    void newZonesAndLayersWithOneNameStaySeparate() {
        const auto makeMap = [](const char* uid, int x) {
            return makeUnitMap("",
                               QString(", 'zones': [{'name': 'Zone 1', 'uid': '%1', 'cells': "
                                       "[[%2, 0]]}], 'layers': [{'name': 'tiles', 'uid': '%1'}]")
                                   .arg(uid)
                                   .arg(x));
        };
        const Level merged = mergeAndReload(makeUnitMap(""), makeMap("u", 0), makeMap("v", 3));
        QVERIFY(merged.review->conflicts.empty());
        QCOMPARE(merged.zones[ZoneKey{1}].cells.size(), 1U);
        QCOMPARE(merged.zones[ZoneKey{2}].name, "Zone 2");
        QCOMPARE(merged.art.layers.at(1).name, "tiles-2");
    }

    void linksMatchByUidAndByEnds() {
        const auto makeMap = [](const char* uid, int from, int to, int cost) {
            return makeUnitMap(
                "",
                QString(", 'links': [{'uid': '%1', 'from': [%2, 0], 'to': [%3, 0], 'cost': %4}]")
                    .arg(uid, QString::number(from), QString::number(to), QString::number(cost)));
        };
        QCOMPARE(writeMap(mergeLevels(makeMap("u", 0, 3, 1), makeMap("u", 0, 4, 1),
                                      makeMap("u", 0, 3, 9))),
                 writeMap(makeMap("u", 0, 4, 9)));
        const Level merged =
            mergeAndReload(makeUnitMap(""), makeMap("u", 0, 3, 1), makeMap("v", 3, 0, 9));
        QCOMPARE(writeMap(resolveAll(merged, false)), writeMap(makeMap("u", 0, 3, 1)));
        QCOMPARE(writeMap(resolveAll(merged, true)), writeMap(makeMap("u", 0, 3, 9)));
    }

    void diffReportsRenameAsOneChange() {
        QCOMPARE(listChanges(makeUnitMap("orc:u:0"), makeUnitMap("boss:u:0")),
                 QStringList{"unit boss: id orc → boss"});
        QCOMPARE(listChanges(makeUnitMap("a:u:0 b:v:1"), makeUnitMap("b:u:0")),
                 (QStringList{"unit b: id a → b", "unit b at 1,0 removed"}));
        QCOMPARE(listChanges(makeUnitMap("a:u:0"), makeUnitMap("a::0")), QStringList());
    }
};

HEDGEROW_TEST(IdentityMergeTest)

} // namespace hedgerow::test

#include "identity_merge_test.moc"
