#pragma once

#include "tests/support/oracles/reference_map.h"

namespace hedgerow::oracle {

struct Pen {
    std::vector<Cell> cells;
    std::size_t parent = 0; ///< Counting pens from 1; 0 for none.
};

/// In the order of their first cells. Floods each region, then blocks each pen in turn to see
/// which others lose their way to the rim.
[[nodiscard]] std::vector<Pen> findEnclosures(const ReferenceMap& map);

} // namespace hedgerow::oracle
