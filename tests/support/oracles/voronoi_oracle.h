#pragma once

#include "core/geometry/cell_diagram.h"

#include <map>
#include <set>

namespace hedgerow::oracle {

struct VoronoiCell {
    std::set<Cell> across; ///< Outside among them when it runs along the bounds.
    double area = 0;
};

/// The sites that have an area. Every bisector is cut down by every other site, in fractions.
[[nodiscard]] std::map<Cell, VoronoiCell> voronoiCells(std::span<const Site> sites, Box bounds);

} // namespace hedgerow::oracle
