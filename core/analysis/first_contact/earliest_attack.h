#pragma once

#include "core/analysis/reachability/movement_group.h"

namespace hedgerow {

struct EarliestAttack {
    std::int64_t turn = 0; ///< 0 if the attacker can hit from the start, without moving.
    UnitKey attacker = UnitKey::None;
    UnitKey target = UnitKey::None;
    std::vector<Cell> route; ///< From the attacker's start to the position that it hits from.
};

/// Returns the earliest attack, up to `maxTurn`, by one of `attackers` on an enemy among `targets`.
/// The attacker's enemies hold their positions, and stop it with their cells and zones of control.
/// Its alliance opens doors as in doors.h.
[[nodiscard]] std::optional<EarliestAttack>
findEarliestAttack(const Board& board, std::span<const LivingUnit> attackers,
                   std::span<const LivingUnit> targets, Turns maxTurn = {});

} // namespace hedgerow
