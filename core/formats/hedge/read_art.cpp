#include "core/formats/hedge/read_art.h"

#include "core/base/executor.h"

namespace hedgerow {

namespace {

int readPixels(JsonNode node) {
    return node.integer(0, maxImageSide);
}

int readPixelSize(JsonNode node) {
    return node.integer(1, maxImageSide);
}

int readTileId(JsonNode node) {
    return node.integer(0, maxTilesInSet - 1);
}

ArtOffset readArtOffset(JsonNode node) {
    return {node.withSize(2).item(0).number(-maxArtOffset, maxArtOffset),
            node.item(1).number(-maxArtOffset, maxArtOffset)};
}

ImageFile readImageFile(JsonFields& fields) {
    ImageFile file{readPath(fields["image"])};
    if (file.path.empty()) {
        fields["image"].fail(FormatTr::tr("must not be empty"));
    }
    fields.readInto(file.transparent, "transparent", readColour);
    return file;
}

ImagePart readImagePartFields(JsonFields& fields) {
    const JsonNode rect = fields["rect"].withSize(4);
    return {readImageFile(fields), readPixels(rect.item(0)), readPixels(rect.item(1)),
            readPixelSize(rect.item(2)), readPixelSize(rect.item(3))};
}

ArtGrid readArtGrid(JsonFields& fields, const Level& level) {
    const JsonNode size = fields["cellSize"].withSize(2);
    ArtGrid grid{readPixelSize(size.item(0)), readPixelSize(size.item(1))};
    fields.readInto(grid.hexSide, "hexSide", readPixels);
    fields.readInto(grid.isometric, "isometric", &JsonNode::boolean);
    if (grid.isometric && !level.isSquare()) {
        fields["isometric"].fail(FormatTr::tr("this needs a square board"));
    }
    fields.readInto(grid.order, "order", readKeyword<DrawOrder>);
    fields.readInto(grid.background, "background", readAlphaColour);
    return grid;
}

TileInfo readTileInfo(JsonFields& fields, const Tileset& tileset, FieldReader& reader) {
    TileInfo info;
    if (tileset.isCollection() && fields.find("image")) {
        info.image = readImagePartFields(fields);
    }
    if (const auto terrain = fields.find("terrain")) {
        info.terrain = reader.readKey<TerrainKey>(*terrain);
    }
    if (const auto frames = fields.find("animation")) {
        frames->forEachItem([&info](JsonNode frame) {
            info.animation.push_back({readTileId(frame.withSize(2).item(0)),
                                      frame.item(1).integer(0, std::numeric_limits<int>::max())});
        });
    }
    info.properties = reader.readProperties(fields);
    return info;
}

void readTilesetFields(JsonFields& fields, Tileset& tileset, FieldReader& reader) {
    if (fields.find("image")) {
        tileset.image = readImageFile(fields);
        tileset.columns = readPixelSize(fields["columns"]);
        fields.readInto(tileset.margin, "margin", readPixels);
        fields.readInto(tileset.spacing, "spacing", readPixels);
    }
    const JsonNode size = fields["tileSize"].withSize(2);
    tileset.tileWidth = readPixelSize(size.item(0));
    tileset.tileHeight = readPixelSize(size.item(1));
    tileset.count = fields["count"].integer(0, maxTilesInSet);
    fields.readInto(tileset.offset, "offset", readArtOffset);
    tileset.properties = reader.readProperties(fields);
    if (const auto list = fields.find("tiles")) {
        list->forEachItem([&](JsonNode item) {
            JsonFields::read(item, [&](JsonFields& tile) {
                const int id = tile["id"].integer(0, tileset.count - 1);
                if (!tileset.tiles.emplace(id, readTileInfo(tile, tileset, reader)).second) {
                    failDuplicate(tile["id"], QString::number(id));
                }
            });
        });
    }
}

void readTilesets(JsonNode list, Level& level, FieldReader& reader) {
    requireMaxSize(list, maxTilesets);
    NameIndex<TilesetKey> names;
    list.forEachItem([&](JsonNode item) {
        JsonFields::read(item, [&](JsonFields& fields) {
            const JsonNode prefix = fields["prefix"];
            const TilesetKey key = parsePrefix(prefix.text());
            if (key == TilesetKey::None) {
                prefix.fail(FormatTr::tr("must be one or two letters from a to z"));
            }
            if (level.art.tilesets.find(key)) {
                failDuplicate(prefix, toText(prefix.text()));
            }
            Tileset tileset{std::string(names.define(fields["name"], key))};
            readTilesetFields(fields, tileset, reader);
            level.art.tilesets.exchange(key, std::move(tileset));
        });
    });
}

/// Takes a tile of one of the tilesets, and the spaces after it, off the text of `node`.
TileRef consumeKnownTile(std::string_view& text, JsonNode node, const Art& art) {
    const std::string_view start = text;
    const std::optional<TileRef> tile = consumeTile(text);
    const Tileset* tileset = tile ? art.tilesets.find(getTilesetKey(*tile)) : nullptr;
    if (!tile || (*tile != TileRef::None && (!tileset || getTileId(*tile) >= tileset->count)) ||
        (!text.empty() && text.front() != ' ')) {
        node.fail(FormatTr::tr("no tileset has the tile \"%1\"")
                      .arg(toText(start.substr(0, start.find(' '))).left(40)));
    }
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return *tile;
}

void readTileRows(JsonNode rows, GridShape grid, const Art& art, SharedArray<TileRef>& tiles) {
    tiles.growTo(grid.cellLimit());
    int y = 0;
    rows.withSize(static_cast<std::size_t>(grid.height)).forEachItem([&](JsonNode row) {
        throwIfCancelled();
        std::string_view text = row.text();
        for (int x = 0; !text.empty(); ++x) {
            if (x == grid.width) {
                row.fail(FormatTr::tr("has more entries than the limit of %1").arg(grid.width));
            }
            if (const TileRef tile = consumeKnownTile(text, row, art); tile != TileRef::None) {
                tiles.edit(indexOf(grid.cellAt({x, y}))) = tile;
            }
        }
        ++y;
    });
}

Decal readDecal(JsonFields& fields, const Art& art) {
    std::string_view text = fields["tile"].text();
    const ArtOffset size = readArtOffset(fields["size"]);
    Decal decal{consumeKnownTile(text, fields["tile"], art), readArtOffset(fields["at"]), size.x,
                size.y};
    if (decal.tile == TileRef::None || !text.empty()) {
        fields["tile"].fail(
            FormatTr::tr("no tileset has the tile \"%1\"").arg(toText(fields["tile"].text())));
    }
    fields.readInto(decal.degrees, "rotation", [](JsonNode node) { return node.number(); });
    return decal;
}

void readLayerContent(JsonFields& fields, ArtLayer& layer, const Level& level) {
    if (layer.isImage()) {
        layer.image = readImageFile(fields);
        fields.readInto(layer.scale, "scale", [](JsonNode node) { return node.number(1e-6, 1e6); });
    } else if (layer.kind == LayerKind::Decals) {
        fields["decals"].forEachItem([&](JsonNode item) {
            layer.decals.edit().push_back(JsonFields::read(
                item, [&](JsonFields& decal) { return readDecal(decal, level.art); }));
        });
    } else if (level.grid()) {
        if (const auto rows = fields.find("rows")) {
            readTileRows(*rows, *level.grid(), level.art, layer.tiles);
        }
    } else {
        fields.node().fail(FormatTr::tr("a tile layer needs a square or hex board"));
    }
}

} // namespace

ImagePart readImagePart(JsonNode node) {
    return JsonFields::read(node, readImagePartFields);
}

TerrainArt readTerrainArt(JsonNode node) {
    return JsonFields::read(node, [](JsonFields& fields) {
        TerrainArt art{readImagePartFields(fields)};
        fields.readInto(art.spacing, "spacing", readPixels);
        fields.readInto(art.edges, "edges", readKeyword<EdgeStyle>);
        return art;
    });
}

void readArt(JsonFields& map, Level& level, FieldReader& reader) {
    if (const auto node = map.find("art")) {
        level.art.grid =
            JsonFields::read(*node, [&](JsonFields& fields) { return readArtGrid(fields, level); });
    }
    if (const auto list = map.find("tilesets")) {
        readTilesets(*list, level, reader);
    }
    if (const auto list = map.find("layers")) {
        SlotMap<LayerKey, ArtLayer> listed;
        reader.readObjects(*list, listed, [&](JsonFields& fields, ArtLayer& layer) {
            readLayerContent(fields, layer, level);
        });
        for (const auto& [position, layer] : listed) {
            level.art.addLayer(layer, level.terrain.size());
        }
    }
}

} // namespace hedgerow
