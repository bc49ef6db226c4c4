#include "core/runtime/paths/why_not.h"

#include "core/runtime/frontier.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/range_search.h"
#include "core/runtime/steps.h"
#include "core/runtime/tactics/zone_of_control.h"

namespace hedgerow {

namespace {

/// The cost of entering impassable terrain on a hypothetical route.
constexpr Cost impassableCost = Cost::whole(1);

/// Finds the cell and the obstacle that forbid a large unit's straight step across `side`.
Hindrance explainLargeStep(const Board& board, Mover mover, Cell from, Side side) {
    const Steps cellSteps(board, std::get<SquareTopology>(board.topology()), mover);
    const int size = mover.movement->size;
    const auto offset =
        static_cast<std::ptrdiff_t>(side.neighbour) - static_cast<std::ptrdiff_t>(from);
    Hindrance first{from, side.neighbour, Obstacle::None};
    bool isPartlyOpen = false;
    board.forEachCoveredCell(from, size, [&](Cell cell) {
        const Cell to = cell + offset;
        const Obstacle obstacle =
            cellSteps.evaluateStep(cell, {to, *slotBetween(board.topology(), cell, to)}).obstacle;
        if (obstacle == Obstacle::None) {
            isPartlyOpen = isPartlyOpen || !board.footprintCovers(from, size, to);
        } else if (first.obstacle == Obstacle::None) {
            first = {cell, to, obstacle};
        }
    });
    // With no obstacle for any cell, a fence lies inside the new footprint.
    if (isPartlyOpen && first.obstacle <= Obstacle::Fence) {
        first.obstacle = Obstacle::Width;
    }
    return first;
}

/// The legal steps, and the forbidden ones at an added penalty.
template <Topology T> class PenalisedSteps {
public:
    PenalisedSteps(const Board& board, const Steps<T>& legal, Mover mover, Cost penalty)
        : board_(board), legal_(legal), mover_(mover), penalty_(penalty) {}

    void forEach(Cell cell, auto filter, auto step) const {
        legal_.forEach(cell, filter, step);
        forEachForbidden(cell, [&](Cell to, Cost cost, Obstacle) {
            if (filter(to)) {
                step(to, cost);
            }
        });
    }

    /// Finds the cheapest route within `limit`. The costs in the result exclude the penalties.
    [[nodiscard]] RangeAnswer findRoute(Cell start, Cell target, Cost limit) const {
        Frontier frontier(board_.cellLimit());
        std::vector<Reach> visited;
        frontier.reset(std::min(legal_.cheapest(), impassableCost), limit);
        frontier.start(start);
        frontier.run(*this, [&](const Reach& reach) {
            visited.push_back(reach);
            return reach.cell == target ? Visit::Stop : Visit::Continue;
        });
        RangeAnswer answer{Verdict::Blocked};
        if (visited.back().cell != target) {
            return answer;
        }
        answer.route = traceRoute(visited, visited.back());
        Cost previousCost;
        Cost penalties;
        for (Reach& reach : std::span(answer.route).subspan(1)) {
            if (const auto hindrance = findHindrance(reach, previousCost)) {
                answer.hindrances.push_back(*hindrance);
                penalties = penalties + penalty_;
            }
            previousCost = std::exchange(reach.cost, reach.cost - penalties);
        }
        return answer;
    }

private:
    void forEachForbidden(Cell cell, auto visit) const {
        const int size = legal_.getSize();
        legal_.getTopology().forEachSide(cell, [&](Side side) {
            if (!board_.containsFootprint(side.neighbour, size)) {
                return;
            }
            if (const auto crossing = legal_.evaluateStep(cell, side); !crossing) {
                Cost cost;
                board_.forEachCoveredCell(side.neighbour, size, [&](Cell covered) {
                    const Cost own{mover_.movement->costs[indexOf(board_.tile(covered).terrain)]};
                    cost = std::max(cost, own == Cost() ? impassableCost : own);
                });
                visit(side.neighbour, cost + penalty_, crossing.obstacle);
            }
        });
        for (const LinkStep& link :
             size == 1 ? board_.links().leaving(cell) : std::span<const LinkStep>()) {
            if (const Obstacle obstacle = legal_.getCellObstacle(link.to);
                obstacle != Obstacle::None) {
                visit(link.to, link.cost + penalty_, obstacle);
            }
        }
    }

    /// The cost distinguishes a forbidden step from a link between the same cells.
    [[nodiscard]] std::optional<Hindrance> findHindrance(const Reach& reach,
                                                         Cost previousCost) const {
        std::optional<Hindrance> hindrance;
        forEachForbidden(reach.from, [&](Cell to, Cost cost, Obstacle obstacle) {
            if (to == reach.cell && previousCost + cost == reach.cost) {
                hindrance = {reach.from, to, obstacle};
            }
        });
        if (hindrance && legal_.getSize() > 1) {
            const EdgeSlot slot = *slotBetween(board_.topology(), reach.from, reach.cell);
            return explainLargeStep(board_, mover_, reach.from, {reach.cell, slot});
        }
        return hindrance;
    }

    const Board& board_;
    Steps<T> legal_;
    Mover mover_;
    Cost penalty_;
};

RangeAnswer findPenalisedRoute(const Board& board, const BoardUnit& unit, Cell target, Cost penalty,
                               Cost limit) {
    RangeAnswer answer;
    visitSteps(board, Mover::of(unit), [&](const auto& steps) {
        answer = PenalisedSteps(board, steps, Mover::of(unit), penalty)
                     .findRoute(unit.cell, target, limit);
    });
    return answer;
}

/// Returns the verdict that follows from the footprint at `target` alone, if there is one.
std::optional<Verdict> evaluateTarget(const Board& board, const BoardUnit& unit, Cell target) {
    if (!board.containsFootprint(target, unit.size)) {
        return Verdict::Impassable;
    }
    if (target == unit.cell || !board.canStandAt(unit, target)) {
        return Verdict::Occupied;
    }
    bool isPassable = true;
    board.forEachCoveredCell(target, unit.size, [&](Cell cell) {
        isPassable = isPassable && unit.movement->costs[indexOf(board.tile(cell).terrain)] != 0;
    });
    return isPassable ? std::nullopt : std::optional(Verdict::Impassable);
}

/// `route` is a cheapest route within the move of `unit`, but for zones of control.
RangeAnswer applyControl(const Board& board, const BoardUnit& unit, Route route) {
    const auto lastStep = std::find_if(route.begin() + 1, route.end() - 1, [&](const Reach& reach) {
        return stepEndsMove(board, unit, reach.from, reach.cell);
    });
    const Reach goal = route.back();
    if (lastStep == route.end() - 1) {
        return {Verdict::InRange, goal.cost, std::move(route)};
    }
    RangeSearch search(board);
    for (const Reach& reach : search.listDestinations(unit)) {
        if (reach.cell == goal.cell) {
            return {Verdict::InRange, reach.cost, search.getRoute(reach)};
        }
    }
    const Hindrance hindrance{lastStep->from, lastStep->cell, Obstacle::Control};
    return {Verdict::Blocked, goal.cost, std::move(route), {hindrance}};
}

} // namespace

RangeAnswer whyNot(const Board& board, const BoardUnit& unit, Cell target) {
    if (const std::optional<Verdict> verdict = evaluateTarget(board, unit, target)) {
        return {*verdict};
    }
    Route legal = PathSearch(board, Mover::of(unit)).find(unit.cell, target);
    const std::optional<Cost> cost = getCost(legal);
    if (cost && *cost <= unit.move) {
        return applyControl(board, unit, std::move(legal));
    }
    // The minimum penalty only breaks ties, in favour of fewer obstacles.
    RangeAnswer direct =
        findPenalisedRoute(board, unit, target, Cost{1}, unit.move + Cost::whole(1));
    if (getCost(direct.route).value_or(Cost::unlimited()) <= unit.move) {
        direct.cost = cost;
        return direct;
    }
    if (!cost) {
        return findPenalisedRoute(board, unit, target, Cost::whole(10'000), Cost::unlimited());
    }
    const Reach beyond = *std::ranges::upper_bound(legal, unit.move, {}, &Reach::cost);
    return {Verdict::TooFar, cost, std::move(legal), {{beyond.from, beyond.cell}}};
}

} // namespace hedgerow
