#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// An earlier arrival has had a turn to leave, so it counts only if it is dead or has no move.
void findBlockedArrivals(CheckContext& context) {
    const Board& board = context.board;
    std::set<std::pair<int, UnitKey>> placementOrder;
    for (const auto& [key, arrival] : board.arrivals()) {
        placementOrder.emplace(arrival.turn, key);
    }
    std::map<Cell, UnitKey> lastArrivalByCell;
    for (const auto& [turn, key] : placementOrder) {
        const BoardUnit& unit = board.arrivals()[key].unit;
        UnitKey occupant = UnitKey::None;
        board.forEachCoveredCell(unit.cell, unit.size, [&](Cell cell) {
            if (board.tile(cell).occupied) {
                occupant = board.unitAt(cell);
            } else if (const auto last = lastArrivalByCell.find(cell);
                       last != lastArrivalByCell.end()) {
                const PendingArrival& earlier = board.arrivals()[last->second];
                if (earlier.turn == turn || !earlier.unit.isAlive() ||
                    earlier.unit.move == Cost()) {
                    occupant = last->second;
                }
            }
        });
        if (occupant == UnitKey::None) {
            board.forEachCoveredCell(unit.cell, unit.size,
                                     [&](Cell cell) { lastArrivalByCell[cell] = key; });
        } else if (unit.isAlive()) {
            const std::string& id = context.level.units[key].id;
            context.report(
                CheckTr::tr("Unit \"%1\" arrives in turn %2 on a cell that \"%3\" occupies.")
                    .arg(toText(id), QString::number(turn),
                         toText(context.level.units[occupant].id)),
                MapLocation::from(unit.cell), id);
        }
    }
}

} // namespace

Check makeBlockedArrivalCheck() {
    return {CheckKind::BlockedArrival, CheckTr::tr("Arrival cell is taken"), Severity::Warning,
            findBlockedArrivals};
}

} // namespace hedgerow
