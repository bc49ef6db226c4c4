#pragma once

#include "core/runtime/types.h"

#include <cmath>
#include <vector>

namespace hedgerow {

/// A computed point in map units, with y down. Stored coordinates use Position.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Vec, Vec) = default;
};

struct Segment {
    Vec from;
    Vec to;

    [[nodiscard]] constexpr Vec getMidpoint() const { return (from + to) * 0.5; }
    [[nodiscard]] double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
};

struct Extent {
    Vec min;
    Vec max;

    constexpr void include(Vec at) {
        min = {std::min(min.x, at.x), std::min(min.y, at.y)};
        max = {std::max(max.x, at.x), std::max(max.y, at.y)};
    }
    [[nodiscard]] constexpr bool touches(Extent other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
};

/// An open ring: the first vertex is not repeated.
using Ring = std::vector<Vec>;
/// An outer ring, then its holes.
using Polygon = std::vector<Ring>;

/// The maximum absolute coordinate, in thousandths of a map unit.
inline constexpr std::int32_t maxCoordinate = 100'000'000;

constexpr Vec toVec(Position at) {
    return {at.x / 1000.0, at.y / 1000.0};
}

/// Rounds to thousandths, and clamps to maxCoordinate.
inline Position toPosition(Vec at) {
    const auto round = [](double value) {
        return static_cast<std::int32_t>(
            std::lround(std::clamp<double>(value * 1000, -maxCoordinate, maxCoordinate)));
    };
    return {round(at.x), round(at.y)};
}

constexpr Extent toExtent(Box box) {
    return {toVec(box.min), toVec(box.max)};
}

} // namespace hedgerow
