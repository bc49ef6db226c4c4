#include "core/operations/fences.h"

#include "core/geometry/measure.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

/// Calls `visit(facing, border)` for each side of the cells within `maxDistance` of `at`.
void forEachBorderNear(const BoardGeometry& geometry, Vec at, double maxDistance, auto visit) {
    for (const Cell cell : geometry.findCells(makeExtent({at, at}, maxDistance))) {
        geometry.forEachBorder(cell, [&](Cell neighbour, Segment border) {
            visit(DirectedEdge{cell, neighbour}, border);
        });
    }
}

double getDistance(Vec a, Vec b) {
    return Segment{a, b}.length();
}

} // namespace

std::optional<EdgeHit> findNearestEdge(const BoardGeometry& geometry, Vec at, double maxDistance) {
    const Cell containingCell = geometry.cellAt(at);
    std::optional<EdgeHit> nearest;
    const auto consider = [&](DirectedEdge facing, Segment border) {
        const double distance = getDistance(at, border);
        if (distance <= (nearest ? nearest->distance : maxDistance)) {
            nearest = {facing, border, distance};
        }
    };
    if (containingCell == Cell::Outside) {
        forEachBorderNear(geometry, at, std::min(maxDistance, geometry.cellSize()), consider);
    } else {
        geometry.forEachBorder(containingCell, [&](Cell neighbour, Segment border) {
            consider({containingCell, neighbour}, border);
        });
    }
    return nearest;
}

std::vector<DirectedEdge> traceEdges(const BoardGeometry& geometry, Vec& corner, Vec goal) {
    constexpr double cornerTolerance = 1e-6;
    const Segment line{corner, goal};
    std::vector<DirectedEdge> edges;
    for (;;) {
        std::optional<EdgeHit> best;
        const auto consider = [&](DirectedEdge facing, Segment step) {
            const double deviation = getDistance(step.to, line);
            if (getDistance(step.from, corner) < cornerTolerance &&
                getDistance(step.to, goal) < getDistance(corner, goal) - cornerTolerance &&
                (!best || deviation < best->distance)) {
                best = {facing, step, deviation};
            }
        };
        forEachBorderNear(geometry, corner, cornerTolerance,
                          [&](DirectedEdge facing, Segment border) {
                              consider(facing, border);
                              consider({facing.to, facing.from}, {border.to, border.from});
                          });
        if (!best) {
            return edges;
        }
        edges.push_back(best->facing);
        corner = best->border.to;
    }
}

std::vector<DirectedEdge> getBoundaryEdges(const Board& board, const CellSet& cells) {
    std::vector<DirectedEdge> edges;
    getBoundaryCells(board, cells).forEach([&](Cell cell) {
        board.forEachSide(cell, [&](Side side) {
            if (!cells.contains(side.neighbour)) {
                edges.push_back({cell, side.neighbour});
            }
        });
    });
    return edges;
}

Fence makeFence(const CompiledLevel& compiled, DirectedEdge edge, FenceTypeKey type) {
    const Fence* old = compiled.level().fences.find(edge.edge());
    return {.from = compiled.board().contains(edge.from) ? edge.from : edge.to,
            .type = type,
            .properties = old ? old->properties : Properties(),
            .openedBy = old ? old->openedBy : SwitchKey::None};
}

PatchResult placeFences(const CompiledLevel& compiled, std::span<const DirectedEdge> edges,
                        FenceTypeKey type, bool isReversed) {
    Patch patch;
    for (const DirectedEdge edge : edges) {
        patch.fences.push_back(
            {edge.edge(),
             makeFence(compiled, isReversed ? DirectedEdge{edge.to, edge.from} : edge, type)});
    }
    return checkPatch(compiled, std::move(patch));
}

PatchResult reverseFences(const CompiledLevel& compiled, const std::set<Edge>& edges) {
    Patch patch;
    for (const Edge edge : edges) {
        const Fence* old = compiled.level().fences.find(edge);
        if (!old) {
            return makeNotFoundError();
        }
        Fence fence = *old;
        fence.from = edge.opposite(fence.from);
        if (compiled.board().contains(fence.from)) {
            patch.fences.push_back({edge, std::move(fence)});
        }
    }
    return checkPatch(compiled, std::move(patch));
}

} // namespace hedgerow
