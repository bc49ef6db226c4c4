#include "tests/core/geometry/coast_oracle.h"

namespace hedgerow::test {

namespace {

constexpr double epsilon = 1e-9;

double dot(Vec a, Vec b) {
    return (a.x * b.x) + (a.y * b.y);
}
double cross(Vec a, Vec b) {
    return (a.x * b.y) - (a.y * b.x);
}

/// The region `dot(normal, point) <= limit`.
struct HalfPlane {
    Vec normal;
    double limit;
};

std::vector<Segment> getEdges(const IntPolygon& land) {
    std::vector<Segment> edges;
    for (const IntRing& vertices : land) {
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            edges.push_back({toVec(vertices[i]), toVec(vertices[(i + 1) % vertices.size()])});
        }
    }
    return edges;
}

/// Negative inside.
double getSignedDistance(const std::vector<Segment>& edges, Vec at) {
    double minDistance = 1e18;
    bool inside = false;
    for (const auto& [from, to] : edges) {
        const double t =
            std::clamp(dot(at - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
        minDistance = std::min(minDistance, Segment{at, from + ((to - from) * t)}.length());
        if ((from.y > at.y) != (to.y > at.y) &&
            at.x < from.x + ((at.y - from.y) / (to.y - from.y) * (to.x - from.x))) {
            inside = !inside;
        }
    }
    return inside ? -minDistance : minDistance;
}

double getClippedArea(const IntPolygon& land, const std::vector<HalfPlane>& planes) {
    double area = 0;
    for (const IntRing& vertices : land) {
        Ring ring(vertices.size());
        std::ranges::transform(vertices, ring.begin(), toVec);
        for (const auto& [normal, limit] : planes) {
            Ring clipped;
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec next = ring[(i + 1) % ring.size()];
                const double startDistance = dot(normal, ring[i]) - limit;
                const double endDistance = dot(normal, next) - limit;
                if (startDistance <= 0) {
                    clipped.push_back(ring[i]);
                }
                if ((startDistance <= 0) != (endDistance <= 0)) {
                    clipped.push_back(ring[i] + ((next - ring[i]) *
                                                 (startDistance / (startDistance - endDistance))));
                }
            }
            ring = clipped;
        }
        for (std::size_t i = 0; i < ring.size(); ++i) {
            area += cross(ring[i], ring[(i + 1) % ring.size()]) / 2;
        }
    }
    return area;
}

/// Returns the length of the bisector of `a` and `b` that is strictly inside the land and `planes`.
double borderLength(Vec a, Vec b, const std::vector<Segment>& edges,
                    const std::vector<HalfPlane>& planes) {
    const Vec middle = (a + b) * 0.5;
    const Vec along = Vec{a.y - b.y, b.x - a.x} * (1 / Segment{a, b}.length());
    std::set<double> cuts;
    for (const auto& [normal, limit] : planes) {
        if (std::abs(dot(normal, along)) > epsilon) {
            cuts.insert((limit - dot(normal, middle)) / dot(normal, along));
        }
    }
    for (const auto& [from, to] : edges) {
        cuts.insert(dot(from - middle, along));
        if (std::abs(cross(along, to - from)) > epsilon) {
            cuts.insert(cross(from - middle, to - from) / cross(along, to - from));
        }
    }
    double length = 0;
    for (auto from = cuts.begin(), to = std::next(from); to != cuts.end(); from = to++) {
        const Vec probe = middle + (along * ((*from + *to) / 2));
        const auto containsProbe = [&](const HalfPlane& plane) {
            return plane.normal == b - a || dot(plane.normal, probe) < plane.limit - epsilon;
        };
        if (std::ranges::all_of(planes, containsProbe) &&
            getSignedDistance(edges, probe) < -epsilon) {
            length += *to - *from;
        }
    }
    return length;
}

} // namespace

std::map<Cell, ExpectedCell> computeExpectedCells(const std::vector<std::optional<Seed>>& seeds,
                                                  const std::vector<IntPolygon>& lands,
                                                  Box bounds) {
    const auto [min, max] = toExtent(bounds);
    const std::vector<HalfPlane> box{{{1e-3, 0}, max.x / 1e3},
                                     {{0, 1e-3}, max.y / 1e3},
                                     {{-1e-3, 0}, -min.x / 1e3},
                                     {{0, -1e-3}, -min.y / 1e3}};
    std::vector<std::vector<Segment>> edges(lands.size());
    std::ranges::transform(lands, edges.begin(), getEdges);
    const auto distance = [&](std::size_t land, Cell cell) {
        return std::max(getSignedDistance(edges[land], toVec(seeds[indexOf(cell)]->at)), 0.0);
    };

    std::vector<std::map<Cell, Vec>> sites(lands.size());
    std::set<Position> taken;
    for (Cell cell{}; indexOf(cell) < seeds.size(); cell = cell + 1) {
        if (seeds[indexOf(cell)] && taken.insert(seeds[indexOf(cell)]->at).second) {
            std::size_t nearest = 0;
            for (std::size_t land = 1; land < lands.size(); ++land) {
                nearest = distance(land, cell) < distance(nearest, cell) - epsilon ? land : nearest;
            }
            sites[nearest][cell] = toVec(seeds[indexOf(cell)]->at);
        }
    }
    std::map<Cell, ExpectedCell> cells;
    for (std::size_t land = 0; land < lands.size(); ++land) {
        for (const auto& [cell, at] : sites[land]) {
            std::vector<HalfPlane> planes = box;
            for (const auto& [other, otherSite] : sites[land]) {
                if (other != cell) {
                    planes.push_back(
                        {otherSite - at, (dot(otherSite, otherSite) - dot(at, at)) / 2});
                }
            }
            ExpectedCell expected{getClippedArea(lands[land], planes)};
            for (const auto& [other, otherSite] : sites[land]) {
                if (const double length =
                        other == cell ? 0 : borderLength(at, otherSite, edges[land], planes);
                    length > epsilon * 10) {
                    expected.borders[other] = length;
                }
            }
            if (expected.area > epsilon / 1000) {
                cells[cell] = expected;
            }
        }
    }
    for (std::size_t land = 0; land < lands.size(); ++land) {
        Cell owner = Cell::Outside;
        for (const auto& [cell, expected] : cells) {
            if (!seeds[indexOf(cell)]->ghost &&
                (owner == Cell::Outside ||
                 distance(land, cell) < distance(land, owner) - epsilon)) {
                owner = cell;
            }
        }
        if (sites[land].empty() && owner != Cell::Outside) {
            cells[owner].area += getClippedArea(lands[land], box);
        }
    }
    return cells;
}

} // namespace hedgerow::test
