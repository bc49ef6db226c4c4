#pragma once

#include "core/geometry/outline.h"
#include "core/geometry/plane.h"

// Boolean operations on polygons. Rings may self-intersect, and coordinates must be within 2^29 of
// zero. Results do not overlap, and their outer rings are clockwise on screen.

namespace hedgerow {

[[nodiscard]] std::vector<IntPolygon> unitePolygons(const std::vector<IntPolygon>& operands);
[[nodiscard]] std::vector<IntPolygon> subtractPolygons(const std::vector<IntPolygon>& operands,
                                                       const std::vector<IntPolygon>& subtrahend);
[[nodiscard]] std::vector<IntPolygon> clipPolygons(const std::vector<IntPolygon>& operands,
                                                   Box box);

[[nodiscard]] std::size_t countVertices(const std::vector<IntPolygon>& operands);

/// `ring` must not self-intersect.
[[nodiscard]] bool isClockwise(const IntRing& contour);

} // namespace hedgerow
