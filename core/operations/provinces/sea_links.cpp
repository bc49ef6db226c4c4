#include "core/operations/provinces/sea_links.h"

#include "core/base/executor.h"
#include "core/geometry/measure.h"
#include "core/geometry/triangulation.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {

namespace {

struct Strait {
    std::int64_t squaredWidth;
    Edge cells;

    friend auto operator<=>(const Strait&, const Strait&) = default;
};

/// Samples the shores. The shortest crossings are all edges of the samples' triangulation.
std::vector<Strait> findStraits(const CompiledLevel& compiled) {
    constexpr int samplesPerBoardSide = 64;
    const Box bounds = compiled.level().bounds();
    const double step =
        static_cast<double>(std::max(bounds.width(), bounds.height())) / 1000 / samplesPerBoardSide;
    std::vector<Position> shore;
    std::vector<Cell> cells;
    compiled.board().forEachCell([&](Cell cell) {
        throwIfCancelled();
        compiled.cells()->diagram().forEachBorder(cell, [&](Cell across, Segment border) {
            const int sampleCount = compiled.board().contains(across)
                                        ? 0
                                        : 1 + static_cast<int>(border.length() / step);
            for (int i = 0; i < sampleCount; ++i) {
                // Never at a corner, which two cells can share.
                shore.push_back(toPosition(
                    border.from + ((border.to - border.from) * ((i + 0.5) / sampleCount))));
                cells.push_back(cell);
            }
        });
    });
    const Triangulation mesh(shore, bounds);
    std::vector<Strait> straits;
    for (const Triangulation::Triangle& triangle : mesh.triangles()) {
        for (std::size_t k = 0; k < 3; ++k) {
            const auto& one = mesh.vertices()[triangle.corners[k]];
            const auto& other = mesh.vertices()[triangle.corners[(k + 1) % 3]];
            if (one.source < other.source && other.source != Triangulation::none &&
                cells[one.source] != cells[other.source]) {
                straits.push_back({getSquaredDistance(one.at, other.at),
                                   Edge::between(cells[one.source], cells[other.source])});
            }
        }
    }
    std::ranges::sort(straits);
    return straits;
}

} // namespace

PatchResult linkIslands(const CompiledLevel& compiled, Cost cost) {
    Patch patch;
    if (!compiled.cells()) {
        return patch;
    }
    const Board& board = compiled.board();
    DisjointSets lands(board.cellLimit());
    const auto join = [&](Cell a, Cell b) {
        const auto one = static_cast<std::uint32_t>(a);
        const auto other = static_cast<std::uint32_t>(b);
        if (!board.contains(a) || !board.contains(b) ||
            lands.findRoot(one) == lands.findRoot(other)) {
            return false;
        }
        lands.join(one, other);
        return true;
    };
    board.forEachCell([&](Cell cell) {
        board.forEachSide(cell, [&](Side side) { join(cell, side.neighbour); });
    });
    const auto& links = compiled.level().links;
    for (const auto& [key, link] : links) {
        join(link.from, link.to);
    }
    for (const auto& [width, cells] : findStraits(compiled)) {
        if (join(cells.low, cells.high)) {
            patch.links.push_back(
                {links.nextKey(patch.links.size()), Link{cells.low, cells.high, cost}});
        }
    }
    return checkPatch(compiled, std::move(patch));
}

} // namespace hedgerow
