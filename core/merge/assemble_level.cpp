#include "core/base/text.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/hedge/rows.h"
#include "core/merge/map_parts.h"

#include <set>

namespace hedgerow {
namespace {

class LevelAssembler {
public:
    explicit LevelAssembler(const MapParts& parts) : parts_(parts) {}

    /// With blank rows, which are then filled from the planes.
    QByteArray serialise() {
        tables_["terrains"] =
            makeDistinct("terrains", "symbol", [this] { return getUnusedSymbol(); });
        tables_["tilesets"] = makeDistinct("tilesets", "prefix", [this] {
            return formatTilesetPrefix(static_cast<TilesetKey>(++prefixes_));
        });
        for (const JsonValue& tileset : tables_["tilesets"].getItems()) {
            prefixByName_[tileset["name"].serialise()] = tileset["prefix"].getText();
        }
        tables_["layers"] = getLayers();
        std::string text;
        const auto addMember = [&text](const std::string& key, const std::string& value) {
            text.append(text.empty() ? "{" : ",").append(key).append(":").append(value);
        };
        for (const auto& [name, section] : parts_.sections) {
            if (name == "map") {
                forEachPart(name, addMember);
            } else {
                addMember(quoteJson(name),
                          tables_.contains(name) ? tables_[name].serialise() : serialiseList(name));
            }
        }
        return QByteArray::fromStdString(text + '}');
    }

    /// As the map file spells it.
    [[nodiscard]] std::string formatTile(const JsonValue& tile) const {
        const std::string& text = tile.getText();
        const auto prefix = prefixByName_.find(getTilesetPartKey(tile));
        return prefix == prefixByName_.end() ? '?' + text
                                             : prefix->second + text.substr(text.rfind(':') + 1);
    }

private:
    void forEachPart(const std::string& name, const auto& visit) const {
        const Section& section = parts_.getSection(name);
        for (const std::string& key : section.order) {
            if (const std::string& value = section.get(key); value != absentPart) {
                visit(key, value);
            }
        }
    }

    [[nodiscard]] std::string serialiseList(const std::string& name) const {
        std::string text = "[";
        forEachPart(name, [&text](const std::string&, const std::string& value) {
            text.append(text.size() > 1 ? "," : "").append(value);
        });
        return text + ']';
    }

    /// Of the entries that have one value in a field, all but the first get another.
    JsonValue makeDistinct(const std::string& name, const std::string& field, const auto& next) {
        JsonValue entries = JsonValue::parse(serialiseList(name));
        std::set<std::string> all;
        for (const JsonValue& entry : entries.getItems()) {
            all.insert(entry[field].getText());
        }
        std::set<std::string> seen;
        for (JsonValue& entry : entries.getItems()) {
            if (!seen.insert(entry[field].getText()).second) {
                std::string unused = next();
                while (!all.insert(unused).second) {
                    unused = next();
                }
                entry.set(field, JsonValue(unused));
            }
        }
        return entries;
    }

    std::string getUnusedSymbol() {
        do {
            ++symbol_;
        } while (!QChar::isLetter(symbol_) || parts_.symbols.contains(symbol_));
        return formatSymbol(symbol_);
    }

    [[nodiscard]] JsonValue getLayers() const {
        JsonValue layers = JsonValue::parse(serialiseList("layers"));
        const JsonValue board = JsonValue::parse(parts_[{"map", "\"board\""}]);
        for (JsonValue& layer : layers.getItems()) {
            if (layer["kind"].getText() == "tiles") {
                const int height = board["height"].getInteger(0, maxBoardSide).value_or(0);
                layer.set("rows", JsonValue::makeArray(std::vector(static_cast<std::size_t>(height),
                                                                   JsonValue(std::string()))));
            } else if (const JsonValue* original = layer.find("decals")) {
                JsonValue decals = *original;
                for (JsonValue& decal : decals.getItems()) {
                    decal.set("tile", JsonValue(formatTile(decal["tile"])));
                }
                layer.set("decals", std::move(decals));
            }
        }
        return layers;
    }

    const MapParts& parts_;
    std::map<std::string, JsonValue> tables_;
    std::map<std::string, std::string> prefixByName_;
    char32_t symbol_ = U'@';
    std::size_t prefixes_ = 0;
};

/// `fromJson` returns nothing for a value that the level does not have.
template <class Value>
void fillFromPlane(const Plane& plane, const ValueTable& values, GridShape grid,
                   SharedArray<Value>& cells, auto fromJson) {
    std::vector<std::optional<Value>> known(values.size());
    sweepPlanes(
        std::array{&plane}, [&](Cell first, std::uint32_t count, std::array<ValueId, 1> valueId) {
            const Coord at = planeGrid.coordOf(first);
            if (valueId[0] == ValueId::Absent || !grid.contains(at)) {
                return;
            }
            std::optional<Value>& value = known[indexOf(valueId[0])];
            if (!value) {
                value = fromJson(JsonValue::parse(values[valueId[0]]));
            }
            if (!value) {
                throw UserError(MergeTr::tr("there is no object \"%1\"")
                                    .arg(toText(values[valueId[0]]).remove('"')));
            }
            cells.fill(indexOf(grid.cellAt(at)),
                       std::min(count, static_cast<std::uint32_t>(grid.width - at.x)), *value);
        });
}

} // namespace

Level assembleLevel(const MapParts& parts, const QString& path, const ValueTable& values) {
    LevelAssembler assembler(parts);
    Level level = readMap(assembler.serialise(), path);
    if (!level.grid()) {
        return level;
    }
    const GridShape grid = *level.grid();
    fillFromPlane(parts.getPlane({"terrain"}), values, grid, level.terrain,
                  [&](const JsonValue& name) {
                      const TerrainKey key = findKeyByName(level.tables.terrains, name.getText());
                      return key == TerrainKey::None ? std::nullopt : std::optional(key);
                  });
    fillFromPlane(parts.getPlane({"heights"}), values, grid, level.heights,
                  [](const JsonValue& height) {
                      return static_cast<Height>(height.getInteger(0, maxHeight).value_or(0));
                  });
    const auto findTile = [&](const JsonValue& named) {
        const std::string text = assembler.formatTile(named);
        std::string_view rest = text;
        const std::optional<TileRef> tile = consumeTile(rest);
        const Tileset* tileset = tile ? level.art.tilesets.find(getTilesetKey(*tile)) : nullptr;
        return tileset && getTileId(*tile) < tileset->count ? tile : std::nullopt;
    };
    for (ArtLayer& layer : level.art.layers) {
        if (layer.kind == LayerKind::Tiles) {
            fillFromPlane(parts.getPlane({"tiles", quoteJson(layer.name)}), values, grid,
                          layer.tiles, findTile);
        }
    }
    return level;
}

} // namespace hedgerow
