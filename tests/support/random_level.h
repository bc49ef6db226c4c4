#pragma once

#include "core/model/patch.h"
#include "tests/support/random.h"

namespace hedgerow::test {

/// What a random level holds.
struct LevelRecipe {
    /// A grid, or with none a Voronoi board of about `width × height` points, some of them ghosts.
    std::optional<GridLayout> layout = GridLayout::Square;
    int width = 12;
    int height = 9;
    int roughPercent = 40; ///< Cells with another terrain than the first, or with a height.
    int fencePercent = 10; ///< Edges with a stray fence, the rim included.
    int pens = 2;          ///< Each is up to three rings of fences, one inside the other.
    int links = 2;
    int units = 10; ///< Fewer when the board is full.
    int teams = 4;
    int variedPercent = 40; ///< Units that have a type, set abilities of their own or are dead.
};

/// A small recipe. Six seeds in a row give every kind of board.
[[nodiscard]] LevelRecipe randomRecipe(std::uint64_t seed);

/// A valid level with random rules, custom fence types, unit types and alliances.
[[nodiscard]] Level randomLevel(std::uint64_t seed, const LevelRecipe& recipe);
[[nodiscard]] Level randomLevel(std::uint64_t seed);

/// An edit of several parts that keeps such a level valid.
[[nodiscard]] Patch randomPatch(Random& random, const Level& level);

} // namespace hedgerow::test
