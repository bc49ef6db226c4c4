#pragma once

#include "core/runtime/crew.h"
#include "core/runtime/tactics/skirmish.h"

#include <map>

namespace hedgerow {

struct BattleOptions {
    int runCount = 1000;
    int maxTurns = 100; ///< A battle that is undecided after this many turns is a draw.
    std::uint64_t seed = 1;
};

struct BattleOutcome {
    Alliance winner = Alliance::None; ///< None for a draw.
    int turnCount = 0;

    friend bool operator==(BattleOutcome, BattleOutcome) = default;
};

struct BattleStatistics {
    std::vector<BattleOutcome> outcomes; ///< By run index.
    std::map<Alliance, int> winCounts;   ///< Has every alliance that takes part.
    int drawCount = 0;
    std::map<Cell, std::int64_t> deathCounts; ///< By the top-left cell of the unit that died.

    friend bool operator==(const BattleStatistics&, const BattleStatistics&) = default;
};

/// Plays `options.runCount` independent battles. The result does not depend on `crew`.
/// `onProgress` receives the number of finished battles, on any thread but one call at a time.
[[nodiscard]] BattleStatistics
simulateBattles(const Board& board, const BattleOptions& options, const Crew& crew = {},
                const std::function<void(int finishedCount)>& onProgress = {});

struct BattleTurn {
    std::vector<UnitMove> moves;
    Board board; ///< At the end of the turn.
};

struct BattleReplay {
    BattleOutcome outcome;
    std::vector<BattleTurn> turns;
};

/// Plays the battle that simulateBattles() plays for `runIndex`, from 0, and records every turn.
[[nodiscard]] BattleReplay replayBattle(const Board& board, const BattleOptions& options,
                                        int runIndex);

} // namespace hedgerow
