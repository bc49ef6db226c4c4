#pragma once

#include "core/geometry/land/partition.h"

#include <set>

namespace hedgerow::test {

struct ExpectedCell {
    double area = 0;
    std::map<Cell, double> borders; ///< The length of each.
};

/// A brute-force floating-point oracle. Valid for small coordinates, and for disjoint `lands` with
/// clockwise outer rings. Omits cells with no area.
std::map<Cell, ExpectedCell> computeExpectedCells(const std::vector<std::optional<Seed>>& seeds,
                                                  const std::vector<IntPolygon>& lands, Box bounds);

} // namespace hedgerow::test
