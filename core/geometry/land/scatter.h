#pragma once

#include "core/geometry/land/coast.h"

namespace hedgerow {

struct ScatterArea {
    Box bounds;
    const Coast* coast = nullptr; ///< Null if the whole board is land.
    std::vector<Position> taken;  ///< Existing points, to which the spacing also applies.
};

/// Returns `count` random positions on land, at least `spacing` thousandths apart and determined by
/// `seed`. If they do not fit, returns the largest set found.
[[nodiscard]] std::vector<Position> scatterPositions(const ScatterArea& area, std::size_t count,
                                                     std::int64_t spacing, std::uint64_t seed);

} // namespace hedgerow
