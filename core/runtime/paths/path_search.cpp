#include "core/runtime/paths/path_search.h"

#include "core/runtime/lattice_metric.h"
#include "core/runtime/paths/landmarks.h"

namespace hedgerow {

namespace {

/// A lower bound on the cost from a cell to the goal, in thousandths.
template <Topology T> class Heuristic {
public:
    Heuristic(const Board& board, const T& topology, Cell goal, std::int64_t minTerrainCost,
              const Landmarks* landmarks)
        : topology_(topology), goal_(goal), goalSite_(topology.siteOf(goal)),
          straight_(minTerrainCost),
          diagonal_(board.rules().diagonals == Diagonals::Never
                        ? 2 * straight_
                        : straight_ * board.rules().diagonalCost.thousandths / 1000),
          landmarks_(landmarks) {
        for (const LinkStep& link : board.links().all()) {
            minCostViaLink_ =
                std::min(minCostViaLink_, link.cost.thousandths + getGeometricBound(link.to));
        }
    }

    std::int64_t operator()(Cell cell) const {
        const std::int64_t bound = std::min(getGeometricBound(cell), minCostViaLink_);
        return landmarks_ ? std::max<std::int64_t>(bound, landmarks_->getLowerBound(cell, goal_))
                          : bound;
    }

private:
    [[nodiscard]] std::int64_t getGeometricBound(Cell cell) const {
        const Position site = topology_.siteOf(cell);
        if constexpr (std::derived_from<T, SquareTopology>) {
            const int dx = std::abs(site.x - goalSite_.x);
            const int dy = std::abs(site.y - goalSite_.y);
            return (straight_ * std::abs(dx - dy)) + (diagonal_ * std::min(dx, dy));
        } else if constexpr (std::is_same_v<T, HexTopology>) {
            return straight_ * getDistanceKey<HexRings>(site, goalSite_);
        } else {
            return 0; // One step may cover any distance.
        }
    }

    T topology_;
    Cell goal_;
    Position goalSite_;
    std::int64_t straight_;
    std::int64_t diagonal_;
    std::int64_t minCostViaLink_ = Landmarks::maxBound; ///< No route over a link costs less.
    const Landmarks* landmarks_;
};

/// Steps with reduced costs. Dijkstra's search on these is A*.
template <Topology T> struct ReducedCostSteps {
    Steps<T> steps;
    Heuristic<T> heuristic;

    void forEach(Cell cell, auto filter, auto step) const {
        const std::int64_t origin = heuristic(cell);
        // The heuristic is too expensive to evaluate for a filtered cell.
        steps.forEach(
            cell, [&](Cell to) { return filter(to); },
            [&](Cell to, Cost cost) { step(to, cost + Cost{heuristic(to) - origin}); });
    }
};

} // namespace

class PathSearch::Implementation {
public:
    Implementation(const Board& board, Mover mover);
    [[nodiscard]] Route find(Cell from, Cell to);

private:
    template <Topology T> Route search(const Steps<T>& steps, Cell from, Cell to);

    const Board& board_;
    Mover mover_;
    std::int64_t minTerrainCost_ = maxStepCost.thousandths;
    std::size_t passableCellCount_ = 0;
    Frontier frontier_;
    std::vector<Reach> visited_;

    std::optional<Landmarks> landmarks_;
    std::size_t visitCount_ = 0;
    /// The visit count and start of the largest search so far, which seeds the landmarks.
    std::pair<std::size_t, Cell> largestSearch_;
};

PathSearch::Implementation::Implementation(const Board& board, Mover mover)
    : board_(board), mover_(mover), frontier_(board.cellLimit()) {
    for (std::size_t terrain = 0; terrain <= maxTerrains; ++terrain) {
        const std::int64_t cost = mover.movement->costs[terrain];
        const std::size_t count = cost > 0 ? board.countOf(static_cast<TerrainKey>(terrain)) : 0;
        if (count > 0) {
            passableCellCount_ += count;
            minTerrainCost_ = std::min(minTerrainCost_, cost);
        }
    }
}

template <Topology T>
Route PathSearch::Implementation::search(const Steps<T>& steps, Cell from, Cell to) {
    const ReducedCostSteps<T> reduced{
        steps,
        {board_, steps.getTopology(), to, minTerrainCost_, landmarks_ ? &*landmarks_ : nullptr}};
    if (from != to && (reduced.steps.getCellObstacle(to) != Obstacle::None ||
                       (landmarks_ && landmarks_->provesUnreachable(from, to)))) {
        return {};
    }
    frontier_.reset(Cost(), Cost::unlimited());
    frontier_.start(from);
    frontier_.run(reduced, [&](const Reach& reach) {
        visited_.push_back(reach);
        return reach.cell == to ? Visit::Stop : Visit::Continue;
    });
    if (visited_.back().cell != to) {
        return {};
    }
    Route route = traceRoute(visited_, visited_.back());
    for (Reach& reach : route) {
        reach.cost = reach.cost + Cost{reduced.heuristic(from) - reduced.heuristic(reach.cell)};
    }
    return route;
}

Route PathSearch::Implementation::find(Cell from, Cell to) {
    constexpr std::size_t maxCellsForLandmarks = 4'300'000; // They take 32 bytes a cell.
    if (!landmarks_ &&
        visitCount_ > Landmarks::count * passableCellCount_ + (board_.cellLimit() / 8) &&
        board_.cellLimit() <= maxCellsForLandmarks) {
        landmarks_.emplace(board_, mover_, largestSearch_.second, frontier_);
    }
    visited_.clear();
    Route route;
    visitSteps(board_, mover_, [&](const auto& steps) { route = search(steps, from, to); });
    visitCount_ += visited_.size();
    largestSearch_ = std::max(largestSearch_, {visited_.size(), from});
    return route;
}

PathSearch::PathSearch(const Board& board, Mover mover)
    : implementation_(std::make_unique<Implementation>(board, mover)) {}
PathSearch::PathSearch(PathSearch&&) noexcept = default;
PathSearch::~PathSearch() = default;

Route PathSearch::find(Cell from, Cell to) {
    return implementation_->find(from, to);
}

} // namespace hedgerow
