#include "core/operations/units.h"

namespace hedgerow {

PatchResult placeUnits(const CompiledLevel& compiled, const CellSet& cells, TeamKey team,
                       UnitTypeKey type) {
    const Level& level = compiled.level();
    const UnitType* unitType = level.tables.unitTypes.find(type);
    const std::string stem =
        unitType ? toText(unitType->name).toLower().replace(' ', '-').toStdString() : "unit";
    NameCounters names = compiled.getUnitNames();
    Patch patch;
    std::size_t addedCount = 0;
    const Board& board = compiled.board();
    std::set<Cell> claimedCells; // Those of the large units in `patch`.
    const auto claimFootprint = [&](const Unit& unit, UnitKey key) {
        const int size = level.tables.getUnitSize(unit.abilities, type);
        if (size == 1) {
            return !claimedCells.contains(unit.cell);
        }
        bool isFree = board.containsFootprint(unit.cell, size);
        if (isFree) {
            board.forEachCoveredCell(unit.cell, size, [&](Cell cell) {
                isFree = isFree && !claimedCells.contains(cell) &&
                         (!board.tile(cell).occupied || board.unitAt(cell) == key);
            });
        }
        if (isFree) {
            board.forEachCoveredCell(unit.cell, size,
                                     [&](Cell cell) { claimedCells.insert(cell); });
        }
        return isFree;
    };
    std::set<UnitKey> editedUnits;
    cells.forEach([&](Cell cell) {
        if (const UnitKey key = board.unitAt(cell); key != UnitKey::None) {
            if (!editedUnits.insert(key).second || !claimFootprint(level.units[key], key)) {
                return;
            }
            Unit unit = level.units[key];
            unit.team = team;
            unit.type = type;
            patch.units.push_back({key, std::move(unit)});
        } else if (addedCount <= maxUnits && // One past the limit suffices for the error.
                   claimFootprint({.cell = cell}, UnitKey::None)) {
            patch.units.push_back({level.units.nextKey(addedCount++),
                                   Unit{names.generateName(stem), team, cell, type}});
        }
    });
    return checkPatch(compiled, std::move(patch));
}

PatchResult moveUnits(const CompiledLevel& compiled,
                      std::span<const std::pair<UnitKey, Cell>> destinations) {
    Patch patch;
    for (const auto& [key, cell] : destinations) {
        const Unit* old = compiled.level().units.find(key);
        if (!old) {
            return makeNotFoundError();
        }
        Unit unit = *old;
        unit.cell = cell;
        patch.units.push_back({key, std::move(unit)});
    }
    return checkPatch(compiled, std::move(patch));
}

PatchResult copyUnitsFromBoard(const CompiledLevel& compiled, const Board& board) {
    Patch patch;
    for (const auto& [key, unit] : compiled.level().units) {
        const BoardUnit* before = compiled.board().units().find(key);
        const BoardUnit* after = board.units().find(key);
        if (after && (!before || before->cell != after->cell || before->hp != after->hp)) {
            Unit updated = unit;
            updated.cell = after->cell;
            updated.arrivalTurn.reset();
            updated.abilities.hp = after->hp;
            patch.units.push_back({key, std::move(updated)});
        } else if (compiled.board().findUnitOrArrival(key) && !board.findUnitOrArrival(key)) {
            patch.units.push_back({key, std::nullopt});
        }
    }
    return checkPatch(compiled, std::move(patch));
}

PatchResult moveUnit(const CompiledLevel& compiled, UnitKey unit, Cell destination) {
    return moveUnits(compiled, std::array{std::pair(unit, destination)});
}

} // namespace hedgerow
