#pragma once

#include "core/operations/operation.h"

#include <set>

namespace hedgerow {

struct ScatterRequest {
    std::size_t count = 0;
    Cost spacing; ///< The minimum distance to any other point, old or new.
    std::uint32_t seed = 1;
    /// Mixed at random on a Voronoi board. If empty, the first terrain is used.
    std::vector<TerrainKey> terrains;
    bool replacesPoints = false; ///< First removes the points that are neither pinned nor ghosts.
};

/// Adds points on land. The same request on the same level gives the same points and ids.
/// Returns ErrorCode::LimitExceeded, with the number that fit, if not all do.
[[nodiscard]] PatchResult scatterPoints(const CompiledLevel& compiled,
                                        const ScatterRequest& request);

/// Lloyd relaxation: moves each point to the centroid of its cell, `roundCount` times. Ghosts and
/// pinned points do not move, nor, unless `keys` is empty, do points that are not in `keys`.
[[nodiscard]] PatchResult relaxPoints(const CompiledLevel& compiled, int roundCount,
                                      const std::set<PointKey>& keys = {});

} // namespace hedgerow
