#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/model/level.h"

namespace hedgerow {

/// An isometry of the plane: a composition of translations, rotations and reflections.
struct Transform {
    Vec xAxis{1, 0}; ///< The image of the unit vector to the right.
    Vec yAxis{0, 1};
    Vec translation;

    // These three keep the origin fixed.
    static Transform makeMirrorX() { return {.xAxis = {-1, 0}}; }
    static Transform makeMirrorY() { return {.yAxis = {0, -1}}; }
    /// Clockwise on screen.
    static Transform makeRotation(int degrees);

    Vec operator()(Vec at) const { return (xAxis * at.x) + (yAxis * at.y) + translation; }
    /// Returns the transform that applies this one and then `next`.
    [[nodiscard]] Transform then(const Transform& next) const;
    /// Returns the same rotation or reflection, translated so that it maps `from` to `to`.
    [[nodiscard]] Transform anchorAt(Vec from, Vec to) const;
};

/// Returns the smallest rotation, in degrees, that maps the cells of the board onto cells.
[[nodiscard]] int getRotationStep(const Level& level);

/// Returns `tile` with the flags that show it under `transform`.
[[nodiscard]] TileRef transformTile(TileRef tile, const Transform& transform, const Level& level);

/// Maps a cell of one grid to a cell of another or of its frame, or to nothing beyond the frame.
class GridTransform {
public:
    GridTransform(GridShape from, GridShape to, const Transform& transform)
        : from_(from), to_(to), source_(from), target_(to), transform_(transform) {}

    std::optional<Cell> operator()(Cell cell) const {
        const Coord at = target_.findCoord(transform_(source_.getCentre(from_.coordOf(cell))));
        return to_.frameContains(at) ? std::optional(to_.cellAt(at)) : std::nullopt;
    }

private:
    GridShape from_;
    GridShape to_;
    GridGeometry source_;
    GridGeometry target_;
    Transform transform_;
};

} // namespace hedgerow
