#pragma once

#include "core/model/compile/compiled_level.h"

#include <span>

namespace hedgerow {

/// Assembles `borders`, which run clockwise on screen and come in any order, into polygons with
/// holes. Rings are simple and have no collinear vertices.
[[nodiscard]] std::vector<Polygon> assemblePolygons(std::span<const Segment> borders);

/// Returns the polygons that cover those of `cells` that are on the board.
[[nodiscard]] std::vector<Polygon> traceCells(const CompiledLevel& compiled, const CellSet& cells);

} // namespace hedgerow
