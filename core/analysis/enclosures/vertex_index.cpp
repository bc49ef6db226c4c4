#include "core/analysis/enclosures/vertex_index.h"

namespace hedgerow {

namespace {

struct Endpoint {
    Vec at;
    std::size_t index;
};

/// Sorts `ends` along `axis`, and calls `visit(span)` for each cluster. Unlike rounding to a
/// lattice, this never separates two close endpoints.
void forEachCluster(std::span<Endpoint> ends, double Vec::* axis, auto visit) {
    std::ranges::sort(ends, {}, [axis](const Endpoint& end) { return end.at.*axis; });
    std::size_t first = 0;
    for (std::size_t i = 1; i <= ends.size(); ++i) {
        if (i == ends.size() || ends[i].at.*axis - ends[i - 1].at.*axis > VertexIndex::tolerance) {
            visit(ends.subspan(first, i - first));
            first = i;
        }
    }
}

} // namespace

VertexIndex::VertexIndex(std::span<const Segment> borders) : vertices_(2 * borders.size()) {
    std::vector<Endpoint> ends;
    ends.reserve(vertices_.size());
    for (const Segment& border : borders) {
        ends.push_back({border.from, ends.size()});
        ends.push_back({border.to, ends.size()});
    }
    forEachCluster(ends, &Vec::y, [this](std::span<Endpoint> row) {
        forEachCluster(row, &Vec::x, [this](std::span<Endpoint> vertex) {
            for (const Endpoint& end : vertex) {
                vertices_[end.index] = count_;
            }
            ++count_;
        });
    });
}

} // namespace hedgerow
