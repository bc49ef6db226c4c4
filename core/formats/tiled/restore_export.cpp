#include "core/base/text.h"
#include "core/formats/common/property_text.h"
#include "core/formats/tiled/round_trip.h"
#include "core/operations/objects.h"

namespace hedgerow {

namespace {

/// Tiled sorts properties by name.
bool areEquivalent(const Properties& a, const Properties& b) {
    return a.size() == b.size() && std::ranges::all_of(a, [&b](const Property& property) {
               const PropertyValue* other = findProperty(b, property.name);
               return other && (*other == property.value ||
                                formatPropertyValue(*other) == formatPropertyValue(property.value));
           });
}

class ExportRestorer {
public:
    explicit ExportRestorer(ForeignMap& map)
        : map_(map), imported_(map.level), original_(*map.original),
          exportedObjects_(CompiledLevel(original_)) {}

    void run() {
        const bool sameBoard =
            !original_.grid() || original_.settings.board == imported_.settings.board;
        level_ = sameBoard ? original_ : Level(imported_.settings.board, original_.tables);
        level_.imports = original_.imports;
        level_.settings.properties =
            restoreProperties(imported_.settings.properties, original_.settings.properties);
        if (original_.grid()) {
            level_.art = imported_.art;
            readTerrainLayers();
            restoreArt();
        } else {
            convertToVoronoiCoordinates();
        }
        if (sameBoard) {
            removeUnchangedObjects();
        } else {
            map_.report.add(FormatTr::tr("Not kept, since the size of the map has changed"),
                            "links, pens, cellProperties, expectations, waivers");
        }
        map_.level = std::move(level_);
    }

private:
    [[nodiscard]] Properties restoreProperties(const Properties& read,
                                               const Properties& old) const {
        return areEquivalent(read, exportedObjects_.toTiledProperties(old))
                   ? old
                   : restorePropertyTypes(read, old);
    }

    void convertToVoronoiCoordinates() {
        const Vec corner = toVec(original_.bounds().min);
        for (ForeignObject& object : map_.objects) {
            object.decalLayer = LayerKey::None;
            for (Vec& at : object.corners) {
                at = corner + (at * (1 / getVoronoiScale(original_)));
            }
        }
        for (const ArtLayer& layer : imported_.art.layers) {
            map_.report.add(FormatTr::tr("Not kept"), layer.name);
        }
    }

    /// Reads the terrain and height layers that the export generated, and removes them from the
    /// art.
    void readTerrainLayers() {
        Art& art = level_.art;
        const TilesetKey key = art.tilesets.findKey(
            [](const Tileset& each) { return getExportRole(each.properties) == terrainRole; });
        if (key == TilesetKey::None) {
            return;
        }
        const Tileset& tileset = art.tilesets[key];
        std::vector<TerrainKey> terrains(static_cast<std::size_t>(tileset.count));
        std::vector<Height> heights(terrains.size());
        for (const auto& [id, info] : tileset.tiles) {
            if (const auto* name =
                    std::get_if<std::string>(findProperty(info.properties, "terrain"))) {
                terrains[static_cast<std::size_t>(id)] =
                    findKeyByName(level_.tables.terrains, *name);
            }
            if (const auto* height =
                    std::get_if<std::int64_t>(findProperty(info.properties, "height"))) {
                heights[static_cast<std::size_t>(id)] =
                    static_cast<Height>(std::clamp<std::int64_t>(*height, 0, maxHeight));
            }
        }
        for (const ArtLayer& layer : art.layers) {
            if (getExportRole(layer.properties) == terrainRole) {
                readPlane(layer, key, terrains, level_.terrain);
            } else if (getExportRole(layer.properties) == heightsRole) {
                readPlane(layer, key, heights, level_.heights);
            }
        }
        std::erase_if(art.layers, [](const ArtLayer& layer) {
            return getExportRole(layer.properties) == terrainRole ||
                   getExportRole(layer.properties) == heightsRole;
        });
        if (!std::ranges::any_of(
                art.layers, [key](const ArtLayer& layer) { return usesTileset(layer, key); })) {
            art.tilesets.exchange(key, std::nullopt);
        } else {
            art.tilesets.edit(key).properties.clear();
        }
    }

    static bool usesTileset(const ArtLayer& layer, TilesetKey key) {
        const auto tiles = layer.tiles.view();
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            if (getTilesetKey(tiles[i]) == key) {
                return true;
            }
        }
        return std::ranges::any_of(
            *layer.decals, [key](const Decal& decal) { return getTilesetKey(decal.tile) == key; });
    }

    template <class Value>
    void readPlane(const ArtLayer& layer, TilesetKey key, const std::vector<Value>& valueByTile,
                   SharedArray<Value>& plane) {
        const auto tiles = layer.tiles.view();
        bool hasForeignTiles = false;
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            const Value tileValue = getTilesetKey(tiles[i]) == key
                                        ? valueByTile[static_cast<std::size_t>(getTileId(tiles[i]))]
                                        : Value{};
            if (tileValue != Value{} && tileValue != plane[i]) {
                plane.edit(i) = tileValue;
            }
            hasForeignTiles =
                hasForeignTiles || (tileValue == Value{} && tiles[i] != TileRef::None);
        }
        if (hasForeignTiles) {
            map_.report.add(
                FormatTr::tr("Layers with tiles that mean nothing there, which are not kept"),
                layer.name);
        }
    }

    void restoreArt() {
        Art& art = level_.art;
        if (ArtGrid defaultGrid; original_.art.grid == defaultGrid && art.tilesets.empty()) {
            defaultGrid.background = art.grid.background;
            art.grid = defaultGrid;
        }
        for (const auto& [oldKey, old] : original_.art.tilesets) {
            if (const TilesetKey key = findKeyByName(art.tilesets, old.name);
                key != TilesetKey::None) {
                restoreTileset(art.tilesets.edit(key), old);
            }
        }
        for (std::size_t i = 0; i < original_.art.layers.size(); ++i) {
            const ArtLayer& old = original_.art.layers[i];
            const auto found = std::ranges::find(art.layers, old.name, &ArtLayer::name);
            if (found != art.layers.end()) {
                found->properties = restoreProperties(found->properties, old.properties);
                found->scale = old.scale;
                found->uid = old.uid;
            } else if (old.kind == LayerKind::Reference ||
                       (old.kind == LayerKind::Decals && old.decals->empty())) {
                art.addLayer(old, 0);
                std::rotate(art.layers.begin() +
                                static_cast<std::ptrdiff_t>(std::min(i, art.layers.size() - 1)),
                            art.layers.end() - 1, art.layers.end());
            }
        }
    }

    void restoreTileset(Tileset& tileset, const Tileset& old) const {
        tileset.properties = restoreProperties(tileset.properties, old.properties);
        tileset.count = tileset.isCollection() ? std::max(tileset.count, old.count) : tileset.count;
        if (Vec{std::round(old.offset.x), std::round(old.offset.y)} ==
            Vec{tileset.offset.x, tileset.offset.y}) {
            tileset.offset = old.offset;
        }
        for (auto& [id, info] : tileset.tiles) {
            const auto before = old.tiles.find(id);
            const TileInfo oldInfo = before == old.tiles.end() ? TileInfo() : before->second;
            const auto* name = std::get_if<std::string>(findProperty(info.properties, "terrain"));
            if (name && (oldInfo.terrain != TerrainKey::None ||
                         !findProperty(oldInfo.properties, "terrain"))) {
                info.terrain = findKeyByName(level_.tables.terrains, *name);
                std::erase_if(info.properties, [&](const Property& each) {
                    return info.terrain != TerrainKey::None && each.name == "terrain";
                });
            }
            info.properties = restoreProperties(info.properties, oldInfo.properties);
        }
    }

    [[nodiscard]] bool isUnchanged(const ForeignObject& read, const ForeignObject& exported) const {
        // Tiled saves coordinates with six significant digits.
        const Box bounds = original_.bounds();
        const double tolerance =
            static_cast<double>(std::max(bounds.width(), bounds.height())) * 2e-8;
        return read.name == exported.name && read.kind == exported.kind &&
               areEquivalent(read.properties, exported.properties) &&
               std::ranges::equal(read.corners, exported.corners, [tolerance](Vec a, Vec b) {
                   return Segment{a, b}.length() <= tolerance + 1e-4;
               });
    }

    void removeUnchangedObjects() {
        std::map<std::string_view, const ForeignObject*> byId;
        for (const ForeignObject& object : map_.objects) {
            byId.emplace(object.id, &object);
        }
        std::set<decltype(ExportedObjects::Entry::objectKey)> changed;
        for (const auto& [exported, objectKey] : exportedObjects_.getEntries()) {
            if (const auto found = byId.find(exported.id);
                found == byId.end() || !isUnchanged(*found->second, exported)) {
                changed.insert(objectKey);
            }
        }
        for (const auto& [exported, objectKey] : exportedObjects_.getEntries()) {
            if (!changed.contains(objectKey)) {
                map_.convertedObjects[exported.id] =
                    std::holds_alternative<Edge>(objectKey)
                        ? ObjectRef()
                        : ObjectRef{static_cast<ObjectKind>(objectKey.index()), exported.name};
            }
        }
        std::erase_if(map_.objects, [this](const ForeignObject& object) {
            return map_.convertedObjects.contains(object.id);
        });

        std::set<std::string_view> points;
        for (const ForeignObject& object : map_.objects) {
            points.insert(object.kind == "point" ? std::string_view(object.name) : "");
        }
        ObjectSet removed;
        for (const auto& objectKey : changed) {
            std::visit(Overloaded{[&](UnitKey key) { removed.insert(key); },
                                  [&](Edge edge) { removed.insert(edge); },
                                  [&](ZoneKey key) { level_.zones.exchange(key, std::nullopt); },
                                  [&](PointKey key) {
                                      // A point that only moved keeps its cell and that cell's
                                      // data.
                                      if (!points.contains(original_.points[key].id)) {
                                          removed.insert(key);
                                      }
                                  }},
                       objectKey);
        }
        applyPatch(level_, makeRemovalPatch(level_, removed));
    }

    ForeignMap& map_;
    Level imported_;
    const Level& original_;
    ExportedObjects exportedObjects_;
    Level level_;
};

} // namespace

Properties restorePropertyTypes(const Properties& read, const Properties& old) {
    Properties result;
    for (const Property& property : old) {
        if (const PropertyValue* value = findProperty(read, property.name)) {
            const auto* choice = std::get_if<Choice>(&property.value);
            const bool isOption =
                choice && std::ranges::count(choice->options, formatPropertyValue(*value)) > 0;
            result.push_back(
                {property.name,
                 isOption ? Choice{formatPropertyValue(*value), choice->options} : *value});
        }
    }
    std::ranges::copy_if(read, std::back_inserter(result),
                         [&old](const Property& each) { return !findProperty(old, each.name); });
    return result;
}

void restoreExportedLevel(ForeignMap& map) {
    ExportRestorer(map).run();
}

} // namespace hedgerow
