#include "core/runtime/tactics/pursuit.h"

#include "core/runtime/lattice_metric.h"
#include "core/runtime/steps.h"

namespace hedgerow {

namespace {

constexpr std::int64_t offRouteRank = Cost::unlimited().thousandths;

/// Backward steps with costs reduced by a consistent potential.
template <class StepSource, class Potential> struct BackwardReducedSteps {
    const StepSource& steps;
    const Potential& getPotential;

    void forEach(Cell cell, auto filter, auto step) const {
        const std::int64_t potential = getPotential(cell);
        steps.forEach(cell, filter, [&](Cell other, Cost cost) {
            step(other, cost + Cost{potential - getPotential(other)});
        });
    }
};

/// Stops a search once it has visited all of `cells`, which are occupied.
class GoalCounter {
public:
    GoalCounter(const Board& board, std::vector<Cell> cells)
        : board_(board), cells_(std::move(cells)), remainingCount_(cells_.size()) {
        std::ranges::sort(cells_);
    }

    Visit visit(Cell cell) {
        if (board_.tile(cell).occupied && std::ranges::binary_search(cells_, cell)) {
            --remainingCount_;
        }
        return remainingCount_ == 0 ? Visit::Stop : Visit::Continue;
    }

private:
    const Board& board_;
    std::vector<Cell> cells_;
    std::size_t remainingCount_;
};

} // namespace

PursuitPlanner::PursuitPlanner(const Board& board, const MovementProfile& movement)
    : board_(board), mover_(Mover::ignoringUnits(movement)), frontier_(board.cellLimit()),
      field_(board.cellLimit()) {}

void PursuitPlanner::startAt(UnitKey target, auto onStart) {
    const BoardUnit& enemy = board_.units()[target];
    board_.forEachOverlappingPosition(enemy.cell, enemy.size, mover_.movement->size,
                                      [&](Cell cell) {
                                          onStart(cell);
                                          frontier_.start(cell);
                                      });
}

void PursuitPlanner::prepare(std::span<const PursuitRequest> requests) {
    ++generation_;
    preparedUnitCount_ = board_.units().size();
    routes_.clear();
    visitSteps<SearchDirection::Backward>(board_, mover_, [&](const auto& steps) {
        frontier_.reset(steps.cheapest(), Cost::unlimited());
        std::vector<Cell> unitCells;
        for (const PursuitRequest& request : requests) {
            unitCells.push_back(board_.units()[request.unit].cell);
            for (const UnitKey target : request.targets) {
                startAt(target, [&](Cell cell) { field_[cell].target = target; });
            }
        }
        GoalCounter goals(board_, std::move(unitCells));
        Cost lastCost;
        frontier_.run(steps, [&](const Reach& reach) {
            const UnitKey target =
                field_[reach.from == Cell::Outside ? reach.cell : reach.from].target;
            field_[reach.cell] = {reach.cost.thousandths, target, generation_};
            lastCost = reach.cost;
            return goals.visit(reach.cell);
        });
        // The upper bound keeps every reduced step cost within the range of a Frontier.
        fieldRadius_ =
            std::clamp<std::int64_t>((lastCost - steps.cheapest()).thousandths, 0, 1 << 28);
    });
    batchRequests(requests);
}

std::optional<UnitKey> PursuitPlanner::findTargetInField(const PursuitRequest& request) const {
    const FieldEntry& entry = field_[board_.units()[request.unit].cell];
    return entry.generation == generation_ && std::ranges::count(request.targets, entry.target) > 0
               ? std::optional(entry.target)
               : std::nullopt;
}

/// Unless the metric is the path, the nearest enemy need not be the cheapest to reach, so the field
/// does not serve every unit. In a large army, distant units with a common target share one search
/// instead of one each. Both ways give cheapest routes.
void PursuitPlanner::batchRequests(std::span<const PursuitRequest> requests) {
    constexpr std::size_t maxUnbatchedRequestCount = 250;
    constexpr std::size_t minBatchSize = 3;
    constexpr Cost maxUnbatchedCost = Cost::whole(30);
    if (requests.size() <= maxUnbatchedRequestCount) {
        return;
    }
    std::map<UnitKey, std::vector<UnitKey>> unitsByTarget;
    for (const PursuitRequest& request : requests) {
        const FieldEntry& entry = field_[board_.units()[request.unit].cell];
        if (entry.generation == generation_ && Cost{entry.cost} > maxUnbatchedCost &&
            !request.targets.empty() && !findTargetInField(request)) {
            unitsByTarget[request.targets.front()].push_back(request.unit);
        }
    }
    for (const auto& [target, units] : unitsByTarget) {
        if (units.size() >= minBatchSize) {
            findRoutesTo(target, units, true);
        }
    }
}

void PursuitPlanner::findRoutesTo(UnitKey target, std::span<const UnitKey> units, bool isGuided) {
    const std::int64_t radius = isGuided ? fieldRadius_ : 0;
    const auto getPotential = [this, radius](Cell cell) {
        const FieldEntry& entry = field_[cell];
        return entry.generation == generation_ ? std::min(entry.cost, radius) : radius;
    };
    std::vector<Cell> unitCells;
    for (const UnitKey unit : units) {
        unitCells.push_back(board_.units()[unit].cell);
    }
    GoalCounter goals(board_, std::move(unitCells));
    if (!tree_) {
        tree_.emplace(board_.cellLimit());
    }
    ScratchArray<TreeEntry>& tree = *tree_;
    const std::uint32_t generation = ++treeGeneration_;
    visitSteps<SearchDirection::Backward>(
        board_, mover_, [&]<class StepSource>(const StepSource& steps) {
            frontier_.reset(Cost(), Cost::unlimited());
            startAt(target, [](Cell) {});
            frontier_.run(
                BackwardReducedSteps<StepSource, decltype(getPotential)>{steps, getPotential},
                [&](const Reach& reach) {
                    tree[reach.cell] = {reach.cost.thousandths + getPotential(reach.cell),
                                        reach.from, generation};
                    return goals.visit(reach.cell);
                });
        });
    for (const UnitKey key : units) {
        const BoardUnit& unit = board_.units()[key];
        Route& route = routes_[{key, target}];
        Cell previous = Cell::Outside;
        for (Cell cell = unit.cell; cell != Cell::Outside && tree[cell].generation == generation;
             cell = tree[cell].next) {
            const Cost cost{tree[unit.cell].cost - tree[cell].cost};
            if (cost > unit.move) {
                break;
            }
            route.push_back({cell, std::exchange(previous, cell), cost});
        }
    }
}

Route PursuitPlanner::findRoute(UnitKey unit, UnitKey target) {
    if (!routes_.contains({unit, target})) {
        const BoardUnit& enemy = board_.units()[target];
        const Cell start = board_.units()[unit].cell;
        if (field_[start].generation != generation_) {
            return {};
        }
        if (mover_.movement->size == 1 && enemy.size == 1) {
            return (paths_ ? *paths_ : paths_.emplace(board_, mover_)).find(start, enemy.cell);
        }
        findRoutesTo(target, std::span(&unit, 1), false);
    }
    return std::move(routes_.extract({unit, target}).mapped());
}

PursuitPlanner::Plan PursuitPlanner::getPlan(const PursuitRequest& request) {
    if (const std::optional<UnitKey> target = findTargetInField(request)) {
        const bool hasRemovals = board_.units().size() != preparedUnitCount_;
        return {*target, [this, hasRemovals](Cell cell) {
                    const FieldEntry& entry = field_[cell];
                    const bool isValid = entry.generation == generation_ &&
                                         (!hasRemovals || board_.units().find(entry.target));
                    return isValid ? entry.cost : offRouteRank;
                }};
    }
    const UnitKey target = request.targets.front();
    Route route = findRoute(request.unit, target);
    if (route.empty()) {
        return {target, rankByDistance(board_.units()[target].cell)};
    }
    std::ranges::sort(route, {}, &Reach::cell);
    return {target, [route = std::move(route)](Cell cell) {
                const auto found = std::ranges::lower_bound(route, cell, {}, &Reach::cell);
                return found != route.end() && found->cell == cell ? -found->cost.thousandths
                                                                   : offRouteRank;
            }};
}

void PursuitPlanner::invalidateRoutes() {
    paths_.reset();
}

PursuitPlanner::RankFunction PursuitPlanner::rankByDistance(Cell target) const {
    RankFunction getRank;
    const auto bind = [&]<Topology T>(const T& topology) {
        visitLatticeMetric<T>(Metric::Euclidean, [&]<class M>(M) {
            getRank = [&topology, goal = topology.siteOf(target)](Cell cell) {
                return getDistanceKey<M>(topology.siteOf(cell), goal);
            };
        });
    };
    std::visit(bind, board_.topology());
    return getRank;
}

} // namespace hedgerow
