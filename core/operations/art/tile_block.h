#pragma once

#include "core/model/cell_set.h"
#include "core/operations/operation.h"

namespace hedgerow {

/// Tiles to paint with, row by row. TileRef::None is a gap.
struct TileBlock {
    int width = 1;
    std::vector<TileRef> tiles;
    bool random = false; ///< Each cell gets a random one of them.

    [[nodiscard]] int height() const { return static_cast<int>(tiles.size()) / width; }
    [[nodiscard]] bool isStamp() const { return tiles.size() > 1 && !random; }
    /// Returns None if the block has only gaps.
    [[nodiscard]] TileRef first() const;
    /// Returns the tile at `position`, as if the block were repeated in all directions from `0,0`.
    [[nodiscard]] TileRef at(Coord position) const;
    /// Returns the cell of the top left tile when the centre of the block is on `cursor`.
    [[nodiscard]] Coord getOriginAt(Coord cursor) const;
    /// On hexes, a rotation rotates each tile in place.
    [[nodiscard]] TileBlock transform(TileTransform move, bool onHexes) const;

    friend bool operator==(const TileBlock&, const TileBlock&) = default;
};

// Both return ErrorCode::NotFound unless `layer` is a tile layer, and ErrorCode::ReadOnly if it is
// locked.

/// Repeats `block` from `origin`, or mixes its tiles by a hash of the cell and `seed`. A tile that
/// implies a terrain paints that too.
[[nodiscard]] PatchResult paintTiles(const Level& level, LayerKey layer, const CellSet& cells,
                                     const TileBlock& block, Coord origin, std::uint64_t seed);
[[nodiscard]] PatchResult eraseTiles(const Level& level, LayerKey layer, const CellSet& cells);

/// Returns all cells of each copy of `block`, repeated from `origin`, that overlaps `cells`.
[[nodiscard]] CellSet expandToBlocks(GridShape grid, const CellSet& cells, const TileBlock& block,
                                     Coord origin);
/// Returns the connected cells around `start` that have its tile.
[[nodiscard]] CellSet getCellsWithSameTile(const CompiledLevel& compiled, LayerKey layer,
                                           Cell start);

} // namespace hedgerow
