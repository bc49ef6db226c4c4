#pragma once

#include "core/model/level.h"

namespace hedgerow {

/// Converts the tiles of one map to those of another, and adds missing tilesets.
class TileImporter {
public:
    /// The arguments must outlive it. Terrains that tiles imply are matched by name in `tables`.
    TileImporter(const Level& source, Art& target, const GameDefinitions& tables)
        : source_(source), target_(target), tables_(tables) {}

    /// Returns None if the target has reached the limit on tilesets.
    [[nodiscard]] TileRef importTile(TileRef tile);

private:
    [[nodiscard]] TilesetKey importTileset(Tileset tileset);

    const Level& source_;
    Art& target_;
    const GameDefinitions& tables_;
    std::map<TilesetKey, TilesetKey> keys_;
};

/// Returns `current` if it is a tile layer, or else the topmost one that is visible and unlocked,
/// or else None.
[[nodiscard]] LayerKey chooseTileLayer(const Art& art, LayerKey current);

} // namespace hedgerow
