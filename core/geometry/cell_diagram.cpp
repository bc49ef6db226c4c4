#include "core/geometry/cell_diagram.h"

#include "core/geometry/convex_cell.h"
#include "core/geometry/predicates.h"
#include "core/geometry/triangulation.h"

namespace hedgerow {

/// A cell's vertices are the circumcentres of the triangles around its site. Cells near the bounds
/// are clipped with exact arithmetic instead.
class CellDiagram::Builder {
public:
    Builder(CellDiagram& diagram, std::span<const Site> sites)
        : diagram_(diagram), sites_(sites), mesh_(getPositions(sites), diagram.bounds_) {}

    void build() {
        computeCircumcentres();
        cellOfVertex_.reserve(mesh_.vertices().size());
        for (const Triangulation::Vertex& vertex : mesh_.vertices()) {
            const bool isSite = vertex.source != Triangulation::none;
            cellOfVertex_.push_back(isSite ? sites_[vertex.source].cell : Cell::Outside);
        }
        diagram_.borders_.reserve((sites_.size() * 6) + 16);
        std::vector<bool> triangulated(diagram_.spans_.size());
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            if (mesh_.vertices()[i].outgoing != Triangulation::none) {
                triangulated[indexOf(cellOfVertex_[i])] = true;
                addCell(mesh_.vertices()[i], cellOfVertex_[i]);
            }
        }
        for (const Site& site : sites_) {
            if (!diagram_.has(site.cell)) {
                diagram_.cellsWithoutArea_.emplace_back(
                    site.cell, triangulated[indexOf(site.cell)] ? NoAreaReason::OutOfBounds
                                                                : NoAreaReason::SamePosition);
            }
        }
    }

private:
    using HalfEdge = Triangulation::HalfEdge;

    /// An upper bound on the rounding error of a circumcentre within the bounds, in map units.
    static constexpr double tolerance = 1e-7;

    static std::vector<Position> getPositions(std::span<const Site> sites) {
        std::vector<Position> positions(sites.size());
        std::ranges::transform(sites, positions.begin(), &Site::at);
        return positions;
    }

    void computeCircumcentres() {
        diagram_.corners_.reserve(mesh_.triangles().size() + (sites_.size() / 8) + 16);
        for (const Triangulation::Triangle& triangle : mesh_.triangles()) {
            const Position a = mesh_.vertices()[triangle.corners[0]].at;
            const Position b = mesh_.vertices()[triangle.corners[1]].at;
            const Position c = mesh_.vertices()[triangle.corners[2]].at;
            // A quotient of exact integers is accurate even for a nearly degenerate triangle.
            const std::int64_t dot =
                (std::int64_t{c.x - a.x} * (c.x - b.x)) + (std::int64_t{c.y - a.y} * (c.y - b.y));
            const double along =
                static_cast<double>(dot) / static_cast<double>(getOrientation(a, b, c));
            diagram_.corners_.push_back({(a.x + b.x - (along * (b.y - a.y))) / 2000,
                                         (a.y + b.y + (along * (b.x - a.x))) / 2000});
        }
    }

    /// Returns false if the edge's two triangles are cocircular, so its Voronoi edge is a point.
    [[nodiscard]] bool hasLength(HalfEdge edge) const {
        const HalfEdge twin = mesh_.twin(edge);
        const Vec delta = diagram_.corners_[edge / 4] - diagram_.corners_[twin / 4];
        const Vec centre = diagram_.corners_[edge / 4];
        const double roundingError = (std::abs(centre.x) + std::abs(centre.y)) * 1e-12;
        return std::abs(delta.x) + std::abs(delta.y) > tolerance + roundingError ||
               testInCircle(mesh_.origin(edge).at, mesh_.origin(twin).at,
                            mesh_.origin(Triangulation::previous(edge)).at,
                            mesh_.origin(Triangulation::previous(twin)).at) != 0;
    }

    /// Calls `visit(vertex, triangle)` for each neighbour. The shared border starts at the
    /// circumcentre of `triangle`.
    template <class Visitor> void forEachNeighbour(HalfEdge first, Visitor visit) const {
        HalfEdge edge = first;
        do {
            const HalfEdge incoming = Triangulation::previous(edge);
            if (hasLength(incoming)) {
                visit(mesh_.triangles()[edge / 4].corners[incoming % 4], edge / 4);
            }
            edge = mesh_.twin(incoming);
        } while (edge != first);
    }

    void addCell(const Triangulation::Vertex& vertex, Cell cell) {
        std::vector<Border>& borders = diagram_.borders_;
        const std::size_t first = borders.size();
        bool inside = true;
        forEachNeighbour(vertex.outgoing, [&](std::uint32_t neighbour, std::uint32_t triangle) {
            const Vec corner = diagram_.corners_[triangle];
            inside = inside && corner.x > interior_.min.x && corner.x < interior_.max.x &&
                     corner.y > interior_.min.y && corner.y < interior_.max.y;
            borders.push_back({triangle, cellOfVertex_[neighbour]});
        });
        if (!inside) {
            borders.resize(first);
            addClippedBorders(vertex);
        }
        diagram_.spans_[indexOf(cell)] = {static_cast<std::uint32_t>(first),
                                          static_cast<std::uint32_t>(borders.size() - first)};
    }

    void addClippedBorders(const Triangulation::Vertex& vertex) {
        clipped_.begin(vertex.at);
        forEachNeighbour(vertex.outgoing, [&](std::uint32_t neighbour, std::uint32_t) {
            clipped_.addNeighbour(mesh_.vertices()[neighbour].at, cellOfVertex_[neighbour]);
        });
        clipped_.clipTo(diagram_.bounds_);
        for (std::size_t i = 0; i < clipped_.sides().size(); ++i) {
            diagram_.borders_.push_back(
                {static_cast<std::uint32_t>(diagram_.corners_.size()), clipped_.sides()[i].across});
            diagram_.corners_.push_back(clipped_.getSideStart(i));
        }
    }

    CellDiagram& diagram_;
    std::span<const Site> sites_;
    Triangulation mesh_;
    Extent interior_{toVec(diagram_.bounds_.min) + Vec{tolerance, tolerance},
                     toVec(diagram_.bounds_.max) - Vec{tolerance, tolerance}};
    std::vector<Cell> cellOfVertex_;
    ConvexCell clipped_;
};

CellDiagram::CellDiagram(std::span<const Site> sites, Box bounds)
    : bounds_(bounds), spans_(sites.empty() ? 1 : indexOf(sites.back().cell) + 1) {
    Builder(*this, sites).build();
}

} // namespace hedgerow
