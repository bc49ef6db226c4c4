#include "tests/bench/product/maps.h"

#include "core/operations/fences.h"
#include "core/operations/ground.h"
#include "core/operations/selection/cell_shapes.h"
#include "tests/bench/bench.h"
#include "tests/support/random.h"

namespace hedgerow::bench {

Level countryside(int side, std::uint64_t seed, int density) {
    test::Random random(seed);
    const CompiledLevel blank{Level(GridShape{side, side})};
    Level level = blank.level();
    const auto anyPatch = [&](int largest) {
        const Vec corner{random.between(0, side - 1) + 0.5, random.between(0, side - 1) + 0.5};
        return getCellsInRectangle(blank, {corner, corner + Vec{1.0 * random.between(1, largest),
                                                                1.0 * random.between(1, largest)}});
    };
    const int cells = side * side;
    for (int count = 0; count < cells / 60; ++count) {
        applyPatch(level,
                   getOrThrow(paintTerrain(
                       level, anyPatch(6),
                       static_cast<TerrainKey>(count % 16 == 0 ? 6 : random.between(2, 5)))));
    }
    for (int count = 0; count < cells / 300; ++count) {
        applyPatch(level, getOrThrow(setHeights(level, anyPatch(8),
                                                static_cast<Height>(random.between(1, 2)))));
    }
    for (int count = 0; count < cells / 840; ++count) {
        applyPatch(level,
                   getOrThrow(placeFences(blank, getBoundaryEdges(blank.board(), anyPatch(5)),
                                          FenceTypeKey{1})));
    }
    for (const TeamKey team : {TeamKey{1}, TeamKey{2}}) {
        addArmy(level, team, static_cast<int>(std::int64_t{cells} * density / 65'536 / 2), 0,
                side - 1, seed);
    }
    for (int count = 0; count < std::max(cells / 16'384, 4); ++count) {
        level.points.add({std::to_string(count),
                          {},
                          {random.between(0, side * 1000), random.between(0, side * 1000)}});
    }
    return level;
}

Level provinces(int points, std::uint64_t seed) {
    test::Random random(seed);
    const int side = static_cast<int>(std::sqrt(points) * 30'000);
    Level level(VoronoiShape{{{}, {side, side}}});
    level.growToPoints(static_cast<std::size_t>(points) + 1);
    for (int count = 0; count < points; ++count) {
        const std::string id = std::to_string(count);
        const PointKey key =
            level.points.add({id, {}, {random.between(0, side), random.between(0, side)}});
        level.terrain.edit(indexOf(key)) = static_cast<TerrainKey>(random.between(1, 5));
        if (count % 50 == 0) {
            level.units.add({id, static_cast<TeamKey>(random.between(1, 2)), cellOf(key)});
        }
    }
    return level;
}

} // namespace hedgerow::bench
