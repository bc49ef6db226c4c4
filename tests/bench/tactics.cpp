#include "core/base/executor.h"
#include "core/model/compile/compiled_level.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/battle.h"
#include "core/runtime/tactics/skirmish.h"
#include "core/runtime/tactics/threat.h"
#include "tests/bench/bench.h"

namespace hedgerow::bench {

namespace {

/// Turns on every tactics rule. One unit in ten becomes large, where its footprint is free.
Level withAllRules(Level level) {
    level.tables.rules.zoneOfControl = ZoneOfControl::Between;
    level.tables.rules.attackMetric = AttackMetric::Manhattan;
    level.tables.terrains.edit(TerrainKey{3}).cover = Cover::Half;
    CompiledLevel compiled(level);
    for (auto [key, unit] : level.units) {
        Board board = compiled.board();
        board.removeUnit(key);
        if (indexOf(key) % 10 == 0 && board.isFootprintFree(unit.cell, 2)) {
            Unit large = unit;
            large.abilities.size = 2;
            compiled.apply({.units = {{key, large}}});
        }
    }
    return compiled.level();
}

Level makeMixedArmies(GridShape shape, int unitCount, std::uint64_t seed) {
    Level level = mixedTerrain(shape, seed);
    addArmy(level, TeamKey{1}, unitCount / 2, 0, shape.width - 1, seed);
    addArmy(level, TeamKey{2}, unitCount / 2, 0, shape.width - 1, seed);
    return level;
}

void benchRules(Bench& bench) {
    const CompiledLevel plain(makeMixedArmies({256, 256}, 500, bench.seed));
    const CompiledLevel ruled(withAllRules(plain.level()));
    const auto findAllRanges = [](const Board& board) {
        RangeSearch search(board);
        for (const auto& [key, unit] : board.units()) {
            std::ignore = search.rangeOf(unit);
        }
    };
    bench.race("rules", "ranges of 500 units, all rules on", [&] { findAllRanges(ruled.board()); },
               {{"no rules", [&] { findAllRanges(plain.board()); }}});

    const CompiledLevel chapter(withAllRules(makeMixedArmies({20, 15}, 16, bench.seed)));
    BattleStatistics parallel;
    BattleStatistics serial;
    bench.race(
        "battle", "1000 battles of 16 units, all cores",
        [&] { parallel = simulateBattles(chapter.board(), {}, getCrew()); },
        {{"one core", [&] { serial = simulateBattles(chapter.board(), {}); }}},
        [&] { return parallel == serial; });
}

} // namespace

/// These have no peer. The tests hold their answers to brute force.
void benchTactics(Bench& bench) {
    benchRules(bench);
    const GridShape shape{512, 512};
    for (const bool apart : {false, true}) {
        Level level = mixedTerrain(shape, bench.seed);
        addArmy(level, TeamKey{1}, 5000, 0, apart ? 127 : 511, bench.seed);
        addArmy(level, TeamKey{2}, 5000, apart ? 384 : 0, 511, bench.seed);
        const QString armies = QString("10000 units, %1").arg(apart ? "apart" : "mixed");
        for (const Metric metric : {Metric::Path, Metric::Euclidean}) {
            level.tables.rules.nearest = metric;
            const CompiledLevel compiled(level);
            bench.race("skirmish",
                       armies + (metric == Metric::Path ? ", path" : ", euclidean") + ", turn 1",
                       [&] { Skirmish(compiled.board(), bench.seed).playTurn(); });
        }
        const CompiledLevel compiled(level);
        bench.race("threat", armies,
                   [&] { std::ignore = Threats(compiled.board(), Alliance{1}, getCrew()); });
    }
}

} // namespace hedgerow::bench
