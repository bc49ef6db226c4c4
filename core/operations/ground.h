#pragma once

#include "core/operations/operation.h"

// Operations on the terrain, height and properties of cells.

namespace hedgerow {

/// A 32-bit hash, in which consecutive inputs give unrelated results.
[[nodiscard]] std::uint64_t hashInteger(std::uint64_t number);

[[nodiscard]] PatchResult paintTerrain(const Level& level, const CellSet& cells,
                                       TerrainKey terrain);
/// Gives each cell one of `terrains`, chosen by a hash of the cell and `seed`.
/// Returns ErrorCode::InvalidArgument if `terrains` is empty.
[[nodiscard]] PatchResult paintTerrainMix(const Level& level, const CellSet& cells,
                                          std::span<const TerrainKey> terrains, std::uint64_t seed);
[[nodiscard]] PatchResult setHeights(const Level& level, const CellSet& cells, Height height);
/// Adds `delta` to each height, clamped to the range from 0 to `maxHeight`.
[[nodiscard]] PatchResult raiseHeights(const Level& level, const CellSet& cells, int delta);
/// Resets `cells` to the first terrain at height 0.
[[nodiscard]] PatchResult clearGround(const Level& level, const CellSet& cells);
/// Applies `mutate` to the properties of each cell.
[[nodiscard]] PatchResult editCellProperties(const Level& level, const CellSet& cells,
                                             const Mutator<Properties>& mutate);

} // namespace hedgerow
