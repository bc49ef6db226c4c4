#pragma once

#include "core/runtime/grid_shape.h"

#include <QStringList>

#include <vector>

namespace hedgerow::test {

/// A query of the Moving AI path benchmarks, with its published length.
struct Scenario {
    Coord from;
    Coord to;
    double length = 0;

    /// The published diagonal is √2 and ours 1.414, and the lengths are rounded.
    [[nodiscard]] bool accepts(Cost cost) const;
};

/// The paths of the `.map` files. They are not part of the project, so there may be none.
[[nodiscard]] QStringList scenarioMaps();
[[nodiscard]] std::vector<Scenario> scenariosOf(const QString& mapPath);

} // namespace hedgerow::test
