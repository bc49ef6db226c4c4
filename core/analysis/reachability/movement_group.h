#pragma once

#include "core/analysis/reachability/turns.h"
#include "core/runtime/movement.h"

namespace hedgerow {

/// A living unit that is on the board or pending. It points into its Board.
struct LivingUnit {
    UnitKey key = UnitKey::None;
    const BoardUnit* unit = nullptr;
    /// The turn in which it appears and first acts, counted from the state of the board; 0 if it is
    /// on the board.
    std::int64_t arrivalTurn = 0;
};

/// Returns the units on the board in cell order, and then the pending arrivals.
[[nodiscard]] std::vector<LivingUnit> listLivingUnits(const Board& board);
/// Returns nothing if `key` is dead, or is neither on the board nor pending.
[[nodiscard]] std::optional<LivingUnit> findLivingUnit(const Board& board, UnitKey key);

[[nodiscard]] std::vector<LivingUnit> filterUnits(std::vector<LivingUnit> units, auto isKept) {
    std::erase_if(units, [&](const LivingUnit& each) { return !isKept(each); });
    return units;
}

/// Living units with the same movement profile, move and arrival turn, which share one search.
struct MovementGroup {
    const MovementProfile* movement = nullptr;
    Cost move;
    std::vector<Cell> cells;
    std::int64_t arrivalTurn = 0; ///< As in LivingUnit. Time 0 is the start of this turn.
    /// If set, the enemies of this unit hold their positions, and their cells and zones of control
    /// stop the group as they stop this unit.
    const BoardUnit* blockedLike = nullptr;
    /// Whether a door opens only after the unit has entered its switch itself. Beyond
    /// TimedSearch::maxWalkStates, this is ignored.
    bool walksAlone = false;

    /// Returns the turn that contains `time`, in TimeMetric::Turns; `arrivalTurn` for the start.
    [[nodiscard]] std::int64_t getTurn(Cost time) const {
        return time == Cost{} ? arrivalTurn
                              : getFirstTurn() + ((time.thousandths - 1) / move.thousandths);
    }
    /// Returns the time at which `turn` ends: negative before the arrival, and unlimited for never.
    [[nodiscard]] Cost getTurnEnd(Turns turn) const {
        return !turn                 ? Cost::unlimited()
               : *turn < arrivalTurn ? Cost{-1}
                                     : Cost{(*turn + 1 - getFirstTurn()) * move.thousandths};
    }
    [[nodiscard]] std::int64_t getFirstTurn() const { return arrivalTurn == 0 ? 1 : arrivalTurn; }
};

[[nodiscard]] inline MovementGroup getMovementGroup(const LivingUnit& living) {
    return {
        living.unit->movement.get(), living.unit->move, {living.unit->cell}, living.arrivalTurn};
}

/// Groups with the same profile are adjacent, the fastest first.
[[nodiscard]] std::vector<MovementGroup> getMovementGroups(std::span<const LivingUnit> units);

/// What a search accumulates: step costs, or also the move left unspent at the end of each turn.
enum class TimeMetric : std::uint8_t { Cost, Turns };

} // namespace hedgerow
