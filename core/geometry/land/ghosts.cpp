#include "core/geometry/land/ghosts.h"

#include "core/geometry/land/box_index.h"
#include "core/geometry/measure.h"
#include "core/geometry/triangulation.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {

namespace {

/// Returns a distance that is of the order of the typical distance between neighbouring places.
double chooseShoreGap(std::span<const Position> places, const BoxIndex& index, double span) {
    std::vector<double> gaps;
    for (std::size_t i = 0; i < places.size(); i += (places.size() / 2000) + 1) {
        std::int64_t farthest = 0;
        for (const std::uint32_t other : index.findNearest(places[i], 3)) {
            farthest = std::max(farthest, getSquaredDistance(places[i], places[other]));
        }
        gaps.push_back(std::sqrt(static_cast<double>(farthest)));
    }
    std::ranges::sort(gaps);
    const double typical = gaps[gaps.size() / 2] * 0.9;
    const double sparse = gaps[gaps.size() * 17 / 20] * 0.6;
    return std::clamp(std::max({typical, sparse, span / 26}), 10.0, std::max(span / 2, 10.0));
}

struct GabrielEdge {
    double length;
    std::uint32_t first;
    std::uint32_t second;

    friend auto operator<=>(const GabrielEdge&, const GabrielEdge&) = default;
};

/// Returns the pairs of places whose diametral circle contains no other place.
std::vector<GabrielEdge> findGabrielEdges(std::span<const Position> places, Box bounds) {
    const Triangulation mesh(places, bounds);
    // A Delaunay edge is a Gabriel edge if the angles opposite it are both acute.
    const auto hasAcuteApex = [&mesh](Triangulation::HalfEdge edge) {
        const Position a = mesh.origin(edge).at;
        const Position b = mesh.origin(Triangulation::next(edge)).at;
        const Position apex = mesh.origin(Triangulation::previous(edge)).at;
        return getSquaredDistance(a, apex) + getSquaredDistance(b, apex) > getSquaredDistance(a, b);
    };
    std::vector<GabrielEdge> edges;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle) {
        for (Triangulation::HalfEdge edge = triangle * 4; edge < (triangle * 4) + 3; ++edge) {
            const Triangulation::Vertex& from = mesh.origin(edge);
            const Triangulation::Vertex& to = mesh.origin(Triangulation::next(edge));
            if (from.source < to.source && to.source != Triangulation::none && hasAcuteApex(edge) &&
                hasAcuteApex(mesh.twin(edge))) {
                edges.push_back(
                    {std::sqrt(getSquaredDistance(from.at, to.at)), from.source, to.source});
            }
        }
    }
    return edges;
}

/// Returns the edges that generateGhostRing() keeps, apart from those no longer than `gap`: their
/// circles lie within `gap` of their places, where no ghost goes.
std::vector<Isthmus> findIsthmuses(std::span<const Position> places, Box bounds, double gap) {
    std::vector<GabrielEdge> edges = findGabrielEdges(places, bounds);
    const auto longEdges = std::ranges::partition(
        edges, [gap](const GabrielEdge& edge) { return edge.length <= gap; });
    std::ranges::sort(longEdges);
    const double halfWidth = gap * 0.35 / 1000;
    DisjointSets components(places.size());
    std::vector<Isthmus> isthmuses;
    for (const auto& [length, first, second] : edges) {
        // Keeping every long edge would fill the bays and seas of a real country.
        const bool isKept = places.size() <= maxPlacesWithoutCoast || length <= gap * 2.5 ||
                            components.findRoot(first) != components.findRoot(second);
        components.join(first, second);
        if (isKept && length > gap) {
            // A ghost at this radius ends the shared border `halfWidth` from the midpoint.
            const Segment segment{toVec(places[first]), toVec(places[second])};
            isthmuses.push_back({first, second, segment.getMidpoint(),
                                 halfWidth + std::hypot(halfWidth, segment.length() / 2)});
        }
    }
    return isthmuses;
}

/// A grid of samples of the distance to a union of circles. All lengths are in map units.
class ClearanceGrid {
public:
    struct Sample {
        Vec at;
        double clearance = std::numeric_limits<double>::infinity(); ///< Negative inside a circle.
        Vec shore; ///< The nearest point of the nearest circle.
        bool isSea = false;

        void addCircle(Vec centre, double radius) {
            const double distance = Segment{centre, at}.length();
            if (distance - radius < clearance) {
                clearance = distance - radius;
                shore = centre + ((at - centre) * (radius / std::max(distance, radius)));
            }
        }
    };

    ClearanceGrid(Extent area, double step)
        : columnCount_(static_cast<std::size_t>((area.max.x - area.min.x) / step) + 4) {
        const auto rowCount = static_cast<std::size_t>((area.max.y - area.min.y) / step) + 4;
        for (std::size_t row = 0; row < rowCount; ++row) {
            for (std::size_t column = 0; column < columnCount_; ++column) {
                const Vec offset{static_cast<double>(column) - 1, static_cast<double>(row) - 1};
                samples.push_back({area.min + (offset * step)});
            }
        }
    }

    /// Marks as sea the samples outside all circles that connect to the border of the grid, or to a
    /// sample with more than `openSeaClearance`.
    void floodSea(double openSeaClearance) {
        std::vector<std::size_t> pending{0};
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (samples[i].clearance > openSeaClearance) {
                pending.push_back(i);
            }
        }
        while (!pending.empty()) {
            const std::size_t i = pending.back();
            pending.pop_back();
            if (i < samples.size() && samples[i].clearance >= 0 &&
                !std::exchange(samples[i].isSea, true)) {
                pending.insert(pending.end(), {i - 1, i + 1, i - columnCount_, i + columnCount_});
            }
        }
    }

    std::vector<Sample> samples;

private:
    std::size_t columnCount_;
};

} // namespace

GhostRing generateGhostRing(std::span<const Position> places) {
    if (places.empty()) {
        return {};
    }
    Box bounds = Box::empty();
    for (const Position place : places) {
        bounds.include(place);
    }
    const BoxIndex index(places);
    const auto span = static_cast<double>(std::max(bounds.width(), bounds.height()));
    GhostRing ring{.gap = span > 0 ? chooseShoreGap(places, index, span) : 50'000};
    ring.isthmuses = findIsthmuses(places, bounds, ring.gap);

    // Ghosts lie on the boundary of the union of the isthmuses and a circle around each place.
    const double gap = ring.gap / 1000;
    const double step = gap / 3;
    Extent area = toExtent(inflateBox(bounds, ring.gap));
    for (const Isthmus& isthmus : ring.isthmuses) {
        area.include(isthmus.centre - Vec{isthmus.radius, isthmus.radius});
        area.include(isthmus.centre + Vec{isthmus.radius, isthmus.radius});
    }
    ClearanceGrid grid(area, step);
    for (ClearanceGrid::Sample& sample : grid.samples) {
        sample.addCircle(toVec(places[index.findNearest(toPosition(sample.at), 1).front()]), gap);
        for (std::size_t i = 0; i < ring.isthmuses.size() && sample.clearance >= 0; ++i) {
            sample.addCircle(ring.isthmuses[i].centre, ring.isthmuses[i].radius);
        }
    }
    grid.floodSea(gap * 1.5);
    const double spacing = ring.gap * 0.7;
    for (const ClearanceGrid::Sample& sample : grid.samples) {
        const Position ghost = toPosition(sample.shore);
        if (sample.isSea && sample.clearance < step &&
            std::none_of(
                ring.ghosts.rbegin(), ring.ghosts.rend(),
                [&](Position other) {
                    return static_cast<double>(getSquaredDistance(ghost, other)) <
                           spacing * spacing;
                })) {
            ring.ghosts.push_back(ghost);
        }
    }
    return ring;
}

} // namespace hedgerow
