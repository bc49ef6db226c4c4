#include "core/geometry/land/coast.h"

#include "core/geometry/land/polygon_boolean.h"
#include "core/geometry/measure.h"
#include "core/geometry/predicates.h"

namespace hedgerow {

namespace {

Box makeBoundingBox(Position a, Position b) {
    Box box{a, a};
    box.include(b);
    return box;
}

bool isOnEdge(Position at, const Coast::RingEdge& edge) {
    return getOrientation(edge.from, edge.to, at) == 0 &&
           makeBoundingBox(edge.from, edge.to).contains(at);
}

bool straddles(const Coast::RingEdge& edge, const Coast::RingEdge& line) {
    const std::int64_t from = getOrientation(line.from, line.to, edge.from);
    const std::int64_t to = getOrientation(line.from, line.to, edge.to);
    return (from < 0 && to > 0) || (from > 0 && to < 0);
}

/// Integer arithmetic keeps equal distances equal, so ties are deterministic.
double getEdgeDistance(Position at, const Coast::RingEdge& edge) {
    const std::int64_t dx = edge.to.x - edge.from.x;
    const std::int64_t dy = edge.to.y - edge.from.y;
    const std::int64_t along = (dx * (at.x - edge.from.x)) + (dy * (at.y - edge.from.y));
    const std::int64_t squaredLength = (dx * dx) + (dy * dy);
    if (along <= 0 || along >= squaredLength) {
        return std::sqrt(getSquaredDistance(at, along <= 0 ? edge.from : edge.to));
    }
    return std::abs(static_cast<double>(getOrientation(edge.from, edge.to, at))) /
           std::sqrt(static_cast<double>(squaredLength));
}

} // namespace

Coast::Coast(const std::vector<IntPolygon>& lands) : index_(addEdges(lands)) {}

Coast Coast::fromOutline(const Outline& outline) {
    Coast coast(outline.getPolygons());
    return coast.hasInvalidTopology() ? Coast(unitePolygons(outline.getPolygons())) : coast;
}

std::vector<Box> Coast::addEdges(const std::vector<IntPolygon>& lands) {
    std::vector<Box> boxes;
    const auto count = [this] { return static_cast<std::uint32_t>(edges_.size()); };
    for (const IntPolygon& land : lands) {
        firstEdges_.push_back(count());
        Box landBox = Box::empty();
        for (bool isOuter = true; IntRing vertices : land) {
            vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
            if (vertices.size() > 1 && vertices.front() == vertices.back()) {
                vertices.pop_back();
            }
            hasDegenerateRing_ = hasDegenerateRing_ || vertices.size() < 3;
            if (isClockwise(vertices) != std::exchange(isOuter, false)) {
                std::ranges::reverse(vertices);
            }
            const std::uint32_t first = count();
            for (std::uint32_t i = 0; i < vertices.size(); ++i) {
                const std::uint32_t next = i + 1 == vertices.size() ? 0 : i + 1;
                edges_.push_back(
                    {vertices[i], vertices[next], getLandCount(), first, first + next});
                boxes.push_back(makeBoundingBox(vertices[i], vertices[next]));
                landBox.include(vertices[i]);
            }
        }
        boxes_.push_back(landBox);
    }
    firstEdges_.push_back(count());
    return boxes;
}

bool Coast::hasInvalidTopology() const {
    for (std::uint32_t i = 0; i < edges_.size() && !hasDegenerateRing_; ++i) {
        const RingEdge& one = edges_[i];
        for (const std::uint32_t j : index_.findIntersecting(makeBoundingBox(one.from, one.to))) {
            const RingEdge& other = edges_[j];
            if (j != i && ((j != one.next && isOnEdge(other.from, one)) ||
                           (straddles(one, other) && straddles(other, one)))) {
                return true;
            }
        }
        if (one.ring == i && findContainingLands(one.from, i) != (i == firstEdges_[one.land]
                                                                      ? std::vector<std::uint32_t>()
                                                                      : std::vector{one.land})) {
            return true;
        }
    }
    return hasDegenerateRing_;
}

std::vector<std::uint32_t> Coast::findEdges(Box area, std::uint32_t land) const {
    std::vector<std::uint32_t> found = index_.findIntersecting(area);
    std::erase_if(found, [&](std::uint32_t edgeIndex) { return edges_[edgeIndex].land != land; });
    return found;
}

/// Applies the even-odd rule to each land, with a ray toward +x.
std::vector<std::uint32_t> Coast::findContainingLands(Position at,
                                                      std::uint32_t ignoredRing) const {
    std::vector<std::uint32_t> lands;
    for (const std::uint32_t edgeIndex :
         index_.findIntersecting({at, {std::numeric_limits<std::int32_t>::max(), at.y}})) {
        const RingEdge& edge = edges_[edgeIndex];
        if (edge.ring == ignoredRing) {
            continue;
        }
        if (isOnEdge(at, edge)) {
            return {edge.land};
        }
        const bool goesDown = edge.to.y > at.y;
        if ((edge.from.y > at.y) != goesDown &&
            (getOrientation(edge.from, edge.to, at) > 0) == goesDown) {
            !lands.empty() && lands.back() == edge.land ? lands.pop_back()
                                                        : lands.push_back(edge.land);
        }
    }
    return lands;
}

Coast::Location Coast::locate(Position at) const {
    if (const std::vector<std::uint32_t> lands = findContainingLands(at); !lands.empty()) {
        return {lands.front(), true};
    }
    // The index stores bounding boxes, so the query widens until a box is farther than the best
    // edge.
    for (unsigned count = 4; getLandCount() > 1; count *= 4) {
        const std::vector<std::uint32_t> candidates = index_.findNearest(at, count);
        std::pair best(std::numeric_limits<double>::infinity(), std::uint32_t{0});
        double farthestBox = 0;
        for (const std::uint32_t edgeIndex : candidates) {
            const RingEdge& edge = edges_[edgeIndex];
            best = std::min(best, {getEdgeDistance(at, edge), edge.land});
            const auto [min, max] = makeBoundingBox(edge.from, edge.to);
            const Position closest{std::clamp(at.x, min.x, max.x), std::clamp(at.y, min.y, max.y)};
            farthestBox = std::max(farthestBox, std::sqrt(getSquaredDistance(at, closest)));
        }
        if (candidates.size() < count || farthestBox > best.first + 1) {
            return {best.second, false};
        }
    }
    return {0, false};
}

double Coast::getDistance(Position at, std::uint32_t land) const {
    double minDistance = std::numeric_limits<double>::infinity();
    for (std::uint32_t i = firstEdges_[land]; i < firstEdges_[land + 1]; ++i) {
        minDistance = std::min(minDistance, getEdgeDistance(at, edges_[i]));
    }
    return minDistance;
}

} // namespace hedgerow
