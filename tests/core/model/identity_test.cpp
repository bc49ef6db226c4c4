#include "core/model/identity.h"

#include "core/base/text.h"
#include "core/model/kinds.h"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

class IdentityTest : public QObject {
    Q_OBJECT

    /// Returns the uids of the `units`, which are placed in a row.
    static std::vector<Uid> readUnitUids(const QStringList& units) {
        QStringList objects;
        for (const QString& unit : units) {
            objects << QString("{%1, 'team': 'red', 'at': [%2, 0]}").arg(unit).arg(objects.size());
        }
        const Level level = parseMap(makeGridJson("....", "'units': [" + objects.join(',') + ']'));
        std::vector<Uid> uids;
        for (const auto& [key, unit] : level.units) {
            uids.push_back(unit.uid);
        }
        return uids;
    }

    static std::vector<std::pair<std::string_view, Uid>> listUids(const Level& level) {
        std::vector<std::pair<std::string_view, Uid>> uids;
        forEachKind([&](auto kind) {
            for (const auto& [key, object] : kind.getObjects(level)) {
                uids.emplace_back(kind.key, object.uid);
            }
        });
        for (const ArtLayer& layer : level.art.layers) {
            uids.emplace_back("layers", layer.uid);
        }
        return uids;
    }

    static Patch makeUnitPatch(const Level& level, int x) {
        const Unit unit{"archer-2", TeamKey{1}, level.grid()->cellAt({x, 0})};
        return {.units = {{level.units.nextKey(), unit}}};
    }

    static Uid getUidAfter(Level level, const Patch& patch) {
        applyPatch(level, patch);
        return level.units[UnitKey{1}].uid;
    }

private slots:
    /// Saved maps hold these values, so the hash must never change.
    void derivedUidIsFixed() {
        QCOMPARE(formatUid(readUnitUids({"'id': 'scout'"})[0]), "0e1440424b7dd95e");
    }

    void derivedUidDependsOnlyOnName() {
        QCOMPARE(readUnitUids({"'id': 'a'", "'id': 'b'"})[1],
                 readUnitUids({"'id': 'b', 'move': 1"})[0]);
    }

    void handWrittenUidIsHashed() {
        const Uid uid = readUnitUids({"'id': 'a', 'uid': 'hero'"})[0];
        QCOMPARE(uid, readUnitUids({"'id': 'b', 'uid': 'hero'"})[0]);
        QCOMPARE(parseUid(formatUid(uid)), uid);
        QVERIFY(parseUid("0000000000000000") != Uid::None);
    }

    void duplicateUidStaysWithFirstObject() {
        const auto uids = readUnitUids(
            {"'id': 'a', 'uid': '00000000000000ff'", "'id': 'b', 'uid': '00000000000000ff'"});
        QCOMPARE(uids, (std::vector{Uid{255}, deriveUidFromName("units", "b")}));
    }

    void duplicateUidStaysWithObjectOfThatName() {
        const Uid original = deriveUidFromName("units", "a");
        const QString member = ", 'uid': '" + toText(formatUid(original)) + '\'';
        QCOMPARE(readUnitUids({"'id': 'copy'" + member, "'id': 'a'" + member}),
                 (std::vector{deriveUidFromName("units", "copy"), original}));
    }

    void derivedUidAvoidsThatOfRenamedObject() {
        const Uid original = deriveUidFromName("units", "a");
        const auto uids =
            readUnitUids({"'id': 'a'", "'id': 'b', 'uid': '" + toText(formatUid(original)) + '\''});
        QCOMPARE(uids[1], original);
        QVERIFY(uids[0] != original && uids[0] != Uid::None);
    }

    void uidsAreUniqueAndSurviveSaveAndUndo() {
        forEachSeed(30, [](std::uint64_t seed) {
            Random random(seed);
            Level level = withUids(randomLevel(seed));
            const auto before = listUids(level);
            Patch patch = randomPatch(random, level);
            if (seed % 2 == 0) {
                assignRandomUids(level, patch);
            }
            const Patch undo = applyPatch(level, patch);
            const auto after = listUids(level);
            QCOMPARE(std::set(after.begin(), after.end()).size(), after.size());
            QVERIFY(!std::ranges::contains(after | std::views::values, Uid::None));
            QVERIFY(listUids(readMap(writeMap(level), {})) == after);
            applyPatch(level, undo);
            QVERIFY(listUids(level) == before);
        });
    }

    void patchGivesReproducibleUidThatDependsOnLocation() {
        const Level level = parseMap(makeGridJson("...."));
        QCOMPARE(getUidAfter(level, makeUnitPatch(level, 1)),
                 getUidAfter(level, makeUnitPatch(level, 1)));
        QVERIFY(getUidAfter(level, makeUnitPatch(level, 1)) !=
                getUidAfter(level, makeUnitPatch(level, 2)));
    }

    void identicalInteractiveEditsGiveDifferentUids() {
        const Level level = parseMap(makeGridJson("...."));
        std::array patches{makeUnitPatch(level, 1), makeUnitPatch(level, 1)};
        for (Patch& patch : patches) {
            assignRandomUids(level, patch);
        }
        QVERIFY(getUidAfter(level, patches[0]) != getUidAfter(level, patches[1]));
    }

    void replacingObjectKeepsUidOfItsKey() {
        const Level level = parseMap(makeGridJson("....", makeUnitsJson("a:red:0,0")));
        Patch patch = makeUnitPatch(level, 1);
        patch.units[0].key = UnitKey{1};
        QCOMPARE(getUidAfter(level, patch), level.units[UnitKey{1}].uid);
        assignRandomUids(level, patch);
        QCOMPARE(getUidAfter(level, patch), level.units[UnitKey{1}].uid);
    }
};

HEDGEROW_TEST(IdentityTest)

} // namespace hedgerow::test

#include "identity_test.moc"
