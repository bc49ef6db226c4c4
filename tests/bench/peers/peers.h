#pragma once

#include "core/geometry/plane.h"

#include <memory>
#include <span>

// The peers' headers are slow to compile, so they stay behind these plain declarations.

namespace hedgerow::bench {

/// The sides of site `i` are `first[i]` up to `first[i] + count[i]`, each with its corner and the
/// site across it. Cells are not clipped, and sides that go to infinity have no real corner.
struct PeerCells {
    std::vector<std::uint32_t> first;
    std::vector<std::uint32_t> count;
    std::vector<std::uint32_t> across;
    std::vector<Vec> corners;
};
/// Sites are in map units, and all differ.
[[nodiscard]] PeerCells cgalCells(std::span<const Vec> sites);

/// For each unit of each team in turn, the squared distance to the nearest unit of another team.
[[nodiscard]] std::vector<double> nanoflannNearest(const std::vector<std::vector<Vec>>& teams);

struct Arc {
    std::uint32_t from;
    std::uint32_t to;
    std::int32_t cost;
};

/// A graph in compressed rows, which is Boost.Graph's quickest form.
class BoostGraph {
public:
    /// Arcs come in the order of their starts.
    BoostGraph(std::size_t vertexCount, std::span<const Arc> arcs);
    ~BoostGraph();

    [[nodiscard]] const std::vector<std::int32_t>& costsFrom(std::uint32_t start);
    /// A* with the octile estimate, on vertices that number a grid's cells row by row.
    [[nodiscard]] std::int32_t octileCost(std::uint32_t start, std::uint32_t goal, int width);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace hedgerow::bench
