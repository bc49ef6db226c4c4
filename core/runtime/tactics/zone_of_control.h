#pragma once

#include "core/runtime/board.h"

namespace hedgerow {

/// Whether a living enemy of `alliance` controls `cell`. False if the rules have no zone of
/// control.
[[nodiscard]] bool isControlledByEnemy(const Board& board, Cell cell, Alliance alliance);

/// Whether zones of control can end the moves of `unit`.
[[nodiscard]] inline bool isSubjectToControl(const Board& board, const BoardUnit& unit) {
    return board.rules().zoneOfControl != ZoneOfControl::None && !unit.ignoresControl &&
           unit.isAlive();
}

/// Whether an enemy controls a cell that `unit` would cover at `position`.
[[nodiscard]] inline bool isControlledPosition(const Board& board, const BoardUnit& unit,
                                               Cell position) {
    bool isControlled = false;
    board.forEachCoveredCell(position, unit.size, [&](Cell cell) {
        isControlled = isControlled || (board.tile(cell).mayBeControlled &&
                                        isControlledByEnemy(board, cell, unit.alliance));
    });
    return isControlled;
}

/// Whether the move of `unit` ends after a step from `from` to `to`.
[[nodiscard]] inline bool stepEndsMove(const Board& board, const BoardUnit& unit, Cell from,
                                       Cell to) {
    return isSubjectToControl(board, unit) && isControlledPosition(board, unit, to) &&
           (board.rules().zoneOfControl == ZoneOfControl::Enter ||
            isControlledPosition(board, unit, from));
}

} // namespace hedgerow
