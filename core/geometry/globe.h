#pragma once

#include "core/geometry/projection.h"

#include <array>
#include <map>

namespace hedgerow {

inline constexpr double earthRadiusKm = 6371.0088;

/// In kilometres.
[[nodiscard]] double getGreatCircleDistance(GeoPoint a, GeoPoint b);

/// Accepts points that are at least `kilometres` from all points accepted before.
class SpacingFilter {
public:
    explicit SpacingFilter(double kilometres) : kilometres_(kilometres) {}

    /// Returns false, and does not insert `point`, if an accepted point is too close.
    bool tryInsert(GeoPoint point);

private:
    double kilometres_;
    std::multimap<std::array<int, 3>, GeoPoint> pointsByCube_;
};

} // namespace hedgerow
