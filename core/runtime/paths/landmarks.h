#pragma once

#include "core/runtime/frontier.h"
#include "core/runtime/steps.h"

namespace hedgerow {

/// The ALT heuristic: for every cell, the cost from and to a few distant landmark cells. By the
/// triangle inequality these give a lower bound on the cost between any two cells.
class Landmarks {
public:
    /// The maximum bound, which keeps every reduced step cost within the range of a Frontier.
    static constexpr std::int32_t maxBound = 1 << 28;
    static constexpr std::size_t count = 4;

    /// Selects the landmarks among the cells that `mover` reaches from `seed`.
    Landmarks(const Board& board, Mover mover, Cell seed, Frontier& frontier);

    /// Returns an admissible and consistent lower bound on the route cost, in thousandths.
    [[nodiscard]] std::int32_t getLowerBound(Cell from, Cell to) const {
        const Distances& start = distances_[indexOf(from)];
        const Distances& goal = distances_[indexOf(to)];
        std::int32_t bound = 0;
        for (std::size_t i = 0; i < start.size(); ++i) {
            bound = std::max(bound, goal[i] - start[i]);
        }
        return bound;
    }
    /// Returns true only if no route exists. False is inconclusive.
    [[nodiscard]] bool provesUnreachable(Cell from, Cell to) const;

private:
    /// For each landmark the cost from it; then for each the cost to it, negated.
    using Distances = std::array<std::int32_t, 2 * count>;

    std::vector<Distances> distances_;
};

} // namespace hedgerow
