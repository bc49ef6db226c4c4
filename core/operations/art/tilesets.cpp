#include "core/operations/art/tilesets.h"

#include "core/operations/art/used_images.h"
#include "core/operations/tables.h"

namespace hedgerow {

namespace {

/// Replaces each use of a tileset's tiles with `change(tile)`.
void replaceTiles(Art& art, TilesetKey key, auto change) {
    for (ArtLayer& layer : art.layers) {
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            if (getTilesetKey(layer.tiles[i]) == key) {
                layer.tiles.edit(i) = change(layer.tiles[i]);
            }
        }
        for (Decal& decal : layer.decals.edit()) {
            decal.tile = getTilesetKey(decal.tile) == key ? change(decal.tile) : decal.tile;
        }
        std::erase_if(layer.decals.edit(),
                      [](const Decal& each) { return each.tile == TileRef::None; });
    }
}

/// Calls `visit(path)`, which may change the path, for each use of an image in the tables.
void forEachImage(GameDefinitions& tables, auto visit) {
    const GameDefinitions before = tables;
    for (const auto& [key, terrain] : before.terrains) {
        if (auto& art = tables.terrains.edit(key).art) {
            visit(art->first.file.path);
        }
    }
    for (const auto& [key, type] : before.unitTypes) {
        if (auto& sprite = tables.unitTypes.edit(key).sprite) {
            visit(sprite->file.path);
        }
    }
}

void forEachImage(Art& art, auto visit) {
    const auto tilesets = art.tilesets;
    for (const auto& [key, before] : tilesets) {
        Tileset& tileset = art.tilesets.edit(key);
        if (!tileset.isCollection()) {
            visit(tileset.image.path);
        }
        for (auto& [id, info] : tileset.tiles) {
            if (info.image) {
                visit(info.image->file.path);
            }
        }
    }
    for (ArtLayer& layer : art.layers) {
        if (layer.isImage()) {
            visit(layer.image.path);
        }
    }
}

/// Returns whether the tileset grew.
bool growTileset(Art& art, TilesetKey key, Coord imageSize) {
    const Tileset old = art.tilesets[key];
    const Coord fit = countTiles(old, imageSize.x, imageSize.y);
    const int columns = std::max(fit.x, old.columns);
    const std::int64_t rows = std::max(fit.y, (old.count + old.columns - 1) / old.columns);
    if (old.isCollection() || columns * rows == old.count || columns * rows > maxTilesInSet) {
        return false;
    }
    const auto newId = [&](int id) { return (id / old.columns * columns) + (id % old.columns); };
    Tileset& grown = art.tilesets.edit(key);
    grown.columns = columns;
    grown.count = static_cast<int>(columns * rows);
    grown.tiles.clear();
    for (const auto& [id, info] : old.tiles) {
        for (AnimationFrame& frame : (grown.tiles[newId(id)] = info).animation) {
            frame.tile = newId(std::min(frame.tile, old.count - 1));
        }
    }
    replaceTiles(art, key, [&](TileRef tile) {
        return makeTileRef(key, newId(getTileId(tile)), getTileFlags(tile));
    });
    return true;
}

} // namespace

Coord countTiles(const Tileset& tileset, int imageWidth, int imageHeight) {
    const auto fit = [&tileset](int length, int size) {
        return std::max(length - tileset.margin + tileset.spacing, 0) / (size + tileset.spacing);
    };
    return {fit(imageWidth, tileset.tileWidth), fit(imageHeight, tileset.tileHeight)};
}

PatchResult addTileset(const Level& level, Tileset tileset) {
    Art art = level.art;
    const GridShape* grid = level.grid();
    if (art.tilesets.empty() && grid) {
        // Rescales the existing image layers, so that they keep their positions on the board.
        const double ratio = static_cast<double>(tileset.tileWidth) / art.grid.cellWidth;
        for (ArtLayer& layer : art.layers) {
            layer.offset = {layer.offset.x * ratio, layer.offset.y * ratio};
            layer.scale *= ratio;
        }
        art.grid.cellWidth = tileset.tileWidth;
        art.grid.cellHeight = tileset.tileHeight;
        if (grid->isHex()) {
            art.grid.hexSide = (grid->shiftsRows() ? tileset.tileHeight : tileset.tileWidth) / 2;
        }
        if (std::ranges::count(art.layers, LayerKind::Tiles, &ArtLayer::kind) == 0 &&
            art.layers.size() < maxArtLayers) {
            art.addLayer({.name = "tiles"}, grid->cellLimit());
        }
    }
    if (art.addTileset(std::move(tileset)) == TilesetKey::None) {
        return makeTableFullError();
    }
    return checkPatch(level, {.art = std::move(art)});
}

PatchResult editTileset(const Level& level, TilesetKey key, const Mutator<Tileset>& mutate) {
    if (!level.art.tilesets.find(key)) {
        return makeNotFoundError();
    }
    Art art = level.art;
    mutate(art.tilesets.edit(key));
    return checkPatch(level, {.art = std::move(art)});
}

PatchResult editTileInfo(const Level& level, std::span<const TileRef> tiles,
                         const Mutator<TileInfo>& mutate) {
    Art art = level.art;
    for (const TileRef tile : tiles) {
        if (!art.tilesets.find(getTilesetKey(tile))) {
            return makeNotFoundError();
        }
        auto& infos = art.tilesets.edit(getTilesetKey(tile)).tiles;
        mutate(infos[getTileId(tile)]);
        if (infos[getTileId(tile)] == TileInfo()) {
            infos.erase(getTileId(tile));
        }
    }
    return checkPatch(level, {.art = std::move(art)});
}

PatchResult removeTileset(const Level& level, TilesetKey key) {
    if (!level.art.tilesets.find(key)) {
        return makeNotFoundError();
    }
    Art art = level.art;
    art.tilesets.exchange(key, std::nullopt);
    replaceTiles(art, key, [](TileRef) { return TileRef::None; });
    return checkPatch(level, {.art = std::move(art)});
}

PatchResult growTilesets(const Level& level,
                         const std::function<Coord(const FilePath&)>& getImageSize) {
    Art art = level.art;
    bool hasGrown = false;
    for (const auto& [key, tileset] : level.art.tilesets) {
        hasGrown = growTileset(art, key, getImageSize(tileset.image.path)) || hasGrown;
    }
    return hasGrown ? checkPatch(level, {.art = std::move(art)}) : Patch();
}

std::vector<FilePath> getImagePaths(const Level& level) {
    std::vector<FilePath> paths;
    for (const auto& [path, userName] : getUsedImages(level)) {
        paths.push_back({path});
    }
    return paths;
}

PatchResult relinkImages(const Level& level,
                         const std::function<FilePath(const FilePath&)>& mapPath) {
    const auto relink = [&mapPath](auto part) {
        bool changed = false;
        forEachImage(part, [&](FilePath& path) {
            const FilePath old = std::exchange(path, mapPath(path));
            changed = changed || old != path;
        });
        return changed ? std::optional(std::move(part)) : std::nullopt;
    };
    return checkPatch(level, {.tables = relink(level.tables), .art = relink(level.art)});
}

} // namespace hedgerow
