#include "core/formats/common/json_reader.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/map_file.h"
#include "core/merge/map_parts.h"

namespace hedgerow {
namespace {

std::string makePartKey(std::string_view section, JsonNode entry) {
    const auto field = [entry](std::string_view name) {
        const auto member = entry.find(name);
        return member ? member->json() : absentPart;
    };
    if (section == "fences" || section == "links") {
        const std::string from = field("from");
        const std::string to = field("to");
        return section == "links" || from < to ? '[' + from + ',' + to + ']'
                                               : '[' + to + ',' + from + ']';
    }
    if (section == "expectations") {
        return '[' + field("expect") + ',' + field("unit") + ',' + field("at") +
               (entry.find("team") ? ',' + field("team") : std::string()) + ']';
    }
    if (section == "waivers") {
        return '[' + field("check") + ',' + field("subject") + ',' + field("at") + ']';
    }
    for (const char* name : {"id", "point", "name", "check", "at"}) {
        if (entry.find(name)) {
            return field(name);
        }
    }
    return entry.json();
}

JsonValue makeNamedTile(const Art& art, TileRef tile) {
    std::string text;
    appendTile(text, tile);
    return JsonValue(art.tilesets[getTilesetKey(tile)].name + ':' +
                     text.substr(formatTilesetPrefix(getTilesetKey(tile)).size()));
}

/// Returns the JSON of `layer`, with the name of its tileset in each decal.
std::string serialiseLayer(const Art& art, JsonNode layer) {
    JsonValue part(layer);
    if (const JsonValue* original = part.find("decals")) {
        JsonValue decals = *original;
        for (JsonValue& decal : decals.getItems()) {
            std::string_view text = decal["tile"].getText();
            decal.set("tile", makeNamedTile(art, *consumeTile(text)));
        }
        part.set("decals", std::move(decals));
    }
    return part.serialise();
}

void addList(Section& section, std::string_view name, JsonNode list, const Art& art) {
    std::unordered_map<std::string, int> repeats;
    section.order.reserve(list.size());
    section.values.reserve(list.size());
    list.forEachItem([&](JsonNode entry) {
        std::string key = makePartKey(name, entry);
        if (section.values.contains(key)) {
            key = '[' + key + ',' + std::to_string(++repeats[key]) + ']';
        }
        section.set(key, name == "layers" ? serialiseLayer(art, entry) : entry.json());
    });
}

template <class Value>
Plane makePlane(GridShape grid, const SharedArray<Value>& cells, ValueTable& values, auto toJson) {
    Plane plane;
    std::unordered_map<Value, ValueId> known;
    const auto view = cells.view();
    for (int y = 0; y < grid.height; ++y) {
        const std::size_t row = indexOf(grid.cellAt({0, y}));
        for (int x = 0; x < grid.width; ++x) {
            const std::size_t i = row + static_cast<std::size_t>(x);
            if (x == 0 || view[i] != view[i - 1]) {
                const auto [valueId, isNew] = known.try_emplace(view[i]);
                if (isNew) {
                    valueId->second = values.intern(JsonValue(toJson(view[i])).serialise());
                }
                plane.append(planeGrid.cellAt({x, y}), valueId->second);
            }
        }
        plane.append(planeGrid.cellAt({grid.width, y}), ValueId::Absent);
    }
    return plane;
}

void addPlanes(MapParts& parts, const Level& level, ValueTable& values) {
    const GridShape grid = *level.grid();
    parts.planes[{"terrain"}] = makePlane(grid, level.terrain, values, [&](TerrainKey key) {
        return level.tables.terrains[key].name;
    });
    parts.planes[{"heights"}] = makePlane(grid, level.heights, values, levelOf);
    for (const ArtLayer& layer : level.art.layers) {
        if (layer.kind == LayerKind::Tiles) {
            parts.planes[{"tiles", quoteJson(layer.name)}] =
                makePlane(grid, layer.tiles, values, [&](TileRef tile) {
                    return tile == TileRef::None ? JsonValue() : makeNamedTile(level.art, tile);
                });
        }
    }
}

} // namespace

MapParts decomposeLevel(const Level& level, const QString& path, ValueTable& values) {
    MapParts parts;
    const JsonDocument document(writeMapWithoutRows(level, path), path);
    document.root().forEachMember([&](std::string_view view, JsonNode value) {
        const std::string name(view);
        if (!value.isArray()) {
            parts.sections["map"].set(quoteJson(name), value.json());
        } else {
            addList(parts.sections[name], name, value, level.art);
        }
    });
    for (const auto& [key, terrain] : level.tables.terrains) {
        parts.symbols += terrain.symbol;
    }
    if (level.grid()) {
        addPlanes(parts, level, values);
    }
    return parts;
}

} // namespace hedgerow
