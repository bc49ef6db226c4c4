#include "core/formats/geo/layout.h"

#include "core/analysis/geography/geography.h"
#include "core/base/text.h"
#include "core/formats/common/decimals.h"
#include "core/formats/geo/headers.h"
#include "core/geometry/land/box_index.h"
#include "core/geometry/land/ghosts.h"
#include "core/geometry/measure.h"

#include <QCryptographicHash>

namespace hedgerow {

namespace {

constexpr std::string_view generatedGhostKey = "shore";

} // namespace

Projection chooseProjection(const std::vector<Place>& places, const std::vector<Region>& regions,
                            std::optional<ProjectionKind> kind, std::optional<Box> area) {
    std::vector<GeoPoint> points(places.size());
    std::ranges::transform(places, points.begin(), &Place::geo);
    for (const Region& region : regions) {
        for (const GeoPolygon& polygon : region.polygons) {
            for (const GeoPoint corner : polygon.front()) {
                points.push_back({std::remainder(corner.longitude, 360), corner.latitude});
            }
        }
    }
    Projection projection = fitProjection(points, kind);
    const Projector projector(projection);
    Ring projected;
    for (const GeoPoint place : points) {
        if (const std::optional<Vec> at = projector.toMap(place)) {
            projected.push_back(*at);
        }
    }
    const Extent extent = projected.empty() ? Extent() : getExtent(projected);
    const Vec size = extent.max - extent.min;
    const double span = std::max(size.x, size.y);
    if (area) {
        constexpr double fillRatio = 0.85;
        const Extent target = toExtent(*area);
        const Vec targetSize = (target.max - target.min) * fillRatio;
        if (span > 0) {
            projection.scale = std::min({targetSize.x / std::max(size.x, 1e-9),
                                         targetSize.y / std::max(size.y, 1e-9), 1e6});
        }
        projection.origin =
            (target.min + target.max - ((extent.min + extent.max) * projection.scale)) * 0.5;
    } else {
        while (span > 0 && span * projection.scale < 50 && projection.scale < 1000) {
            projection.scale *= 10;
        }
    }
    return projection;
}

bool isGeneratedGhost(const Point& point) {
    return point.ghost && point.key == generatedGhostKey;
}

std::vector<PointKey> findGeneratedGhosts(const Level& level) {
    const Geography geography(level);
    std::vector<PointKey> ghosts;
    for (const auto& [key, point] : level.points) {
        if (isGeneratedGhost(point) && !geography.wasMoved(point)) {
            ghosts.push_back(key);
        }
    }
    return ghosts;
}

Patch surroundWithGhosts(const Level& level, std::span<const PointKey> changedPoints) {
    Patch patch;
    if (changedPoints.empty()) {
        return patch;
    }
    std::vector<Position> places;
    for (const auto& [key, point] : level.points) {
        if (!point.ghost) {
            places.push_back(point.at);
        }
    }
    std::vector<Position> changed(changedPoints.size());
    std::ranges::transform(changedPoints, changed.begin(),
                           [&level](PointKey key) { return level.points[key].at; });
    std::ranges::sort(changed);
    GhostRing ring = generateGhostRing(places);
    std::erase_if(ring.isthmuses, [&](const Isthmus& isthmus) {
        return !std::ranges::binary_search(changed, places[isthmus.first]) &&
               !std::ranges::binary_search(changed, places[isthmus.second]);
    });
    // The margin makes the new ghosts overlap the old shore, which leaves no opening between them.
    const double margin = ring.gap * 0.8;
    const BoxIndex index(changed);
    const auto isInChangedArea = [&](Position at) {
        return std::sqrt(getSquaredDistance(at, changed[index.findNearest(at, 1).front()])) <
                   ring.gap + margin ||
               std::ranges::any_of(
                   ring.isthmuses,
                   [&](const Isthmus& isthmus) {
                       return Segment{isthmus.centre, toVec(at)}.length() <
                              isthmus.radius + (margin / 1000);
                   });
    };
    for (const PointKey key : findGeneratedGhosts(level)) {
        if (isInChangedArea(level.points[key].at)) {
            patch.points.push_back({key, std::nullopt});
        }
    }
    const Projector projector(*level.settings.projection);
    PointIds ids(level);
    std::size_t count = 0;
    for (const Position ghost : ring.ghosts) {
        const std::optional<GeoPoint> place = projector.toGlobe(toVec(ghost));
        if (!place || !projector.getGlobeBounds().contains(ghost) || !isInChangedArea(ghost) ||
            level.points.size() + count == maxPoints) {
            continue;
        }
        const GeoPoint geo{roundTo(place->longitude, geoDecimalPlaces),
                           roundTo(place->latitude, geoDecimalPlaces)};
        const PointKey key = level.points.nextKey(count++);
        patch.points.push_back(
            {key, Point{.id = ids.makeId("sea", geo),
                        .at = toPosition(projector.toMap(geo).value_or(toVec(ghost))),
                        .ghost = true,
                        .geo = geo,
                        .key = std::string(generatedGhostKey)}});
        appendCell(patch.terrain, cellOf(key), level.tables.terrains.firstKey());
    }
    return patch;
}

std::optional<Box> computeBounds(const Level& level, PointKey firstKey) {
    Box box = Box::empty();
    for (const auto& [key, point] : level.points) {
        if (key >= firstKey) {
            box.include(point.at);
        }
    }
    for (const IntPolygon& land : level.settings.outline.getPolygons()) {
        for (const Position corner : land.front()) {
            box.include(corner);
        }
    }
    if (box == Box::empty()) {
        return std::nullopt;
    }
    const auto span = static_cast<double>(std::max(box.width(), box.height()));
    const Box wide = inflateBox(box, span > 0 ? std::max(span * 0.03, 10.0) : 50'000);
    const Box globe = Projector(*level.settings.projection).getGlobeBounds();
    return Box{{std::max(wide.min.x, globe.min.x), std::max(wide.min.y, globe.min.y)},
               {std::min(wide.max.x, globe.max.x), std::min(wide.max.y, globe.max.y)}};
}

PointIds::PointIds(const Level& level) {
    for (const auto& [key, point] : level.points) {
        taken_.insert(point.id);
    }
    for (const ImportedPlace& place : level.imports->places) {
        if (taken_.insert(place.pointId).second) {
            deleted_.insert(place.pointId);
        }
    }
}

std::string PointIds::restoreId(const std::string& formerId, const Place& place) {
    return deleted_.erase(formerId) > 0 && !formerId.empty() ? formerId
                                                             : makeId(place.name, place.geo);
}

std::string PointIds::makeId(const std::string& name, GeoPoint geo) {
    const QString words = splitWords(toText(name).toLower().left(48)).join('-');
    const std::string prefix = words.isEmpty() ? "place" : words.toStdString();
    std::string id = prefix;
    // The position distinguishes places of one name, so that two branches do not generate the same
    // id.
    for (int attempt = 0; !taken_.insert(id).second; ++attempt) {
        const QByteArray seed =
            QByteArray::number(geo.longitude, 'f', geoDecimalPlaces) + ' ' +
            QByteArray::number(geo.latitude, 'f', geoDecimalPlaces) + ' ' +
            QByteArray::number(attempt == 0 ? 0 : static_cast<qint64>(taken_.size()) + attempt);
        id = prefix + '-' +
             QCryptographicHash::hash(seed, QCryptographicHash::Sha1).toHex().left(6).toStdString();
    }
    return id;
}

} // namespace hedgerow
