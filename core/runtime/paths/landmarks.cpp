#include "core/runtime/paths/landmarks.h"

namespace hedgerow {

Landmarks::Landmarks(const Board& board, Mover mover, Cell seed, Frontier& frontier) {
    // `maxBound` represents an unreachable cell.
    Distances unreached{};
    std::fill_n(unreached.begin(), count, maxBound);
    std::fill_n(unreached.begin() + count, count, -maxBound);
    distances_.assign(board.cellLimit(), unreached);

    const auto runSearch = [&](const auto& steps, Cell start, auto record) {
        frontier.reset(steps.cheapest(), Cost::unlimited());
        frontier.start(start);
        frontier.run(steps, [&](const Reach& reach) {
            record(reach.cell, static_cast<std::int32_t>(
                                   std::min<std::int64_t>(reach.cost.thousandths, maxBound - 1)));
            return Visit::Continue;
        });
    };
    const auto selectLandmarks = [&]<Topology T>(const Steps<T>& forward) {
        const Steps<T, SearchDirection::Backward> backward(board, forward.getTopology(), mover);
        // Each landmark is the cell farthest from those before it.
        Cell next = seed;
        runSearch(forward, seed, [&](Cell cell, std::int32_t) { next = cell; });
        for (std::size_t i = 0; i < count; ++i) {
            const Cell landmark = next;
            std::int32_t maxDistance = 0;
            runSearch(forward, landmark, [&](Cell cell, std::int32_t cost) {
                Distances& distances = distances_[indexOf(cell)];
                distances[i] = cost;
                const std::int32_t minDistance =
                    std::ranges::min(std::span(distances).first(count));
                if (minDistance > maxDistance) {
                    maxDistance = minDistance;
                    next = cell;
                }
            });
            runSearch(backward, landmark, [&](Cell cell, std::int32_t cost) {
                distances_[indexOf(cell)][count + i] = -cost;
            });
        }
    };
    visitSteps(board, mover, selectLandmarks);
}

bool Landmarks::provesUnreachable(Cell from, Cell to) const {
    const Distances& start = distances_[indexOf(from)];
    const Distances& goal = distances_[indexOf(to)];
    for (std::size_t i = 0; i < start.size(); ++i) {
        if (goal[i] > start[i] && (goal[i] == maxBound || start[i] == -maxBound)) {
            return true;
        }
    }
    return false;
}

} // namespace hedgerow
