#include "core/geometry/triangulation.h"

#include "core/base/executor.h"
#include "core/geometry/predicates.h"
#include "core/runtime/spatial_order.h"

namespace hedgerow {

Triangulation::Triangulation(std::span<const Position> positions, Box bounds) {
    vertices_.reserve(positions.size() + 4);
    triangles_.reserve((2 * positions.size()) + 2);
    for (const MortonEntry entry : sortByMortonCode(positions)) {
        vertices_.push_back({positions[entry.index], entry.index});
        bounds.include(vertices_.back().at);
    }
    addBoundingVertices(bounds);

    // Decreasing strides keep cavities small, and curve order keeps point location walks short.
    constexpr std::size_t strideFactor = 4;
    std::size_t step = 1;
    while (step * strideFactor < positions.size()) {
        step *= strideFactor;
    }
    for (bool firstRound = true; step > 0; step /= strideFactor, firstRound = false) {
        for (std::size_t i = 0; i * step < positions.size(); ++i) {
            if (i % 4096 == 4095) {
                throwIfCancelled();
            }
            if (firstRound || i % strideFactor != 0) {
                insert(static_cast<std::uint32_t>(i * step));
            }
        }
    }
    for (std::uint32_t triangle = 0; triangle < triangles_.size(); ++triangle) {
        for (std::uint32_t k = 0; k < 3; ++k) {
            vertices_[triangles_[triangle].corners[k]].outgoing = (triangle * 4) + k;
        }
    }
}

void Triangulation::addBoundingVertices(Box bounds) {
    // Each vertex is over twice the longer side from the box, which exceeds the box's diagonal.
    const auto margin =
        static_cast<std::int32_t>((std::max(bounds.width(), bounds.height()) * 3 / 2) + 1);
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    vertices_.push_back({{bounds.min.x - margin, bounds.min.y - margin}});
    vertices_.push_back({{bounds.max.x + margin, bounds.min.y - margin}});
    vertices_.push_back({{bounds.max.x + margin, bounds.max.y + margin}});
    vertices_.push_back({{bounds.min.x - margin, bounds.max.y + margin}});
    triangles_.push_back({{first, first + 1, first + 2}, {none, none, 4}});
    triangles_.push_back({{first, first + 2, first + 3}, {2, none, none}});
}

std::uint32_t Triangulation::locate(Position at) const {
    HalfEdge entered = lastTriangle_ * 4;
    if (getOrientation(origin(entered).at, origin(next(entered)).at, at) < 0) {
        entered = twin(entered);
    }
    while (true) {
        const HalfEdge second = next(entered);
        const HalfEdge third = previous(entered);
        const Position apex = origin(third).at;
        if (getOrientation(origin(second).at, apex, at) < 0) {
            entered = twin(second);
        } else if (getOrientation(apex, origin(entered).at, at) < 0) {
            entered = twin(third);
        } else {
            return entered / 4;
        }
    }
}

/// Collects the triangles whose circumcircles contain `at`, and the cavity's boundary in order.
/// Their dual graph is a tree, so no triangle is visited twice.
void Triangulation::collectCavity(std::uint32_t triangle, Position at) {
    cavity_.assign(1, triangle);
    cavitySides_.clear();
    pending_.assign({(triangle * 4) + 2, (triangle * 4) + 1, triangle * 4});
    while (!pending_.empty()) {
        HalfEdge edge = pending_.back();
        pending_.pop_back();
        for (HalfEdge outer = twin(edge); outer != none; outer = twin(edge)) {
            const auto& [a, b, c] = triangles_[outer / 4].corners;
            if (testInCircle(vertices_[a].at, vertices_[b].at, vertices_[c].at, at) <= 0) {
                break;
            }
            cavity_.push_back(outer / 4);
            pending_.push_back(previous(outer));
            edge = next(outer);
        }
        cavitySides_.push_back({triangles_[edge / 4].corners[edge % 4], twin(edge)});
    }
}

void Triangulation::insert(std::uint32_t vertex) {
    const Position at = vertices_[vertex].at;
    const std::uint32_t container = locate(at);
    for (const std::uint32_t corner : triangles_[container].corners) {
        if (vertices_[corner].at == at) {
            vertices_[corner].source = std::min(vertices_[corner].source, vertices_[vertex].source);
            return;
        }
    }
    collectCavity(container, at);
    for (int added = 0; added < 2; ++added) {
        cavity_.push_back(static_cast<std::uint32_t>(triangles_.size()));
        triangles_.emplace_back();
    }
    const std::size_t count = cavitySides_.size();
    for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
        const std::size_t after = i + 1 == count ? 0 : i + 1;
        const auto [start, outer] = cavitySides_[i];
        triangles_[cavity_[i]] = {{start, cavitySides_[after].start, vertex},
                                  {outer, (cavity_[after] * 4) + 2, (cavity_[before] * 4) + 1}};
        if (outer != none) {
            triangles_[outer / 4].twins[outer % 4] = cavity_[i] * 4;
        }
    }
    lastTriangle_ = cavity_.back();
}

} // namespace hedgerow
