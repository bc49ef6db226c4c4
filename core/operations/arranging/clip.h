#pragma once

#include "core/operations/arranging/transform.h"
#include "core/operations/operation.h"
#include "core/operations/selection/hit_test.h"

namespace hedgerow {

/// A part of a map: the ground of some cells, and some objects.
struct Clip {
    CompiledLevel source;
    CellSet cells;
    ObjectSet objects;

    [[nodiscard]] bool empty() const { return cells.empty() && objects.empty(); }
    /// Returns the centre of its bounding box.
    [[nodiscard]] Vec getCentre() const;
    /// Whether `target` has cells of the same shape, or the clip needs no cells.
    [[nodiscard]] bool fitsBoard(const Level& target) const;
    /// Returns `orientation`, translated so that it maps `path.from` as near to `path.to` as the
    /// cells of a grid allow.
    [[nodiscard]] Transform getPlacementTransform(const Transform& orientation, const Level& target,
                                                  Segment path) const;
};

/// Returns a clip of `cells`, all that is on them, and `objects`.
[[nodiscard]] Clip makeClip(const CompiledLevel& compiled, const CellSet& cells,
                            ObjectSet objects = {});

/// The patch that puts a clip somewhere, and the cells and keys that its parts get.
struct Placement {
    Patch patch;
    CellSet cells;
    ObjectSet objects;
    std::size_t droppedCount = 0; ///< Objects that fall off the board, or that another replaces.
};
using PlacementResult = std::expected<Placement, Error>;

/// For PlacementResult::transform().
[[nodiscard]] inline Patch getPatch(Placement placement) {
    return std::move(placement.patch);
}

/// Pastes a copy of `clip`. Objects get new keys, and new names where theirs are taken. Table
/// entries and layers are matched by name, and added if `target` lacks them.
/// Returns ErrorCode::Unsupported unless the clip fits the board.
[[nodiscard]] PlacementResult pasteClip(const Clip& clip, const CompiledLevel& target,
                                        const Transform& transform);
/// Removes `clip` from its source, leaving the default ground.
[[nodiscard]] PatchResult clearClip(const Clip& clip);
/// Moves `clip` within its source. Objects keep their keys. On a Voronoi board, all that is on a
/// cell moves with its point.
[[nodiscard]] PlacementResult moveClip(const Clip& clip, const Transform& transform);

} // namespace hedgerow
