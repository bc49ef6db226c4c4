#pragma once

#include "core/analysis/reachability/multi_turn_search.h"
#include "core/model/cell_set.h"
#include "core/runtime/paths/route.h"

#include <functional>

// Reachability over many turns. No unit blocks another, since each may have moved by then.

namespace hedgerow {

/// By cell.
using CellFlags = std::vector<bool>;

/// Returns the living units and arrivals in the fewest groups that preserve reachability.
[[nodiscard]] std::vector<MovementGroup> getMergedMovementGroups(const Board& board);

/// Returns the positions that `group` can reach or, backward, those from which it reaches its
/// cells.
[[nodiscard]] CellFlags findReachableCells(const Board& board, const MovementGroup& group,
                                           SearchDirection direction);

/// Returns the positions that one step of at most `move` leads to.
[[nodiscard]] std::vector<Cell> listAffordableSteps(const Board& board, Mover mover, Cell from,
                                                    Cost move);

/// Splits `cells` into the components that edges and links connect.
[[nodiscard]] std::vector<CellSet> findConnectedComponents(const Board& board, CellFlags cells);

struct TimedRoute {
    Turns turns;
    Route route; ///< Its costs include what is left unspent at each turn's end.
};

/// Returns the fastest route on which a unit of `group` covers a cell that satisfies `isGoal`.
[[nodiscard]] TimedRoute findFastestRoute(const Board& board, const MovementGroup& group,
                                          const std::function<bool(Cell)>& isGoal,
                                          Turns maxTurns = {}, const SwitchTurns& switchTurns = {});
/// Returns the fastest route on which `walker` covers `goal`. A door opens when the walker has
/// entered its switch, or else from the earliest turn in which one of `helpers` could enter it.
/// Beyond TimedSearch::maxWalkStates, the walker counts as a helper, which gives a lower bound.
[[nodiscard]] TimedRoute findFastestWalk(const Board& board, const LivingUnit& walker, Cell goal,
                                         std::vector<LivingUnit> helpers, bool enemiesBlock);
[[nodiscard]] std::vector<Cell> getRouteCells(const Route& route);

} // namespace hedgerow
