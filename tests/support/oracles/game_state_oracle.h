#pragma once

#include "core/model/compile/compiled_level.h"
#include "tests/support/oracles/reference_map.h"

namespace hedgerow::oracle {

/// Returns `level` without its open doors and without the units that have not arrived.
[[nodiscard]] Level applyState(Level level, const GameState& state);

struct ProgressionResult {
    std::optional<Cost> cost;
    std::vector<Cell> deadEnds;
    std::set<std::vector<SwitchKey>> cheapestOrders; ///< The switch order of each cheapest walk.
};

/// Enumerates every reachable pair of a position and a sequence of switches.
[[nodiscard]] ProgressionResult findProgression(const Level& level, const Unit& unit, Cell goal);

} // namespace hedgerow::oracle
