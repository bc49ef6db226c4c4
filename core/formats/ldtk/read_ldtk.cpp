#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/formats/hedge/values.h"
#include "core/formats/ldtk/ldtk_project.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

constexpr int maxPixelCoordinate = 100'000'000;

Vec readVec(JsonNode node) {
    return {node.item(0).number(-maxPixelCoordinate, maxPixelCoordinate),
            node.item(1).number(-maxPixelCoordinate, maxPixelCoordinate)};
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const LdtkProject& project, JsonNode level) : project_(project), level_(level) {
        level["layerInstances"].forEachItem([this](JsonNode layer) { layers_.push_back(layer); });
        std::ranges::reverse(layers_); // LDtk lists the top one first.
    }

    ForeignMap read() && {
        readBoard();
        for (const JsonNode layer : layers_) {
            if (layer["__type"].text() == "IntGrid") {
                readValues(layer);
            }
            readTiles(layer);
            layer["entityInstances"].forEachItem(
                [&](JsonNode entity) { readEntity(entity, layer); });
        }
        return std::move(map_);
    }

private:
    static int getGridSize(JsonNode layer) { return layer["__gridSize"].integer(1, maxImageSide); }
    static Vec getOffset(JsonNode layer) {
        return {layer["__pxTotalOffsetX"].number(-maxPixelCoordinate, maxPixelCoordinate),
                layer["__pxTotalOffsetY"].number(-maxPixelCoordinate, maxPixelCoordinate)};
    }

    void readBoard() {
        // The cell size is the most frequent among IntGrid layers, and then among all layers.
        std::map<int, std::pair<int, int>> votes{
            {project_.root()["defaultGridSize"].integer(1, maxImageSide), {}}};
        for (const JsonNode layer : layers_) {
            votes[getGridSize(layer)].first += layer["__type"].text() == "IntGrid" ? 1 : 0;
            ++votes[getGridSize(layer)].second;
        }
        cellSize_ = std::ranges::max_element(votes, {}, [](const auto& each) {
                        return each.second;
                    })->first;
        const auto cells = [this](JsonNode pixels) {
            return (pixels.integer(1, maxBoardSide * cellSize_) + cellSize_ - 1) / cellSize_;
        };
        shape_ = {cells(level_["pxWid"]), cells(level_["pxHei"])};
        Level& level = map_.level = Level(shape_);
        level.art.grid = {.cellWidth = cellSize_,
                          .cellHeight = cellSize_,
                          .background = readAlphaColour(level_["__bgColor"])};
        level.settings.properties = project_.readFields(level_, map_.report);
        for (const char* name : {"identifier", "iid", "worldX", "worldY", "worldDepth"}) {
            if (const auto value = findNonNull(level_, name);
                value && !findProperty(level.settings.properties, name)) {
                level.settings.properties.push_back(
                    {name, value->isText() ? PropertyValue(std::string(value->text()))
                                           : value->integer()});
            }
        }
        const auto image = findNonNull(level_, "bgRelPath");
        if (const auto placement = findNonNull(level_, "__bgPos");
            image && !image->text().empty() && placement) {
            const Vec scale = readVec((*placement)["scale"]);
            const Vec corner =
                readVec((*placement)["topLeftPx"]) - (readVec((*placement)["cropRect"]) * scale.x);
            const ImageFile file{project_.resolveProjectPath(*image)};
            addLayer({.name = "background",
                      .kind = LayerKind::Image,
                      .offset = {std::clamp(corner.x, -maxArtOffset, maxArtOffset),
                                 std::clamp(corner.y, -maxArtOffset, maxArtOffset)},
                      .image = file,
                      .scale = std::clamp(scale.x, 1e-6, 1e6)});
            if (const auto mode = findNonNull(level_, "bgPos");
                mode && mode->text() != "Unscaled" && mode->text() != "Contain") {
                map_.report.add(FormatTr::tr("Not kept"), "bgPos");
            }
        }
    }

    LayerKey addLayer(ArtLayer layer) {
        if (map_.level.art.layers.size() == maxArtLayers) {
            level_["layerInstances"].fail(
                FormatTr::tr("has more entries than the limit of %1").arg(maxArtLayers));
        }
        return map_.level.art.addLayer(std::move(layer), shape_.cellLimit()).key;
    }

    void readValues(JsonNode layer) {
        IntGridLayer grid{std::string(layer["__identifier"].text())};
        const JsonNode definition = project_.getDefinition("layers", layer["layerDefUid"]);
        definition["intGridValues"].forEachItem([&](JsonNode each) {
            const auto name = findNonNull(each, "identifier");
            grid.entries[each["value"].integer(1, maxPixelCoordinate)] = {
                std::string(name ? name->text() : ""), readColour(each["color"])};
        });
        const int width = layer["__cWid"].integer(0, maxPixelCoordinate);
        const int height = layer["__cHei"].integer(0, maxPixelCoordinate);
        std::vector<int> values;
        layer["intGridCsv"].forEachItem(
            [&](JsonNode each) { values.push_back(each.integer(0, maxPixelCoordinate)); });
        if (const std::int64_t expectedCount = std::int64_t{width} * height;
            std::ssize(values) != expectedCount) {
            layer["intGridCsv"].fail(
                FormatTr::tr("holds %1 of the %2 tiles that its size calls for")
                    .arg(values.size())
                    .arg(expectedCount));
        }
        const int size = getGridSize(layer);
        const Vec offset = getOffset(layer);
        if ((size != cellSize_ || offset != Vec()) &&
            std::ranges::any_of(values, [](int value) { return value != 0; })) {
            map_.report.add(FormatTr::tr("Layers on another grid, read at the middle of each cell"),
                            grid.name);
        }
        grid.values.resize(shape_.cellLimit());
        for (int y = 0; y < shape_.height; ++y) {
            throwIfCancelled();
            for (int x = 0; x < shape_.width; ++x) {
                const Vec at = ((Vec{x + 0.5, y + 0.5} * cellSize_) - offset) * (1.0 / size);
                if (at.x >= 0 && at.y >= 0 && at.x < width && at.y < height) {
                    const int value =
                        values[(static_cast<std::size_t>(at.y) * static_cast<std::size_t>(width)) +
                               static_cast<std::size_t>(at.x)];
                    grid.values[indexOf(shape_.cellAt({x, y}))] = value;
                    grid.entries.try_emplace(value);
                }
            }
        }
        grid.entries.erase(0);
        map_.grids.push_back(std::move(grid));
    }

    TilesetKey findOrAddTileset(JsonNode uid) {
        TilesetKey& key = tilesets_[uid.integer()];
        if (key == TilesetKey::None) {
            const Tileset tileset = project_.tileset(uid);
            if (tileset.isCollection()) {
                map_.report.add(FormatTr::tr("Not kept"), tileset.name + "/image");
            }
            key = map_.level.art.addTileset(tileset);
        }
        if (key == TilesetKey::None) {
            uid.fail(FormatTr::tr("has more entries than the limit of %1").arg(maxTilesets));
        }
        return key;
    }

    /// Stacked and translucent tiles go to additional layers. Unaligned tiles become decals above
    /// those.
    void readTiles(JsonNode layer) {
        const auto uid = findNonNull(layer, "__tilesetDefUid");
        if (!uid) {
            return;
        }
        const TilesetKey key = findOrAddTileset(*uid);
        const Tileset tileset = map_.level.art.tilesets[key];
        const JsonNode definition = project_.getDefinition("layers", layer["layerDefUid"]);
        const ArtLayer baseLayer{.name = std::string(layer["__identifier"].text()),
                                 .visible = layer["visible"].boolean(),
                                 .opacity = layer["__opacity"].number(0, 1),
                                 .offset = {getOffset(layer).x, getOffset(layer).y},
                                 .parallax = {1 - definition["parallaxFactorX"].number(-1e3, 1e3),
                                              1 - definition["parallaxFactorY"].number(-1e3, 1e3)}};
        std::vector<LayerKey> stack{addLayer(baseLayer)};
        std::map<double, std::vector<Decal>, std::greater<>> decals; // By opacity.
        std::set<std::pair<int, int>> underDecals;
        const auto readTile = [&](JsonNode node) {
            throwIfCancelled();
            const auto flips = static_cast<unsigned>(node["f"].integer(0, 3));
            const TileRef tile = makeTileRef(key, node["t"].integer(0, tileset.count - 1),
                                             ((flips & 1U) != 0 ? tileFlag::mirrorX : 0) |
                                                 ((flips & 2U) != 0 ? tileFlag::mirrorY : 0));
            ArtLayer blendedLayer = baseLayer;
            if (const auto alpha = findNonNull(node, "a")) {
                blendedLayer.opacity *= alpha->number(0, 1);
            }
            const Vec corner = readVec(node["px"]);
            const double size = tileset.tileWidth;
            const auto cellOf = [this](double pixel) {
                return static_cast<int>(std::floor(pixel / cellSize_));
            };
            const Coord at{cellOf(corner.x), cellOf(corner.y)};
            if (size == cellSize_ && Vec{1.0 * at.x, 1.0 * at.y} * cellSize_ == corner &&
                shape_.contains(at) && !underDecals.contains({at.x, at.y})) {
                stackTile(stack, blendedLayer, shape_.cellAt(at), tile);
                return;
            }
            decals[blendedLayer.opacity].push_back({tile, {corner.x, corner.y + size}, size, size});
            for (int y = std::max(at.y, 0);
                 y <= std::min(cellOf(corner.y + size - 1), shape_.height); ++y) {
                for (int x = std::max(at.x, 0);
                     x <= std::min(cellOf(corner.x + size - 1), shape_.width); ++x) {
                    underDecals.emplace(x, y);
                }
            }
        };
        layer["autoLayerTiles"].forEachItem(readTile);
        layer["gridTiles"].forEachItem(readTile);
        for (auto& [opacity, layerDecals] : decals) {
            ArtLayer decalLayer = baseLayer;
            decalLayer.kind = LayerKind::Decals;
            decalLayer.opacity = opacity;
            decalLayer.decals.edit() = std::move(layerDecals);
            addLayer(std::move(decalLayer));
        }
        if (const auto rules = findNonNull(definition, "autoRuleGroups");
            rules && rules->size() > 0) {
            map_.report.add(
                FormatTr::tr("Layers whose tiles are kept without the rules that placed them"),
                baseLayer.name);
        }
    }

    void stackTile(std::vector<LayerKey>& stack, const ArtLayer& baseLayer, Cell cell,
                   TileRef tile) {
        Art& art = map_.level.art;
        const auto top = std::ranges::find_if(stack.rbegin(), stack.rend(), [&](LayerKey key) {
            return art.find(key)->tiles[indexOf(cell)] != TileRef::None;
        });
        auto target = std::find_if(top.base(), stack.end(), [&](LayerKey key) {
            return art.find(key)->opacity == baseLayer.opacity;
        });
        if (target == stack.end()) {
            target = stack.insert(stack.end(), addLayer(baseLayer));
        }
        art.find(*target)->tiles.edit(indexOf(cell)) = tile;
    }

    void readEntity(JsonNode entity, JsonNode layer) {
        throwIfCancelled();
        const Vec size{entity["width"].number(0, maxPixelCoordinate),
                       entity["height"].number(0, maxPixelCoordinate)};
        const Vec pivot = readVec(entity["__pivot"]);
        const Vec corner =
            readVec(entity["px"]) + getOffset(layer) - Vec{pivot.x * size.x, pivot.y * size.y};
        ForeignObject object{.id = std::string(entity["iid"].text()),
                             .kind = std::string(entity["__identifier"].text()),
                             .layer = std::string(layer["__identifier"].text()),
                             .shape = ObjectShape::Sprite,
                             .properties = project_.readFields(entity, map_.report)};
        for (const Vec each : {Vec(), Vec{size.x, 0}, size, Vec{0, size.y}}) {
            object.corners.push_back((corner + each) * (1.0 / cellSize_));
        }
        const JsonNode definition = project_.getDefinition("entities", entity["defUid"]);
        for (const char* side : {"width", "height"}) {
            if (entity[side].number() != definition[side].number() &&
                !findProperty(object.properties, side)) {
                object.properties.push_back({side, entity[side].integer()});
            }
        }
        if (const auto rect = findNonNull(entity, "__tile")) {
            const auto image =
                findNonNull(project_.getDefinition("tilesets", (*rect)["tilesetUid"]), "relPath");
            if (image && !image->text().empty()) {
                const ImageFile file{project_.resolveProjectPath(*image)};
                object.sprite = {file, (*rect)["x"].integer(0, maxImageSide),
                                 (*rect)["y"].integer(0, maxImageSide),
                                 (*rect)["w"].integer(1, maxImageSide),
                                 (*rect)["h"].integer(1, maxImageSide)};
            }
        }
        map_.objects.push_back(std::move(object));
    }

    const LdtkProject& project_;
    JsonNode level_;
    std::vector<JsonNode> layers_;
    ForeignMap map_;
    int cellSize_ = 1;
    GridShape shape_;
    std::map<std::int64_t, TilesetKey> tilesets_;
};

bool isLevelFile(const QString& path) {
    return path.endsWith(".ldtkl", Qt::CaseInsensitive);
}

} // namespace

QStringList listLdtkLevels(const QString& path) {
    QStringList names;
    if (!isLevelFile(path)) {
        for (const LdtkProject project(path); const auto& [name, level] : project.getLevels()) {
            names << name;
        }
    }
    return names;
}

ForeignMap readLdtk(const QString& path, const QString& levelName) {
    const auto readLevelFile = [](const LdtkProject& project, const QString& file) {
        ForeignMap map = LdtkLevelReader(project, JsonDocument(readFile(file), file).root()).read();
        map.files = {project.root().source(), file};
        return map;
    };
    if (isLevelFile(path)) {
        // The levels of `World.ldtk` are in the directory `World`.
        return readLevelFile(LdtkProject(QFileInfo(path).absolutePath() + ".ldtk"), path);
    }
    const LdtkProject project(path);
    const auto levels = project.getLevels();
    const auto selected =
        levelName.isEmpty()
            ? levels.begin()
            : std::ranges::find(levels, levelName, [](const auto& each) { return each.first; });
    if (selected == levels.end()) {
        throw UserError(Error{ErrorCode::NotFound,
                              FormatTr::tr("has no level \"%1\". Its levels are: %2.")
                                  .arg(levelName, listLdtkLevels(path).join(", ")),
                              {path}});
    }
    const auto file = findNonNull(selected->second, "externalRelPath");
    ForeignMap map =
        file ? readLevelFile(project, toText(project.resolveProjectPath(*file).absolute))
             : LdtkLevelReader(project, selected->second).read();
    for (std::size_t i = 1; levelName.isEmpty() && i < levels.size(); ++i) {
        map.report.add(FormatTr::tr("Other levels, which --level chooses"),
                       levels[i].first.toStdString());
    }
    return map;
}

} // namespace hedgerow
