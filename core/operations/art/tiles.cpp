#include "core/operations/art/tiles.h"

namespace hedgerow {

TileRef TileImporter::importTile(TileRef tile) {
    if (tile == TileRef::None) {
        return tile;
    }
    const auto [entry, isNew] = keys_.try_emplace(getTilesetKey(tile));
    if (isNew) {
        // Within one map a tile keeps its tileset, even where another has the same images.
        const Tileset& own = source_.art.tilesets[getTilesetKey(tile)];
        const Tileset* same = target_.tilesets.find(getTilesetKey(tile));
        entry->second = same && *same == own ? getTilesetKey(tile) : importTileset(own);
    }
    return entry->second == TilesetKey::None
               ? TileRef::None
               : makeTileRef(entry->second, getTileId(tile), getTileFlags(tile));
}

TilesetKey TileImporter::importTileset(Tileset tileset) {
    const TilesetKey same = target_.tilesets.findKey([&tileset](const Tileset& other) {
        bool isEqual = other.count >= tileset.count && other.offset == tileset.offset;
        for (int id = 0; isEqual && id < tileset.count; ++id) {
            isEqual = other.imageOf(id) == tileset.imageOf(id);
        }
        return isEqual;
    });
    if (same != TilesetKey::None) {
        return same;
    }
    for (auto& [id, info] : tileset.tiles) {
        if (info.terrain != TerrainKey::None) {
            info.terrain =
                findKeyByName(tables_.terrains, source_.tables.terrains[info.terrain].name);
        }
    }
    if (target_.tilesets.empty()) {
        target_.grid = source_.art.grid;
    }
    return target_.addTileset(std::move(tileset));
}

LayerKey chooseTileLayer(const Art& art, LayerKey current) {
    LayerKey found = LayerKey::None;
    for (const ArtLayer& layer : art.layers) {
        if (layer.kind == LayerKind::Tiles && layer.key == current) {
            return current;
        }
        found =
            layer.kind == LayerKind::Tiles && layer.visible && !layer.locked ? layer.key : found;
    }
    return found;
}

} // namespace hedgerow
