#pragma once

#include "app/editor/features/tactics/trails.h"
#include "app/editor/framework/map_session.h"
#include "core/runtime/tactics/battle.h"

// Skirmishes and battles as sequences of levels for the canvas.

namespace hedgerow {

struct PlayedAttack {
    Segment line; ///< From the attacker to the target.
    AttackResult result;
};

struct PlayedTurn {
    CompiledLevel level;
    Trails::Turn trails;
    std::vector<PlayedAttack> attacks;
    QString text;
    bool isLast = false;
};

/// Plays and returns the next turn. It may run on any thread, but not concurrently, and not after
/// a turn with `isLast`.
using Playback = std::function<PlayedTurn()>;

/// Returns the level of `session` before its first turn, with the session's switches on.
[[nodiscard]] CompiledLevel getStartLevel(const MapSession& session);

[[nodiscard]] Playback createSkirmishPlayback(const CompiledLevel& start, std::uint64_t seed);
/// `start` must have at least two alliances. `runIndex` counts from 0.
[[nodiscard]] Playback createBattlePlayback(const CompiledLevel& start,
                                            const BattleOptions& options, int runIndex);

/// Returns the names of the teams that fight for `alliance`.
[[nodiscard]] QString formatAlliance(const CompiledLevel& start, Alliance alliance);
[[nodiscard]] QString describeOutcome(const CompiledLevel& start, BattleOutcome outcome);

} // namespace hedgerow
