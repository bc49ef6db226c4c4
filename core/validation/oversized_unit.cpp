#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// Whether the footprint at `position` has only passable terrain, and no fence inside that stops
/// `movement` in either direction.
bool fitsAt(const Board& board, const MovementProfile& movement, Cell position) {
    if (!board.containsFootprint(position, movement.size)) {
        return false;
    }
    bool fits = true;
    board.forEachCoveredCell(position, movement.size, [&](Cell cell) {
        fits = fits && movement.costs[indexOf(board.tile(cell).terrain)] != 0;
        board.forEachSide(cell, [&](Side side) {
            const EdgeFence fence = board.fence(side.slot);
            fits = fits && (!fence || board.ruleOf(fence).passage == Passage::Both ||
                            movement.crosses[indexOf(fence.type())] ||
                            !board.footprintCovers(position, movement.size, side.neighbour));
        });
    });
    return fits;
}

bool fitsAnywhere(const Board& board, const MovementProfile& movement) {
    CancellationPoller poller;
    for (Cell position{}; indexOf(position) < board.cellLimit(); position = position + 1) {
        poller.tick();
        if (fitsAt(board, movement, position)) {
            return true;
        }
    }
    return false;
}

void findOversizedUnits(CheckContext& context) {
    const Board& board = context.searches.getOpenBoard();
    std::map<const MovementProfile*, bool> fitsByProfile;
    for (const auto& [key, unit, arrivalTurn] : listLivingUnits(board)) {
        if (unit->size == 1) {
            continue;
        }
        const MovementProfile& movement = *unit->movement;
        const auto [fits, isNew] = fitsByProfile.try_emplace(&movement);
        if (isNew) {
            fits->second = fitsAnywhere(board, movement);
        }
        if (!fits->second) {
            context.reportUnit(key,
                               CheckTr::tr("Unit \"%1\" is too large to fit anywhere on the map."));
        } else if (unit->move > Cost() && listAffordableSteps(board, Mover::ignoringUnits(movement),
                                                              unit->cell, Cost::unlimited())
                                              .empty()) {
            context.reportUnit(key, CheckTr::tr("Unit \"%1\" fits nowhere next to its start."));
        }
    }
}

} // namespace

Check makeOversizedUnitCheck() {
    return {CheckKind::OversizedUnit, CheckTr::tr("Large unit that does not fit"),
            Severity::Warning, findOversizedUnits};
}

} // namespace hedgerow
