#pragma once

#include "core/model/compile/compiled_level.h"

namespace hedgerow {

/// Returns the alliance of `team`, even if it has no units.
[[nodiscard]] inline Alliance getAlliance(const Level& level, TeamKey team) {
    return UnitCompiler(level.tables).compile({.team = team}).alliance;
}

/// Returns `unit` if it is on the board, or else a unit with default abilities that no unit blocks.
[[nodiscard]] inline BoardUnit getUnitOrDefault(const CompiledLevel& compiled, UnitKey unit) {
    const BoardUnit* placed = compiled.board().units().find(unit);
    return placed ? *placed : UnitCompiler(compiled.level().tables).compile({.dead = true});
}

/// Returns the teams that have a living unit on the board, or just `only` if it is given.
[[nodiscard]] inline std::set<TeamKey> getActiveTeams(const Board& board,
                                                      TeamKey only = TeamKey::None) {
    if (only != TeamKey::None) {
        return {only};
    }
    std::set<TeamKey> teams;
    for (const auto& [key, unit] : board.units()) {
        if (unit.isAlive()) {
            teams.insert(unit.team);
        }
    }
    return teams;
}

} // namespace hedgerow
