#pragma once

#include "core/runtime/paths/route.h"

namespace hedgerow {

/// Whether a unit can end its move on a cell, or else the first of these reasons that holds.
enum class Verdict : std::uint8_t {
    InRange,
    Occupied,   ///< A unit stands there, which may be this one.
    Impassable, ///< The unit cannot enter the terrain, or its footprint leaves the board.
    Blocked,    ///< Obstacles keep it out of range, or cut every route.
    TooFar,
};

/// A step that a unit cannot take.
struct Hindrance {
    Cell from = Cell::Outside;
    Cell to = Cell::Outside;
    Obstacle obstacle = Obstacle::None; ///< None for the step that exceeds the move.
};

struct RangeAnswer {
    Verdict verdict = Verdict::InRange;
    std::optional<Cost> cost; ///< Of the cheapest legal route, if there is one.
    Route route;              ///< Through the obstacles when blocked; otherwise the legal route.
    std::vector<Hindrance> hindrances; ///< In order along the route.
};

/// Explains whether `target`, which is on the board, is in the range of `unit`, which is alive.
[[nodiscard]] RangeAnswer whyNot(const Board& board, const BoardUnit& unit, Cell target);

} // namespace hedgerow
