#include "core/base/text.h"
#include "core/formats/common/property_text.h"
#include "core/formats/mapping/mapping_internal.h"

#include <QRegularExpression>

namespace hedgerow {

namespace {

/// Splits at case changes too, and accepts plurals: `PlayerStart`, `wall_tops`, `Enemies`.
bool containsAnyWord(std::string_view name, const QStringList& words) {
    static const QRegularExpression wordBoundaries("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    return std::ranges::any_of(toText(name).split(wordBoundaries), [&words](const QString& word) {
        return words.contains(word, Qt::CaseInsensitive) ||
               (word.endsWith('s', Qt::CaseInsensitive) &&
                words.contains(word.chopped(1), Qt::CaseInsensitive));
    });
}

/// Such as `collides`, or `isSolid`.
const QStringList& getSolidWords() {
    static const QStringList words{"collision", "collide", "collider", "solid",     "wall",
                                   "obstacle",  "blocked", "blocking", "impassable"};
    return words;
}

std::string findTerrainName(const GameDefinitions& tables, std::string_view name) {
    const Terrain* terrain =
        tables.terrains.find(tables.terrains.findKey([name](const Terrain& each) {
            return toText(each.name).compare(toText(name), Qt::CaseInsensitive) == 0;
        }));
    return terrain ? terrain->name : std::string();
}

std::string getSolidTerrainName(const GameDefinitions& tables) {
    const Terrain* terrain = tables.terrains.find(
        tables.terrains.findKey([](const Terrain& each) { return !each.cost && each.encloses; }));
    return terrain ? terrain->name : "wall";
}

std::string inferTerrainName(const GameDefinitions& tables, std::string_view name) {
    const std::string known = findTerrainName(tables, name);
    return known.empty() && isSolidName(name) ? getSolidTerrainName(tables) : known;
}

MappingRule inferDefaultRule(const Property& property, const GameDefinitions& tables) {
    const QString name = toText(property.name).toLower();
    const std::string text = formatPropertyValue(property.value);
    if (name == "terrain") {
        const std::string known = findTerrainName(tables, text);
        return {known.empty() ? text : known};
    }
    if (name == "class") {
        return {inferTerrainName(tables, text)};
    }
    bool isInteger = false;
    if (const int height = toText(text).toInt(&isInteger);
        isInteger && (name == "height" || name == "elevation") && height >= 0 &&
        height <= maxHeight) {
        return {.height = height};
    }
    const bool solid = text == "true" || text == "1"
                           ? isSolidName(property.name)
                           : (text == "false" || text == "0") &&
                                 containsAnyWord(property.name, {"walkable", "passable"});
    return {solid ? getSolidTerrainName(tables) : std::string()};
}

MappingRule inferDefaultRule(const ArtLayer& layer, const GameDefinitions& tables) {
    MappingRule rule{inferTerrainName(tables, layer.name.substr(layer.name.rfind('/') + 1))};
    for (const Property& property : layer.properties) {
        const MappingRule own = inferDefaultRule(property, tables);
        rule.terrain = own.terrain.empty() ? rule.terrain : own.terrain;
        rule.height = own.height ? own.height : rule.height;
    }
    return rule;
}

MappingRule inferDefaultRule(const MappingSource& objects, const GameDefinitions& tables) {
    const auto getTeamId = [&tables](int index) {
        std::string id;
        for (const auto& [key, team] : tables.teams) {
            id = index-- >= 0 ? team.id : id;
        }
        return id;
    };
    for (const auto& [name, role] : {std::pair("point", ObjectRole::Point),
                                     {"zone", ObjectRole::Zone},
                                     {"fence", ObjectRole::Fence}}) {
        if (objects.name == name) {
            return {.role = role};
        }
    }
    if (containsAnyWord(objects.name, {"player", "hero", "ally", "allies"})) {
        return {.role = ObjectRole::Unit, .team = getTeamId(1)};
    }
    if (containsAnyWord(objects.name,
                        {"unit", "enemy", "enemies", "monster", "mob", "npc", "soldier"}) ||
        findKeyByName(tables.unitTypes, objects.name) != UnitTypeKey::None) {
        return {.role = ObjectRole::Unit, .team = getTeamId(0)};
    }
    return {};
}

/// By tileset and id.
std::vector<std::vector<bool>> findUsedTiles(const Art& art) {
    std::vector<std::vector<bool>> used(art.tilesets.keyLimit(), std::vector<bool>(1));
    for (const auto& [key, tileset] : art.tilesets) {
        used[indexOf(key)].resize(static_cast<std::size_t>(tileset.count));
    }
    for (const ArtLayer& layer : art.layers) {
        const auto tiles = layer.tiles.view();
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            used[indexOf(getTilesetKey(tiles[i]))][static_cast<std::size_t>(getTileId(tiles[i]))] =
                true;
        }
    }
    return used;
}

} // namespace

bool isSolidName(std::string_view name) {
    return containsAnyWord(name, getSolidWords());
}

MappingSource getSource(const ForeignObject& object) {
    return {SourceKind::Objects, object.kind.empty() ? object.layer : object.kind};
}

MappingSource getSource(const Property& property) {
    return {SourceKind::Property, property.name + '=' + formatPropertyValue(property.value)};
}

MappingSource getSource(const Tileset& tileset, int id) {
    return {SourceKind::Tile, tileset.name + '/' + std::to_string(id)};
}

MappingSource getSource(const IntGridLayer& grid, int value) {
    return {SourceKind::Value, grid.name + '/' + std::to_string(value)};
}

Mapping withDefaultRules(Mapping mapping, const std::vector<MappableSource>& sources) {
    for (const MappableSource& each : sources) {
        if (each.source.kind < SourceKind::Property || each.defaultRule != MappingRule()) {
            mapping.rules.try_emplace(each.source, each.defaultRule);
        }
    }
    return mapping;
}

std::vector<MappableSource> listMappableSources(const ForeignMap& map,
                                                const GameDefinitions& tables, bool withTiles) {
    std::vector<MappableSource> sources;
    std::set<MappingSource> known;
    const auto add = [&](const MappingSource& source, auto defaultRule,
                         const std::optional<ImagePart>& image = {}) {
        if (known.insert(source).second) {
            sources.push_back({source, defaultRule(), image});
        }
    };
    // A Hedgerow export already has terrain, and LDtk defines terrain in IntGrid layers.
    const bool infersTerrain = !map.original && map.grids.empty();
    for (const ForeignObject& object : map.objects) {
        add(
            getSource(object), [&] { return inferDefaultRule(getSource(object), tables); },
            object.sprite);
    }
    for (const IntGridLayer& grid : map.grids) {
        for (const auto& value : grid.entries) {
            const std::string& own = value.second.name;
            const std::string name =
                own.empty() ? grid.name + ' ' + std::to_string(value.first) : own;
            add(getSource(grid, value.first),
                [&] { return inferDefaultRule(Property{"terrain", name}, tables); });
        }
    }
    const Art& art = map.level.art;
    for (const ArtLayer& layer : art.layers) {
        if (layer.kind == LayerKind::Tiles) {
            add({SourceKind::Layer, layer.name},
                [&] { return infersTerrain ? inferDefaultRule(layer, tables) : MappingRule(); });
        }
    }
    const auto used = withTiles ? findUsedTiles(art) : std::vector<std::vector<bool>>();
    for (const auto& [key, tileset] : art.tilesets) {
        for (const auto& [id, info] : tileset.tiles) {
            for (const Property& property : info.properties) {
                add(
                    getSource(property),
                    [&] {
                        return infersTerrain ? inferDefaultRule(property, tables) : MappingRule();
                    },
                    tileset.imageOf(id));
            }
        }
        for (int id = 0; withTiles && id < tileset.count; ++id) {
            if (used[indexOf(key)][static_cast<std::size_t>(id)]) {
                add(getSource(tileset, id), [] { return MappingRule(); }, tileset.imageOf(id));
            }
        }
    }
    std::ranges::stable_sort(sources, {},
                             [](const MappableSource& each) { return each.source.kind; });
    return sources;
}

} // namespace hedgerow
