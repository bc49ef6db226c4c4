#include "core/formats/tiled/write_tiled.h"

#include "core/formats/common/decimals.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/tiled/round_trip.h"
#include "core/formats/tiled/tiled_objects.h"

namespace hedgerow {

namespace {

/// Returns the grid and art to export. A Voronoi board gets a square grid.
Level makeExportedBoard(const Level& level, const TerrainAtlas& atlas) {
    Level board;
    if (level.grid()) {
        board.settings.board = level.settings.board;
        board.art = level.art;
    } else {
        const auto cells = [scale = getVoronoiScale(level)](std::int64_t thousandths) {
            return static_cast<int>(std::ceil(static_cast<double>(thousandths) / 1000 * scale));
        };
        board.settings.board =
            GridShape{cells(level.bounds().width()), cells(level.bounds().height())};
    }
    board.art.grid = atlas.grid;
    return board;
}

class TiledWriter {
public:
    TiledWriter(const CompiledLevel& compiled, TiledOutput& out, const QString& path,
                const ImageSizeReader& readImageSize)
        : level_(compiled.level()), out_(out), path_(path), readImageSize_(readImageSize),
          atlas_(level_), board_(makeExportedBoard(level_, atlas_)), shape_(*board_.grid()),
          space_(board_, {}, shape_.height), numbers_(board_.art), exportedObjects_(compiled),
          derived_(makeDerivedObjects(compiled)),
          nextObjectId_(std::ssize(exportedObjects_.getEntries()) + 1) {
        for (const auto& [key, tileset] : board_.art.tilesets) {
            firstAtlasGid_ = numbers_.getFirstNumber(key) +
                             static_cast<std::uint32_t>(std::max(tileset.count, 1));
        }
        for (const auto& entry : exportedObjects_.getEntries()) {
            groups_[entry.object.layer].push_back(&entry.object);
        }
        for (ForeignObject& object : derived_) {
            object.id = std::to_string(nextObjectId_++);
            object.properties = exportedObjects_.toTiledProperties(std::move(object.properties));
            groups_[object.layer].push_back(&object);
        }
    }

    void write() {
        out_.writeElement("map", "map", [this] {
            writeHeader();
            const QByteArray builtIn =
                JsonDocument(writeMapWithoutRows(level_, path_), path_).root().json().c_str();
            out_.writeProperties(ExportedObjects::mergeProperties(
                {{metadataProperty, builtIn.toStdString()}},
                exportedObjects_.toTiledProperties(level_.settings.properties)));
            out_.writeList("tilesets", false, [this] {
                for (const auto& [key, tileset] : board_.art.tilesets) {
                    writeTileset(tileset, numbers_.getFirstNumber(key));
                }
                if (!atlas_.tiles.empty()) {
                    writeTileset(makeAtlasTileset(), firstAtlasGid_);
                }
            });
            out_.writeList("layers", false, [this] { writeLayers(); });
        });
    }

private:
    void writeInteger(const char* name, std::int64_t value) { out_.writeAttribute(name, value); }
    void writeString(const char* name, std::string_view value) {
        out_.writeAttribute(name, std::string(value));
    }

    void writeHeader() {
        const ArtGrid& grid = atlas_.grid;
        writeString("version", "1.8");
        writeString("orientation", shape_.isHex() ? "hexagonal"
                                                  : std::array{"orthogonal", "isometric"}.at(
                                                        grid.isometric ? 1 : 0));
        writeString("renderorder", getKeyword(grid.order));
        writeInteger("width", shape_.width);
        writeInteger("height", shape_.height);
        writeInteger("tilewidth", grid.cellWidth);
        writeInteger("tileheight", grid.cellHeight);
        out_.writeAttribute("infinite", false);
        if (shape_.isHex()) {
            writeInteger("hexsidelength", grid.hexSide);
            writeString("staggeraxis", shape_.shiftsRows() ? "y" : "x");
            writeString("staggerindex", shape_.isShifted({}) ? "even" : "odd");
        }
        if (grid.background) {
            writeString("backgroundcolor", formatColour(*grid.background));
        }
        std::int64_t objects = nextObjectId_;
        for (const ArtLayer& layer : board_.art.layers) {
            objects += std::ssize(*layer.decals);
        }
        writeInteger("nextlayerid", std::ssize(board_.art.layers) + std::ssize(groups_) + 3);
        writeInteger("nextobjectid", objects);
    }

    [[nodiscard]] Tileset makeAtlasTileset() const {
        const ImageFile file{resolvePath({}, TerrainAtlas::getImagePath(path_).toStdString())};
        Tileset tileset{.name = "hedgerow-terrain",
                        .image = file,
                        .tileWidth = atlas_.grid.cellWidth,
                        .tileHeight = atlas_.grid.cellHeight,
                        .columns = TerrainAtlas::columns,
                        .properties = {{metadataProperty, std::string(terrainRole)}}};
        for (const TerrainAtlas::Entry& entry : atlas_.tiles) {
            TileInfo& info = tileset.tiles[tileset.count++];
            info.terrain = entry.terrain;
            if (const Terrain* terrain = level_.tables.terrains.find(entry.terrain)) {
                info.properties = ExportedObjects::mergeProperties(
                    {{"passable", terrain->cost.has_value()},
                     {"cost", terrain->cost.value_or(Cost()).value()}},
                    terrain->properties);
            } else {
                info.properties = {{"height", std::int64_t{entry.height}}};
            }
        }
        tileset.count = atlas_.getImageSize().height() / tileset.tileHeight * tileset.columns;
        return tileset;
    }

    void writeTileset(const Tileset& tileset, std::uint32_t first) {
        out_.writeElement("tileset", "", [&] {
            writeInteger("firstgid", first);
            writeString("name", tileset.name);
            writeInteger("tilewidth", tileset.tileWidth);
            writeInteger("tileheight", tileset.tileHeight);
            writeInteger("spacing", tileset.spacing);
            writeInteger("margin", tileset.margin);
            writeInteger("tilecount",
                         tileset.isCollection() ? std::ssize(tileset.tiles) : tileset.count);
            writeInteger("columns", tileset.isCollection() ? 0 : tileset.columns);
            if (tileset.offset != ArtOffset()) {
                out_.writeMember("tileoffset", [&] {
                    writeInteger("x", std::llround(tileset.offset.x));
                    writeInteger("y", std::llround(tileset.offset.y));
                });
            }
            out_.writeProperties(exportedObjects_.toTiledProperties(tileset.properties));
            if (!tileset.isCollection()) {
                out_.writeImage(tileset.image, first == firstAtlasGid_
                                                   ? atlas_.getImageSize()
                                                   : readImageSize_(tileset.image.path));
            }
            out_.writeList("tiles", false, [&] {
                for (const auto& tile : tileset.tiles) {
                    out_.writeElement("tile", "", [&] { writeTile(tile.first, tile.second); });
                }
            });
        });
    }

    void writeTile(int id, const TileInfo& info) {
        writeInteger("id", id);
        Properties properties = exportedObjects_.toTiledProperties(info.properties);
        if (const auto* kind = std::get_if<std::string>(findProperty(properties, "class"));
            kind && !kind->empty()) {
            writeString("type", *kind);
            std::erase_if(properties, [](const Property& each) { return each.name == "class"; });
        }
        QSize size = info.image ? readImageSize_(info.image->file.path) : QSize();
        if (const auto& part = info.image;
            part && (part->x != 0 || part->y != 0 || size != QSize(part->width, part->height))) {
            writeInteger("x", part->x);
            writeInteger("y", part->y);
            writeInteger("width", part->width);
            writeInteger("height", part->height);
        }
        Properties implied;
        if (const Terrain* terrain = level_.tables.terrains.find(info.terrain)) {
            implied.push_back({"terrain", terrain->name});
        }
        out_.writeProperties(ExportedObjects::mergeProperties(implied, properties));
        if (info.image) {
            out_.writeImage(info.image->file, size);
        }
        if (!info.animation.empty()) {
            out_.writeList("animation", true, [&] {
                for (const AnimationFrame frame : info.animation) {
                    out_.writeElement("frame", "", [&] {
                        writeInteger("tileid", frame.tile);
                        writeInteger("duration", frame.milliseconds);
                    });
                }
            });
        }
    }

    /// The layer's name is made unique among the art layers.
    [[nodiscard]] ArtLayer makeGeneratedLayer(const std::string& name,
                                              std::string_view role) const {
        Art art = board_.art;
        return art.addLayer({.name = name, .properties = {{metadataProperty, std::string(role)}}},
                            0);
    }

    void writeLayers() {
        if (!atlas_.tiles.empty()) {
            writeTiles(
                makeGeneratedLayer("Terrain", terrainRole),
                [&, terrain = level_.terrain.view()](Coord at, std::size_t cell) {
                    const auto& art = level_.tables.terrains[terrain[cell]].art;
                    const Coord position = art ? getEdgeTile(level_, at, art->edges) : Coord();
                    return firstAtlasGid_ +
                           static_cast<std::uint32_t>(
                               atlas_.firstTileByTerrain[indexOf(terrain[cell])] +
                               (art ? (position.y * getBlockSize(art->edges).x) + position.x : 0));
                });
        }
        if (atlas_.firstHeightTile > 0) {
            ArtLayer layer = makeGeneratedLayer("Heights", heightsRole);
            layer.visible = board_.art.tilesets.empty();
            writeTiles(layer, [&, heights = level_.heights.view()](Coord, std::size_t cell) {
                return heights[cell] == Height::Ground
                           ? 0
                           : firstAtlasGid_ +
                                 static_cast<std::uint32_t>(atlas_.firstHeightTile +
                                                            levelOf(heights[cell]) - 1);
            });
        }
        std::ranges::for_each(board_.art.layers,
                              [this](const ArtLayer& layer) { writeArtLayer(layer); });
        for (const auto& [name, objects] : groups_) {
            const bool isDerived = name == "Cells" || name == "Enclosures" || name == "Links";
            writeGroup(makeGeneratedLayer(name, isDerived ? derivedRole : objectsRole),
                       [this, &all = objects] {
                           for (const ForeignObject* object : all) {
                               out_.writeElement("object", "", [&] { writeObject(*object); });
                           }
                       });
        }
    }

    void writeArtLayer(const ArtLayer& layer) {
        if (layer.kind == LayerKind::Tiles) {
            writeTiles(layer, [this, tiles = layer.tiles.view()](Coord, std::size_t cell) {
                return numbers_.getNumber(tiles[cell]);
            });
        } else if (layer.kind == LayerKind::Image) {
            out_.writeElement("imagelayer", "imagelayer", [&] {
                writeLayerStart(layer);
                out_.writeImage(layer.image, readImageSize_(layer.image.path));
            });
        } else if (layer.kind == LayerKind::Decals) {
            writeGroup(layer, [&] {
                for (const Decal& decal : *layer.decals) {
                    out_.writeElement("object", "", [&] { writeDecal(decal); });
                }
            });
        }
    }

    void writeLayerStart(const ArtLayer& layer) {
        writeInteger("id", nextLayerId_++);
        writeString("name", layer.name);
        out_.writeJsonAttribute("x", 0.0);
        out_.writeJsonAttribute("y", 0.0);
        out_.writeAttribute("visible", layer.visible);
        out_.writeAttribute("opacity", layer.opacity);
        if (layer.locked) {
            out_.writeAttribute("locked", true);
        }
        if (layer.offset != ArtOffset()) {
            out_.writeAttribute("offsetx", layer.offset.x);
            out_.writeAttribute("offsety", layer.offset.y);
        }
        if (layer.parallax != ArtLayer().parallax) {
            out_.writeAttribute("parallaxx", layer.parallax.x);
            out_.writeAttribute("parallaxy", layer.parallax.y);
        }
        if (layer.tint) {
            writeString("tintcolor", formatColour(*layer.tint));
        }
        out_.writeProperties(exportedObjects_.toTiledProperties(layer.properties));
    }

    void writeTiles(const ArtLayer& layer, auto getGid) {
        out_.writeElement("layer", "tilelayer", [&] {
            writeInteger("width", shape_.width);
            writeInteger("height", shape_.height);
            writeLayerStart(layer);
            out_.writeTileData({shape_.width, shape_.height},
                               [&](int y, std::span<std::uint32_t> row) {
                                   const std::size_t first = indexOf(shape_.cellAt({0, y}));
                                   for (std::size_t x = 0; x < row.size(); ++x) {
                                       row[x] = getGid(Coord{static_cast<int>(x), y}, first + x);
                                   }
                               });
        });
    }

    void writeGroup(const ArtLayer& layer, const TiledOutput::ContentWriter& writeObjects) {
        out_.writeElement("objectgroup", "objectgroup", [&] {
            writeString("draworder", "index");
            writeLayerStart(layer);
            out_.writeList("objects", false, writeObjects);
        });
    }

    void writeObjectStart(std::int64_t id, const ForeignObject& object, Vec position) {
        writeInteger("id", id);
        writeString("name", object.name);
        writeString("type", object.kind);
        out_.writeAttribute("x", roundTo(position.x, 6));
        out_.writeAttribute("y", roundTo(position.y, 6));
        out_.writeJsonAttribute("visible", true);
    }

    void writeDecal(const Decal& decal) {
        const Vec anchor =
            toVec(decal.at) +
            rotateVector({atlas_.grid.isometric ? decal.width / 2 : 0, 0}, decal.degrees);
        writeObjectStart(nextObjectId_++, {}, space_.fromArt(anchor));
        writeInteger("gid", numbers_.getNumber(decal.tile));
        out_.writeAttribute("width", decal.width);
        out_.writeAttribute("height", decal.height);
        out_.writeAttribute("rotation", decal.degrees);
    }

    void writeObject(const ForeignObject& object) {
        const auto toObjectSpace = [this](Vec at) {
            const Vec onGrid =
                level_.grid() ? at : (at - toVec(level_.bounds().min)) * getVoronoiScale(level_);
            return space_.fromArt(space_.art().toArt(onGrid));
        };
        const Vec first = toObjectSpace(object.corners.front());
        writeObjectStart(std::stoll(object.id), object, first);
        for (const char* name : {"width", "height", "rotation"}) {
            out_.writeJsonAttribute(name, 0.0);
        }
        out_.writeProperties(object.properties);
        if (object.shape == ObjectShape::Point) {
            out_.writePoint();
            return;
        }
        Ring offsets;
        for (const Vec corner : object.corners) {
            const Vec offset = toObjectSpace(corner) - first;
            offsets.push_back({roundTo(offset.x, 6), roundTo(offset.y, 6)});
        }
        out_.writeCorners(object.shape == ObjectShape::Line ? "polyline" : "polygon", offsets);
    }

    const Level& level_;
    TiledOutput& out_;
    const QString& path_;
    const ImageSizeReader& readImageSize_;
    TerrainAtlas atlas_;
    Level board_;
    GridShape shape_;
    ObjectSpace space_;
    TileNumbers numbers_;
    ExportedObjects exportedObjects_;
    std::vector<ForeignObject> derived_;
    std::map<std::string, std::vector<const ForeignObject*>> groups_;
    std::uint32_t firstAtlasGid_ = 1;
    std::int64_t nextObjectId_;
    std::int64_t nextLayerId_ = 1;
};

} // namespace

QByteArray writeTiled(const CompiledLevel& compiled, TiledSyntax syntax, const QString& path,
                      const ImageSizeReader& readImageSize) {
    const std::unique_ptr<TiledOutput> out = TiledOutput::make(syntax, path);
    TiledWriter(compiled, *out, path, readImageSize).write();
    return out->finish();
}

} // namespace hedgerow
