#pragma once

#include "core/geometry/plane.h"

#include <span>

namespace hedgerow {

// Outer rings are clockwise on screen, and holes are anticlockwise.

constexpr std::int64_t getSquaredDistance(Position a, Position b) {
    return (std::int64_t{a.x - b.x} * (a.x - b.x)) + (std::int64_t{a.y - b.y} * (a.y - b.y));
}

[[nodiscard]] double getArea(const Ring& ring);
[[nodiscard]] double getArea(std::span<const Polygon> polygons);
/// The area-weighted centroid. `polygons` must not be empty.
[[nodiscard]] Vec getCentroid(std::span<const Polygon> polygons);
[[nodiscard]] Extent getExtent(const Ring& ring);
/// Includes the boundary.
[[nodiscard]] bool covers(const Ring& ring, Vec at);
[[nodiscard]] bool covers(std::span<const Polygon> polygons, Vec at);
[[nodiscard]] double getDistance(Vec at, Segment segment);

} // namespace hedgerow
