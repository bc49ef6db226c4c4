#pragma once

#include "core/geometry/projection.h"

namespace hedgerow {

/// Greedy matching on the sphere: repeatedly pairs the closest unpaired point of `first` and
/// unpaired point of `second`, while they are at most `maxKilometres` apart. Coincident points are
/// paired in index order. Returns (index in `first`, index in `second`), in O(n log n) time.
[[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>>
findClosestPairs(std::span<const GeoPoint> first, std::span<const GeoPoint> second,
                 double maxKilometres);

} // namespace hedgerow
