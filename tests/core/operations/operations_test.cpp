#include "core/operations/arranging/clip.h"
#include "core/operations/arranging/symmetry.h"
#include "core/operations/ground.h"
#include "core/operations/objects.h"
#include "core/operations/provinces/provinces.h"
#include "core/operations/rulesets.h"
#include "core/operations/units.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

/// Error codes, default names and the upkeep of references.
class OperationsTest : public QObject {
    Q_OBJECT

    static constexpr GridShape shape{6, 4};
    static constexpr TeamKey red{1};
    static constexpr UnitTypeKey archer{1};

    /// Has `archer-1` at 0,0 and `archer-2` at 1,0.
    static CompiledLevel makeArcherLevel() {
        Level level(shape);
        level.tables.unitTypes.add({"Archer"});
        CompiledLevel compiled(level);
        const CellSet cells = CellSet::fromCells({shape.cellAt({0, 0}), shape.cellAt({1, 0})});
        compiled.apply(getOrThrow(placeUnits(compiled, cells, red, archer)));
        return compiled;
    }

    static QString listUnitIds(const CompiledLevel& compiled) {
        QStringList ids;
        for (const auto& [key, unit] : compiled.level().units) {
            ids << toText(unit.id);
        }
        return ids.join(' ');
    }

    static std::optional<ErrorCode> getErrorCode(const PatchResult& result) {
        return result ? std::nullopt : std::optional(result.error().code);
    }

    static PatchResult renameUnit(const Level& level, UnitKey key, const std::string& id) {
        return editObjects<UnitKey>(level, {key}, [&id](Unit& unit) { unit.id = id; });
    }

private slots:
    void errorsHaveTheirCodes() {
        using enum ErrorCode;
        const CompiledLevel map = makeArcherLevel();
        const Level& level = map.level();
        const CellSet cell = CellSet::fromCells({shape.cellAt({2, 2})});
        QCOMPARE(getErrorCode(moveUnit(map, UnitKey{1}, shape.cellAt({1, 0}))), CellOccupied);
        QCOMPARE(getErrorCode(moveUnit(map, UnitKey{1}, shape.cellAt({6, 0}))), InvalidCell);
        QCOMPARE(getErrorCode(moveUnit(map, UnitKey{3}, cell.first())), NotFound);
        QCOMPARE(getErrorCode(renameUnit(level, UnitKey{1}, "archer-2")), DuplicateName);
        QCOMPARE(getErrorCode(renameUnit(level, UnitKey{1}, "")), InvalidArgument);
        QCOMPARE(getErrorCode(paintTerrain(level, cell, TerrainKey{99})), NotFound);
        QCOMPARE(getErrorCode(setHeights(level, cell, Height{maxHeight + 1})), InvalidArgument);
        QCOMPARE(getErrorCode(paintOwner(level, cell, red)), Unsupported);
        QCOMPARE(getErrorCode(removeEntry(level, FenceTypeKey{1})), ReadOnly);
    }

    void tablesKeepTheirLimits() {
        Level level(shape);
        while (level.tables.teams.size() < maxTeams) {
            applyPatch(level, getOrThrow(addEntry(level, Team{"team"})));
        }
        QCOMPARE(getErrorCode(addEntry(level, Team{"team"})), ErrorCode::LimitExceeded);
        applyPatch(level, getOrThrow(removeEntry(level, red)));
        QVERIFY(addEntry(level, Team{"team"}));
        while (level.tables.terrains.size() > 1) {
            applyPatch(level, getOrThrow(removeEntry(level, level.tables.terrains.firstKey())));
        }
        QCOMPARE(getErrorCode(removeEntry(level, level.tables.terrains.firstKey())),
                 ErrorCode::InUse);
        applyPatch(level, getOrThrow(extractRuleset(level, {"/shared.hedgerules"})));
        QCOMPARE(getErrorCode(removeEntry(level, TeamKey{2})), ErrorCode::ReadOnly);
    }

    void unitsCanSwapCells() {
        const CompiledLevel map = makeArcherLevel();
        QVERIFY(moveUnits(map, std::array{std::pair(UnitKey{1}, shape.cellAt({1, 0})),
                                          std::pair(UnitKey{2}, shape.cellAt({0, 0}))}));
    }

    void defaultNamesAreNumberedByType() {
        CompiledLevel map = makeArcherLevel();
        const auto placeAt = [&map](Coord at, UnitTypeKey type) {
            return getOrThrow(placeUnits(map, CellSet::fromCells({shape.cellAt(at)}), red, type));
        };
        map.apply(map.apply(placeAt({0, 1}, archer)));
        map.apply(getOrThrow(applySymmetry(map, placeAt({0, 1}, archer), Symmetry::LeftRight)));
        map.apply(placeAt({0, 2}, UnitTypeKey::None));
        QCOMPARE(listUnitIds(map), "archer-1 archer-2 archer-3 archer-4 unit-1");

        map.apply(getOrThrow(renameUnit(map.level(), UnitKey{1}, "boss")));
        const Clip clip =
            makeClip(map, CellSet::fromCells({shape.cellAt({0, 0}), shape.cellAt({1, 0})}));
        map.apply(getOrThrow(pasteClip(clip, map, {.translation = {0, 3}})).patch);
        QCOMPARE(listUnitIds(map), "boss archer-2 archer-3 archer-4 unit-1 boss-2 archer-5");
    }

    void referencesFollowARename() {
        Level level = makeArcherLevel().level();
        level.settings.properties = {{"hero", ObjectRef{ObjectKind::Unit, "archer-1"}}};
        level.review.edit().expectations = {{ExpectationKind::Penned, "archer-1"}};
        applyPatch(level, getOrThrow(renameUnit(level, UnitKey{1}, "robin")));
        QCOMPARE(std::get<ObjectRef>(level.settings.properties[0].value).id, "robin");
        QCOMPARE(level.review->expectations[0].unit, "robin");
    }

    void doorKeepsItsSwitchThroughMoveAndPaste() {
        Level level(shape);
        const Cell left = shape.cellAt({0, 0});
        const SwitchKey lever = level.switches.add({"lever", shape.cellAt({0, 2})});
        const Edge door = Edge::between(left, left + 1);
        level.fences.exchange(door,
                              Fence{.from = left, .type = FenceTypeKey{1}, .openedBy = lever});
        CompiledLevel map(level);
        const Transform shift{.translation = {3, 0}};

        map.apply(
            getOrThrow(moveClip({map, {}, ObjectSet::of(lever)}, {.translation = {1, 0}})).patch);
        QCOMPARE(map.level().switches[lever].cell, shape.cellAt({1, 2}));
        QCOMPARE(map.level().fences.find(door)->openedBy, lever);

        ObjectSet both = ObjectSet::of(lever);
        both.insert(door);
        map.apply(getOrThrow(pasteClip({map, {}, both}, map, shift)).patch);
        QCOMPARE(map.level().fences.find(Edge::between(left + 3, left + 4))->openedBy,
                 findKeyByName(map.level().switches, "lever-2"));

        map.apply(getOrThrow(removeObjects(map.level(), ObjectSet::of(lever))));
        QCOMPARE(map.level().fences.find(door)->openedBy, SwitchKey::None);
    }
};

HEDGEROW_TEST(OperationsTest)

} // namespace hedgerow::test

#include "operations_test.moc"
