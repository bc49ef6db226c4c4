#pragma once

#include "core/runtime/types.h"

#include <cmath>

namespace hedgerow {

// Exact for coordinates within 2^29 of zero.

/// Returns twice the signed area of the triangle, which is positive if it is clockwise on screen.
constexpr std::int64_t getOrientation(Position a, Position b, Position c) {
    return (std::int64_t{b.x - a.x} * (c.y - a.y)) - (std::int64_t{b.y - a.y} * (c.x - a.x));
}

/// Returns the exact sign of a1·b1 + a2·b2 + a3·b3.
int getProductSumSign(std::int64_t a1, std::int64_t b1, std::int64_t a2, std::int64_t b2,
                      std::int64_t a3, std::int64_t b3);

/// Returns 1 if `p` is inside the circumcircle of `a`, `b` and `c`, 0 if on it, and -1 if outside.
/// The triangle's orientation must be positive.
inline int testInCircle(Position a, Position b, Position c, Position p) {
    const std::int64_t ax = a.x - p.x;
    const std::int64_t ay = a.y - p.y;
    const std::int64_t bx = b.x - p.x;
    const std::int64_t by = b.y - p.y;
    const std::int64_t cx = c.x - p.x;
    const std::int64_t cy = c.y - p.y;
    const std::int64_t liftA = (ax * ax) + (ay * ay);
    const std::int64_t liftB = (bx * bx) + (by * by);
    const std::int64_t liftC = (cx * cx) + (cy * cy);
    const std::int64_t crossA = (bx * cy) - (by * cx);
    const std::int64_t crossB = (cx * ay) - (cy * ax);
    const std::int64_t crossC = (ax * by) - (ay * bx);

    const double termA = static_cast<double>(liftA) * static_cast<double>(crossA);
    const double termB = static_cast<double>(liftB) * static_cast<double>(crossB);
    const double termC = static_cast<double>(liftC) * static_cast<double>(crossC);
    const double sum = termA + termB + termC;
    if (std::abs(sum) > (std::abs(termA) + std::abs(termB) + std::abs(termC)) * 1e-15) {
        return sum > 0 ? 1 : -1;
    }
    return getProductSumSign(liftA, crossA, liftB, crossB, liftC, crossC);
}

} // namespace hedgerow
