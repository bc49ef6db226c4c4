#include "core/formats/common/paths.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/level_writer.h"

namespace hedgerow {

void LevelWriter::writeImageFields(const ImageFile& file) {
    writeField("image", getRelativePath(file_, file.path));
    if (file.transparent) {
        writeField("transparent", formatColour(*file.transparent));
    }
}

void LevelWriter::writeImageFields(const ImagePart& part) {
    writeImageFields(part.file);
    writeKey("rect").writeTuple(part.x, part.y, part.width, part.height);
}

void LevelWriter::writeImageFields(const TerrainArt& art) {
    writeImageFields(art.first);
    if (shouldWrite(art.spacing != 0)) {
        writeField("spacing", art.spacing);
    }
    writeField("edges", getKeyword(art.edges));
}

void LevelWriter::writeOffset(std::string_view name, ArtOffset offset) {
    writeKey(name).writeArray([&] {
        writeNumber(offset.x);
        writeNumber(offset.y);
    });
}

void LevelWriter::writeArtGridAndTilesets(const TileNumbers& numbers) {
    const Art& art = level_.art;
    if (!art.empty() || art.grid != ArtGrid()) {
        writeKey("art").writeObject([&] { writeArtGridFields(art.grid); });
    }
    if (!art.tilesets.empty()) {
        const auto write = [&](const auto& slot) {
            writeObject([&] { writeTilesetFields(slot.first, slot.second, numbers); });
        };
        writeKey("tilesets").writeList(art.tilesets, write, JsonLayout::Lines);
    }
}

void LevelWriter::writeArtGridFields(const ArtGrid& grid) {
    writeKey("cellSize").writeTuple(grid.cellWidth, grid.cellHeight);
    if (grid.hexSide != 0) {
        writeField("hexSide", grid.hexSide);
    }
    if (shouldWrite(grid.isometric)) {
        writeField("isometric", grid.isometric);
    }
    if (shouldWrite(grid.order != DrawOrder::RightDown)) {
        writeField("order", getKeyword(grid.order));
    }
    if (grid.background) {
        writeField("background", formatColour(*grid.background));
    }
}

void LevelWriter::writeTilesetFields(TilesetKey tilesetKey, const Tileset& tileset,
                                     const TileNumbers& numbers) {
    writeField("name", tileset.name);
    if (isMapFile()) {
        writeField("prefix", formatTilesetPrefix(tilesetKey));
    } else {
        writeField("first", numbers.getFirstNumber(tilesetKey));
    }
    if (!tileset.isCollection()) {
        writeImageFields(tileset.image);
        writeField("columns", tileset.columns);
        if (shouldWrite(tileset.margin != 0 || tileset.spacing != 0)) {
            writeField("margin", tileset.margin);
            writeField("spacing", tileset.spacing);
        }
    }
    writeKey("tileSize").writeTuple(tileset.tileWidth, tileset.tileHeight);
    writeField("count", tileset.count);
    if (shouldWrite(tileset.offset != ArtOffset())) {
        writeOffset("offset", tileset.offset);
    }
    writeProperties(tileset.properties);
    if (shouldWrite(!tileset.tiles.empty())) {
        const auto write = [&](const auto& tile) {
            writeObject([&] { writeTileFields(tile.first, tile.second); });
        };
        writeKey("tiles").writeList(tileset.tiles, write, JsonLayout::Lines);
    }
}

void LevelWriter::writeTileFields(int id, const TileInfo& info) {
    writeField("id", id);
    if (info.image) {
        writeImageFields(*info.image);
    }
    if (info.terrain != TerrainKey::None) {
        writeField("terrain", level_.tables.terrains[info.terrain].name);
    }
    if (!info.animation.empty()) {
        writeKey("animation").writeList(info.animation, [&](AnimationFrame frame) {
            writeTuple(frame.tile, frame.milliseconds);
        });
    }
    writeProperties(info.properties);
}

void LevelWriter::writeLayerContent(const ArtLayer& layer, const TileNumbers& numbers) {
    if (layer.isImage()) {
        writeImageFields(layer.image);
        writeKey("scale").writeNumber(layer.scale);
    } else if (layer.kind == LayerKind::Decals) {
        const auto write = [&](const Decal& decal) {
            writeObject([&] { writeDecalFields(decal, numbers); });
        };
        writeKey("decals").writeList(*layer.decals, write, JsonLayout::Lines);
    } else if (writesRows_) {
        writeKey("rows").writeArray([&] { writeTileRows(layer.tiles, numbers); },
                                    JsonLayout::Lines);
    }
}

void LevelWriter::writeDecalFields(const Decal& decal, const TileNumbers& numbers) {
    if (isMapFile()) {
        std::string text;
        appendTile(text, decal.tile);
        writeField("tile", text);
    } else {
        writeField("tile", numbers.getNumber(decal.tile));
    }
    writeOffset("at", decal.at);
    writeOffset("size", {decal.width, decal.height});
    if (shouldWrite(decal.degrees != 0)) {
        writeKey("rotation").writeNumber(decal.degrees);
    }
}

void LevelWriter::writeTileRows(const SharedArray<TileRef>& tiles, const TileNumbers& numbers) {
    const GridShape grid = *level_.grid();
    const auto view = tiles.view();
    std::string row;
    for (int y = 0; y < grid.height; ++y) {
        const std::size_t first = indexOf(grid.cellAt({0, y}));
        std::size_t end = first + static_cast<std::size_t>(grid.width);
        if (!isMapFile()) {
            writeArray([&] {
                for (std::size_t i = first; i < end; ++i) {
                    writeValue(numbers.getNumber(view[i]));
                }
            });
            continue;
        }
        while (end > first && view[end - 1] == TileRef::None) {
            --end;
        }
        row.clear();
        for (std::size_t i = first; i < end; ++i) {
            appendTile(row, view[i]);
            row += ' ';
        }
        writeValue(std::string_view(row).substr(0, row.size() - 1));
    }
}

} // namespace hedgerow
