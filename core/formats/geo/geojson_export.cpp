#include "core/formats/geo/geojson_export.h"

#include "core/analysis/cells/cell_metrics.h"
#include "core/analysis/enclosures/polygon_assembly.h"
#include "core/analysis/geography/geography.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/common/decimals.h"
#include "core/formats/hedge/level_writer.h"
#include "core/geometry/land/polygon_boolean.h"
#include "core/model/compile/board_geometry.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

// Polygons here are in millionths of a degree, with y north.
constexpr std::int32_t wholeDegree = 1'000'000;
constexpr std::int32_t halfTurn = 180 * wholeDegree;
constexpr std::int32_t poleLatitude = 90 * wholeDegree;

void shiftEast(IntRing& ring, std::int32_t by) {
    for (Position& corner : ring) {
        corner.x += by;
    }
}

class GlobeMapper {
public:
    explicit GlobeMapper(const Projection& projection)
        : projector_(projection), globe_(inflateBox(projector_.getGlobeBounds(), -1)),
          longestSide_(50 * projection.scale) {}

    [[nodiscard]] std::vector<IntPolygon> map(const std::vector<Polygon>& polygons) const {
        std::vector<IntPolygon> lands = roundToPositions(polygons);
        if (!fitWithin(lands, globe_)) {
            lands = clipPolygons(lands, globe_);
        }
        for (IntPolygon& land : lands) {
            // Each ring starts within one turn of the west end of the outer one.
            std::int32_t west = -2 * halfTurn;
            for (IntRing& ring : land) {
                ring = mapRing(ring);
                const std::int32_t own = std::ranges::min(ring).x;
                shiftEast(ring,
                          static_cast<std::int32_t>(std::ceil((west - own) / (2.0 * halfTurn))) *
                              2 * halfTurn);
                west = std::ranges::min(land.front()).x;
            }
            if (west < -halfTurn) {
                std::ranges::for_each(land, [](IntRing& ring) { shiftEast(ring, 2 * halfTurn); });
            }
        }
        const Box world{{-halfTurn, -poleLatitude}, {halfTurn, poleLatitude}};
        if (fitWithin(lands, world)) {
            return Coast(lands).hasInvalidTopology() ? unitePolygons(lands) : lands;
        }
        for (std::size_t i = 0, count = lands.size(); i < count; ++i) {
            IntPolygon again = lands[i];
            std::ranges::for_each(again, [](IntRing& ring) { shiftEast(ring, -2 * halfTurn); });
            lands.push_back(std::move(again));
        }
        return clipPolygons(lands, world);
    }

private:
    static bool fitWithin(const std::vector<IntPolygon>& lands, Box box) {
        return std::ranges::all_of(lands, [box](const IntPolygon& land) {
            return std::ranges::all_of(land.front(),
                                       [box](Position at) { return box.contains(at); });
        });
    }

    /// Longitudes run on past 180°. Mirroring north for south is undone by reversing the ring.
    [[nodiscard]] IntRing mapRing(const IntRing& ring) const {
        IntRing mapped;
        for (std::size_t i = 0; i <= ring.size(); ++i) {
            // Both cells of a border bend it at the same places.
            const Position from = ring[i % ring.size()];
            const Position to = ring[(i + 1) % ring.size()];
            const Segment side{toVec(std::min(from, to)), toVec(std::max(from, to))};
            const int steps =
                i == ring.size()
                    ? 1
                    : 1 + static_cast<int>(std::min(side.length() / longestSide_, 1000.0));
            for (int step = 0; step < steps; ++step) {
                const double along = 1.0 * (from < to ? step : steps - step) / steps;
                const GeoPoint place =
                    projector_.toGlobe(side.from + ((side.to - side.from) * along))
                        .value_or(GeoPoint());
                const double before = mapped.empty() ? 0 : 1.0 * mapped.back().x / wholeDegree;
                const double turns = std::round((before - place.longitude) / 360);
                mapped.push_back(
                    {static_cast<std::int32_t>(std::llround(place.longitude * wholeDegree) +
                                               (std::llround(turns) * 2 * halfTurn)),
                     static_cast<std::int32_t>(std::lround(place.latitude * wholeDegree))});
            }
        }
        // A ring around a pole ends a turn away from its start, and closes along the pole.
        if (const Position end = mapped.back(); std::abs(end.x - mapped.front().x) > halfTurn) {
            const std::int32_t pole = end.x < mapped.front().x ? poleLatitude : -poleLatitude;
            mapped.insert(mapped.end(), {{end.x, pole}, {mapped.front().x, pole}});
        } else {
            mapped.pop_back();
        }
        std::ranges::reverse(mapped);
        return mapped;
    }

    Projector projector_;
    Box globe_;
    double longestSide_;
};

void writeGeometry(JsonWriter& out, const std::vector<IntPolygon>& lands) {
    const auto writeCorner = [&out](Position at) {
        out.writeArray([&] {
            out.writeDecimal(1.0 * at.x / wholeDegree, 6);
            out.writeDecimal(1.0 * at.y / wholeDegree, 6);
        });
    };
    const auto writeLand = [&](const IntPolygon& land) {
        out.writeList(land, [&](const IntRing& ring) {
            out.writeArray([&] {
                std::ranges::for_each(ring, writeCorner);
                writeCorner(ring.front());
            });
        });
    };
    if (lands.empty()) {
        out.writeNull();
        return;
    }
    out.writeObject([&] {
        out.writeField("type", "MultiPolygon");
        out.writeKey("coordinates").writeList(lands, writeLand);
    });
}

/// Appends `_` to a name until it differs from `reservedNames` and from the others, ignoring case
/// as GIS programs do.
void writeCustomProperties(LevelWriter& out, const Properties& properties,
                           QStringList reservedNames) {
    for (const Property& property : properties) {
        QString name = toText(property.name);
        while (reservedNames.contains(name, Qt::CaseInsensitive)) {
            name += '_';
        }
        reservedNames << name;
        out.writeKey(name.toStdString());
        out.writePropertyValue(property.value);
    }
}

void writeCellProperties(LevelWriter& out, const Level& level, const CellMetrics& facts,
                         const Geography& geography) {
    const Point& point = level.points[facts.point];
    out.writeField("id", point.id);
    out.writeField("name", point.name);
    if (const std::optional<GeoPoint> place = geography.getLocation(point)) {
        out.writeField("longitude", roundTo(place->longitude, geoDecimalPlaces));
        out.writeField("latitude", roundTo(place->latitude, geoDecimalPlaces));
    }
    if (!level.grid()) {
        out.writeField("terrain", level.tables.terrains[level.terrain[indexOf(facts.point)]].name);
        out.writeField("height", levelOf(level.heights[indexOf(facts.point)]));
    }
    const Team* owner = level.tables.teams.find(point.owner);
    out.writeField("owner", owner ? std::optional(owner->id) : std::nullopt);
    out.writeKey("neighbors").writeList(facts.neighbours, [&](const Neighbour& each) {
        out.writeValue(level.points[each.point].id);
    });
    writeCustomProperties(
        out, point.properties,
        {"id", "name", "longitude", "latitude", "terrain", "height", "owner", "neighbors"});
}

void writeZoneProperties(LevelWriter& out, const Level& level, const Zone& zone) {
    out.writeField("feature", "zone");
    out.writeField("name", zone.name);
    out.writeField("kind", zone.kind);
    if (!level.grid()) {
        out.writeKey("cells");
        out.writeCells(zone.cells);
    }
    writeCustomProperties(out, zone.properties, {"feature", "name", "kind", "cells"});
}

void writeLinkProperties(LevelWriter& out, const Level& level, const Link& link) {
    out.writeField("feature", "link");
    out.writeField("name", link.name);
    out.writeField("from", formatCell(level, link.from).toStdString());
    out.writeField("to", formatCell(level, link.to).toStdString());
    out.writeField("cost", link.cost);
    out.writeField("oneWay", link.oneWay);
    writeCustomProperties(out, link.properties,
                          {"feature", "name", "from", "to", "cost", "oneWay"});
}

/// Writes the shorter line between two places, cut at 180°, or null if either is unknown.
void writeLineGeometry(JsonWriter& out, std::optional<GeoPoint> from, std::optional<GeoPoint> to) {
    if (!from || !to) {
        out.writeNull();
        return;
    }
    std::vector<std::array<GeoPoint, 2>> lines{{*from, *to}};
    if (const double span = to->longitude - from->longitude;
        std::abs(span) > 180 && std::abs(span) < 360) {
        const double meridian = std::copysign(180, from->longitude);
        const double latitude = std::lerp(from->latitude, to->latitude,
                                          (meridian - from->longitude) / std::remainder(span, 360));
        lines = {{*from, {meridian, latitude}}, {GeoPoint{-meridian, latitude}, *to}};
    }
    const auto writePosition = [&out](GeoPoint position) {
        out.writeArray([&] {
            out.writeDecimal(position.longitude, geoDecimalPlaces);
            out.writeDecimal(position.latitude, geoDecimalPlaces);
        });
    };
    out.writeObject([&] {
        out.writeField("type", "MultiLineString");
        out.writeKey("coordinates").writeList(lines, [&](const auto& line) {
            out.writeList(line, writePosition);
        });
    });
}

} // namespace

QByteArray writeGeoJson(const CompiledLevel& compiled, const QString& path) {
    const Level& level = compiled.level();
    if (!level.settings.projection) {
        throw UserError(FormatTr::tr("GeoJSON is in longitude and latitude, and this map has no "
                                     "projection. Importing places or an outline gives it one."));
    }
    const CellAnalysis survey(compiled);
    const GlobeMapper mapper(*level.settings.projection);
    const Geography geography(level);
    LevelWriter out(level, Defaults::SpellOut);
    out.setFile(path);
    const auto writeFeature = [&](const auto& writeProperties, const auto& writeShape) {
        out.writeObject([&] {
            out.writeField("type", "Feature");
            out.writeKey("properties").writeObject(writeProperties);
            out.writeKey("geometry");
            writeShape();
        });
    };
    const BoardGeometry geometry(compiled);
    const auto locateCell = [&](Cell cell) {
        return level.grid() ? geography.getLocation(geometry.getCentre(cell))
                            : geography.getLocation(level.points[toPointKey(cell)]);
    };
    const auto writeFeatures = [&] {
        for (const PointKey point : survey.points()) {
            const CellMetrics facts = survey.getMetrics(point);
            writeFeature([&] { writeCellProperties(out, level, facts, geography); },
                         [&] { writeGeometry(out, mapper.map(facts.polygons)); });
        }
        for (const auto& [key, zone] : level.zones) {
            writeFeature([&] { writeZoneProperties(out, level, zone); },
                         [&] { writeGeometry(out, mapper.map(traceCells(compiled, zone.cells))); });
        }
        for (const auto& [key, link] : level.links) {
            writeFeature(
                [&] { writeLinkProperties(out, level, link); },
                [&] { writeLineGeometry(out, locateCell(link.from), locateCell(link.to)); });
        }
    };
    out.writeObject(
        [&] {
            out.writeField("type", "FeatureCollection");
            out.writeField("generator", "Hedgerow");
            out.writeKey("features").writeArray(writeFeatures, JsonLayout::Lines);
        },
        JsonLayout::Lines);
    return out.finish();
}

} // namespace hedgerow
