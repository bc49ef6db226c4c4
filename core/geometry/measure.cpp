#include "core/geometry/measure.h"

#include "core/geometry/boost_adapters.h"

#include <boost/geometry.hpp>

namespace hedgerow {

namespace {

/// Translates `ring` to its first vertex, which preserves the precision of a small, distant ring.
BoostPolygon::ring_type toLocalRing(const Ring& ring) {
    BoostPolygon::ring_type local;
    local.reserve(ring.size());
    for (const Vec corner : ring) {
        local.push_back(corner - ring.front());
    }
    return local;
}

} // namespace

double getArea(const Ring& ring) {
    return boost::geometry::area(toLocalRing(ring));
}

double getArea(std::span<const Polygon> polygons) {
    double area = 0;
    for (const Polygon& polygon : polygons) {
        for (const Ring& ring : polygon) {
            area += getArea(ring);
        }
    }
    return area;
}

Vec getCentroid(std::span<const Polygon> polygons) {
    const Vec origin = polygons[0][0][0];
    Vec moment;
    double total = 0;
    for (const Polygon& polygon : polygons) {
        for (const Ring& ring : polygon) {
            const BoostPolygon::ring_type local = toLocalRing(ring);
            const double area = boost::geometry::area(local);
            Vec centre;
            boost::geometry::centroid(local, centre);
            moment = moment + ((centre + (ring.front() - origin)) * area);
            total += area;
        }
    }
    return total > 0 ? origin + (moment * (1 / total)) : origin;
}

Extent getExtent(const Ring& ring) {
    BoostBox box;
    boost::geometry::assign_inverse(box);
    for (const Vec corner : ring) {
        boost::geometry::expand(box, corner);
    }
    return {box.min_corner(), box.max_corner()};
}

bool covers(const Ring& ring, Vec at) {
    return !ring.empty() && boost::geometry::covered_by(at - ring.front(), toLocalRing(ring));
}

bool covers(std::span<const Polygon> polygons, Vec at) {
    const auto containsPoint = [at](const Ring& ring) { return covers(ring, at); };
    return std::ranges::any_of(polygons, [&](const Polygon& polygon) {
        return containsPoint(polygon[0]) &&
               std::none_of(polygon.begin() + 1, polygon.end(), containsPoint);
    });
}

double getDistance(Vec at, Segment segment) {
    return boost::geometry::distance(
        at, boost::geometry::model::segment<Vec>(segment.from, segment.to));
}

} // namespace hedgerow
