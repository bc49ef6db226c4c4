#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace hedgerow {

/// For each node of an undirected graph, the nearest other node that every route from it to node 0
/// passes through; that is node 0 itself when there is no other, or no route.
struct Dominators {
    std::vector<std::uint32_t> nearest;
    std::vector<std::uint32_t> order; ///< The reachable nodes, each after its dominator.
};

[[nodiscard]] Dominators
findDominators(std::size_t nodeCount,
               std::span<const std::pair<std::uint32_t, std::uint32_t>> edges);

} // namespace hedgerow
