#pragma once

#include "core/model/compile/board_geometry.h"

namespace hedgerow {

/// The curve that represents a link between two positions. It bends to the left, so that
/// two links that run against each other both show. Its middle vertex is the apex.
using LinkArc = std::array<Vec, 21>;

[[nodiscard]] inline LinkArc makeLinkArc(Segment ends) {
    constexpr double curvature = 0.3;
    const Vec direction = ends.to - ends.from;
    LinkArc arc;
    for (std::size_t i = 0; i < arc.size(); ++i) {
        const double fraction = static_cast<double>(i) / (arc.size() - 1);
        arc[i] = ends.from + (direction * fraction) +
                 (Vec{direction.y, -direction.x} * (curvature * fraction * (1 - fraction)));
    }
    return arc;
}

[[nodiscard]] inline LinkArc makeLinkArc(const BoardGeometry& geometry, const Link& link) {
    return makeLinkArc({geometry.getCentre(link.from), geometry.getCentre(link.to)});
}

[[nodiscard]] inline Vec getApex(const LinkArc& arc) {
    return arc[arc.size() / 2];
}

} // namespace hedgerow
