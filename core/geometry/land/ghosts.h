#pragma once

#include "core/geometry/plane.h"

#include <span>

namespace hedgerow {

/// This many places are too few to suggest the shape of a coast.
inline constexpr std::size_t maxPlacesWithoutCoast = 30;

/// A circle that must contain no ghost, so that two distant neighbours keep a shared border.
struct Isthmus {
    std::uint32_t first; ///< Index of a place.
    std::uint32_t second;
    Vec centre;    ///< The midpoint of the two places.
    double radius; ///< In map units. More than half their distance.
};

struct GhostRing {
    std::vector<Position> ghosts;
    double gap = 0; ///< From a ghost to the places, in thousandths. The shore runs half way.
    std::vector<Isthmus> isthmuses;
};

/// Returns points in the open space around `places`, which give the places' cells the shape of
/// their country. Gaps that the places enclose stay land, unless they are very wide.
///
/// Two places keep a shared border if the circle that has them as its diameter contains no other
/// place. Among more than `maxPlacesWithoutCoast` places, a pair more than 2.5 gaps apart keeps it
/// only if it is in the minimum spanning tree. The cells are therefore always connected.
[[nodiscard]] GhostRing generateGhostRing(std::span<const Position> places);

} // namespace hedgerow
