#include "tests/support/oracles/voronoi_oracle.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace hedgerow::oracle {

namespace {

using Big = boost::multiprecision::int256_t;

/// The places where `x·nx + y·ny < limit`, measured from a site.
struct HalfPlane {
    std::int64_t nx;
    std::int64_t ny;
    std::int64_t limit;
    Cell beyond;
};

struct Fraction {
    Big top;
    Big bottom; ///< Positive.

    bool operator<(const Fraction& other) const { return top * other.bottom < other.top * bottom; }
};

/// Twice the signed area between the site and the part of a plane's edge that all the planes
/// allow; nothing when that part has no length.
std::optional<double> sweptArea(const HalfPlane& edge, std::span<const HalfPlane> planes) {
    // The edge is the line (n·limit + t·(-ny, nx)) / |n|².
    const Big square = (Big(edge.nx) * edge.nx) + (Big(edge.ny) * edge.ny);
    std::optional<Fraction> least;
    std::optional<Fraction> greatest;
    for (const HalfPlane& plane : planes) {
        const Big along = (Big(edge.nx) * plane.nx) + (Big(edge.ny) * plane.ny);
        const Big slope = (Big(edge.nx) * plane.ny) - (Big(edge.ny) * plane.nx);
        const Big room = (square * plane.limit) - (along * edge.limit);
        if (slope > 0) {
            greatest = std::min(Fraction{room, slope}, greatest.value_or(Fraction{room, slope}));
        } else if (slope < 0) {
            least = std::max(Fraction{-room, -slope}, least.value_or(Fraction{-room, -slope}));
        } else if (room < 0 || (room == 0 && (along < 0 || plane.beyond < edge.beyond))) {
            return std::nullopt; // A bisector that lies on the bounds gives way to them.
        }
        if (least && greatest && !(*least < *greatest)) {
            return std::nullopt;
        }
    }
    const Big span = (greatest->top * least->bottom) - (least->top * greatest->bottom);
    return span.convert_to<double>() * static_cast<double>(edge.limit) /
           Big(greatest->bottom * least->bottom * square).convert_to<double>();
}

} // namespace

std::map<Cell, VoronoiCell> voronoiCells(std::span<const Site> sites, Box bounds) {
    std::map<Position, Cell> owners;
    for (const Site& site : sites) {
        owners.emplace(site.at, site.cell);
    }
    std::map<Cell, VoronoiCell> cells;
    for (const auto& [at, cell] : owners) {
        std::vector<HalfPlane> planes{{1, 0, bounds.max.x - at.x, Cell::Outside},
                                      {-1, 0, at.x - bounds.min.x, Cell::Outside},
                                      {0, 1, bounds.max.y - at.y, Cell::Outside},
                                      {0, -1, at.y - bounds.min.y, Cell::Outside}};
        for (const auto& [there, rival] : owners) {
            const std::int64_t dx = there.x - at.x;
            const std::int64_t dy = there.y - at.y;
            if (rival != cell) {
                planes.push_back({2 * dx, 2 * dy, (dx * dx) + (dy * dy), rival});
            }
        }
        // Near rivals first, since they rule most edges out.
        std::ranges::sort(planes, {}, &HalfPlane::limit);
        for (const HalfPlane& edge : planes) {
            if (const auto area = sweptArea(edge, planes)) {
                cells[cell].across.insert(edge.beyond);
                cells[cell].area += *area / 2e6;
            }
        }
    }
    return cells;
}

} // namespace hedgerow::oracle
