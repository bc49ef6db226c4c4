#include "core/analysis/enclosures/polygon_assembly.h"

#include "core/analysis/enclosures/vertex_index.h"
#include "core/geometry/measure.h"
#include "core/model/compile/board_geometry.h"

#include <utility>

namespace hedgerow {

namespace {

Ring removeCollinearVertices(const Ring& ring) {
    Ring kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec before = kept.empty() ? ring.back() : kept.back();
        const Vec toVertex = ring[i] - before;
        const Vec across = ring[(i + 1) % ring.size()] - before;
        const double twiceArea = (toVertex.x * across.y) - (toVertex.y * across.x);
        if (std::abs(twiceArea) >
            VertexIndex::tolerance * (std::abs(across.x) + std::abs(across.y))) {
            kept.push_back(ring[i]);
        }
    }
    return kept;
}

/// Follows the directed segments, and emits a ring whenever the path revisits a vertex.
std::vector<Ring> traceRings(std::span<const Segment> borders) {
    constexpr std::size_t none = SIZE_MAX;
    const VertexIndex vertices(borders);
    // The unvisited outgoing segments of each vertex, as linked lists.
    std::vector<std::size_t> leaving(vertices.count(), none);
    std::vector<std::size_t> nextLeaving(borders.size());
    for (std::size_t i = 0; i < borders.size(); ++i) {
        nextLeaving[i] = std::exchange(leaving[vertices.getStartVertex(i)], i);
    }

    std::vector<Ring> rings;
    std::vector<std::size_t> path;
    std::vector<std::size_t> indexInPath(vertices.count(), none);
    for (std::size_t start = 0; start < vertices.count(); ++start) {
        for (std::size_t vertex = start; leaving[vertex] != none;) {
            const std::size_t border = leaving[vertex];
            leaving[vertex] = nextLeaving[border];
            indexInPath[vertex] = path.size();
            path.push_back(border);
            vertex = vertices.getEndVertex(border);
            if (const std::size_t first = indexInPath[vertex]; first != none) {
                Ring ring;
                for (const std::size_t each : std::span(path).subspan(first)) {
                    ring.push_back(borders[each].from);
                    indexInPath[vertices.getStartVertex(each)] = none;
                }
                path.resize(first);
                rings.push_back(removeCollinearVertices(ring));
            }
        }
    }
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
    return rings;
}

} // namespace

std::vector<Polygon> assemblePolygons(std::span<const Segment> borders) {
    std::vector<std::pair<double, Ring>> outers;
    std::vector<Ring> holes;
    for (Ring& ring : traceRings(borders)) {
        if (const double area = getArea(ring); area > 0) {
            outers.emplace_back(area, std::move(ring));
        } else {
            holes.push_back(std::move(ring));
        }
    }
    std::ranges::stable_sort(outers, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Polygon> polygons;
    polygons.reserve(outers.size());
    for (auto& [area, ring] : outers) {
        polygons.emplace_back().push_back(std::move(ring));
    }
    if (polygons.empty()) {
        return polygons;
    }
    for (Ring& hole : holes) {
        // It belongs to the smallest ring around it, and the largest needs no test.
        const Vec onHole = Segment{hole[0], hole[1]}.getMidpoint();
        const auto container =
            std::find_if(polygons.rbegin(), polygons.rend() - 1,
                         [&](const Polygon& each) { return covers(each[0], onHole); });
        container->push_back(std::move(hole));
    }
    return polygons;
}

std::vector<Polygon> traceCells(const CompiledLevel& compiled, const CellSet& cells) {
    const BoardGeometry geometry(compiled);
    std::vector<Segment> borders;
    cells.forEach([&](Cell cell) {
        if (compiled.board().contains(cell)) {
            geometry.forEachBorder(cell, [&](Cell neighbour, Segment border) {
                if (!cells.contains(neighbour)) {
                    borders.push_back(border);
                }
            });
        }
    });
    return assemblePolygons(borders);
}

} // namespace hedgerow
