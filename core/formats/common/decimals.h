#pragma once

#include <cmath>

namespace hedgerow {

/// Decimal places in files.
inline constexpr int mapDecimalPlaces = 3;
inline constexpr int geoDecimalPlaces = 7;

/// The double nearest to the rounded decimal, and never a negative zero.
inline double roundTo(double value, int places) {
    double scale = 1;
    for (int i = 0; i < places; ++i) {
        scale *= 10;
    }
    return (std::round(value * scale) / scale) + 0.0;
}

} // namespace hedgerow
