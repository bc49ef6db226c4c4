#pragma once

#include "core/analysis/reachability/turns.h"
#include "core/runtime/board.h"

#include <map>

namespace hedgerow {

/// Returns the earliest turn in which any unit could hit an enemy, if all units advance and none
/// blocks another; 0 if one can at the start. A unit without `attacksAfterMove` attacks in the turn
/// after it gets into position. Arrivals act from their turn, and doors open as in doors.h.
[[nodiscard]] Turns findFirstContact(const Board& board);

/// Returns the same for each team with a living unit, over the attacks by or against its units.
/// `initialHorizon` is an estimate of the largest result, and affects only the running time.
[[nodiscard]] std::map<TeamKey, Turns> findFirstContactByTeam(const Board& board,
                                                              std::int64_t initialHorizon = 1);

} // namespace hedgerow
