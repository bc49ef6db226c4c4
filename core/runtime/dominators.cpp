#include "core/runtime/dominators.h"

#include <algorithm>
#include <numeric>

namespace hedgerow {

Dominators findDominators(std::size_t nodeCount,
                          std::span<const std::pair<std::uint32_t, std::uint32_t>> edges) {
    std::vector<std::uint32_t> first(nodeCount + 1);
    for (const auto& [a, b] : edges) {
        ++first[a];
        ++first[b];
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<std::uint32_t> neighbours(edges.size() * 2);
    for (const auto& [a, b] : edges) {
        neighbours[--first[a]] = b;
        neighbours[--first[b]] = a;
    }

    // An iterative depth-first search. `lowLink` is the minimum discovery time adjacent to a
    // subtree.
    struct NodeState {
        std::uint32_t discoveryTime = 0;
        std::uint32_t lowLink = 0;
        std::uint32_t parent = 0;
        std::uint32_t next = 0;
    };
    std::vector<NodeState> states(nodeCount);
    Dominators result{std::vector<std::uint32_t>(nodeCount), {0}};
    states[0] = {1, 1, 0, first[0]};
    for (std::uint32_t node = 0; node != 0 || states[0].next < first[1];) {
        NodeState& current = states[node];
        if (current.next == first[node + 1]) {
            node = current.parent;
            states[node].lowLink = std::min(states[node].lowLink, current.lowLink);
        } else if (const std::uint32_t other = neighbours[current.next++];
                   states[other].discoveryTime != 0) {
            current.lowLink = std::min(current.lowLink, states[other].discoveryTime);
        } else {
            result.order.push_back(other);
            const auto time = static_cast<std::uint32_t>(result.order.size());
            states[other] = {time, time, node, first[other]};
            node = other;
        }
    }

    for (const std::uint32_t node : std::span(result.order).subspan(1)) {
        const std::uint32_t parent = states[node].parent;
        result.nearest[node] =
            states[node].lowLink >= states[parent].discoveryTime ? parent : result.nearest[parent];
    }
    return result;
}

} // namespace hedgerow
