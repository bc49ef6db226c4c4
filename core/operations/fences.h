#pragma once

#include "core/model/compile/board_geometry.h"
#include "core/operations/operation.h"

namespace hedgerow {

/// An edge with a direction across it.
struct DirectedEdge {
    Cell from = Cell::Outside;
    Cell to = Cell::Outside;

    [[nodiscard]] Edge edge() const { return Edge::between(from, to); }
    friend bool operator==(DirectedEdge, DirectedEdge) = default;
};

struct EdgeHit {
    DirectedEdge facing; ///< Away from the cell that contains the position, if there is one.
    Segment border;
    double distance = 0;
};

/// Returns the edge nearest to `at`, if any is within `maxDistance`.
[[nodiscard]] std::optional<EdgeHit> findNearestEdge(const BoardGeometry& geometry, Vec at,
                                                     double maxDistance);
/// Follows edges from `corner` while each leads nearer to `goal`, and advances `corner` to the end.
/// The edges face left of the direction of travel, which is outward on a clockwise loop.
[[nodiscard]] std::vector<DirectedEdge> traceEdges(const BoardGeometry& geometry, Vec& corner,
                                                   Vec goal);
/// Returns the edges around `cells`, facing outward.
[[nodiscard]] std::vector<DirectedEdge> getBoundaryEdges(const Board& board, const CellSet& cells);

/// Returns the fence that placeFences() puts on `edge`.
[[nodiscard]] Fence makeFence(const CompiledLevel& compiled, DirectedEdge edge, FenceTypeKey type);

/// Puts a fence on each of `edges`. One on the rim always faces off the board, and one that
/// replaces another keeps its properties and its switch.
[[nodiscard]] PatchResult placeFences(const CompiledLevel& compiled,
                                      std::span<const DirectedEdge> edges, FenceTypeKey type,
                                      bool isReversed = false);
/// Reverses the fences on `edges`, apart from those on the rim.
/// Returns ErrorCode::NotFound if an edge has no fence.
[[nodiscard]] PatchResult reverseFences(const CompiledLevel& compiled, const std::set<Edge>& edges);

} // namespace hedgerow
