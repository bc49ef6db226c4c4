#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/mapping/mapping_internal.h"
#include "core/operations/rulesets.h"
#include "core/operations/tables.h"

namespace hedgerow {

namespace {

struct CellValues {
    TerrainKey terrain = TerrainKey::None;
    std::optional<Height> height;

    [[nodiscard]] bool empty() const { return terrain == TerrainKey::None && !height; }
    [[nodiscard]] CellValues overriding(CellValues below) const {
        return {terrain == TerrainKey::None ? below.terrain : terrain,
                height ? height : below.height};
    }
};

/// Computes terrain and heights. A higher layer overrides a lower one.
class TerrainMapper {
public:
    TerrainMapper(const MappingRules& rules, Level& level) : rules_(rules), level_(level) {}

    void mapTiles() {
        Art& art = level_.art;
        std::vector<std::vector<CellValues>> byTile(art.tilesets.keyLimit());
        bool hasTileRules = false;
        for (const auto tilesets = art.tilesets; const auto& [key, tileset] : tilesets) {
            for (int id = 0; id < tileset.count; ++id) {
                const CellValues cellValues = resolveValues(tileset, id);
                byTile[indexOf(key)].push_back(cellValues);
                hasTileRules = hasTileRules || !cellValues.empty();
                if (cellValues.terrain != TerrainKey::None) {
                    TileInfo& info = art.tilesets.edit(key).tiles[id];
                    info.terrain = cellValues.terrain;
                    std::erase(
                        info.properties,
                        Property{"terrain", level_.tables.terrains[cellValues.terrain].name});
                }
            }
        }
        for (const ArtLayer& layer : art.layers) {
            throwIfCancelled();
            const CellValues layerValues = resolveValues({SourceKind::Layer, layer.name});
            const auto tiles = layer.tiles.view();
            for (std::size_t i = 0;
                 (hasTileRules || !layerValues.empty()) && i < layer.tiles.size(); ++i) {
                if (tiles[i] != TileRef::None) {
                    paint(i, byTile[indexOf(getTilesetKey(tiles[i]))]
                                   [static_cast<std::size_t>(getTileId(tiles[i]))]
                                       .overriding(layerValues));
                }
            }
        }
    }

    void mapValues(const std::vector<IntGridLayer>& grids, ImportReport& report) {
        std::vector<const IntGridLayer*> paintedBy(grids.empty() ? 0 : level_.terrain.size());
        for (const IntGridLayer& grid : grids) {
            throwIfCancelled();
            std::map<int, CellValues> cellValuesByIndex;
            for (const auto& [value, entry] : grid.entries) {
                cellValuesByIndex[value] = resolveValues(getSource(grid, value), entry.colour);
            }
            std::set<std::string> covered;
            for (std::size_t i = 0; i < grid.values.size(); ++i) {
                const CellValues cellValues = cellValuesByIndex[grid.values[i]];
                paint(i, cellValues);
                if (const IntGridLayer* below = cellValues.terrain == TerrainKey::None
                                                    ? nullptr
                                                    : std::exchange(paintedBy[i], &grid)) {
                    covered.insert(below->name);
                }
            }
            for (const std::string& name : covered) {
                report.add(FormatTr::tr("Layers whose terrain a higher layer replaces in places"),
                           name);
            }
        }
    }

private:
    CellValues resolveValues(const MappingSource& source, std::optional<Colour> colour = {}) {
        const auto found = rules_.find(source);
        if (found == rules_.end()) {
            return {};
        }
        const MappingRule& rule = found->second;
        return {rule.terrain.empty() ? TerrainKey::None
                                     : findOrAddTerrain(level_.tables, rule.terrain, colour),
                rule.height ? std::optional(static_cast<Height>(*rule.height)) : std::nullopt};
    }

    CellValues resolveValues(const Tileset& tileset, int id) {
        CellValues cellValues;
        if (const auto info = tileset.tiles.find(id); info != tileset.tiles.end()) {
            for (const Property& property : info->second.properties) {
                // An explicit terrain name overrides a flag such as `solid`.
                const CellValues propertyValues = resolveValues(getSource(property));
                cellValues = property.name == "terrain" ? propertyValues.overriding(cellValues)
                                                        : cellValues.overriding(propertyValues);
            }
        }
        return resolveValues(getSource(tileset, id)).overriding(cellValues);
    }

    void paint(std::size_t cell, CellValues cellValues) {
        if (cellValues.terrain != TerrainKey::None) {
            level_.terrain.edit(cell) = cellValues.terrain;
        }
        if (cellValues.height) {
            level_.heights.edit(cell) = *cellValues.height;
        }
    }

    const MappingRules& rules_;
    Level& level_;
};

} // namespace

TerrainKey findOrAddTerrain(GameDefinitions& tables, const std::string& name,
                            std::optional<Colour> colour) {
    TerrainKey key = findKeyByName(tables.terrains, name);
    if (key == TerrainKey::None) {
        const bool solid = isSolidName(name);
        key =
            insertEntry(tables, Terrain{.name = name,
                                        .cost = solid ? std::nullopt : TerrainCost(Cost::whole(1)),
                                        .encloses = solid,
                                        .colour = colour,
                                        .blocksSight = solid});
    }
    if (key == TerrainKey::None) {
        throw UserError(Error{ErrorCode::LimitExceeded,
                              FormatTr::tr("The map would have more terrains than the limit of %1.")
                                  .arg(maxTerrains)});
    }
    return key;
}

GameDefinitions resolveDefinitions(const ForeignMap& map, const Mapping& mapping) {
    if (mapping.ruleset.empty()) {
        return map.level.tables;
    }
    GameDefinitions shared = readRuleset(toText(mapping.ruleset.absolute));
    if (map.original) {
        return mergeRuleset(map.level, shared).value_or(map.level.tables);
    }
    if (!map.level.isSquare() && shared.rules.nearest == Metric::Manhattan) {
        shared.rules.nearest = Metric::Ring;
    }
    return shared;
}

ImportedMap applyMapping(const ForeignMap& map, const Mapping& mapping) {
    // A foreign map is filled with the first terrain, whose key is the same in all definitions.
    Level level = map.level;
    level.tables = resolveDefinitions(map, mapping);
    const GameDefinitions initial = level.tables;
    const MappingRules rules =
        withDefaultRules(mapping, listMappableSources(map, initial, false)).rules;
    ImportReport report = map.report;
    TerrainMapper cellValues(rules, level);
    cellValues.mapTiles();
    cellValues.mapValues(map.grids, report);
    convertObjects(map, rules, level, report);
    for (const auto& [key, terrain] : level.tables.terrains) {
        if (!initial.terrains.find(key)) {
            report.add(terrain.cost ? FormatTr::tr("New terrains that cost 1")
                                    : FormatTr::tr("New terrains that are impassable"),
                       terrain.name);
        }
    }
    return {std::move(level), report.formatLines(), map.files};
}

} // namespace hedgerow
