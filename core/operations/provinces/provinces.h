#pragma once

#include "core/operations/operation.h"

// Operations on points and on the outline. All but addPoint() return ErrorCode::Unsupported on a
// grid.

namespace hedgerow {

/// Adds a point named like `point-2`, under the key `level.points.nextKey()`. On a Voronoi board
/// its cell gets `terrain`.
[[nodiscard]] PatchResult addPoint(const Level& level, Position at, bool isGhost,
                                   TerrainKey terrain);
/// TeamKey::None leaves `cells` with no owner.
[[nodiscard]] PatchResult paintOwner(const Level& level, const CellSet& cells, TeamKey owner);
[[nodiscard]] PatchResult setOutline(const Level& level, Outline outline);

enum class OutlineEdit : std::uint8_t { AddLand, CutSea };

/// Adds the area of `ring`, which may intersect itself, to the land, or subtracts it. With no
/// outline yet, added land is all the land, and sea is subtracted from the bounds.
/// Returns ErrorCode::InvalidArgument if no land would be left.
[[nodiscard]] PatchResult editOutline(const Level& level, const IntRing& ring, OutlineEdit edit);

} // namespace hedgerow
