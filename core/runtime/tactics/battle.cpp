#include "core/runtime/tactics/battle.h"

#include <mutex>

namespace hedgerow {

namespace {

/// Returns element `runIndex` of the SplitMix64 sequence of `seed`.
std::uint64_t getRunSeed(std::uint64_t seed, int runIndex) {
    std::uint64_t value = seed + ((static_cast<std::uint64_t>(runIndex) + 1) * 0x9E3779B97F4A7C15U);
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

/// Calls `onTurn(moves, board)` after each turn.
BattleOutcome playBattle(const Board& board, const BattleOptions& options, int runIndex,
                         auto onTurn) {
    Skirmish game(board, getRunSeed(options.seed, runIndex), Combat::Enabled);
    while (game.listRemainingAlliances().size() > 1 && game.turn() < options.maxTurns) {
        onTurn(game.playTurn(), game.board());
    }
    const std::vector<Alliance> remaining = game.listRemainingAlliances();
    return {remaining.size() == 1 ? remaining.front() : Alliance::None, game.turn()};
}

} // namespace

BattleStatistics simulateBattles(const Board& board, const BattleOptions& options, const Crew& crew,
                                 const std::function<void(int finishedCount)>& onProgress) {
    BattleStatistics statistics;
    statistics.outcomes.resize(static_cast<std::size_t>(std::max(options.runCount, 0)));
    for (const Alliance alliance : Skirmish(board, 0).listRemainingAlliances()) {
        statistics.winCounts[alliance] = 0;
    }
    std::mutex mutex;
    int finishedCount = 0;
    crew.forEach(statistics.outcomes.size(), [&](std::size_t runIndex) {
        std::vector<Cell> deaths;
        const auto collectDeaths = [&](const std::vector<UnitMove>& moves, const Board&) {
            for (const UnitMove& move : moves) {
                if (move.attack && move.attack->remainingHp == 0) {
                    deaths.push_back(move.attack->targetCell);
                }
            }
        };
        const BattleOutcome outcome =
            playBattle(board, options, static_cast<int>(runIndex), collectDeaths);
        const std::scoped_lock lock(mutex);
        statistics.outcomes[runIndex] = outcome;
        ++(outcome.winner == Alliance::None ? statistics.drawCount
                                            : statistics.winCounts[outcome.winner]);
        for (const Cell cell : deaths) {
            ++statistics.deathCounts[cell];
        }
        if (onProgress) {
            onProgress(++finishedCount);
        }
    });
    return statistics;
}

BattleReplay replayBattle(const Board& board, const BattleOptions& options, int runIndex) {
    BattleReplay replay;
    replay.outcome =
        playBattle(board, options, runIndex, [&](std::vector<UnitMove> moves, const Board& state) {
            replay.turns.push_back({std::move(moves), state});
        });
    return replay;
}

} // namespace hedgerow
