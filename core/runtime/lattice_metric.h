#pragma once

#include "core/runtime/rules.h"
#include "core/runtime/topology.h"

#include <cmath>

namespace hedgerow {

/// An exact integer that increases with distance: the distance itself, or its square.
using DistanceKey = std::int64_t;

// A lattice metric maps the x and y differences of two sites to a DistanceKey. It is monotonic in
// both, so the key to a box is a lower bound for all sites in the box.

/// The base of metrics whose key is a number of cells.
struct IntegerMetric {
    static Cost toDistance(DistanceKey getKey) { return Cost::whole(getKey); }
    static DistanceKey getMaxKeyWithin(Cost distance) { return distance.thousandths / 1000; }
};

struct SquareRings : IntegerMetric {
    static DistanceKey getKey(std::int64_t dx, std::int64_t dy) { return std::max(dx, dy); }
};

struct SquareManhattan : IntegerMetric {
    static DistanceKey getKey(std::int64_t dx, std::int64_t dy) { return dx + dy; }
};

struct HexRings : IntegerMetric {
    static DistanceKey getKey(std::int64_t dx, std::int64_t dy) {
        return std::max(dy, (dx + dy) / 2);
    }
};

/// One step along x is `Step` thousandths long, and the square of one along y is `YScale` times
/// that of one along x.
template <std::int64_t Step, std::int64_t YScale> struct Euclidean {
    static DistanceKey getKey(std::int64_t dx, std::int64_t dy) {
        return (dx * dx) + (YScale * dy * dy);
    }
    static Cost toDistance(DistanceKey getKey) {
        // Adding 0.5 rounds correctly, since distances are non-negative, and is faster than
        // llround.
        const double rounded = (std::sqrt(static_cast<double>(getKey)) * Step) + 0.5;
        return {static_cast<std::int64_t>(rounded)};
    }
    static DistanceKey getMaxKeyWithin(Cost distance) {
        const std::int64_t maxLength = Cost::whole(1'000'000).thousandths;
        const std::int64_t length = std::min(distance.thousandths, maxLength);
        return length * length / (Step * Step);
    }
};

/// The difference of two sites.
struct SiteOffset {
    std::int64_t x;
    std::int64_t y;

    SiteOffset(Position from, Position to) : x(to.x - from.x), y(to.y - from.y) {}
};

/// Returns a positive multiple of the Euclidean dot product of two offsets on the lattice of `T`.
template <Topology T> std::int64_t getDotProduct(SiteOffset a, SiteOffset b) {
    return (a.x * b.x) + ((std::is_same_v<T, HexTopology> ? 3 : 1) * a.y * b.y);
}

template <class M> DistanceKey getDistanceKey(Position a, Position b) {
    return M::getKey(std::abs(std::int64_t{a.x} - b.x), std::abs(std::int64_t{a.y} - b.y));
}

/// Calls `callback(metric)` and returns true when the distance between two cells follows from their
/// sites alone. The others need a search.
template <Topology T, class Callback> bool visitLatticeMetric(Metric metric, Callback callback) {
    const auto call = [&](auto lattice) {
        callback(lattice);
        return true;
    };
    if constexpr (std::is_same_v<T, SquareTopology>) {
        return (metric == Metric::Ring && call(SquareRings())) ||
               (metric == Metric::Manhattan && call(SquareManhattan())) ||
               (metric == Metric::Euclidean && call(Euclidean<1000, 1>()));
    } else if constexpr (std::is_same_v<T, HexTopology>) {
        return (metric == Metric::Ring && call(HexRings())) ||
               (metric == Metric::Euclidean && call(Euclidean<500, 3>()));
    } else {
        return metric == Metric::Euclidean && call(Euclidean<1, 1>());
    }
}

} // namespace hedgerow
