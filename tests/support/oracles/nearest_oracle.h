#pragma once

#include "tests/support/oracles/reference_map.h"

namespace hedgerow::oracle {

struct Nearest {
    Cost distance;
    Cost minLimit; ///< The distance rounded up: the least limit that still finds them.
    std::vector<UnitKey> enemies;
};

/// Measures to every enemy.
[[nodiscard]] Nearest findNearest(const ReferenceMap& map, const Unit& unit, Metric metric);

} // namespace hedgerow::oracle
