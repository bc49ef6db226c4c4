#pragma once

#include "core/analysis/reachability/timed_search.h"
#include "core/runtime/frontier.h"
#include "core/runtime/steps.h"

namespace hedgerow {

/// Searches from a movement group over many turns. It takes no step that costs more than its whole
/// move, and no unit blocks it unless it has `blockedLike`.
class MultiTurnSearch {
public:
    /// Doors open as in `switchTurns`.
    explicit MultiTurnSearch(const Board& board, SwitchTurns switchTurns = {})
        : board_(board), switchTurns_(std::move(switchTurns)),
          frontier_(board.cellLimit(), AccessPattern::Wide) {}

    /// Visits positions, with no door opening and no unit blocking. `visit(reach)` returns a
    /// SearchAction; `onRelax` is as for Frontier::run().
    template <class Visitor, class Listener>
    void runWithListener(const MovementGroup& group, TimeMetric timeMetric, Cost limit,
                         Visitor visit, Listener onRelax) {
        const auto search = [&]<Topology T>(const Steps<T>& all) {
            AffordableSteps<T> steps{all, group.move};
            // Exact order makes the first position that covers a cell the earliest.
            frontier_.reset(all.getSize() > 1 ? Cost() : all.cheapest(), limit);
            for (const Cell cell : group.cells) {
                frontier_.start(cell);
            }
            const auto visitCell = [&](const Reach& reach) {
                const SearchAction action = visit(reach);
                steps.isPruned = action == SearchAction::SkipCell;
                if (timeMetric == TimeMetric::Turns) {
                    steps.remainingMove =
                        reach.cost == Cost()
                            ? Cost()
                            : group.getTurnEnd(group.getTurn(reach.cost)) - reach.cost;
                }
                return action == SearchAction::Stop ? Visit::Stop : Visit::Continue;
            };
            frontier_.run(steps, visitCell, onRelax);
        };
        visitSteps(board_, Mover::ignoringUnits(*group.movement), search);
    }
    /// Visits positions. `visit(reach)` returns a SearchAction.
    template <class Visitor>
    void run(const MovementGroup& group, TimeMetric timeMetric, Cost limit, Visitor visit) {
        if (switchTurns_.empty() && !group.blockedLike) {
            runWithListener(group, timeMetric, limit, visit, [](Cell, Cell, RelaxationResult) {});
            return;
        }
        if (!timedSearch_) {
            timedSearch_.emplace(board_, switchTurns_);
        }
        timedLimit_ = limit;
        timedSearch_->run(group, timeMetric, timedLimit_, visit);
    }

    /// Like run(), but calls `visit(cell, time)` once for each cell that the group's footprints
    /// cover. It returns Continue or Stop.
    template <class Visitor>
    void runOverCoveredCells(const MovementGroup& group, TimeMetric timeMetric, Cost limit,
                             Visitor visit) {
        const int size = group.movement->size;
        std::vector<bool> isCovered(size > 1 ? board_.cellLimit() : 0);
        run(group, timeMetric, limit, [&](const Reach& reach) {
            if (size == 1) {
                return visit(reach.cell, reach.cost);
            }
            SearchAction action = SearchAction::Continue;
            board_.forEachCoveredCell(reach.cell, size, [&](Cell cell) {
                if (action == SearchAction::Continue && !isCovered[indexOf(cell)]) {
                    isCovered[indexOf(cell)] = true;
                    action = visit(cell, reach.cost);
                }
            });
            return action;
        });
    }

    /// Cells that are reached later are no longer visited.
    void lowerLimit(Cost limit) {
        frontier_.lowerLimit(limit);
        timedLimit_ = std::min(timedLimit_, limit);
    }

private:
    /// The steps out of the cell that was visited last.
    template <Topology T> struct AffordableSteps {
        Steps<T> all;
        Cost move;
        Cost remainingMove; ///< Of this turn. It is lost when the next step needs more.
        bool isPruned = false;

        void prefetchNeighbours(Cell cell, const auto& labels) const
            requires IsGrid<T>
        {
            all.prefetchNeighbours(cell, labels);
        }
        void forEach(Cell cell, auto filter, auto step) const {
            if (isPruned) {
                return;
            }
            all.forEach(cell, filter, [&](Cell to, Cost cost) {
                if (cost <= move) {
                    step(to, cost > remainingMove ? remainingMove + cost : cost);
                }
            });
        }
    };

    const Board& board_;
    SwitchTurns switchTurns_;
    Frontier frontier_;
    std::optional<TimedSearch> timedSearch_;
    Cost timedLimit_;
};

} // namespace hedgerow
