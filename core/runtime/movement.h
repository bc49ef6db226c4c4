#pragma once

#include "core/runtime/board.h"

namespace hedgerow {

/// A cell with its minimum cost and its predecessor on a route of that cost.
struct Reach {
    Cell cell = Cell::Outside;
    Cell from = Cell::Outside; ///< Outside for a start.
    Cost cost;
};

/// Cells from a start to a goal, both included, each with its cumulative cost. Empty for no route.
using Route = std::vector<Reach>;

/// Whether a search continues after it has visited a cell.
enum class Visit : std::uint8_t { Continue, Stop };

/// The subject of a search. `movement` must outlive it.
struct Mover {
    const MovementProfile* movement = nullptr;
    Alliance blockedByEnemiesOf = Alliance::None; ///< With None, no unit blocks it.

    static Mover of(const BoardUnit& unit) {
        return {unit.movement.get(), unit.passesEnemies ? Alliance::None : unit.alliance};
    }
    static Mover ignoringUnits(const MovementProfile& movement) {
        return {&movement, Alliance::None};
    }
};

/// The first rule that forbids a step.
enum class Obstacle : std::uint8_t {
    None,
    Terrain,
    Fence,
    Climb,
    Drop,
    Enemy,
    Width,   ///< Part of a large unit's footprint could pass, but not all of it.
    Control, ///< The step is legal, but a zone of control ends the move after it.
};

} // namespace hedgerow
