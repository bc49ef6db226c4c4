#pragma once

#include "core/runtime/movement.h"

namespace hedgerow {

[[nodiscard]] inline std::optional<Cost> getCost(const Route& route) {
    return route.empty() ? std::nullopt : std::optional(route.back().cost);
}

/// Returns the route to `last` by following predecessors in `visited`, which is in visiting order.
[[nodiscard]] Route traceRoute(std::span<const Reach> visited, const Reach& last);

/// Returns the indices in `route` at which `unit` ends its turns, if it goes as far as its move and
/// zones of control allow. Before the goal, a living unit ends no turn on another unit. Returns
/// nothing if some turn cannot advance.
[[nodiscard]] std::optional<std::vector<std::size_t>>
turnEndsAlong(const Board& board, const Route& route, const BoardUnit& unit);

} // namespace hedgerow
