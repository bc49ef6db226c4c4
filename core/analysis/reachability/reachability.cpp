#include "core/analysis/reachability/reachability.h"

#include "core/analysis/reachability/doors.h"

namespace hedgerow {
namespace {

/// Returns an upper bound on the cost of a step.
Cost getMaxStepCost(const Board& board, const MovementProfile& movement) {
    Cost terrainCost;
    for (std::size_t terrain = 1; terrain <= maxTerrains; ++terrain) {
        if (board.countOf(static_cast<TerrainKey>(terrain)) > 0) {
            terrainCost = std::max(terrainCost, Cost{movement.costs[terrain]});
        }
    }
    const Cost straight =
        terrainCost + std::ranges::max(board.rulebook().fenceRules, {}, &FenceRule::cost).cost;
    Cost maxCost = board.rules().diagonals == Diagonals::Never ? straight : straight + straight;
    for (const LinkStep& link : board.links().all()) {
        maxCost = std::max(maxCost, link.cost);
    }
    return maxCost;
}

HEDGEROW_FLATTEN CellFlags floodFill(const Board& board, const auto& steps,
                                     const MovementGroup& group) {
    CellFlags reached(board.cellLimit());
    std::vector<Cell> open = group.cells;
    for (const Cell cell : open) {
        reached[indexOf(cell)] = true;
    }
    CancellationPoller poller;
    while (!open.empty()) {
        poller.tick();
        const Cell cell = open.back();
        open.pop_back();
        steps.forEach(
            cell, [&](Cell to) { return !reached[indexOf(to)]; },
            [&](Cell to, Cost cost) {
                if (cost <= group.move) {
                    reached[indexOf(to)] = true;
                    open.push_back(to);
                }
            });
    }
    return reached;
}

} // namespace

std::vector<MovementGroup> getMergedMovementGroups(const Board& board) {
    std::vector<MovementGroup> merged;
    for (MovementGroup& group : getMovementGroups(listLivingUnits(board))) {
        if (!merged.empty() && merged.back().movement == group.movement &&
            group.move >= getMaxStepCost(board, *group.movement)) {
            std::ranges::copy(group.cells, std::back_inserter(merged.back().cells));
        } else {
            merged.push_back(std::move(group));
        }
    }
    return merged;
}

CellFlags findReachableCells(const Board& board, const MovementGroup& group,
                             SearchDirection direction) {
    CellFlags reached;
    const auto fill = [&](const auto& steps) { reached = floodFill(board, steps, group); };
    if (direction == SearchDirection::Forward) {
        visitSteps<SearchDirection::Forward>(board, Mover::ignoringUnits(*group.movement), fill);
    } else {
        visitSteps<SearchDirection::Backward>(board, Mover::ignoringUnits(*group.movement), fill);
    }
    return reached;
}

std::vector<Cell> listAffordableSteps(const Board& board, Mover mover, Cell from, Cost move) {
    std::vector<Cell> cells;
    const auto add = [&](Cell to, Cost cost) {
        if (cost <= move) {
            cells.push_back(to);
        }
    };
    visitSteps(board, mover,
               [&](const auto& steps) { steps.forEach(from, [](Cell) { return true; }, add); });
    return cells;
}

std::vector<CellSet> findConnectedComponents(const Board& board, CellFlags cells) {
    std::vector<CellSet> groups;
    std::vector<Cell> group;
    const auto take = [&](Cell cell) {
        if (cells[indexOf(cell)]) {
            cells[indexOf(cell)] = false;
            group.push_back(cell);
        }
    };
    CancellationPoller poller;
    for (Cell first{}; indexOf(first) < cells.size(); first = first + 1) {
        take(first);
        for (std::size_t next = 0; next < group.size();) {
            poller.tick();
            const Cell cell = group[next++];
            board.forEachSide(cell, [&](Side side) { take(side.neighbour); });
            if (board.tile(cell).linked) {
                std::ranges::for_each(board.links().leaving(cell), take, &LinkStep::to);
                std::ranges::for_each(board.links().entering(cell), take, &LinkStep::from);
            }
        }
        if (!group.empty()) {
            groups.push_back(CellSet::fromCells(std::exchange(group, {})));
        }
    }
    return groups;
}

TimedRoute findFastestRoute(const Board& board, const MovementGroup& group,
                            const std::function<bool(Cell)>& isGoal, Turns maxTurns,
                            const SwitchTurns& switchTurns) {
    ScratchArray<Cell> predecessors(board.cellLimit());
    ScratchArray<std::int64_t> times(board.cellLimit());
    MultiTurnSearch search(board, switchTurns);
    Cell goal = Cell::Outside;
    // Cells of nearly the same time come in any order, so the first goal may not be the best.
    search.run(group, TimeMetric::Turns, group.getTurnEnd(maxTurns), [&](const Reach& reach) {
        predecessors[reach.cell] = reach.from;
        times[reach.cell] = reach.cost.thousandths;
        bool coversGoal = false;
        board.forEachCoveredCell(reach.cell, group.movement->size,
                                 [&](Cell cell) { coversGoal = coversGoal || isGoal(cell); });
        if (coversGoal) {
            goal = reach.cell;
            search.lowerLimit(reach.cost - Cost{1});
        }
        return SearchAction::Continue;
    });
    TimedRoute timedRoute;
    for (Cell cell = goal; cell != Cell::Outside; cell = predecessors[cell]) {
        timedRoute.route.push_back({cell, predecessors[cell], Cost{times[cell]}});
    }
    std::ranges::reverse(timedRoute.route);
    if (goal != Cell::Outside) {
        timedRoute.turns = group.getTurn(Cost{times[goal]});
    }
    return timedRoute;
}

TimedRoute findFastestWalk(const Board& board, const LivingUnit& walker, Cell goal,
                           std::vector<LivingUnit> helpers, bool enemiesBlock) {
    MovementGroup group = getMovementGroup(walker);
    group.blockedLike = enemiesBlock ? walker.unit : nullptr;
    helpers.push_back(walker);
    const SwitchTurns sharedTurns = findSwitchTurns(board, helpers);
    helpers.pop_back();
    TimedRoute bound =
        findFastestRoute(board, group, [goal](Cell cell) { return cell == goal; }, {}, sharedTurns);
    if (!bound.turns || sharedTurns.empty()) {
        return bound;
    }
    std::optional<Route> walk =
        TimedSearch(board, findSwitchEntryTurns(board, helpers, sharedTurns)).findWalk(group, goal);
    if (!walk) {
        return bound;
    }
    return {walk->empty() ? Turns() : group.getTurn(walk->back().cost), std::move(*walk)};
}

std::vector<Cell> getRouteCells(const Route& route) {
    std::vector<Cell> cells(route.size());
    std::ranges::transform(route, cells.begin(), &Reach::cell);
    return cells;
}

} // namespace hedgerow
