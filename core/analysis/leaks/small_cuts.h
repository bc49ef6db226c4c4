#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace hedgerow {

/// Areas and the openings between them. Node 0 is the outside.
struct RegionGraph {
    using GraphEdge = std::array<std::uint32_t, 2>;

    std::vector<std::uint32_t> cellCounts; ///< By node.
    std::vector<GraphEdge> openings;
};

/// One or two openings whose closing would cut some nodes off.
struct SmallCut {
    struct DirectedEdge {
        std::uint32_t opening;
        bool startsInside; ///< Whether the opening's first node is the one that is cut off.
    };
    DirectedEdge first;
    std::optional<DirectedEdge> second;
    std::uint32_t cellCount;
};

/// A graph with every edge contracted that is in no cut of size 1 or 2. An edge that is contracted
/// in a subgraph is contracted in the whole graph, so subgraphs can be reduced independently.
struct ReducedGraph {
    RegionGraph graph;
    std::vector<std::uint32_t> componentOf; ///< By node of the full graph.
    std::vector<std::uint32_t> openings;    ///< Which of the full graph's are left.
};

[[nodiscard]] ReducedGraph reduceGraph(const RegionGraph& graph);

/// The minimum cell count of a room. A smaller region is a recess or a corridor.
inline constexpr std::uint32_t minRoomCellCount = 4;

/// The cuts that open onto a room or the outside, so that a passage gives one and not one a step.
/// A cut of two must also have a room behind it. In a part that has no way to the outside, the
/// largest room stands in for it. Takes time in proportion to sorting the openings.
[[nodiscard]] std::vector<SmallCut> findSmallCuts(const RegionGraph& graph);

} // namespace hedgerow
