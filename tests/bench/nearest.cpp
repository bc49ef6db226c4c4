#include "core/base/executor.h"
#include "core/model/compile/compiled_level.h"
#include "core/runtime/nearest_enemies.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers/peers.h"

namespace hedgerow::bench {

namespace {

/// Armies that are apart each hold a strip of the board, with a wider strip between them.
void raceNearest(Bench& bench, int teamCount, bool apart) {
    constexpr int unitCount = 100'000;
    const GridShape shape{4096, 4096};
    Level level(shape);
    level.tables.teams = {};
    const int strip = shape.width / ((3 * teamCount) - 2);
    for (int team = 0; team < teamCount; ++team) {
        const int left = apart ? 3 * team * strip : 0;
        addArmy(level, level.tables.teams.add({std::to_string(team)}), unitCount / teamCount, left,
                left + (apart ? strip : shape.width) - 1, bench.seed);
    }
    std::vector<std::vector<Vec>> teams(level.tables.teams.size());
    for (const auto& [key, unit] : level.units) {
        const Coord at = shape.coordOf(unit.cell);
        teams[indexOf(unit.team) - 1].push_back({at.x + 0.5, at.y + 0.5});
    }
    const CompiledLevel compiled(level);

    NearestEnemies ours(0);
    std::vector<double> squares;
    const auto agree = [&] {
        for (std::size_t i = 0; i < squares.size(); ++i) {
            const Cost distance{std::llround(std::sqrt(squares[i]) * 1000)};
            if (ours.distanceOf(static_cast<UnitKey>(i + 1)) != distance) {
                return false;
            }
        }
        return squares.size() == unitCount;
    };
    bench.race(
        "nearest",
        QString("%1 units, %2 teams, %3")
            .arg(unitCount)
            .arg(teamCount)
            .arg(apart ? "apart" : "mixed"),
        [&] { ours = findNearestEnemies(compiled.board(), {Metric::Euclidean}, getCrew()); },
        {{"nanoflann", [&] { squares = nanoflannNearest(teams); }}}, agree);
}

} // namespace

void benchNearest(Bench& bench) {
    for (const bool apart : {false, true}) {
        raceNearest(bench, 2, apart);
        raceNearest(bench, 8, apart);
    }
}

} // namespace hedgerow::bench
