#include "core/formats/geo/outline_file.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/geo/geojson.h"
#include "core/formats/geo/headers.h"
#include "core/geometry/land/coast.h"
#include "core/geometry/land/polygon_boolean.h"
#include "core/geometry/measure.h"

namespace hedgerow {

namespace {

void addPolygon(JsonNode rings, Crs crs, Region& region, std::size_t& vertexCount) {
    GeoPolygon polygon;
    rings.forEachItem([&](JsonNode ring) {
        vertexCount += ring.size();
        if (vertexCount > maxOutlineVertices) {
            ring.fail(FormatTr::tr("the outline has more corners than the limit of %1")
                          .arg(maxOutlineVertices));
        }
        if (ring.size() < 3) {
            ring.fail(FormatTr::tr("a ring needs at least three corners"));
        }
        auto& points = polygon.emplace_back();
        ring.forEachItem([&](JsonNode at) {
            if (at.size() < 2) {
                at.fail(FormatTr::tr("must be [longitude, latitude]"));
            }
            const GeoPoint point =
                crs == Crs()
                    ? GeoPoint{at.item(0).number(-360, 360), at.item(1).number(-90.001, 90.001)}
                    : crs.toDegrees(at.item(0).number(), at.item(1).number());
            if (std::abs(point.longitude) > 360 || std::abs(point.latitude) > 90.001) {
                at.fail(FormatTr::tr("must be [longitude, latitude]"));
            }
            points.push_back({point.longitude, std::clamp(point.latitude, -90.0, 90.0)});
        });
    });
    if (!polygon.empty()) {
        region.polygons.push_back(std::move(polygon));
    }
}

void readRegionNames(const GeoFeature& feature, Region& region) {
    if (feature.id) {
        region.values << toText(formatJsonValue(*feature.id));
    }
    int bestScore = 0;
    if (feature.properties) {
        feature.properties->forEachMember([&](std::string_view key, JsonNode value) {
            if (value.isText() && !value.text().empty()) {
                region.values << toText(value.text());
                if (const int score = classifyHeader(toText(key)).nameScore + 1;
                    score > bestScore) {
                    bestScore = score;
                    region.name = region.values.back();
                }
            }
        });
    }
}

constexpr double unitsPerDegree = 1e6;

/// Converts to microdegrees east of `meridian` and south of the equator.
IntRing toMicrodegreeRing(const std::vector<GeoPoint>& ring, double meridian) {
    // Data sets split polygons at 180°, and leave a tiny gap between the two edges.
    constexpr double antimeridianThreshold = 179.999;
    IntRing result;
    double previousEast = 0;
    for (GeoPoint point : ring) {
        if (std::abs(point.longitude) > antimeridianThreshold &&
            std::abs(point.longitude) < 360 - antimeridianThreshold) {
            point.longitude = std::copysign(180, point.longitude);
        }
        const double east = std::remainder(point.longitude - meridian, 360);
        // Only an edge along a pole, or one that spans a whole world map, may span 360°.
        if (!result.empty() && std::abs(east - previousEast) > 180 &&
            std::abs(east - previousEast) < 359.99 && std::abs(point.latitude) < 89.9) {
            throw UserError(
                FormatTr::tr("The outline reaches round the back of this map's projection. "
                             "Import it into a new map, or choose fewer features."));
        }
        previousEast = east;
        result.push_back(
            {static_cast<std::int32_t>(std::lround(east * unitsPerDegree)),
             static_cast<std::int32_t>(std::lround(-point.latitude * unitsPerDegree))});
    }
    return result;
}

/// Subdivides long edges, which are straight in degrees but curved in the projection.
IntRing projectRing(const IntRing& degrees, const Projection& projection,
                    const Projector& projector) {
    throwIfCancelled();
    const double maxLatitude = projection.kind == ProjectionKind::Mercator ? 85 : 90;
    IntRing result;
    for (std::size_t i = 0; i < degrees.size(); ++i) {
        const Segment edge{toVec(degrees[i]), toVec(degrees[(i + 1) % degrees.size()])};
        const int steps = 1 + static_cast<int>(edge.length() * 1000 / unitsPerDegree);
        for (int step = 0; step < steps; ++step) {
            const Vec at = (edge.from + ((edge.to - edge.from) * (1.0 * step / steps))) *
                           (1000 / unitsPerDegree);
            const std::optional<Vec> onMap = projector.toMap(
                {projection.centre.longitude + std::clamp(at.x, -179.9999999, 179.9999999),
                 std::clamp(-at.y, -maxLatitude, maxLatitude)});
            if (!onMap) {
                throw UserError(FormatTr::tr(
                    "The outline reaches too far round the globe for this projection."));
            }
            result.push_back(toPosition(*onMap));
        }
    }
    return result;
}

} // namespace

std::vector<Region> readRegions(const PlaceSource& source) {
    const auto document = parseJsonSequence(source.bytes, source.name).document;
    std::vector<Region> regions;
    std::size_t vertexCount = 0;
    int number = 0;
    if (isGeoJson(document->root())) {
        forEachFeature(document->root(), [&](const GeoFeature& feature) {
            Region region{QString::number(++number)};
            for (const GeoShape& shape : feature.shapes) {
                if (shape.type == "Polygon") {
                    addPolygon(shape.coordinates, shape.crs, region, vertexCount);
                } else if (shape.type == "MultiPolygon") {
                    shape.coordinates.forEachItem(
                        [&](JsonNode rings) { addPolygon(rings, shape.crs, region, vertexCount); });
                }
            }
            if (!region.polygons.empty()) {
                readRegionNames(feature, region);
                regions.push_back(std::move(region));
            }
        });
    }
    if (regions.empty()) {
        throw UserError(FormatTr::tr("holds no GeoJSON polygon to use as an outline."),
                        {source.name});
    }
    return regions;
}

bool containsOnlyRegions(const PlaceSource& source) {
    return source.bytes.contains("\"coordinates\"") && source.bytes.contains("Polygon\"") &&
           !source.bytes.contains("\"Point\"") && !source.bytes.contains("\"MultiPoint\"");
}

std::vector<Region> findRegions(const std::vector<Region>& regions, const QString& name) {
    std::vector<Region> found;
    std::ranges::copy_if(regions, std::back_inserter(found), [&name](const Region& region) {
        return region.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    if (found.empty()) {
        std::ranges::copy_if(regions, std::back_inserter(found), [&name](const Region& region) {
            return region.values.contains(name, Qt::CaseInsensitive);
        });
    }
    return found;
}

const Region* findMajorityRegion(const std::vector<Region>& regions,
                                 const std::vector<Place>& places) {
    constexpr std::size_t sampleSize = 60;
    Ring sample;
    for (std::size_t i = 0; i < places.size(); i += (places.size() / sampleSize) + 1) {
        sample.push_back({places[i].geo.longitude, places[i].geo.latitude});
    }
    for (const Region& region : regions) {
        std::size_t containedCount = 0;
        for (const GeoPolygon& polygon : region.polygons) {
            Ring ring(polygon[0].size());
            std::ranges::transform(polygon[0], ring.begin(),
                                   [](GeoPoint at) { return Vec{at.longitude, at.latitude}; });
            const Extent extent = getExtent(ring);
            containedCount += static_cast<std::size_t>(std::ranges::count_if(
                sample, [&](Vec at) { return extent.touches({at, at}) && covers(ring, at); }));
        }
        if (containedCount * 3 > sample.size() * 2) {
            return &region;
        }
    }
    return nullptr;
}

Outline projectRegions(const std::vector<Region>& regions, const Projection& projection) {
    std::vector<IntPolygon> intPolygons;
    for (const Region& region : regions) {
        for (const GeoPolygon& polygon : region.polygons) {
            IntPolygon& converted = intPolygons.emplace_back();
            for (const auto& ring : polygon) {
                converted.push_back(toMicrodegreeRing(ring, projection.centre.longitude));
            }
        }
    }
    // Shared borders coincide in degrees, but would leave slivers after projection.
    intPolygons = unitePolygons(intPolygons);
    const Projector projector(projection);
    for (IntPolygon& converted : intPolygons) {
        for (IntRing& result : converted) {
            result = projectRing(result, projection, projector);
        }
    }
    if (Coast(intPolygons).hasInvalidTopology()) {
        intPolygons = unitePolygons(intPolygons);
    }
    if (intPolygons.empty() || countVertices(intPolygons) > maxOutlineVertices) {
        throw UserError(intPolygons.empty()
                            ? FormatTr::tr("The outline has no area.")
                            : FormatTr::tr("The outline has more corners than the limit of %1.")
                                  .arg(maxOutlineVertices));
    }
    return Outline(std::move(intPolygons));
}

} // namespace hedgerow
