#pragma once

#include "core/runtime/movement.h"
#include "core/runtime/scratch_array.h"

namespace hedgerow {

/// Whether a search follows steps away from its start, or traces them back from its goal.
enum class SearchDirection : std::uint8_t { Forward, Backward };

/// A square board for a large unit. Its nodes are the top-left cells of footprints.
struct FootprintTopology : SquareTopology {};

/// The rules of movement: which steps a mover may take, and what they cost.
template <Topology T, SearchDirection Direction = SearchDirection::Forward> class Steps {
    static constexpr bool isLarge = std::is_same_v<T, FootprintTopology>;

public:
    /// A step across one edge, without the cost of the terrain.
    struct Crossing {
        Obstacle obstacle = Obstacle::None;
        std::int64_t fenceCost = 0;

        explicit operator bool() const { return obstacle == Obstacle::None; }
    };

    Steps(const Board& board, const T& topology, Mover mover)
        : board_(board), topology_(topology), tiles_(board.tiles()), movement_(*mover.movement),
          alliance_(mover.blockedByEnemiesOf), diagonals_(board.rules().diagonals) {}

    [[nodiscard]] const T& getTopology() const { return topology_; }
    [[nodiscard]] int getSize() const { return isLarge ? movement_.size : 1; }

    /// Returns a lower bound on the cost of a step.
    [[nodiscard]] Cost cheapest() const {
        return std::min(movement_.cheapest, board_.links().cheapest());
    }

    /// Calls `step(other, cost)` for each legal step out of `cell`, or into it in a backward
    /// search. Cells that `filter` rejects are skipped, unless it is a PruningHint.
    template <class Filter, class Visitor>
    void forEach(Cell cell, Filter filter, Visitor step) const {
        if (isLarge && !board_.containsFootprint(cell, getSize())) {
            return;
        }
        const Node current = getNode(cell);
        topology_.forEachSide(cell, [&](Side side) {
            // Evaluating a side is faster than mispredicting the filter.
            if ((isPruningHint<Filter> && !isLarge) || filter(side.neighbour)) {
                const auto [from, to] = orient(current, getNode(side.neighbour));
                if (const Crossing crossing = crossStraight(from, to, side.slot);
                    crossing && isValidOrigin(from)) {
                    step(side.neighbour, Cost{getTerrainCost(to) + crossing.fenceCost});
                }
            }
        });
        if constexpr (std::derived_from<T, SquareTopology>) {
            if (diagonals_ != Diagonals::Never) {
                forEachDiagonal(current, filter, step);
            }
        }
        if (!isLarge && current.tile.linked) {
            forEachLink(cell, filter, step);
        }
    }

    /// Prefetches what the steps of a cell will read, from the board and from a search's labels.
    void prefetchNeighbours(Cell cell, const auto& labels) const
        requires IsGrid<T>
    {
        for (const int row : {-1, 0, 1}) {
            const Cell other = cell + std::ptrdiff_t{row} * topology_.shape.stride();
            prefetch(tiles_[indexOf(other)]);
            prefetch(labels[other]);
        }
    }

    /// Evaluates the step from `from` across `side`.
    [[nodiscard]] Crossing evaluateStep(Cell from, Side side) const {
        return crossStraight(getNode(from), getNode(side.neighbour), side.slot);
    }
    /// Returns the obstacle that prevents entering `cell` from any direction.
    [[nodiscard]] Obstacle getCellObstacle(Cell cell) const {
        if (isLarge && !board_.containsFootprint(cell, getSize())) {
            return Obstacle::Width;
        }
        return findInFootprint([&](std::ptrdiff_t offset) {
            const Tile tile = tiles_[indexOf(cell + offset)];
            if (getCost(tile) == 0) {
                return Obstacle::Terrain;
            }
            return hasEnemy(tile) ? Obstacle::Enemy : Obstacle::None;
        });
    }

private:
    /// `tile` is a reference; by value, the compiler unpacks it again for each rule.
    struct Node {
        Cell cell;
        const Tile& tile;
    };

    [[nodiscard]] Node getNode(Cell cell) const { return {cell, tiles_[indexOf(cell)]}; }
    static std::pair<Node, Node> orient(Node reached, Node other) {
        return Direction == SearchDirection::Forward ? std::pair(reached, other)
                                                     : std::pair(other, reached);
    }
    /// A route may start on any terrain, but not off the board.
    [[nodiscard]] bool isValidOrigin(Node from) const {
        return Direction == SearchDirection::Forward ||
               (isLarge ? board_.containsFootprint(from.cell, getSize())
                        : from.tile.terrain != TerrainKey::None);
    }
    [[nodiscard]] std::int64_t getCost(const Tile& tile) const {
        return movement_.costs[indexOf(tile.terrain)];
    }
    [[nodiscard]] bool hasEnemy(const Tile& tile) const {
        return tile.alliance != Alliance::None && alliance_ != Alliance::None &&
               tile.alliance != alliance_;
    }
    [[nodiscard]] Obstacle getSlopeObstacle(const Tile& from, const Tile& to) const {
        const int climb = levelOf(to.height) - levelOf(from.height);
        if (climb > movement_.jump) {
            return Obstacle::Climb;
        }
        return -climb > movement_.drop ? Obstacle::Drop : Obstacle::None;
    }

    [[nodiscard]] Crossing crossEdge(Node from, Node to, EdgeSlot slot) const {
        if (getCost(to.tile) == 0) {
            return {Obstacle::Terrain};
        }
        std::int64_t fenceCost = 0;
        if (const EdgeFence fence = from.tile.fenced ? board_.fence(slot) : EdgeFence();
            fence && !movement_.crosses[indexOf(fence.type())]) {
            const FenceRule& rule = board_.ruleOf(fence);
            if (rule.passage == Passage::None ||
                (rule.passage == Passage::Forward && !fence.faces(from.cell, to.cell))) {
                return {Obstacle::Fence};
            }
            fenceCost = rule.cost.thousandths;
        }
        if (const Obstacle slope = getSlopeObstacle(from.tile, to.tile); slope != Obstacle::None) {
            return {slope};
        }
        return {hasEnemy(to.tile) ? Obstacle::Enemy : Obstacle::None, fenceCost};
    }

    /// Returns the first obstacle that `evaluate(offset)` gives for the cells of a footprint.
    [[nodiscard]] Obstacle findInFootprint(auto evaluate) const {
        if constexpr (isLarge) {
            for (std::ptrdiff_t row = 0; row < getSize(); ++row) {
                for (std::ptrdiff_t column = 0; column < getSize(); ++column) {
                    const Obstacle obstacle = evaluate((row * topology_.shape.stride()) + column);
                    if (obstacle != Obstacle::None) {
                        return obstacle;
                    }
                }
            }
            return Obstacle::None;
        } else {
            return evaluate(0);
        }
    }

    /// Returns the maximum terrain cost under the footprint at `to`.
    [[nodiscard]] std::int64_t getTerrainCost(Node to) const {
        if constexpr (isLarge) {
            std::int64_t cost = 0;
            board_.forEachCoveredCell(to.cell, getSize(), [&](Cell cell) {
                cost = std::max(cost, getCost(tiles_[indexOf(cell)]));
            });
            return cost;
        } else {
            return getCost(to.tile);
        }
    }

    [[nodiscard]] bool isSlopeLegal(Node from, Node to) const {
        return Obstacle::None == findInFootprint([&](std::ptrdiff_t offset) {
                   return getSlopeObstacle(getNode(from.cell + offset).tile,
                                           getNode(to.cell + offset).tile);
               });
    }

    /// Whether a fence inside the footprint at `position` stops the mover in either direction.
    [[nodiscard]] bool hasInnerFence(Cell position) const {
        const auto isBlocking = [this](Cell cell, GridDirection direction) {
            const EdgeFence fence = board_.fence(T::getSlot(cell, direction));
            return fence && !movement_.crosses[indexOf(fence.type())] &&
                   board_.ruleOf(fence).passage != Passage::Both;
        };
        for (std::ptrdiff_t row = 0; row < getSize(); ++row) {
            for (std::ptrdiff_t column = 0; column < getSize(); ++column) {
                const Cell cell = position + ((row * topology_.shape.stride()) + column);
                if (tiles_[indexOf(cell)].fenced &&
                    ((column + 1 < getSize() && isBlocking(cell, GridDirection::East)) ||
                     (row + 1 < getSize() && isBlocking(cell, GridDirection::South)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Moves each cell of the footprint across one edge. `slot` is that of the top-left cell.
    [[nodiscard]] Crossing crossStraight(Node from, Node to, EdgeSlot slot) const {
        if constexpr (isLarge) {
            std::int64_t fenceCost = 0;
            bool isFenced = false;
            const Obstacle obstacle = findInFootprint([&](std::ptrdiff_t offset) {
                const Node target = getNode(to.cell + offset);
                const auto slotOffset = static_cast<std::size_t>(offset) * T::directionCount;
                const Crossing crossing =
                    crossEdge(getNode(from.cell + offset), target,
                              static_cast<EdgeSlot>(indexOf(slot) + slotOffset));
                fenceCost = std::max(fenceCost, crossing.fenceCost);
                isFenced = isFenced || target.tile.fenced;
                return crossing.obstacle;
            });
            const bool isStraddling =
                obstacle == Obstacle::None && isFenced && hasInnerFence(to.cell);
            return {isStraddling ? Obstacle::Width : obstacle, fenceCost};
        } else {
            return crossEdge(from, to, slot);
        }
    }

    /// Two steps on a square board, through the cell beside both ends.
    [[nodiscard]] Crossing crossThrough(Node from, Cell side, Node to) const {
        const auto slot = [](Cell a, Cell b) {
            const Edge edge = Edge::between(a, b);
            return T::getSlot(edge.low, edge.low + 1 == edge.high ? GridDirection::East
                                                                  : GridDirection::South);
        };
        const Node middle = getNode(side);
        const Crossing first = crossStraight(from, middle, slot(from.cell, side));
        if (!first) {
            return first;
        }
        const Crossing second = crossStraight(middle, to, slot(side, to.cell));
        return {second.obstacle, first.fenceCost + second.fenceCost};
    }

    void forEachDiagonal(Node current, auto& filter, auto& step) const {
        const std::ptrdiff_t stride = topology_.shape.stride();
        for (const std::ptrdiff_t down : {-stride, stride}) {
            for (const std::ptrdiff_t right : {-1, 1}) {
                const Cell corner = current.cell + down + right;
                if (!filter(corner)) {
                    continue;
                }
                const auto [from, to] = orient(current, getNode(corner));
                const Crossing one = crossThrough(from, current.cell + right, to);
                if (!one && diagonals_ == Diagonals::Both) {
                    continue;
                }
                const Crossing other = crossThrough(from, current.cell + down, to);
                const bool open = diagonals_ == Diagonals::Both ? one && other : one || other;
                if (open && isValidOrigin(from) && isSlopeLegal(from, to)) {
                    const std::int64_t factor = board_.rules().diagonalCost.thousandths;
                    const std::int64_t fenceCost =
                        std::min(one ? one.fenceCost : other.fenceCost,
                                 other ? other.fenceCost : one.fenceCost);
                    step(corner, Cost{(((getTerrainCost(to) * factor) + 500) / 1000) + fenceCost});
                }
            }
        }
    }

    void forEachLink(Cell cell, auto& filter, auto& step) const {
        constexpr bool forward = Direction == SearchDirection::Forward;
        const LinkTable& links = board_.links();
        for (const LinkStep& link : forward ? links.leaving(cell) : links.entering(cell)) {
            const Cell other = forward ? link.to : link.from;
            if (filter(other) && getCellObstacle(link.to) == Obstacle::None) {
                step(other, link.cost);
            }
        }
    }

    const Board& board_;
    T topology_;
    SharedArray<Tile>::View tiles_;
    const MovementProfile& movement_;
    Alliance alliance_;
    Diagonals diagonals_;
};

/// Calls `callback(steps)` with the Steps of `mover` for the topology of `board`.
template <SearchDirection Direction = SearchDirection::Forward, class Callback>
void visitSteps(const Board& board, Mover mover, Callback callback) {
    if (mover.movement->size > 1) {
        const FootprintTopology topology{std::get<SquareTopology>(board.topology())};
        callback(Steps<FootprintTopology, Direction>(board, topology, mover));
        return;
    }
    std::visit([&]<Topology T>(
                   const T& topology) { callback(Steps<T, Direction>(board, topology, mover)); },
               board.topology());
}

/// Steps that cost 1 and pass through everything. They measure ring distance.
template <Topology T> class RingSteps {
public:
    RingSteps(const Board& board, const T& topology) : topology_(topology), tiles_(board.tiles()) {}

    [[nodiscard]] int getSize() const { return 1; }
    [[nodiscard]] Cost cheapest() const { return Cost::whole(1); }

    template <class Filter, class Visitor>
    void forEach(Cell cell, Filter filter, Visitor step) const {
        const auto tryStep = [&](Cell to) {
            if (filter(to) && tiles_[indexOf(to)].terrain != TerrainKey::None) {
                step(to, Cost::whole(1));
            }
        };
        topology_.forEachSide(cell, [&](Side side) { tryStep(side.neighbour); });
        if constexpr (std::is_same_v<T, SquareTopology>) {
            const int stride = topology_.shape.stride();
            for (const int corner : {-stride - 1, -stride + 1, stride - 1, stride + 1}) {
                tryStep(cell + corner);
            }
        }
    }

private:
    T topology_;
    SharedArray<Tile>::View tiles_;
};

} // namespace hedgerow
