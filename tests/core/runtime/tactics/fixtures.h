#pragma once

#include "core/model/compile/compiled_level.h"
#include "tests/support/oracles/game_state_oracle.h"
#include "tests/support/random_level.h"
#include "tests/support/random_tactics.h"

namespace hedgerow::test {

/// A random level of at most 7 by 6 cells, which the slowest oracles can afford.
inline Level makeSmallLevel(std::uint64_t seed) {
    LevelRecipe recipe = randomRecipe(seed);
    recipe.width = 2 + (recipe.width % 6);
    recipe.height = 2 + (recipe.height % 5);
    recipe.units = 1 + (recipe.units % 8);
    return randomLevel(seed, recipe);
}

inline std::vector<Cell> listCells(const Board& board) {
    std::vector<Cell> cells;
    board.forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// A random tactics level in a random state, as the product and as the oracles see it.
struct TacticsFixture {
    explicit TacticsFixture(std::uint64_t seed)
        : original(makeTacticsLevel(seed)), state(makeRandomState(original, seed)),
          compiled(CompiledLevel(original).withState(state)),
          level(oracle::applyState(original, state)) {}

    Level original;
    GameState state;
    CompiledLevel compiled;
    Level level;
    const Board& board = compiled.board();
    oracle::ReferenceMap map{level};
};

} // namespace hedgerow::test
