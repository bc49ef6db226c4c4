#pragma once

#include "core/geometry/outline.h"

#include <array>

namespace hedgerow {

/// Vertex indices, which run from 0 through all rings in order.
using Triangle = std::array<std::uint32_t, 3>;

/// The outer ring of `polygon` must be clockwise on screen, and its holes anticlockwise. The
/// triangles are clockwise.
[[nodiscard]] std::vector<Triangle> triangulatePolygon(const IntPolygon& polygon);

} // namespace hedgerow
