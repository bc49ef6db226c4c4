#include "core/formats/hedge/level_writer.h"

#include "core/formats/common/decimals.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/rows.h"
#include "core/model/fields.h"
#include "core/model/kinds.h"

namespace hedgerow {

template <class Type>
void LevelWriter::writeTypedValue(const Type& type, const Type::Value& content) {
    using Value = Type::Value;
    const auto getEntryName = [this](auto entry) -> const std::string& {
        return getName(getKind(entry).getObjects(level_)[entry]);
    };
    if constexpr (std::same_as<Type, LimitType>) {
        content == Cost::unlimited() ? writeNull() : writeValue(content);
    } else if constexpr (std::same_as<Type, RealType>) {
        type.decimalPlaces ? writeDecimal(content, *type.decimalPlaces) : writeNumber(content);
    } else if constexpr (std::same_as<Type, CoordinateType>) {
        writeValue(Cost{content});
    } else if constexpr (std::same_as<Type, SymbolType>) {
        writeValue(formatSymbol(content));
    } else if constexpr (std::same_as<Type, ColourType<Value>>) {
        writeValue(formatColour(content));
    } else if constexpr (std::same_as<Type, EnumType<Value>>) {
        writeValue(getKeyword(content));
    } else if constexpr (std::same_as<Type, ImagePartType> || std::same_as<Type, TerrainArtType>) {
        writeObject([&] { writeImageFields(content); });
    } else if constexpr (std::same_as<Type, CellType>) {
        writeCell(content);
    } else if constexpr (std::same_as<Type, CellSetType>) {
        writeCellSet(content);
    } else if constexpr (std::same_as<Type, ReferenceType<Value>>) {
        writeValue(getEntryName(content));
    } else if constexpr (isInstanceOf<Type, ReferenceSetType>) {
        writeList(content, [&](auto entry) { writeValue(getEntryName(entry)); });
    } else if constexpr (isInstanceOf<Type, ReferenceMapType>) {
        writeObject([&] {
            for (const auto& [entry, mapped] : content) {
                writeKey(getEntryName(entry));
                writeTypedValue(type.valueType, mapped);
            }
        });
    } else if constexpr (isInstanceOf<Type, NullableType>) {
        content ? writeTypedValue(type.valueType, *content) : writeNull();
    } else if constexpr (isInstanceOf<Type, PairType>) {
        writeArray([&] {
            const auto& [first, second] = content;
            writeTypedValue(type.itemTypes[0], first);
            writeTypedValue(type.itemTypes[1], second);
        });
    } else {
        writeValue(content);
    }
}

/// Writes nothing for an absent value, or for a field that the board cannot have.
template <class Type>
void LevelWriter::writeDescribedField(const FieldInfo& info, const Type& type, const auto& member) {
    if constexpr (OptionalMember<decltype(member), Type>) {
        if (member) {
            writeDescribedField(info, type, *member);
        }
    } else if (includesBoard(info.boards, board_)) {
        if constexpr (isInstanceOf<Type, ReferenceType>) {
            if (member == Type::Value::None) {
                return;
            }
        }
        writeKey(info.key);
        writeTypedValue(type, member);
    }
}

template <class Object>
void LevelWriter::writeFields(const Object& object, const auto& writeExtra) {
    static const Object defaults{};
    forEachField<Object>(
        [this](const FieldInfo& info, const auto& type, const auto& member,
               const auto& defaultValue) {
            const Presence presence = isMapFile() ? info.inMap : info.inExport;
            if (presence == Presence::NonDefault ? member != defaultValue
                                                 : presence != Presence::Never) {
                writeDescribedField(info, type, member);
            }
        },
        object, defaults);
    writeExtra();
    writeProperties(object.properties);
    if constexpr (requires { object.uid; }) {
        if (isMapFile()) {
            writeField("uid", formatUid(object.uid));
        }
    }
}

void LevelWriter::writeKind(auto kind, const auto& writeExtra) {
    using Object = decltype(kind)::Object;
    const auto writeSlot = [&](const auto& slot) {
        const auto writeMembers = [&](const Object& content) {
            writeObject([&] { writeFields(content, [&] { writeExtra(slot.first, content); }); });
        };
        if constexpr (std::same_as<Object, Unit>) {
            if (!isMapFile()) {
                Unit unit = slot.second;
                unit.abilities = level_.tables.resolveAbilities(unit.abilities, unit.type);
                return writeMembers(unit);
            }
        }
        writeMembers(slot.second);
    };
    if (shouldWrite(kind.inMap == Presence::Always || !kind.getObjects(level_).empty())) {
        writeKey(kind.key).writeList(kind.getObjects(level_), writeSlot, JsonLayout::Lines);
    }
}

void LevelWriter::writeTable(auto kind) {
    using Entry = decltype(kind)::Object;
    const auto& entries = kind.getObjects(level_);
    const auto writeEntry = [&](const auto& slot) {
        Entry entry = slot.second;
        const Entry* shared =
            getRuleset() ? (getRuleset()->tables.*kind.entries).find(slot.first) : nullptr;
        if (shared && *shared == entry &&
            !getRuleset()->overridden.contains(std::string(kind.key) + '/' + getName(entry))) {
            return;
        }
        if constexpr (std::same_as<Entry, UnitType>) {
            entry.abilities =
                isMapFile() ? entry.abilities
                            : level_.tables.resolveAbilities(entry.abilities, UnitTypeKey::None);
        }
        writeObject([&] { writeFields(entry, [] {}); });
    };
    // A ruleset may leave the terrains to its maps.
    if (!entries.empty() || !std::same_as<Entry, Terrain>) {
        writeKey(kind.key).writeList(entries, writeEntry, JsonLayout::Lines);
    }
}

void LevelWriter::writeCell(Cell cell) {
    if (const GridShape* grid = level_.grid()) {
        const Coord at = grid->coordOf(cell);
        writeTuple(at.x, at.y);
    } else if (cell == Cell::Outside) {
        writeNull();
    } else {
        writeValue(level_.points[toPointKey(cell)].id);
    }
}

void LevelWriter::writeCells(const CellSet& cells) {
    writeArray([&] { cells.forEach([&](Cell cell) { writeCell(cell); }); });
}

/// A map file has a line for each run of a grid, or for each Voronoi cell.
void LevelWriter::writeCellSet(const CellSet& cells) {
    const auto writeRun = [this](Cell first, std::uint32_t count) {
        const Coord at = level_.grid()->coordOf(first);
        writeTuple(at.x, at.y, count);
    };
    if (!isMapFile()) {
        writeCells(cells);
    } else if (level_.grid()) {
        writeArray([&] { cells.forEachRun(writeRun); }, JsonLayout::Lines);
    } else {
        writeArray([&] { cells.forEach([&](Cell cell) { writeCell(cell); }); }, JsonLayout::Lines);
    }
}

void LevelWriter::writeGeo(GeoPoint location) {
    writeArray([&] {
        writeDecimal(location.longitude, geoDecimalPlaces);
        writeDecimal(location.latitude, geoDecimalPlaces);
    });
}

void LevelWriter::writeBoardFields() {
    writeField("kind", getKeyword(board_));
    const GridShape* grid = level_.grid();
    if (grid) {
        if (grid->isHex()) {
            writeField("layout", getKeyword(grid->layout));
        }
        writeField("width", grid->width);
        writeField("height", grid->height);
    }
    if (shouldWrite(!grid)) {
        const auto [min, max] = level_.bounds();
        writeKey("bounds").writeTuple(Cost{min.x}, Cost{min.y}, Cost{max.x}, Cost{max.y});
    }
    if (!level_.settings.outline.empty()) {
        const auto writeRing = [&](const auto& ring) {
            writeList(ring, [&](Position corner) { writeValue(corner); }, JsonLayout::Lines);
        };
        writeKey("outline").writeList(level_.settings.outline.getPolygons(),
                                      [&](const auto& polygon) { writeList(polygon, writeRing); });
    }
}

void LevelWriter::writeMapFields() {
    if (level_.settings.projection) {
        writeProjection(*level_.settings.projection);
    }
    writeProperties(level_.settings.properties);
    writeDefinitions();
    if (level_.grid() && writesRows_) {
        writeTerrainRows(writeKey("terrain"), level_);
        writeHeightRows(writeKey("heights"), level_);
    }
}

void LevelWriter::writeProjection(const Projection& projection) {
    writeKey("projection").writeObject([&] {
        writeField("kind", getKeyword(projection.kind));
        writeKey("center").writeTuple(projection.centre.longitude, projection.centre.latitude);
        writeField("scale", projection.scale);
        writeKey("origin").writeTuple(projection.origin.x, projection.origin.y);
    });
}

void LevelWriter::writeDefinitions() {
    if (getRuleset()) {
        writeField("ruleset", getRelativePath(file_, getRuleset()->path));
    }
    writeKey("rules").writeObject([this] { writeRules(); });
    forEachTableKind([this](auto kind) { this->writeTable(kind); });
}

void LevelWriter::writeRules() {
    const Ruleset* ruleset = getRuleset();
    const Rules inherited = ruleset ? ruleset->tables.rules : Rules();
    forEachField<Rules>(
        [&](const FieldInfo& info, const auto& type, const auto& rule, const auto& inheritedRule) {
            const bool isForced =
                ruleset ? ruleset->overridden.contains("rules/" + std::string(info.key))
                        : (isMapFile() ? info.inMap : info.inExport) == Presence::Always;
            if (isForced || rule != inheritedRule) {
                writeDescribedField(info, type, rule);
            }
        },
        level_.tables.rules, inherited);
}

void LevelWriter::writeFences(const std::function<void(Edge, const Fence&)>& writeExtra) {
    const auto writeFence = [&](Edge edge, const Fence& fence) {
        writeObject([&] {
            writeKey("from");
            writeCell(fence.from);
            writeKey("to");
            writeCell(edge.opposite(fence.from));
            writeFields(fence, [&] { writeExtra ? writeExtra(edge, fence) : void(); });
        });
    };
    writeKey("fences").writeArray([&] { level_.fences.forEach(writeFence); }, JsonLayout::Lines);
}

void LevelWriter::writePens(const std::function<void(const Pen&)>& writeExtra) {
    writeKind(getKind(PenKey()),
              [&](PenKey, const Pen& pen) { writeExtra ? writeExtra(pen) : void(); });
}

void LevelWriter::writeZones() {
    writeKind(getKind(ZoneKey()), [](ZoneKey, const Zone&) {});
}

void LevelWriter::writePointExtra(PointKey pointKey, const Point& point) {
    if (isMapFile() && point.importedName != (point.geo ? point.name : std::string())) {
        writeField("importedName", point.importedName);
    }
    if (!level_.grid()) {
        const std::size_t cell = indexOf(pointKey);
        writeField("terrain", level_.tables.terrains[level_.terrain[cell]].name);
        if (shouldWrite(level_.heights[cell] != Height::Ground)) {
            writeField("height", levelOf(level_.heights[cell]));
        }
    }
}

void LevelWriter::writeObjects(const std::function<void(const Pen&)>& writePenExtra) {
    const auto writeExtra = Overloaded{
        [this](PointKey pointKey, const Point& point) { writePointExtra(pointKey, point); },
        [&](PenKey, const Pen& pen) { writePenExtra ? writePenExtra(pen) : void(); },
        [](auto, const auto&) {}};
    forEachObjectKind([&](auto kind) { this->writeKind(kind, writeExtra); });
    writeCellProperties();

    const TileNumbers numbers(level_.art);
    writeArtGridAndTilesets(numbers);
    const auto writeLayer = [&](const ArtLayer& layer) {
        if (layer.kind != LayerKind::Reference || isMapFile()) {
            writeObject([&] { writeFields(layer, [&] { writeLayerContent(layer, numbers); }); });
        }
    };
    if (!level_.art.layers.empty()) {
        writeKey("layers").writeList(level_.art.layers, writeLayer, JsonLayout::Lines);
    }
}

} // namespace hedgerow
