#include "core/analysis/enclosures/polygon_assembly.h"
#include "core/formats/tiled/round_trip.h"
#include "core/model/compile/board_geometry.h"

namespace hedgerow {

std::string getExportRole(const Properties& properties) {
    const auto* role = std::get_if<std::string>(findProperty(properties, metadataProperty));
    return role ? *role : std::string();
}

double getVoronoiScale(const Level& level) {
    const Box bounds = level.bounds();
    // A power of two keeps coordinates exact. The longer side gets 32 to 64 cells.
    return std::ldexp(
        1, 5 - std::ilogb(static_cast<double>(std::max(bounds.width(), bounds.height())) / 1000));
}

Properties ExportedObjects::mergeProperties(Properties builtIn, const Properties& custom) {
    for (Property property : custom) {
        while (findProperty(builtIn, property.name)) {
            property.name += '_';
        }
        builtIn.push_back(std::move(property));
    }
    return builtIn;
}

ExportedObjects::ExportedObjects(const CompiledLevel& compiled) {
    const Level& level = compiled.level();
    const GameDefinitions& tables = level.tables;
    const BoardGeometry geometry(compiled);
    for (const auto& [key, point] : level.points) {
        Properties builtIn{{"name", point.name}};
        if (!level.grid()) {
            builtIn.push_back({"terrain", tables.terrains[level.terrain[indexOf(key)]].name});
            builtIn.push_back({"height", std::int64_t{levelOf(level.heights[indexOf(key)])}});
            builtIn.push_back({"ghost", point.ghost});
        }
        entries_.push_back({{{},
                             point.id,
                             "point",
                             "Points",
                             ObjectShape::Point,
                             {toVec(point.at)},
                             mergeProperties(builtIn, point.properties)},
                            key});
    }
    for (const auto& [key, unit] : level.units) {
        const UnitType* type = tables.unitTypes.find(unit.type);
        const Properties builtIn{
            {"team", tables.teams[unit.team].id},
            {"type", type ? type->name : std::string()},
            {"move", tables.resolveAbilities(unit.abilities, unit.type).move->value()},
            {"dead", unit.dead}};
        if (compiled.board().contains(unit.cell)) {
            entries_.push_back({{{},
                                 unit.id,
                                 "unit",
                                 "Units",
                                 ObjectShape::Point,
                                 {geometry.getCentre(unit.cell)},
                                 mergeProperties(builtIn, unit.properties)},
                                key});
        }
    }
    addZones(compiled);
    level.fences.forEach([&](Edge edge, const Fence& fence) {
        const FenceType& type = tables.fenceTypes[fence.type];
        geometry.forEachSegment(fence.from, edge.opposite(fence.from), [&](Segment border) {
            entries_.push_back({{{},
                                 {},
                                 "fence",
                                 "Fences",
                                 ObjectShape::Line,
                                 {border.from, border.to},
                                 mergeProperties({{"type", type.name}}, fence.properties)},
                                edge});
        });
    });
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        ForeignObject& object = entries_[i].object;
        object.id = std::to_string(i + 1);
        if (const std::size_t kind = entries_[i].objectKey.index();
            kind <= indexOf(ObjectKind::Zone)) {
            ids_.try_emplace({static_cast<ObjectKind>(kind), object.name}, object.id);
        }
    }
    for (Entry& entry : entries_) {
        entry.object.properties = toTiledProperties(std::move(entry.object.properties));
    }
}

void ExportedObjects::addZones(const CompiledLevel& compiled) {
    for (const auto& slot : compiled.level().zones) {
        const Zone& zone = slot.second;
        for (const Polygon& polygon : traceCells(compiled, zone.cells)) {
            for (const Ring& ring : polygon) {
                const Properties builtIn{{"kind", zone.kind}, {"hole", &ring != polygon.data()}};
                entries_.push_back({{{},
                                     zone.name,
                                     "zone",
                                     "Zones",
                                     ObjectShape::Area,
                                     ring,
                                     mergeProperties(builtIn, zone.properties)},
                                    slot.first});
            }
        }
    }
}

Properties ExportedObjects::toTiledProperties(Properties properties) const {
    for (Property& property : properties) {
        if (const auto* choice = std::get_if<Choice>(&property.value)) {
            property.value = std::string(choice->value);
        } else if (auto* target = std::get_if<ObjectRef>(&property.value)) {
            const auto found = ids_.find({target->kind, target->id});
            *target = found == ids_.end() ? ObjectRef() : makeForeignReference(found->second);
        }
    }
    return properties;
}

} // namespace hedgerow
