#include "core/operations/units.h"
#include "core/runtime/tactics/area_search.h"
#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// Returns a cell of the footprint at `position` that `unit` cannot enter, or Cell::Outside.
Cell findImpassableCell(const Board& board, const BoardUnit& unit, Cell position) {
    Cell found = Cell::Outside;
    board.forEachCoveredCell(position, unit.size, [&](Cell cell) {
        found = unit.movement->costs[indexOf(board.tile(cell).terrain)] == 0 ? cell : found;
    });
    return found;
}

PatchResult moveToPassableCell(const CompiledLevel& compiled, UnitKey key) {
    const Board& board = compiled.board();
    const BoardUnit& unit = *board.findUnitOrArrival(key);
    PatchResult patch;
    AreaSearch(board).run(unit.cell, {}, [&](const Reach& reach) {
        if (!board.containsFootprint(reach.cell, unit.size) ||
            !board.canStandAt(unit, reach.cell) ||
            findImpassableCell(board, unit, reach.cell) != Cell::Outside) {
            return Visit::Continue;
        }
        patch = moveUnit(compiled, key, reach.cell);
        return Visit::Stop;
    });
    return patch;
}

void findBadGround(CheckContext& context) {
    for (const auto& [key, stored] : context.level.units) {
        const BoardUnit* unit = context.board.findUnitOrArrival(key);
        const Cell cell = unit && unit->isAlive()
                              ? findImpassableCell(context.board, *unit, unit->cell)
                              : Cell::Outside;
        if (cell != Cell::Outside) {
            const Terrain& terrain =
                context.level.tables.terrains[context.board.tile(cell).terrain];
            const std::string& id = stored.id;
            context
                .report(CheckTr::tr("Unit \"%1\" stands on %2, which it cannot enter.")
                            .arg(toText(id), toText(terrain.name)),
                        MapLocation::from(cell), id)
                .fix = {CheckTr::tr("Move to Good Ground"),
                        [moved = key](const CompiledLevel& compiled) {
                            return moveToPassableCell(compiled, moved);
                        }};
        }
    }
}

} // namespace

Check makeBadGroundCheck() {
    return {CheckKind::BadGround, CheckTr::tr("Unit on bad ground"), Severity::Error,
            findBadGround};
}

} // namespace hedgerow
