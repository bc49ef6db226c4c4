#include "core/validation/check_context.h"

namespace hedgerow {

namespace {

/// Allies do not block, since they can move. Enemies may have moved before a unit arrives.
void findStuckUnits(CheckContext& context) {
    const Board& board = context.searches.getOpenBoard();
    for (const auto& [key, stored] : context.level.units) {
        const BoardUnit* unit = board.findUnitOrArrival(key);
        if (!unit || !unit->isAlive()) {
            continue;
        }
        const Mover mover =
            stored.arrivalTurn ? Mover::ignoringUnits(*unit->movement) : Mover::of(*unit);
        if (listAffordableSteps(board, mover, unit->cell, unit->move).empty()) {
            context.reportUnit(key, CheckTr::tr("Unit \"%1\" cannot move."));
        }
    }
}

} // namespace

Check makeStuckUnitCheck() {
    return {CheckKind::StuckUnit, CheckTr::tr("Stuck unit"), Severity::Warning, findStuckUnits};
}

} // namespace hedgerow
