#include "core/model/compile/compiled_level.h"
#include "core/runtime/range_search.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers/peers.h"

namespace hedgerow::bench {

void benchRange(Bench& bench) {
    const GridShape shape{1024, 1024};
    const Level level = mixedTerrain(shape, bench.seed);
    const CompiledLevel compiled(level);
    const auto vertexOf = [&](Coord at) {
        return static_cast<std::uint32_t>((at.y * shape.width) + at.x);
    };
    std::vector<Arc> arcs;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            for (const Coord to : {Coord{x, y - 1}, {x - 1, y}, {x + 1, y}, {x, y + 1}}) {
                if (shape.contains(to)) {
                    const TerrainKey terrain = level.terrain[indexOf(shape.cellAt(to))];
                    const Cost cost = *level.tables.terrains[terrain].cost;
                    arcs.push_back({vertexOf({x, y}), vertexOf(to),
                                    static_cast<std::int32_t>(cost.thousandths)});
                }
            }
        }
    }
    BoostGraph graph(vertexOf({0, shape.height}), arcs);

    // Each side keeps its memory from round to round, as its documentation advises.
    const Coord start{shape.width / 2, shape.height / 2};
    const Mover mover = Mover::ignoringUnits(compiled.board().rulebook().defaultMovement);
    RangeSearch search(compiled.board());
    std::span<const Reach> ours;
    std::span<const std::int32_t> costs;
    const auto matches = [&](const Reach& reach) {
        return reach.cost.thousandths == costs[vertexOf(shape.coordOf(reach.cell))];
    };
    bench.race(
        "range", "whole field, 1024x1024, mixed terrain",
        [&] { ours = search.reachable(mover, shape.cellAt(start), Cost::unlimited()); },
        {{"Boost.Graph", [&] { costs = graph.costsFrom(vertexOf(start)); }}},
        [&] { return ours.size() == costs.size() && std::ranges::all_of(ours, matches); });
}

} // namespace hedgerow::bench
