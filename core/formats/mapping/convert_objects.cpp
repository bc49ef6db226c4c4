#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/common/property_text.h"
#include "core/formats/mapping/mapping_internal.h"
#include "core/formats/tiled/round_trip.h"
#include "core/geometry/measure.h"
#include "core/operations/fences.h"
#include "core/operations/references.h"
#include "core/operations/tables.h"

#include <unordered_map>

namespace hedgerow {

namespace {

/// Removes the property `name` and returns its text. Restores a custom property that an export
/// renamed to `name_`.
std::string extractText(Properties& properties, const std::string& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) {
        return {};
    }
    std::string text = formatPropertyValue(found->value);
    properties.erase(found);
    if (const auto renamed = std::ranges::find(properties, name + '_', &Property::name);
        renamed != properties.end()) {
        renamed->name = name;
    }
    return text;
}

template <class Key, class Object> class KeysByName {
public:
    explicit KeysByName(const SlotMap<Key, Object>& objects) {
        for (const auto& [key, object] : objects) {
            keys_.emplace(getName(object), key);
        }
    }
    [[nodiscard]] Key find(const std::string& name) const {
        const auto found = keys_.find(name);
        return found == keys_.end() ? Key::None : found->second;
    }
    /// Returns the object's name or, if that is taken, a deterministic name that includes its id.
    std::string reserveName(const ForeignObject& object, const std::string& prefix, Key key) {
        std::string name = object.name;
        if (name.empty() || keys_.contains(name)) {
            name = (name.empty() ? prefix : name) + '-' + object.id.substr(0, 8);
        }
        while (!keys_.emplace(name, key).second) {
            name += '_';
        }
        return name;
    }

private:
    std::unordered_map<std::string, Key> keys_;
};

class ObjectConverter {
public:
    ObjectConverter(const ForeignMap& map, Level& level, ImportReport& report)
        : level_(level), report_(report), original_(map.original.value_or(Level())),
          compiled_(level), geometry_(compiled_), units_(level.units), points_(level.points),
          zones_(level.zones), oldUnits_(original_.units), oldPoints_(original_.points),
          oldZones_(original_.zones) {
        for (const auto& [key, unit] : level.units) {
            occupied_.insert(unit.cell);
        }
        for (const auto& [id, convertedObjects] : map.convertedObjects) {
            if (convertedObjects.kind == ObjectKind::Point) {
                matchedPoints_.insert(points_.find(convertedObjects.id));
            }
        }
    }

    void convert(const ForeignObject& object, const MappingRule& rule) {
        switch (rule.role == ObjectRole::ByShape ? getRoleByShape(object) : rule.role) {
        case ObjectRole::Skip:
            report_.add(FormatTr::tr("Left out by the mapping"), getSource(object).name);
            return;
        case ObjectRole::Unit:
            fallBackToPoint(addUnit(object, rule), object);
            return;
        case ObjectRole::Zone:
            fallBackToPoint(addZone(object), object);
            return;
        case ObjectRole::Fence:
            fallBackToPoint(addFence(object, rule.role == ObjectRole::Fence), object);
            return;
        default:
            fallBackToPoint(object.shape == ObjectShape::Point ||
                                object.shape == ObjectShape::Sprite,
                            object, true);
        }
    }

    [[nodiscard]] const std::map<std::string, ObjectRef>& getConverted() const {
        return converted_;
    }

private:
    [[nodiscard]] static ObjectRole getRoleByShape(const ForeignObject& object) {
        if (object.shape == ObjectShape::Line || object.shape == ObjectShape::Area) {
            return object.shape == ObjectShape::Line ? ObjectRole::Fence : ObjectRole::Zone;
        }
        return findProperty(object.properties, "team") ? ObjectRole::Unit : ObjectRole::Point;
    }

    void fallBackToPoint(bool isConverted, const ForeignObject& object, bool isPoint = false) {
        if (!isConverted) {
            report_.add(FormatTr::tr("Kept only as points"), object.label());
        }
        if (!isConverted || isPoint) {
            addPoint(object);
        }
    }

    template <class Entry> auto findOrAddEntry(const Entry& entry) {
        using Key = decltype(insertEntry(level_.tables, entry));
        const Key key = findKeyByName(getTable<Key>(level_.tables), getName(entry));
        return key == Key::None ? insertEntry(level_.tables, entry) : key;
    }

    bool addUnit(const ForeignObject& object, const MappingRule& rule) {
        const Cell cell = geometry_.cellAt(object.centre());
        const Unit* old = original_.units.find(oldUnits_.find(object.name));
        Unit unit = old ? *old : Unit();
        Properties properties = object.properties;
        std::string team = extractText(properties, "team");
        team = team.empty() ? rule.team : team;
        if (cell == Cell::Outside || object.shape == ObjectShape::Line ||
            level_.units.size() == maxUnits || !occupied_.insert(cell).second) {
            return false;
        }
        unit.team = team.empty() && !level_.tables.teams.empty()
                        ? level_.tables.teams.firstKey()
                        : findOrAddEntry(Team{team.empty() ? "team" : team});
        if (unit.team == TeamKey::None) {
            return false;
        }
        const std::string type = object.kind == "unit" || object.kind.empty()
                                     ? extractText(properties, "type")
                                     : object.kind;
        unit.type = type.empty() ? UnitTypeKey::None
                                 : findOrAddEntry(UnitType{.name = type, .sprite = object.sprite});
        if (object.kind == "unit") {
            unit.dead = extractText(properties, "dead") == "true";
        }
        extractMove(properties, unit);
        unit.cell = cell;
        unit.properties = restorePropertyTypes(properties, unit.properties);
        unit.id = units_.reserveName(object, type.empty() ? "unit" : type, level_.units.nextKey());
        converted_[object.id] = {ObjectKind::Unit, unit.id};
        const bool keepsKey =
            old && !level_.units.find(oldUnits_.find(object.name)) && unit.id == old->id;
        level_.units.exchange(keepsKey ? oldUnits_.find(object.name) : level_.units.nextKey(),
                              unit);
        // The unit draws the sprite, so the static decal is removed.
        if (ArtLayer* layer = level_.art.find(object.decalLayer);
            layer && unit.type != UnitTypeKey::None &&
            level_.tables.unitTypes[unit.type].sprite == object.sprite) {
            layer->decals.edit()[object.decal].tile = TileRef::None;
        }
        return true;
    }

    void extractMove(Properties& properties, Unit& unit) const {
        const PropertyValue* value = findProperty(properties, "move");
        bool valid = false;
        const double move = value ? toText(formatPropertyValue(*value)).toDouble(&valid) : 0;
        if (valid && move >= 0 && move <= 1e6) {
            extractText(properties, "move");
            if (const Cost cost = Cost::nearest(move);
                cost != level_.tables.resolveAbilities(unit.abilities, unit.type).move) {
                unit.abilities.move = cost;
            }
        }
    }

    void addPoint(const ForeignObject& object) {
        const bool isExported = object.kind == "point";
        const PointKey oldKey = isExported ? oldPoints_.find(object.name) : PointKey::None;
        const bool reusesPoint = oldKey != PointKey::None && level_.points.find(oldKey) &&
                                 matchedPoints_.insert(oldKey).second;
        const PointKey key = reusesPoint ? oldKey : level_.points.nextKey();
        if (!reusesPoint && level_.points.size() == maxPoints) {
            throw UserError(
                Error{ErrorCode::LimitExceeded,
                      FormatTr::tr("The map would have more points than the limit of %1.")
                          .arg(maxPoints)});
        }
        Point point = reusesPoint ? level_.points[key]
                                  : Point{points_.reserveName(
                                        object, object.kind.empty() ? "point" : object.kind, key)};
        Properties properties = object.properties;
        point.name = isExported && findProperty(properties, "name")
                         ? extractText(properties, "name")
                         : object.name;
        point.at = toPosition(object.centre());
        if (!level_.grid()) {
            level_.growToPoints(indexOf(key) + 1);
            const std::string terrain = extractText(properties, "terrain");
            level_.terrain.edit(indexOf(key)) = terrain.empty()
                                                    ? level_.tables.terrains.firstKey()
                                                    : findOrAddTerrain(level_.tables, terrain);
            level_.heights.edit(indexOf(key)) = static_cast<Height>(
                std::clamp(toText(extractText(properties, "height")).toInt(), 0, maxHeight));
            if (const bool ghost = extractText(properties, "ghost") == "true"; !reusesPoint) {
                point.ghost = ghost;
            } else if (ghost != point.ghost) {
                report_.add(FormatTr::tr("Not kept"), object.label() + "/ghost");
            }
        }
        if (!isExported && !object.kind.empty()) {
            properties = ExportedObjects::mergeProperties({{"class", object.kind}}, properties);
        }
        point.properties = restorePropertyTypes(properties, point.properties);
        converted_[object.id] = {ObjectKind::Point, point.id};
        level_.points.exchange(key, std::move(point));
    }

    bool addZone(const ForeignObject& object) {
        std::vector<Cell> inside = geometry_.findCells(getExtent(object.corners));
        std::erase_if(inside, [&](Cell cell) {
            return object.corners.size() < 3 || !covers(object.corners, geometry_.getCentre(cell));
        });
        const CellSet cells = CellSet::fromCells(
            inside.empty() ? std::vector{geometry_.cellAt(object.centre())} : inside);
        if (cells.empty() || object.shape == ObjectShape::Line || level_.zones.size() == maxZones) {
            return false;
        }
        const bool isExported = object.kind == "zone";
        Properties properties = object.properties;
        const bool isHole = isExported && extractText(properties, "hole") == "true";
        ZoneKey key = isExported ? zones_.find(object.name) : ZoneKey::None;
        if (key == ZoneKey::None) {
            const ZoneKey oldKey = oldZones_.find(object.name);
            const Zone* old =
                isExported && !level_.zones.find(oldKey) ? original_.zones.find(oldKey) : nullptr;
            key = old ? oldKey : level_.zones.nextKey();
            Zone zone{zones_.reserveName(object, object.kind.empty() ? "zone" : object.kind, key),
                      isExported ? extractText(properties, "kind") : object.kind,
                      old ? old->colour : std::nullopt};
            zone.uid = old ? old->uid : Uid::None;
            zone.properties = old ? restorePropertyTypes(properties, old->properties) : properties;
            level_.zones.exchange(key, std::move(zone));
        }
        Zone& zone = level_.zones.edit(key);
        zone.cells = isHole ? zone.cells - cells : zone.cells | cells;
        converted_[object.id] = {ObjectKind::Zone, zone.name};
        return true;
    }

    /// Returns no edges if `snaps` is false and the line deviates from the cell borders.
    [[nodiscard]] std::vector<DirectedEdge> traceEdges(const ForeignObject& object,
                                                       bool snaps) const {
        const double cell = geometry_.cellSize();
        const double tolerance = cell * (snaps ? 1e9 : 0.2);
        Ring path = object.corners;
        if (object.shape != ObjectShape::Line) {
            path.push_back(path.front());
        }
        const std::optional<EdgeHit> start = findNearestEdge(geometry_, path.front(), cell);
        if (!start) {
            return {};
        }
        const auto getLength = [](Vec a, Vec b) { return Segment{a, b}.length(); };
        const auto [one, other] = start->border;
        Vec corner = getLength(one, path.front()) < getLength(other, path.front()) ? one : other;
        std::vector<DirectedEdge> edges;
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Segment segment{path[i == 0 ? 0 : i - 1], path[i]};
            bool follows = true;
            for (const DirectedEdge facing : hedgerow::traceEdges(geometry_, corner, path[i])) {
                edges.push_back(facing);
                geometry_.forEachSegment(facing.from, facing.to, [&](Segment border) {
                    follows = follows && getDistance(border.getMidpoint(), segment) <= tolerance;
                });
            }
            if (!follows || getLength(corner, path[i]) > tolerance) {
                return {};
            }
        }
        return edges;
    }

    bool addFence(const ForeignObject& object, bool snaps) {
        const std::vector<DirectedEdge> edges = traceEdges(object, snaps);
        Properties properties = object.properties;
        std::string name = extractText(properties, "type");
        if (name.empty()) {
            const std::string kind = toText(object.kind).toLower().toStdString();
            name = findKeyByName(level_.tables.fenceTypes, kind) == FenceTypeKey::None ? "fence"
                                                                                       : kind;
            if (name != kind && !kind.empty()) {
                properties = ExportedObjects::mergeProperties({{"class", object.kind}}, properties);
            }
        }
        const FenceTypeKey type =
            edges.empty() ? FenceTypeKey::None : findOrAddEntry(FenceType{name});
        if (type == FenceTypeKey::None) {
            return false;
        }
        if (!object.name.empty()) {
            properties = ExportedObjects::mergeProperties({{"name", object.name}}, properties);
        }
        for (const DirectedEdge directed : edges) {
            const Edge edge = directed.edge();
            Fence fence = makeFence(compiled_, directed, type);
            const Fence* old = original_.fences.find(edge);
            fence.properties = old ? restorePropertyTypes(properties, old->properties) : properties;
            level_.fences.exchange(edge, std::move(fence));
        }
        return true;
    }

    Level& level_;
    ImportReport& report_;
    Level original_;
    CompiledLevel compiled_;
    BoardGeometry geometry_;
    KeysByName<UnitKey, Unit> units_;
    KeysByName<PointKey, Point> points_;
    KeysByName<ZoneKey, Zone> zones_;
    KeysByName<UnitKey, Unit> oldUnits_;
    KeysByName<PointKey, Point> oldPoints_;
    KeysByName<ZoneKey, Zone> oldZones_;
    std::set<Cell> occupied_;
    std::set<PointKey> matchedPoints_; ///< Original points that an object has already matched.
    std::map<std::string, ObjectRef> converted_;
};

} // namespace

void convertObjects(const ForeignMap& map, const MappingRules& rules, Level& level,
                    ImportReport& report) {
    std::map<std::string, ObjectRef> targets = map.convertedObjects;
    if (!map.objects.empty()) {
        ObjectConverter converter(map, level, report);
        for (const ForeignObject& object : map.objects) {
            throwIfCancelled();
            converter.convert(object, rules.at(getSource(object)));
        }
        targets.insert(converter.getConverted().begin(), converter.getConverted().end());
    }
    for (ArtLayer& layer : level.art.layers) {
        std::erase_if(layer.decals.edit(),
                      [](const Decal& decal) { return decal.tile == TileRef::None; });
    }
    const auto resolveReference = [&](const ObjectRef& target) {
        const std::optional<std::string> id = getForeignId(target);
        if (!id) {
            return target;
        }
        const auto found = targets.find(*id);
        if (found == targets.end() || found->second.id.empty()) {
            report.add(FormatTr::tr("References to objects that are not in the map"), '#' + *id);
        }
        return found == targets.end() ? ObjectRef() : found->second;
    };
    applyPatch(level, retargetReferences(level, resolveReference));
}

} // namespace hedgerow
