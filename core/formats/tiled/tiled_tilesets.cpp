#include "core/formats/tiled/tiled_tilesets.h"

#include "core/base/text.h"
#include "core/formats/common/paths.h"
#include "core/formats/tiled/tiled_values.h"
#include "core/operations/art/tilesets.h"

#include <QFileInfo>

namespace hedgerow {

TiledTilesets::Numbering TiledTilesets::read(const TiledNode& owner) {
    Numbering numbering;
    const auto addRange = [&](const TiledNode& node) {
        numbering.push_back(
            {static_cast<std::uint32_t>(node.getInt64("firstgid", 1, ~tileFlag::all)),
             node.has("source") ? addFile(node) : add(node)});
    };
    owner.forEach("tileset", "tilesets", addRange);
    if (owner.json() && owner.has("tileset")) {
        addRange(*owner.child("tileset"));
    }
    std::ranges::stable_sort(numbering, {}, &Range::first);
    return numbering;
}

TileRef TiledTilesets::resolveGid(std::uint32_t number, const Numbering& numbering,
                                  const TiledNode& errorNode) {
    const std::uint32_t unflaggedGid = number & ~tileFlag::all;
    if (unflaggedGid == 0) {
        return TileRef::None;
    }
    const auto after = std::ranges::upper_bound(numbering, unflaggedGid, {}, &Range::first);
    if (after == numbering.begin() || unflaggedGid - std::prev(after)->first >= maxTilesInSet) {
        errorNode.fail(FormatTr::tr("no tileset has the tile \"%1\"").arg(unflaggedGid));
    }
    const auto [first, key] = *std::prev(after);
    const auto id = static_cast<int>(unflaggedGid - first);
    if (id >= map_.level.art.tilesets[key].count) {
        Tileset& tileset = map_.level.art.tilesets.edit(key);
        tileset.count = id + 1;
        map_.report.add(FormatTr::tr("Tilesets that lack tiles in use, which show as placeholders"),
                        tileset.name);
    }
    return makeTileRef(key, id, number & tileFlag::all);
}

Vec TiledTilesets::getAnchor(TilesetKey key) const {
    const auto found = alignments_.find(key);
    if (found == alignments_.end() || found->second == "unspecified") {
        return {map_.level.art.grid.isometric ? 0.5 : 0, 1};
    }
    const auto side = [&name = found->second](const char* low, const char* high) {
        return 0.5 + (name.contains(high) ? 0.5 : 0) - (name.contains(low) ? 0.5 : 0);
    };
    return {side("left", "right"), side("top", "bottom")};
}

TilesetKey TiledTilesets::addFile(const TiledNode& reference) {
    const FilePath path = resolvePath(reference.path(), reference.text("source"));
    TilesetKey& key = files_[path.absolute];
    const QFileInfo file(toText(path.absolute));
    if (key == TilesetKey::None && file.isFile()) {
        map_.files << file.filePath();
        key = add(TiledFile(file.filePath()).root());
    } else if (key == TilesetKey::None) {
        map_.report.add(FormatTr::tr("Files that are missing"), path.absolute);
        key = add({.name = file.completeBaseName().toStdString(),
                   .tileWidth = map_.level.art.grid.cellWidth,
                   .tileHeight = map_.level.art.grid.cellHeight},
                  reference);
    }
    return key;
}

TilesetKey TiledTilesets::add(Tileset tileset, const TiledNode& errorNode) {
    Art& art = map_.level.art;
    const TilesetKey key = art.addTileset(std::move(tileset));
    if (key == TilesetKey::None) {
        errorNode.fail(FormatTr::tr("has more entries than the limit of %1").arg(maxTilesets));
    }
    // A tileset of a Hedgerow export keeps its original key, which the map file's rows encode.
    const TilesetKey old =
        map_.original ? findKeyByName(map_.original->art.tilesets, art.tilesets[key].name) : key;
    if (old == TilesetKey::None || art.tilesets.find(old)) {
        return key;
    }
    art.tilesets.exchange(old, art.tilesets.exchange(key, std::nullopt));
    return old;
}

TilesetKey TiledTilesets::add(const TiledNode& node) {
    Tileset tileset;
    tileset.name = node.text("name");
    tileset.tileWidth = std::max(node.integer("tilewidth", 0, maxImageSide), 1);
    tileset.tileHeight = std::max(node.integer("tileheight", 0, maxImageSide), 1);
    tileset.properties = withClass(readTiledProperties(node), node.text("class"));
    if (const auto offset = node.child("tileoffset")) {
        tileset.offset = {
            static_cast<double>(offset->integer("x", -maxImageSide, maxImageSide, 0)),
            static_cast<double>(offset->integer("y", -maxImageSide, maxImageSide, 0))};
    }
    readAtlasImage(node, tileset);
    readTiles(node, tileset);
    for (const char* part : {"wangsets", "terraintypes", "terrains", "transformations",
                             "tilerendersize", "fillmode"}) {
        if (node.has(part)) {
            map_.report.add(FormatTr::tr("Not kept"), tileset.name + '/' + part);
        }
    }
    const TilesetKey key = add(std::move(tileset), node);
    alignments_[key] = node.text("objectalignment", "unspecified");
    return key;
}

void TiledTilesets::readAtlasImage(const TiledNode& node, Tileset& tileset) {
    const TiledImage image = readTiledImage(node);
    if (image.embedded) {
        map_.report.add(FormatTr::tr("Not kept"), tileset.name + "/image");
    }
    if (image.file.path.empty()) {
        return;
    }
    tileset.image = image.file;
    tileset.margin = node.integer("margin", 0, maxImageSide, 0);
    tileset.spacing = node.integer("spacing", 0, maxImageSide, 0);
    tileset.columns = node.integer("columns", 0, maxImageSide, 0);
    tileset.count = node.integer("tilecount", 0, maxTilesInSet, 0);
    if (tileset.columns == 0 || tileset.count == 0) {
        const QSize size = image.width > 0 && image.height > 0 ? QSize(image.width, image.height)
                                                               : readImageSize_(image.file.path);
        const Coord tileCounts = countTiles(tileset, size.width(), size.height());
        tileset.columns = std::max(tileCounts.x, 1);
        tileset.count = std::min(tileCounts.x * tileCounts.y, maxTilesInSet);
    }
}

void TiledTilesets::readTiles(const TiledNode& node, Tileset& tileset) {
    const JsonNode* json = node.json();
    // Before Tiled 1.2, JSON held tiles and their properties by id.
    const auto parseTileId = [](std::string_view key, JsonNode errorNode) {
        bool valid = false;
        const int id = toText(key).toInt(&valid);
        if (!valid || id < 0 || id >= maxTilesInSet) {
            errorNode.fail(FormatTr::tr("no tileset has the tile \"%1\"").arg(toText(key)));
        }
        return id;
    };
    if (json && node.has("tiles") && (*json)["tiles"].isObject()) {
        (*json)["tiles"].forEachMember([&](std::string_view key, JsonNode tile) {
            readTile(node.wrapNode(tile), parseTileId(key, tile), tileset);
        });
    } else {
        node.forEach("tile", "tiles", [&](const TiledNode& tile) {
            readTile(tile, tile.integer("id", 0, maxTilesInSet - 1), tileset);
        });
    }
    if (json && node.has("tileproperties")) {
        const auto types = json->find("tilepropertytypes");
        (*json)["tileproperties"].forEachMember([&](std::string_view key, JsonNode values) {
            for (Property& property :
                 readLegacyProperties(node, values, types ? types->find(key) : std::nullopt)) {
                setProperty(tileset.tiles[parseTileId(key, values)].properties,
                            std::move(property));
            }
        });
    }
    for (const auto& [id, info] : tileset.tiles) {
        tileset.count = std::max(tileset.count, id + 1);
    }
}

void TiledTilesets::readTile(const TiledNode& node, int id, Tileset& tileset) {
    TileInfo info{.properties = withClass(readTiledProperties(node), getClassName(node))};
    const TiledImage image = readTiledImage(node);
    if (tileset.isCollection() && !image.file.path.empty()) {
        QSize size = image.width > 0 && image.height > 0 ? QSize(image.width, image.height)
                                                         : readImageSize_(image.file.path);
        size = size.isEmpty() ? QSize(tileset.tileWidth, tileset.tileHeight) : size;
        info.image = {image.file, node.integer("x", 0, maxImageSide, 0),
                      node.integer("y", 0, maxImageSide, 0),
                      node.integer("width", 1, maxImageSide, size.width()),
                      node.integer("height", 1, maxImageSide, size.height())};
    }
    (node.json() ? node : node.child("animation").value_or(node))
        .forEach("frame", "animation", [&info](const TiledNode& frame) {
            info.animation.push_back(
                {frame.integer("tileid", 0, maxTilesInSet - 1),
                 frame.integer("duration", 0, std::numeric_limits<int>::max())});
        });
    for (const char* part : {"objectgroup", "probability"}) {
        if (node.has(part)) {
            map_.report.add(FormatTr::tr("Not kept"), tileset.name + "/tile/" + part);
        }
    }
    if (image.embedded) {
        map_.report.add(FormatTr::tr("Not kept"), tileset.name + "/tile/image");
    }
    if (info != TileInfo()) {
        tileset.tiles[id] = std::move(info);
    }
}

} // namespace hedgerow
