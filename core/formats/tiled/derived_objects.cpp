#include "core/analysis/enclosures/enclosure_analysis.h"
#include "core/formats/tiled/round_trip.h"

namespace hedgerow {

namespace {

void addPolygons(std::vector<ForeignObject>& objects, ForeignObject object,
                 const std::vector<Polygon>& polygons) {
    object.shape = ObjectShape::Area;
    object.properties = ExportedObjects::mergeProperties({{"hole", false}}, object.properties);
    for (const Polygon& polygon : polygons) {
        for (const Ring& ring : polygon) {
            object.corners = ring;
            object.properties[0].value = &ring != polygon.data();
            objects.push_back(object);
        }
    }
}

} // namespace

std::vector<ForeignObject> makeDerivedObjects(const CompiledLevel& compiled) {
    const Level& level = compiled.level();
    std::vector<ForeignObject> objects;
    const BoardGeometry geometry(compiled);
    const Board& board = compiled.board();
    for (const auto& [key, point] : level.grid() ? SlotMap<PointKey, Point>() : level.points) {
        if (board.contains(cellOf(key))) {
            const Team* owner = level.tables.teams.find(point.owner);
            addPolygons(objects,
                        {.name = point.id,
                         .kind = "cell",
                         .layer = "Cells",
                         .properties = {{"point", ObjectRef{ObjectKind::Point, point.id}},
                                        {"terrain",
                                         level.tables.terrains[level.terrain[indexOf(key)]].name},
                                        {"owner", owner ? owner->id : std::string()}}},
                        geometry.getPolygons(cellOf(key)));
        }
    }
    const EnclosureAnalysis survey(compiled);
    for (const Enclosure& enclosure : survey.enclosures().all()) {
        const std::vector<PenKey>& names = survey.getContents(enclosure.id).names;
        const Pen pen = names.empty() ? Pen() : level.pens[names.front()];
        const Properties builtIn{{"enclosure", static_cast<std::int64_t>(enclosure.id)},
                                 {"parent", static_cast<std::int64_t>(enclosure.parent)},
                                 {"cells", std::int64_t{enclosure.cellCount}}};
        addPolygons(objects,
                    {.name = pen.name,
                     .kind = "enclosure",
                     .layer = "Enclosures",
                     .properties = ExportedObjects::mergeProperties(builtIn, pen.properties)},
                    survey.getShape(enclosure.id).polygons);
    }
    for (const auto& [key, link] : level.links) {
        if (board.contains(link.from) && board.contains(link.to)) {
            objects.push_back(
                {{},
                 link.name,
                 "link",
                 "Links",
                 ObjectShape::Line,
                 {geometry.getCentre(link.from), geometry.getCentre(link.to)},
                 ExportedObjects::mergeProperties(
                     {{"cost", link.cost.value()}, {"oneWay", link.oneWay}}, link.properties)});
        }
    }
    return objects;
}

} // namespace hedgerow
