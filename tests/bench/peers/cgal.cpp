#include "tests/bench/peers/peers.h"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>

namespace hedgerow::bench {

PeerCells cgalCells(std::span<const Vec> sites) {
    using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    using Mesh = CGAL::Triangulation_data_structure_2<
        CGAL::Triangulation_vertex_base_with_info_2<std::uint32_t, Kernel>,
        CGAL::Triangulation_face_base_with_info_2<Vec, Kernel>>;

    std::vector<std::pair<Kernel::Point_2, std::uint32_t>> points;
    points.reserve(sites.size());
    for (const Vec site : sites) {
        points.emplace_back(Kernel::Point_2(site.x, site.y), points.size());
    }
    // Inserting a whole range lets CGAL sort it along a curve.
    const CGAL::Delaunay_triangulation_2<Kernel, Mesh> mesh(points.begin(), points.end());
    for (const auto face : mesh.finite_face_handles()) {
        const Kernel::Point_2 centre = mesh.dual(face);
        face->info() = {centre.x(), centre.y()};
    }

    PeerCells cells;
    cells.first.resize(sites.size());
    cells.count.resize(sites.size());
    cells.across.reserve(sites.size() * 6);
    cells.corners.reserve(sites.size() * 6);
    for (const auto vertex : mesh.finite_vertex_handles()) {
        cells.first[vertex->info()] = static_cast<std::uint32_t>(cells.across.size());
        const auto first = mesh.incident_faces(vertex);
        auto face = first;
        do {
            const auto other = face->vertex(mesh.cw(face->index(vertex)));
            if (!mesh.is_infinite(other)) {
                cells.across.push_back(other->info());
                cells.corners.push_back(face->info());
                ++cells.count[vertex->info()];
            }
        } while (++face != first);
    }
    return cells;
}

} // namespace hedgerow::bench
