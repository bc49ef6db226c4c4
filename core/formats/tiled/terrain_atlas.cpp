#include "core/formats/tiled/write_tiled.h"
#include "core/model/cell_values.h"
#include "core/model/compile/art_space.h"

namespace hedgerow {

TerrainAtlas::TerrainAtlas(const Level& level)
    : grid(level.grid() ? level.art.grid : ArtGrid()),
      firstTileByTerrain(level.tables.terrains.keyLimit()) {
    const GridShape* shape = level.grid();
    if (!shape) {
        return;
    }
    if (shape->isHex() && grid == ArtGrid() && level.art.tilesets.empty()) {
        grid = shape->shiftsRows() ? ArtGrid{56, 64, 32} : ArtGrid{64, 56, 32};
    }
    const GameDefinitions& tables = level.tables;
    const bool hasHeights = hasOtherValue(level.heights, Height::Ground);
    if (!level.art.tilesets.empty() && !hasHeights &&
        !tables.terrains[tables.terrains.firstKey()].art &&
        !hasOtherValue(level.terrain, tables.terrains.firstKey())) {
        return;
    }
    for (const auto& [key, terrain] : tables.terrains) {
        firstTileByTerrain[indexOf(key)] = static_cast<int>(tiles.size());
        const Coord size = getBlockSize(terrain.art ? terrain.art->edges : EdgeStyle::Plain);
        for (int i = 0; i < size.x * size.y; ++i) {
            tiles.push_back({key, {i % size.x, i / size.x}});
        }
    }
    firstHeightTile = hasHeights || level.art.tilesets.empty() ? static_cast<int>(tiles.size()) : 0;
    for (int height = 1; firstHeightTile > 0 && height <= maxHeight; ++height) {
        tiles.push_back({.height = height});
    }
}

QString TerrainAtlas::getImagePath(const QString& path) {
    return path + ".terrain.png";
}

QSize TerrainAtlas::getImageSize() const {
    return {columns * grid.cellWidth,
            (static_cast<int>(tiles.size()) + columns - 1) / columns * grid.cellHeight};
}

} // namespace hedgerow
