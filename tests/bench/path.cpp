#include "core/base/files.h"
#include "core/formats/moving_ai/moving_ai.h"
#include "core/model/compile/compiled_level.h"
#include "core/runtime/paths/path_search.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers/peers.h"
#include "tests/support/scenarios.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <libtcod/path.h>

#include <cstdio>

namespace hedgerow::bench {

namespace {

/// Which cells of a map can be walked on, row by row.
struct OpenCells {
    GridShape shape;
    std::vector<char> open;

    explicit OpenCells(const Level& level) : shape(*level.grid()) {
        for (int y = 0; y < shape.height; ++y) {
            for (int x = 0; x < shape.width; ++x) {
                const TerrainKey terrain = level.terrain[indexOf(shape.cellAt({x, y}))];
                open.push_back(level.tables.terrains[terrain].cost ? 1 : 0);
            }
        }
    }
    [[nodiscard]] std::uint32_t vertexOf(Coord at) const {
        return static_cast<std::uint32_t>((at.y * shape.width) + at.x);
    }
    [[nodiscard]] bool allows(Coord from, Coord to) const {
        return open[vertexOf(to)] && open[vertexOf({from.x, to.y})] &&
               open[vertexOf({to.x, from.y})];
    }
    [[nodiscard]] std::vector<Arc> arcs() const {
        std::vector<Arc> arcs;
        for (int vertex = 0; vertex < std::ssize(open); ++vertex) {
            const Coord from{vertex % shape.width, vertex / shape.width};
            for (int around = 0; around < 9; ++around) {
                const Coord to{from.x - 1 + (around % 3), from.y - 1 + (around / 3)};
                if (to != from && shape.contains(to) && allows(from, from) && allows(from, to)) {
                    arcs.push_back({vertexOf(from), vertexOf(to), around % 2 == 0 ? 1414 : 1000});
                }
            }
        }
        return arcs;
    }
};

/// libtcod's own map type cuts corners, so it is given the rule as a callback.
std::vector<Cost> libtcodCosts(OpenCells& cells, std::span<const test::Scenario> scenarios) {
    const auto allows = [](int x, int y, int toX, int toY, void* map) {
        return static_cast<const OpenCells*>(map)->allows({x, y}, {toX, toY}) ? 1.0F : 0.0F;
    };
    const std::unique_ptr<TCOD_Path, void (*)(TCOD_Path*)> path(
        TCOD_path_new_using_function(cells.shape.width, cells.shape.height, allows, &cells, 1.414F),
        TCOD_path_delete);
    std::vector<Cost> costs;
    for (const auto& [from, to, length] : scenarios) {
        Cost& cost = costs.emplace_back();
        TCOD_path_compute(path.get(), from.x, from.y, to.x, to.y);
        for (Coord at = from, next; TCOD_path_walk(path.get(), &next.x, &next.y, false);
             at = next) {
            cost = cost + Cost{at.x != next.x && at.y != next.y ? 1414 : 1000};
        }
    }
    return costs;
}

void racePaths(Bench& bench, const QString& mapPath) {
    const CompiledLevel compiled(readMovingAi(readFile(mapPath), mapPath));
    OpenCells cells(compiled.level());
    BoostGraph graph(cells.open.size(), cells.arcs());
    std::vector<test::Scenario> scenarios;
    for (int row = 0; const test::Scenario& scenario : test::scenariosOf(mapPath)) {
        if (row++ % bench.scenarioStride == 0) {
            scenarios.push_back(scenario);
        }
    }

    std::vector<Cost> ours(scenarios.size());
    std::vector<Cost> boost(scenarios.size());
    std::vector<Cost> libtcod;
    const auto runOurs = [&] {
        const Board& board = compiled.board();
        PathSearch search(board, Mover::ignoringUnits(board.rulebook().defaultMovement));
        std::ranges::transform(scenarios, ours.begin(), [&](const test::Scenario& each) {
            return getCost(search.find(cells.shape.cellAt(each.from), cells.shape.cellAt(each.to)))
                .value_or(Cost::unlimited());
        });
    };
    const auto runBoost = [&] {
        std::ranges::transform(scenarios, boost.begin(), [&](const test::Scenario& each) {
            return Cost{graph.octileCost(cells.vertexOf(each.from), cells.vertexOf(each.to),
                                         cells.shape.width)};
        });
    };
    // libtcod does not always find the shortest route, so it only must find no shorter one.
    const auto agree = [&] {
        return ours == boost && std::ranges::equal(ours, libtcod, std::less_equal()) &&
               std::ranges::equal(scenarios, ours, &test::Scenario::accepts);
    };
    bench.race(
        "path",
        QString("%1, %2 scenarios").arg(QFileInfo(mapPath).baseName()).arg(scenarios.size()),
        runOurs,
        {{"Boost.Graph", runBoost}, {"libtcod", [&] { libtcod = libtcodCosts(cells, scenarios); }}},
        agree);
}

} // namespace

void benchPath(Bench& bench) {
    // Thousands of searches even out the noise, and the peers take minutes.
    const QScopedValueRollback once(bench.rounds, 1);
    const QStringList maps = test::scenarioMaps();
    if (maps.isEmpty()) {
        std::puts("path        skipped: the Moving AI maps are not in ../shared/data/movingai");
    }
    for (const QString& map : maps) {
        racePaths(bench, map);
    }
}

} // namespace hedgerow::bench
