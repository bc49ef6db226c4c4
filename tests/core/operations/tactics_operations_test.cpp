#include "core/operations/arranging/clip.h"
#include "core/operations/arranging/resize.h"
#include "core/operations/arranging/symmetry.h"
#include "core/operations/objects.h"
#include "core/operations/units.h"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

/// Operations on large units, arrivals, switches and doors.
class TacticsOperationsTest : public QObject {
    Q_OBJECT

    static constexpr UnitKey golem{1};
    static constexpr UnitKey scout{2};
    static constexpr UnitKey reserve{3};
    static constexpr SwitchKey lever{1};

    /// An 8×6 board. The golem covers [1, 1] to [2, 2], and the reserve arrives under it.
    static CompiledLevel makeLevel() {
        return CompiledLevel(parseMap(
            "'board': {'kind': 'square', 'width': 8, 'height': 6},"
            "'unitTypes': [{'name': 'giant', 'size': 2}],"
            "'switches': [{'name': 'lever', 'at': [0, 5]}],"
            "'fences': [{'from': [4, 5], 'to': [5, 5], 'type': 'wall', 'openedBy': 'lever'}],"
            "'units': [{'id': 'golem', 'team': 'red', 'at': [1, 1], 'type': 'giant'},"
            "{'id': 'scout', 'team': 'red', 'at': [3, 3]},"
            "{'id': 'reserve', 'team': 'red', 'at': [2, 2], 'arrivalTurn': 2}]"));
    }

    static Cell getCell(int x, int y) { return GridShape{8, 6}.cellAt({x, y}); }
    static Edge getDoorEdge() { return Edge::between(getCell(4, 5), getCell(5, 5)); }

    static CompiledLevel applyResult(CompiledLevel compiled, PatchResult result) {
        compiled.apply(getOrThrow(std::move(result)));
        getOrThrow(validateLevel(compiled.level()));
        return compiled;
    }

    static std::optional<ErrorCode> getErrorCode(const PatchResult& result) {
        return result ? std::nullopt : std::optional(result.error().code);
    }

    static Transform makeTranslation(const CompiledLevel& compiled, Cell from, Cell to) {
        const BoardGeometry geometry(compiled);
        return Transform().anchorAt(geometry.getCentre(from), geometry.getCentre(to));
    }

private slots:
    void footprintsMustFitAndNotOverlap() {
        const CompiledLevel compiled = makeLevel();
        QVERIFY(moveUnit(compiled, golem, getCell(2, 1)));
        QVERIFY(moveUnit(compiled, reserve, getCell(3, 3)));
        QCOMPARE(getErrorCode(moveUnit(compiled, golem, getCell(2, 2))), ErrorCode::CellOccupied);
        QCOMPARE(getErrorCode(moveUnit(compiled, scout, getCell(2, 1))), ErrorCode::CellOccupied);
        QCOMPARE(getErrorCode(moveUnit(compiled, golem, getCell(7, 0))), ErrorCode::InvalidCell);

        const Level& level = compiled.level();
        QCOMPARE(getErrorCode(editObjects<UnitKey>(level, {reserve},
                                                   [](Unit& unit) { unit.arrivalTurn.reset(); })),
                 ErrorCode::CellOccupied);
        QCOMPARE(getErrorCode(editObjects<UnitKey>(level, {golem},
                                                   [](Unit& unit) { unit.abilities.size = 3; })),
                 ErrorCode::CellOccupied);
        Patch enlargeType{.tables = level.tables};
        enlargeType.tables->unitTypes.edit(level.units[golem].type).abilities.size = 3;
        QCOMPARE(getErrorCode(checkPatch(compiled, enlargeType)), ErrorCode::CellOccupied);
    }

    void rotatingALargeUnitKeepsItsFootprint() {
        const CompiledLevel compiled = makeLevel();
        const Clip clip = makeClip(compiled, {}, ObjectSet::of(golem));
        const Transform rotation = clip.getPlacementTransform(
            Transform::makeRotation(90), compiled.level(), {clip.getCentre(), clip.getCentre()});
        const CompiledLevel after =
            applyResult(compiled, moveClip(clip, rotation).transform(getPatch));
        QCOMPARE(after.level().units[golem].cell, getCell(1, 1));
    }

    void pastedLargeUnitReplacesUnitsUnderIt() {
        const CompiledLevel compiled = makeLevel();
        const Clip clip = makeClip(compiled, {}, ObjectSet::of(golem));
        const auto pasteAt = [&](Cell cell) {
            return getOrThrow(
                pasteClip(clip, compiled, makeTranslation(compiled, getCell(1, 1), cell)));
        };
        const Placement overlapping = pasteAt(getCell(2, 2));
        QCOMPARE(overlapping.droppedCount, 2U);
        const CompiledLevel after = applyResult(compiled, overlapping.patch);
        QVERIFY(!after.level().units.find(golem) && !after.level().units.find(scout));
        QVERIFY(after.level().units.find(reserve));
        QVERIFY(pasteAt(getCell(7, 0)).objects.empty());
    }

    void pastedArrivalReplacesNoUnit() {
        const CompiledLevel compiled = makeLevel();
        const auto pasted = pasteClip(makeClip(compiled, {}, ObjectSet::of(reserve)), compiled,
                                      makeTranslation(compiled, getCell(2, 2), getCell(3, 3)));
        QCOMPARE(applyResult(compiled, pasted.transform(getPatch)).level().units.size(), 4U);
    }

    void symmetryMirrorsFootprintsAndArrivals() {
        CompiledLevel compiled = makeLevel();
        const auto applyMirrored = [&compiled](PatchResult edit) {
            compiled = applyResult(compiled, applySymmetry(compiled, getOrThrow(std::move(edit)),
                                                           Symmetry::LeftRight));
        };
        // An edit that moves nothing creates the twins.
        applyMirrored(editObjects<UnitKey>(compiled.level(), {golem, reserve}, [](Unit&) {}));
        const UnitKey golemTwin{4};
        const UnitKey reserveTwin{5};
        QCOMPARE(compiled.level().units.size(), 5U);
        QCOMPARE(compiled.level().units[golemTwin].cell, getCell(5, 1));
        QCOMPARE(compiled.level().units[reserveTwin].cell, getCell(5, 2));

        applyMirrored(moveUnit(compiled, golem, getCell(0, 1)));
        QCOMPARE(compiled.level().units[golemTwin].cell, getCell(6, 1));
        applyMirrored(moveUnit(compiled, reserve, getCell(0, 2)));
        QCOMPARE(compiled.level().units[reserveTwin].cell, getCell(7, 2));
    }

    void croppingDropsLargeUnitsThatDoNotFit() {
        const auto cropped = getOrThrow(resizeGrid(makeLevel(), {{0, 0}, {1, 5}}));
        QVERIFY(cropped.level.units.empty());
        QVERIFY(validateLevel(cropped.level));
    }

    void doorsFollowTheirSwitch() {
        const CompiledLevel compiled = makeLevel();
        const auto moved = moveClip(makeClip(compiled, {}, ObjectSet::of(lever)),
                                    makeTranslation(compiled, getCell(0, 5), getCell(0, 4)));
        const CompiledLevel afterMove = applyResult(compiled, moved.transform(getPatch));
        QCOMPARE(afterMove.level().switches[lever].cell, getCell(0, 4));
        QCOMPARE(afterMove.level().fences.find(getDoorEdge())->openedBy, lever);

        const CompiledLevel afterRemoval =
            applyResult(compiled, removeObjects(compiled.level(), ObjectSet::of(lever)));
        QCOMPARE(afterRemoval.level().fences.find(getDoorEdge())->openedBy, SwitchKey::None);
    }
};

HEDGEROW_TEST(TacticsOperationsTest)

} // namespace hedgerow::test

#include "tactics_operations_test.moc"
