#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// Returns the cells of the living units, and the first steps of those that start on impassable
/// terrain.
std::vector<Cell> getStartCells(const Board& board) {
    std::vector<Cell> cells;
    for (const LivingUnit& living : listLivingUnits(board)) {
        const BoardUnit& unit = *living.unit;
        board.forEachCoveredCell(unit.cell, unit.size, [&](Cell cell) { cells.push_back(cell); });
        if (unit.movement->costs[indexOf(board.tile(unit.cell).terrain)] == 0) {
            cells.append_range(listAffordableSteps(board, Mover::ignoringUnits(*unit.movement),
                                                   unit.cell, unit.move));
        }
    }
    return cells;
}

/// A one-way step that leads toward another unit's start is not a trap.
void findOneWayTraps(CheckContext& context) {
    const std::vector<Cell> starts = getStartCells(context.searches.getOpenBoard());
    CellFlags trapped;
    for (const auto& [group, reached] : context.searches.getReachableSets()) {
        MovementGroup atStarts{group.movement, group.move};
        for (const Cell start : starts) {
            context.board.forEachOverlappingPosition(
                start, 1, group.movement->size,
                [&](Cell position) { atStarts.cells.push_back(position); });
        }
        const CellFlags canReturn = findReachableCells(context.searches.getOpenBoard(), atStarts,
                                                       SearchDirection::Backward);
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (reached[i] && !canReturn[i]) {
                trapped.resize(reached.size());
                trapped[i] = true;
            }
        }
    }
    for (const CellSet& trap : findConnectedComponents(context.board, std::move(trapped))) {
        context.report(CheckTr::tr("A unit can enter %n cell(s) here and never get back.", nullptr,
                                   static_cast<int>(trap.size())),
                       MapLocation::from(trap));
    }
}

} // namespace

Check makeOneWayTrapCheck() {
    return {CheckKind::OneWayTrap, CheckTr::tr("One-way trap"), Severity::Warning, findOneWayTraps};
}

} // namespace hedgerow
