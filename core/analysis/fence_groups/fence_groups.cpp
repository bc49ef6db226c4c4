#include "core/analysis/fence_groups/fence_groups.h"

#include "core/analysis/enclosures/vertex_index.h"
#include "core/model/compile/board_geometry.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {

FenceGroups::FenceGroups(const CompiledLevel& compiled) {
    const BoardGeometry geometry(compiled);
    std::vector<Edge> edges;
    std::vector<Segment> segments;
    std::vector<std::uint32_t> fenceOfSegment;
    compiled.level().fences.forEach([&](Edge edge, const Fence& fence) {
        const BoardSwitch* opener = compiled.board().switches().find(fence.openedBy);
        if (compiled.board().hasEdge(edge) && !(opener && opener->isOn)) {
            geometry.forEachSegment(fence.from, edge.opposite(fence.from), [&](Segment segment) {
                segments.push_back(segment);
                fenceOfSegment.push_back(static_cast<std::uint32_t>(edges.size()));
            });
            edges.push_back(edge);
        }
    });

    // Fences precede vertices, so that the sets are indexed by their first fences.
    const VertexIndex vertices(segments);
    const auto firstVertex = static_cast<std::uint32_t>(edges.size());
    DisjointSets sets(edges.size() + vertices.count());
    for (std::size_t i = 0; i < segments.size(); ++i) {
        sets.join(fenceOfSegment[i], firstVertex + vertices.getStartVertex(i));
        sets.join(fenceOfSegment[i], firstVertex + vertices.getEndVertex(i));
    }
    const std::vector<std::uint32_t> labels = std::move(sets).takeLabels();
    for (std::size_t i = 0; i < edges.size(); ++i) {
        groups_.exchange(edges[i], FenceGroup{labels[i] + 1});
        count_ = std::max<std::size_t>(count_, labels[i] + 1);
    }
}

} // namespace hedgerow
