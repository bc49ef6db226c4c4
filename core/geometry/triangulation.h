#pragma once

#include "core/runtime/types.h"

#include <array>
#include <span>
#include <vector>

namespace hedgerow {

/// The exact Delaunay triangulation of `positions` and four bounding vertices. These keep every
/// Voronoi cell finite, and are too distant for their own cells to intersect `bounds`.
class Triangulation {
public:
    /// Half-edge `4t + k` of triangle `t` runs from its corner `k` to the next.
    using HalfEdge = std::uint32_t;
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    /// Has positive orientation.
    struct Triangle {
        std::array<std::uint32_t, 3> corners;
        std::array<HalfEdge, 3> twins;
    };

    /// Vertices are in space-filling curve order, followed by the bounding vertices.
    struct Vertex {
        Position at;
        std::uint32_t source = none; ///< Index into `positions`; `none` for a bounding vertex.
        HalfEdge outgoing = none;    ///< `none` for a duplicate of an earlier position.
    };

    Triangulation(std::span<const Position> positions, Box bounds);

    [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }

    static HalfEdge next(HalfEdge edge) { return edge % 4 == 2 ? edge - 2 : edge + 1; }
    static HalfEdge previous(HalfEdge edge) { return edge % 4 == 0 ? edge + 2 : edge - 1; }
    [[nodiscard]] HalfEdge twin(HalfEdge edge) const {
        return triangles_[edge / 4].twins[edge % 4];
    }
    [[nodiscard]] const Vertex& origin(HalfEdge edge) const {
        return vertices_[triangles_[edge / 4].corners[edge % 4]];
    }

private:
    struct CavitySide {
        std::uint32_t start;
        HalfEdge outer;
    };

    void addBoundingVertices(Box bounds);
    void insert(std::uint32_t vertex);
    [[nodiscard]] std::uint32_t locate(Position at) const;
    void collectCavity(std::uint32_t triangle, Position at);

    std::vector<Vertex> vertices_;
    std::vector<Triangle> triangles_;
    std::uint32_t lastTriangle_ = 0;
    std::vector<HalfEdge> pending_;
    std::vector<std::uint32_t> cavity_;
    std::vector<CavitySide> cavitySides_;
};

} // namespace hedgerow
