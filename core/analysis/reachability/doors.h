#pragma once

#include "core/analysis/reachability/timed_search.h"
#include "core/runtime/tactics/attack_search.h"

#include <deque>

// Doors over many turns. A door counts as open from the earliest turn in which some unit could
// enter its switch, whatever else that unit does. The resulting turns are lower bounds.

namespace hedgerow {

/// Returns the earliest turn in which one of `units` enters each switch that is off and has a door,
/// if doors open as in `switchTurns`.
[[nodiscard]] SwitchTurns findSwitchEntryTurns(const Board& board,
                                               std::span<const LivingUnit> units,
                                               const SwitchTurns& switchTurns);
/// Returns the same if `units` themselves open the doors.
[[nodiscard]] SwitchTurns findSwitchTurns(const Board& board, std::span<const LivingUnit> units);
/// Returns findSwitchTurns() for the units of `alliance`.
[[nodiscard]] SwitchTurns findSwitchTurns(const Board& board, Alliance alliance);

/// Returns the groups of `allies`. If the alliance has no other unit, its group has `walksAlone`.
[[nodiscard]] std::vector<MovementGroup> getAlliedGroups(const Board& board,
                                                         std::span<const LivingUnit> allies);

/// Returns `board` with the switches on that `switchTurns` turns on by `turn`, or ever.
[[nodiscard]] Board openDoors(Board board, const SwitchTurns& switchTurns, Turns turn = {});

/// Lines of sight for attacks while doors open.
class ShotSchedule {
public:
    ShotSchedule(const Board& board, const SwitchTurns& switchTurns);

    /// Returns the earliest turn in which AttackSearch::hasClearShot() holds.
    [[nodiscard]] Turns findClearTurn(Cell origin, int size, Cell target, int targetSize) const;

private:
    /// The board from `turn` on.
    struct Stage {
        Stage(std::int64_t firstTurn, Board state) : turn(firstTurn), board(std::move(state)) {}
        Stage(const Stage&) = delete;
        Stage& operator=(const Stage&) = delete;

        std::int64_t turn;
        Board board;
        AttackSearch attacks{board};
    };

    std::deque<Stage> stages_;
};

} // namespace hedgerow
