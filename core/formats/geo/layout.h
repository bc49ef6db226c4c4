#pragma once

#include "core/formats/geo/outline_file.h"
#include "core/formats/geo/places.h"
#include "core/model/patch.h"

#include <unordered_set>

// Projection, bounds, ghosts and ids for imported places.

namespace hedgerow {

/// Returns a projection centred on `places` and `regions`, and scaled to fit `area`. With no
/// `area`, a map unit is 1 km, or down to 1 m for a small extent.
[[nodiscard]] Projection chooseProjection(const std::vector<Place>& places,
                                          const std::vector<Region>& regions,
                                          std::optional<ProjectionKind> kind,
                                          std::optional<Box> area);

/// Whether an import generated `point` as part of the sea.
[[nodiscard]] bool isGeneratedGhost(const Point& point);
/// Returns the generated ghosts that the user has not moved.
[[nodiscard]] std::vector<PointKey> findGeneratedGhosts(const Level& level);

/// Regenerates the ghosts around `changedPoints`, and between them and their neighbours. The rest
/// of the shore stays as the user left it.
[[nodiscard]] Patch surroundWithGhosts(const Level& level, std::span<const PointKey> changedPoints);

/// Returns a box, with a margin, around the outline and the points from `firstKey` on; nothing if
/// there are neither. `level` must have a projection.
[[nodiscard]] std::optional<Box> computeBounds(const Level& level, PointKey firstKey);

/// Generates readable, deterministic point ids that are new to a level.
class PointIds {
public:
    explicit PointIds(const Level& level);
    /// Also avoids the ids of deleted places.
    [[nodiscard]] std::string makeId(const std::string& name, GeoPoint geo);
    /// Returns `formerId` for a deleted place, unless another point has taken it.
    [[nodiscard]] std::string restoreId(const std::string& formerId, const Place& place);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_set<std::string> deleted_; ///< A subset of `taken_`.
};

} // namespace hedgerow
