#pragma once

#include "core/runtime/types.h"

#include <span>
#include <vector>

namespace hedgerow {

/// A position's entry on the Z-order curve.
struct MortonEntry {
    std::uint32_t code;  ///< Morton code: positions that share high bits share a square.
    std::uint32_t index; ///< Into the positions given.
};

/// Sorts `positions` by Morton code with a stable radix sort.
[[nodiscard]] std::vector<MortonEntry> sortByMortonCode(std::span<const Position> positions);

} // namespace hedgerow
