#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/tiled/round_trip.h"
#include "core/formats/tiled/tiled_objects.h"
#include "core/formats/tiled/tiled_values.h"

namespace hedgerow {

namespace {

constexpr int maxGroupDepth = 64;
constexpr int maxChunkCoordinate = 100'000'000;

std::string getLayerType(const TiledNode& layer) {
    const std::string type = layer.json() ? layer.text("type") : layer.xml().name();
    return type == "layer" ? "tilelayer" : type;
}

struct TileChunk {
    TiledNode dataNode;
    TiledNode encodingNode;
    Coord first;
    Coord size;
};

std::vector<TileChunk> getChunks(const TiledNode& layer) {
    const std::optional<TiledNode> data = layer.json() ? layer : layer.child("data");
    std::vector<TileChunk> chunks;
    const auto add = [&](const TiledNode& dataNode, const TiledNode& sizeNode) {
        chunks.push_back({dataNode,
                          *data,
                          {sizeNode.integer("x", -maxChunkCoordinate, maxChunkCoordinate, 0),
                           sizeNode.integer("y", -maxChunkCoordinate, maxChunkCoordinate, 0)},
                          {sizeNode.integer("width", 0, maxBoardSide),
                           sizeNode.integer("height", 0, maxBoardSide)}});
    };
    if (data) {
        data->forEach("chunk", "chunks", [&](const TiledNode& chunk) { add(chunk, chunk); });
    }
    const bool isInfinite =
        layer.json() ? layer.json()->find("chunks").has_value()
                     : data && data->xml().root().child("map").attribute("infinite").as_bool();
    if (data && chunks.empty() && !isInfinite) {
        add(*data, layer);
    }
    return chunks;
}

/// Combines the settings of `node` with those inherited from `group`.
ArtLayer inheritLayerSettings(const ArtLayer& group, const TiledNode& node) {
    const auto clampOffset = [](double value) {
        return std::clamp(value, -maxArtOffset, maxArtOffset);
    };
    ArtLayer layer = group;
    layer.name = (group.name.empty() ? "" : group.name + '/') + node.text("name", "layer");
    layer.visible = group.visible && node.getBool("visible", true);
    layer.locked = group.locked || node.getBool("locked");
    layer.opacity *= std::clamp(node.number("opacity", 1), 0.0, 1.0);
    layer.offset = {clampOffset(group.offset.x + node.number("offsetx")),
                    clampOffset(group.offset.y + node.number("offsety"))};
    layer.parallax = {clampOffset(group.parallax.x * node.number("parallaxx", 1)),
                      clampOffset(group.parallax.y * node.number("parallaxy", 1))};
    if (const auto tint = readTiledColour(node, "tintcolor")) {
        const auto outer = static_cast<std::uint32_t>(group.tint.value_or(AlphaColour{~0U}));
        std::uint32_t product = 0;
        for (unsigned shift = 0; shift < 32; shift += 8) {
            product |= (((outer >> shift) & 255U) *
                        ((static_cast<std::uint32_t>(*tint) >> shift) & 255U) / 255)
                       << shift;
        }
        layer.tint = AlphaColour{product};
    }
    for (Property& property : withClass(readTiledProperties(node), node.text("class"))) {
        setProperty(layer.properties, std::move(property));
    }
    return layer;
}

class TiledReader {
public:
    TiledReader(const TiledNode& root, const ImageSizeReader& readImageSize)
        : root_(root), tilesets_(map_, readImageSize) {}

    ForeignMap read() && {
        collectLayers(root_, {}, 0);
        readBoard();
        readMapProperties();
        numbering_ = tilesets_.read(root_);
        const ObjectSpace space(map_.level, origin_,
                                root_.integer("height", 0, maxChunkCoordinate));
        TiledObjectReader objects(map_, tilesets_, numbering_, space);
        for (auto& [node, start] : layers_) {
            readLayer(node, std::move(start), space, objects);
        }
        return std::move(map_);
    }

private:
    void collectLayers(const TiledNode& parent, const ArtLayer& group, int depth) {
        if (depth > maxGroupDepth) {
            parent.fail(FormatTr::tr("is nested deeper than the limit of %1").arg(maxGroupDepth));
        }
        parent.forEach(nullptr, "layers", [&](const TiledNode& node) {
            const std::string type = getLayerType(node);
            if (type == "group") {
                const ArtLayer inner = inheritLayerSettings(group, node);
                map_.report.add(FormatTr::tr("Groups, whose settings went to their layers"),
                                inner.name);
                collectLayers(node, inner, depth + 1);
            } else if (type == "tilelayer" || type == "objectgroup" || type == "imagelayer") {
                if (layers_.size() == maxArtLayers) {
                    parent.fail(
                        FormatTr::tr("has more entries than the limit of %1").arg(maxArtLayers));
                }
                layers_.emplace_back(node, inheritLayerSettings(group, node));
            } else if (type != "properties" && type != "tileset" && type != "editorsettings") {
                map_.report.add(FormatTr::tr("Not kept"), type);
            }
        });
    }

    /// Returns the range that contains every chunk and, for a finite map, its declared size.
    [[nodiscard]] CoordRange computeCellRange() const {
        std::optional<CoordRange> range;
        const auto include = [&range](Coord first, Coord size) {
            const Coord last{first.x + size.x - 1, first.y + size.y - 1};
            range = range.value_or(CoordRange{first, last});
            range = {{std::min(range->first.x, first.x), std::min(range->first.y, first.y)},
                     {std::max(range->last.x, last.x), std::max(range->last.y, last.y)}};
        };
        const auto includeDeclaredSize = [&] {
            include({}, {root_.integer("width", 1, maxBoardSide),
                         root_.integer("height", 1, maxBoardSide)});
        };
        if (!root_.getBool("infinite")) {
            includeDeclaredSize();
        }
        qint64 bytes = 0;
        for (const auto& [node, start] : layers_) {
            for (const TileChunk& chunk :
                 getLayerType(node) == "tilelayer" ? getChunks(node) : std::vector<TileChunk>()) {
                include(chunk.first, chunk.size);
                bytes += qint64{4} * chunk.size.x * chunk.size.y;
            }
        }
        if (bytes > maxFileSize) {
            root_.fail(FormatTr::tr("its tiles would take more than the limit of 512 MiB"));
        }
        if (!range) {
            includeDeclaredSize();
        }
        return *range;
    }

    void readBoard() {
        const std::string orientation = root_.text("orientation");
        if (orientation.empty()) {
            root_.fail(FormatTr::tr("this is not a map of Tiled: it has no orientation"));
        }
        if (orientation != "orthogonal" && orientation != "isometric" &&
            orientation != "hexagonal") {
            root_.fail(
                FormatTr::tr("the orientation \"%1\" is not supported; orthogonal, isometric and "
                             "hexagonal are")
                    .arg(toText(orientation)));
        }
        const auto [first, last] = computeCellRange();
        GridShape shape{std::max(last.x - first.x + 1, 1), std::max(last.y - first.y + 1, 1)};
        if (std::max(shape.width, shape.height) > maxBoardSide) {
            root_.fail(FormatTr::tr("its chunks span more than the limit of %1 cells a side")
                           .arg(maxBoardSide));
        }
        origin_ = first;
        if (first != Coord()) {
            map_.report.add(FormatTr::tr("The cell that has become 0,0"),
                            std::to_string(first.x) + ',' + std::to_string(first.y));
        }
        if (orientation == "hexagonal") {
            const bool rows = root_.text("staggeraxis", "y") == "y";
            const bool odd = (root_.text("staggerindex", "odd") == "odd") ==
                             ((rows ? first.y : first.x) % 2 == 0);
            const std::array layouts{GridLayout::EvenColumns, GridLayout::OddColumns,
                                     GridLayout::EvenRows, GridLayout::OddRows};
            shape.layout = layouts.at((rows ? 2U : 0U) + (odd ? 1U : 0U));
        }
        map_.level = Level(shape);
        map_.level.art.grid = {
            root_.integer("tilewidth", 1, maxImageSide),
            root_.integer("tileheight", 1, maxImageSide),
            shape.isHex() ? root_.integer("hexsidelength", 0, maxImageSide, 0) : 0,
            orientation == "isometric",
            parseKeyword<DrawOrder>(root_.text("renderorder")).value_or(DrawOrder::RightDown),
            readTiledColour(root_, "backgroundcolor")};
    }

    void readMapProperties() {
        Properties properties = withClass(readTiledProperties(root_), root_.text("class"));
        if (const auto* metadata =
                std::get_if<std::string>(findProperty(properties, metadataProperty))) {
            try {
                map_.original = readMap(QByteArray::fromStdString(*metadata), root_.path());
            } catch (const UserError& cause) {
                // The line and column refer to the property's text, not to the file.
                Error error = cause.getError();
                const QString path = error.location.path;
                error.location = {.file = root_.path(),
                                  .path = QString("properties.") + metadataProperty +
                                          (path.isEmpty() ? "" : "." + path)};
                throw UserError(std::move(error));
            }
            std::erase_if(properties,
                          [](const Property& each) { return each.name == metadataProperty; });
        }
        map_.level.settings.properties = std::move(properties);
        if (root_.number("parallaxoriginx") != 0 || root_.number("parallaxoriginy") != 0) {
            map_.report.add(FormatTr::tr("Not kept"), "parallaxorigin");
        }
    }

    void readLayer(const TiledNode& node, ArtLayer start, const ObjectSpace& space,
                   TiledObjectReader& objects) {
        const std::string type = getLayerType(node);
        for (const char* part : {"repeatx", "repeaty", "mode"}) {
            if (node.has(part)) {
                map_.report.add(FormatTr::tr("Not kept"), start.name + '/' + part);
            }
        }
        Art& art = map_.level.art;
        if (type == "tilelayer") {
            ArtLayer& layer = art.addLayer(std::move(start), map_.level.terrain.size());
            for (const TileChunk& chunk : getChunks(node)) {
                readChunk(chunk, layer.tiles);
            }
        } else if (type == "imagelayer") {
            start.kind = LayerKind::Image;
            start.image = readTiledImage(node).file;
            const Vec offset =
                toVec(start.offset) + space.getShift() + Vec{node.number("x"), node.number("y")};
            start.offset = {std::clamp(offset.x, -maxArtOffset, maxArtOffset),
                            std::clamp(offset.y, -maxArtOffset, maxArtOffset)};
            if (start.image.path.empty()) {
                map_.report.add(FormatTr::tr("Not kept"), start.name);
            } else {
                art.addLayer(std::move(start), 0);
            }
        } else if (!map_.original || getExportRole(start.properties) != derivedRole) {
            start.kind = LayerKind::Decals;
            ArtLayer& layer = art.addLayer(std::move(start), 0);
            objects.read(node, layer);
            if (layer.decals->empty() &&
                (layer.properties.empty() || getExportRole(layer.properties) == objectsRole)) {
                art.layers.pop_back();
            }
        }
    }

    void readChunk(const TileChunk& chunk, SharedArray<TileRef>& tiles) {
        const auto width = static_cast<std::size_t>(chunk.size.x);
        const std::vector<std::uint32_t> gids = readGids(
            chunk.dataNode, chunk.encodingNode, width * static_cast<std::size_t>(chunk.size.y));
        // A direct-mapped cache, since maps repeat few gids.
        std::array<std::pair<std::uint32_t, TileRef>, 1024> tileCache{};
        auto number = gids.begin();
        for (int y = 0; y < chunk.size.y; ++y) {
            throwIfCancelled();
            const std::size_t first = indexOf(map_.level.grid()->cellAt(
                {chunk.first.x - origin_.x, chunk.first.y - origin_.y + y}));
            for (std::size_t x = 0; x < width;) {
                const std::span<TileRef> piece = tiles.editContiguous(first + x, width - x);
                for (TileRef& tile : piece) {
                    auto& entry = tileCache[*number % tileCache.size()];
                    if (entry.first != *number) {
                        entry = {*number,
                                 tilesets_.resolveGid(*number, numbering_, chunk.dataNode)};
                    }
                    tile = entry.second;
                    ++number;
                }
                x += piece.size();
            }
        }
    }

    TiledNode root_;
    ForeignMap map_;
    TiledTilesets tilesets_;
    TiledTilesets::Numbering numbering_;
    std::vector<std::pair<TiledNode, ArtLayer>> layers_;
    Coord origin_;
};

} // namespace

bool isTiledJson(const QByteArray& bytes) {
    return bytes.contains("\"orientation\"") && bytes.contains("\"tilewidth\"") &&
           bytes.contains("\"layers\"");
}

ForeignMap readTiled(const QString& path, const ImageSizeReader& readImageSize) {
    ForeignMap map = TiledReader(TiledFile(path).root(), readImageSize).read();
    if (map.original) {
        restoreExportedLevel(map);
    }
    return map;
}

} // namespace hedgerow
