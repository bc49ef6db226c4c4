#pragma once

#include "core/runtime/board.h"

#include <stdexcept>

namespace hedgerow {

/// The maximum number of switches on a board for findProgression().
inline constexpr std::size_t maxProgressionSwitches = 32;

/// Thrown for a board with too many switches, or whose search exceeds its memory budget.
class ProgressionLimitExceeded : public std::length_error {
public:
    using std::length_error::length_error;
};

struct Progression {
    std::optional<Cost> cost;        ///< Of the cheapest walk; nothing if there is none.
    std::vector<SwitchKey> switches; ///< Those that this walk turns on, in order.
    /// The positions at which some walk leaves the unit with no route to the goal, sorted.
    std::vector<Cell> deadEnds;
    std::vector<SwitchKey> reachableSwitches; ///< Those that are off and that some walk turns on.
};

/// Analyses the walks of `unit` from its position to the position `goal`. No other unit blocks it,
/// and it takes no step that costs more than its move. A switch turns on for good when the unit
/// starts on it or enters it, and a walk ends at the goal. With Cell::Outside, no walk ends.
/// Throws ProgressionLimitExceeded.
[[nodiscard]] Progression findProgression(const Board& board, const BoardUnit& unit, Cell goal);

} // namespace hedgerow
