#pragma once

#include "core/model/compile/compiled_level.h"
#include "tests/support/random_level.h"

namespace hedgerow::test {

/// Gives a valid `level` random attack patterns, zones of control, large units, cover, doors and
/// arrivals, as far as its board can have them. Its first unit never has an arrival turn.
[[nodiscard]] Level addRandomTactics(Level level, std::uint64_t seed);

/// Returns a level of at most 8 by 7 cells with all tactics rules. Six consecutive seeds give
/// every kind of board, and seeds from 6 to 11, modulo 12, give square boards.
[[nodiscard]] Level makeTacticsLevel(std::uint64_t seed);

[[nodiscard]] GameState makeRandomState(const Level& level, std::uint64_t seed);

} // namespace hedgerow::test
