#pragma once

#include "core/runtime/board.h"

namespace hedgerow {

/// The best cells to centre an area effect on, and the living units that each would catch.
struct Blast {
    std::vector<Cell> centres; ///< All that tie, in order. Empty if no enemy can be caught.
    std::uint32_t enemies = 0;
    std::uint32_t allies = 0; ///< The caster counts as one.
};

// An effect covers `radius` rings around its centre, through everything. The best catches the most
// enemies, and among those the fewest allies.

/// Centred anywhere on the board.
[[nodiscard]] Blast findBestBlast(const Board& board, Alliance alliance, int radius);
/// Centred on a cell that the unit can attack without moving.
[[nodiscard]] Blast findBestBlast(const Board& board, const BoardUnit& caster, int radius);

} // namespace hedgerow
