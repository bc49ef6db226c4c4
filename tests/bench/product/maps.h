#pragma once

#include "core/model/level.h"

namespace hedgerow::bench {

/// Patches of terrain and height, a pen for each 840 cells, and `density` units for each 65,536.
[[nodiscard]] Level countryside(int side, std::uint64_t seed, int density = 500);
/// A Voronoi board of random points, with a unit on every fiftieth.
[[nodiscard]] Level provinces(int points, std::uint64_t seed);

} // namespace hedgerow::bench
