#include "core/analysis/leaks/leaks.h"
#include "core/analysis/territory/territory.h"
#include "core/base/executor.h"
#include "core/operations/ground.h"
#include "core/runtime/enclosures.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/tactics/threat.h"
#include "core/validation/checks.h"
#include "tests/bench/bench.h"
#include "tests/bench/product/maps.h"
#include "tests/support/random.h"

#include <numbers>

// Hard shapes, each at two sizes ten times apart.

namespace hedgerow::bench {

namespace {

void addFence(Level& level, Coord from, Coord to) {
    const Cell cell = level.grid()->cellAt(from);
    level.fences.exchange(Edge::between(cell, level.grid()->cellAt(to)),
                          Fence{cell, FenceTypeKey{1}});
}

void addArmies(Level& level, int teams, std::uint64_t seed) {
    const int side = level.grid()->width;
    level.tables.teams = {};
    for (int team = 0; team < teams; ++team) {
        addArmy(level, level.tables.teams.add({std::to_string(team)}), side * side / 131 / teams, 0,
                side - 1, seed);
    }
}

/// Each cell is open to the north or to the west, so any two have one route between them.
Level maze(int side, std::uint64_t seed) {
    test::Random random(seed);
    Level level(GridShape{side, side});
    for (int y = 1; y < side; ++y) {
        for (int x = 1; x < side; ++x) {
            addFence(level, {x, y}, random.between(0, 1) == 0 ? Coord{x - 1, y} : Coord{x, y - 1});
        }
    }
    addArmies(level, 2, seed);
    return level;
}

Level tinyPens(int side, std::uint64_t seed) {
    Level level(GridShape{side, side});
    for (int y = 1; y < side - 1; y += 4) {
        for (int x = 1; x < side - 1; x += 4) {
            for (const Coord to : {Coord{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                addFence(level, {x, y}, to);
            }
        }
    }
    addArmies(level, 2, seed);
    return level;
}

Level loneEnemy(int side, std::uint64_t seed) {
    Level level = mixedTerrain({side, side}, seed);
    addArmy(level, TeamKey{1}, side * side / 131, 0, side / 2, seed);
    level.units.add({"lone", TeamKey{2}, level.grid()->cellAt({side - 1, side - 1})});
    return level;
}

template <int Teams> Level mixedTeams(int side, std::uint64_t seed) {
    Level level = mixedTerrain({side, side}, seed);
    addArmies(level, Teams, seed);
    return level;
}

void timeAnalyses(Bench& bench, const QString& map, const CompiledLevel& compiled) {
    const Board& board = compiled.board();
    const auto time = [&](const char* job, const auto& run) {
        bench.race("shape", map + ", " + job, [&] { std::ignore = run(); });
    };
    time("nearest by path", [&] { return findNearestEnemies(board, {Metric::Path}, getCrew()); });
    time("nearest in a line",
         [&] { return findNearestEnemies(board, {Metric::Euclidean}, getCrew()); });
    time("path", [&] {
        const GridShape shape = *compiled.level().grid();
        return PathSearch(board, Mover::ignoringUnits(board.rulebook().defaultMovement))
            .find(shape.cellAt({0, shape.height - 1}), shape.cellAt({shape.width - 1, 0}));
    });
    time("enclosures", [&] { return Enclosures(board); });
    time("leaks", [&] { return findLeaks(compiled); });
    time("threat", [&] { return Threats(board, Alliance{2}, getCrew()); });
    time("territory", [&] { return Territory(board); });
    time("checks", [&] { return runChecks(compiled); });
}

void timeCells(Bench& bench, const QString& map, const Level& level) {
    bench.race("shape", map + ", board", [&] { const CompiledLevel compiled(level); });
}

Level pointsOnALine(int points) {
    Level level = provinces(points, 1);
    for (int i = 1; i <= points; ++i) {
        const auto along = static_cast<int>(std::int64_t{level.bounds().max.x} * i / (points + 1));
        level.points.edit(static_cast<PointKey>(i)).at = {along, along};
    }
    return level;
}

/// An island whose ragged shore has ten corners for each point.
Level longCoast(int points, std::uint64_t seed) {
    test::Random random(seed);
    Level level = provinces(points, seed);
    const double half = level.bounds().max.x / 2.0;
    IntRing shore;
    double swell = 0;
    for (int corner = 0; corner < 10 * points; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / (10 * points);
        swell = (swell * 0.999) + random.between(-1000, 1000);
        const double radius = std::min(half, (half * (0.8 + (0.1 * std::sin(40 * angle)))) + swell);
        shore.push_back({static_cast<int>(half + (radius * std::cos(angle))),
                         static_cast<int>(half + (radius * std::sin(angle)))});
    }
    level.settings.outline = Outline({{shore}});
    return level;
}

} // namespace

void benchShapes(Bench& bench) {
    const std::vector<std::pair<QString, Level (*)(int, std::uint64_t)>> shapes{
        {"maze", maze},
        {"tiny pens", tinyPens},
        {"lone enemy", loneEnemy},
        {"one team", mixedTeams<1>},
        {"64 teams", mixedTeams<64>}};
    for (const auto& [name, make] : shapes) {
        for (const int side : {316, 1000}) {
            timeAnalyses(bench, QString("%1, %2x%2").arg(name).arg(side),
                         CompiledLevel(make(side, bench.seed)));
        }
    }
    for (const int points : {10'000, 100'000}) {
        timeCells(bench, QString("%1 points on a line").arg(points), pointsOnALine(points));
        timeCells(bench, QString("%1 points, long coast").arg(points),
                  longCoast(points, bench.seed));
    }
}

} // namespace hedgerow::bench
