#include "core/geometry/land/ear_clipping.h"

#include "core/geometry/land/box_index.h"
#include "core/geometry/measure.h"
#include "core/geometry/predicates.h"
#include "core/runtime/disjoint_sets.h"

#include <optional>

namespace hedgerow {

namespace {

/// Bridges the holes to the outer ring, then clips ears.
class EarClipper {
public:
    explicit EarClipper(const IntPolygon& polygon) {
        for (std::uint32_t ring = 0; ring < polygon.size(); ++ring) {
            const auto first = static_cast<std::uint32_t>(nodes_.size());
            const auto size = static_cast<std::uint32_t>(polygon[ring].size());
            for (std::uint32_t i = 0; i < size; ++i) {
                nodes_.push_back({polygon[ring][i], first + i, ring,
                                  first + ((i + size - 1) % size), first + ((i + 1) % size)});
            }
        }
        if (polygon.size() > 1) {
            splitTouchedEdges();
            joinRings(polygon.size());
        }
    }

    std::vector<Triangle> clip() && {
        std::vector<Position> reflexPositions;
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            if (getNodeOrientation(node) <= 0) {
                reflexNodes_.push_back(node);
                reflexPositions.push_back(nodes_[node].at);
            }
        }
        if (!reflexPositions.empty()) {
            index_.emplace(reflexPositions);
        }
        std::vector<Triangle> triangles;
        // Rounding can produce a self-intersecting ring with no ear. After a full pass without one,
        // the next vertex is removed unconditionally.
        bool isStuck = false;
        for (std::uint32_t node = 0, lastRemoved = 0; nodes_[node].previous != nodes_[node].next;) {
            Node& tip = nodes_[node];
            if (!isStuck && !isSpike(node) && !isEar(node)) {
                node = tip.next;
                isStuck = node == lastRemoved;
                continue;
            }
            if (getNodeOrientation(node) > 0) {
                triangles.push_back(
                    {nodes_[tip.previous].vertex, tip.vertex, nodes_[tip.next].vertex});
            }
            tip.isRemoved = true;
            link(tip.previous, tip.next);
            node = lastRemoved = nodes_[tip.next].next; // Skipping a vertex avoids triangle fans.
            isStuck = false;
        }
        return triangles;
    }

private:
    struct Node {
        Position at;
        std::uint32_t vertex;
        std::uint32_t ring;
        std::uint32_t previous;
        std::uint32_t next;
        bool isRemoved = false;
    };

    void link(std::uint32_t from, std::uint32_t to) {
        nodes_[from].next = to;
        nodes_[to].previous = from;
    }
    [[nodiscard]] std::array<Position, 3> getTriangle(std::uint32_t node) const {
        return {nodes_[nodes_[node].previous].at, nodes_[node].at, nodes_[nodes_[node].next].at};
    }
    [[nodiscard]] std::int64_t getNodeOrientation(std::uint32_t node) const {
        const auto [a, b, c] = getTriangle(node);
        return getOrientation(a, b, c);
    }
    /// Returns true if `node` is a duplicate vertex or a zero-area reversal.
    [[nodiscard]] bool isSpike(std::uint32_t node) const {
        const auto [a, b, c] = getTriangle(node);
        return getOrientation(a, b, c) == 0 &&
               getSquaredDistance(a, c) <= getSquaredDistance(a, b) + getSquaredDistance(b, c);
    }
    [[nodiscard]] bool isInCone(std::uint32_t node, Position target) const {
        const auto [a, b, c] = getTriangle(node);
        const bool isInsideFirst = getOrientation(a, b, target) > 0;
        const bool isInsideSecond = getOrientation(b, c, target) > 0;
        return getOrientation(a, b, c) > 0 ? isInsideFirst && isInsideSecond
                                           : isInsideFirst || isInsideSecond;
    }

    [[nodiscard]] bool isEar(std::uint32_t node) const {
        const std::array<Position, 3> ear = getTriangle(node);
        if (getNodeOrientation(node) <= 0 || !index_) {
            return getNodeOrientation(node) > 0;
        }
        Box box = Box::empty();
        std::ranges::for_each(ear, [&box](Position vertex) { box.include(vertex); });
        return std::ranges::none_of(index_->findIntersecting(box), [&](std::uint32_t reflexIndex) {
            const Node& other = nodes_[reflexNodes_[reflexIndex]];
            return !other.isRemoved && std::ranges::count(ear, other.at) == 0 &&
                   getOrientation(ear[0], ear[1], other.at) >= 0 &&
                   getOrientation(ear[1], ear[2], other.at) >= 0 &&
                   getOrientation(ear[2], ear[0], other.at) >= 0;
        });
    }

    [[nodiscard]] bool isVisible(Position from, Position to) const {
        return std::ranges::none_of(nodes_, [&](const Node& node) {
            const Position successor = nodes_[node.next].at;
            const std::int64_t side = getOrientation(from, to, node.at);
            if (side == 0) {
                return std::min(from, to) < node.at && node.at < std::max(from, to);
            }
            const auto haveOppositeSigns = [](std::int64_t a, std::int64_t b) {
                return (a < 0 && b > 0) || (a > 0 && b < 0);
            };
            return haveOppositeSigns(side, getOrientation(from, to, successor)) &&
                   haveOppositeSigns(getOrientation(node.at, successor, from),
                                     getOrientation(node.at, successor, to));
        });
    }

    /// Splits each edge at the vertices of other rings that lie on it.
    void splitTouchedEdges() {
        std::vector<Position> vertices(nodes_.size());
        std::ranges::transform(nodes_, vertices.begin(), &Node::at);
        const BoxIndex index(vertices);
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            Box box{nodes_[node].at, nodes_[node].at};
            box.include(getTriangle(node)[2]);
            for (const std::uint32_t other : index.findIntersecting(box)) {
                const Node start = nodes_[node];
                const Position end = nodes_[start.next].at;
                if (getOrientation(start.at, end, vertices[other]) == 0 &&
                    std::min(start.at, end) < vertices[other] &&
                    vertices[other] < std::max(start.at, end)) {
                    const auto added = static_cast<std::uint32_t>(nodes_.size());
                    nodes_.push_back({vertices[other], other, start.ring, 0, 0});
                    link(node, added);
                    link(added, start.next);
                }
            }
        }
    }

    /// Splices rings at shared vertices, and bridges the others from their rightmost vertex.
    void joinRings(std::size_t count) {
        std::vector<std::uint32_t> nodesByDescendingX(nodes_.size());
        std::iota(nodesByDescendingX.begin(), nodesByDescendingX.end(), 0U);
        std::ranges::stable_sort(nodesByDescendingX, std::greater(),
                                 [this](std::uint32_t node) { return nodes_[node].at; });
        DisjointSets joined(count);
        for (std::size_t i = 1; i < nodesByDescendingX.size(); ++i) {
            const Node one = nodes_[nodesByDescendingX[i]];
            for (std::size_t above = i;
                 above > 0 && nodes_[nodesByDescendingX[above - 1]].at == one.at; --above) {
                const std::size_t j = above - 1;
                const Node other = nodes_[nodesByDescendingX[j]];
                if (joined.findRoot(one.ring) != joined.findRoot(other.ring) &&
                    isInCone(nodesByDescendingX[j], nodes_[one.next].at)) {
                    joined.join(one.ring, other.ring);
                    link(nodesByDescendingX[i], other.next);
                    link(nodesByDescendingX[j], one.next);
                    break;
                }
            }
        }
        for (const std::uint32_t node : nodesByDescendingX) {
            if (joined.findRoot(nodes_[node].ring) != 0 && getNodeOrientation(node) < 0) {
                joined.join(nodes_[node].ring, 0);
                addBridge(node);
            }
        }
    }

    void addBridge(std::uint32_t hole) {
        const Position from = nodes_[hole].at;
        std::vector<std::uint32_t> ring{0};
        while (nodes_[ring.back()].next != 0) {
            ring.push_back(nodes_[ring.back()].next);
        }
        std::ranges::stable_sort(ring, {}, [&](std::uint32_t node) {
            return getSquaredDistance(from, nodes_[node].at);
        });
        const auto found = std::ranges::find_if(ring, [&](std::uint32_t node) {
            const Position to = nodes_[node].at;
            return isInCone(node, from) && isInCone(hole, to) && isVisible(from, to);
        });
        const std::uint32_t outer = found == ring.end() ? ring.front() : *found;
        const auto holeCopy = static_cast<std::uint32_t>(nodes_.size());
        const std::array copies{nodes_[hole], nodes_[outer]};
        nodes_.insert(nodes_.end(), copies.begin(), copies.end());
        link(nodes_[hole].previous, holeCopy);
        link(holeCopy, holeCopy + 1);
        link(holeCopy + 1, nodes_[outer].next);
        link(outer, hole);
    }

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> reflexNodes_; ///< Only non-convex vertices can invalidate an ear.
    std::optional<BoxIndex> index_;
};

} // namespace

std::vector<Triangle> triangulatePolygon(const IntPolygon& polygon) {
    return EarClipper(polygon).clip();
}

} // namespace hedgerow
