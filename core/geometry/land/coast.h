#pragma once

#include "core/geometry/land/box_index.h"
#include "core/geometry/outline.h"

namespace hedgerow {

/// An immutable spatial index of an outline's edges. A land is one polygon. Thread-safe.
class Coast {
public:
    /// The interior is to its right on screen.
    struct RingEdge {
        Position from;
        Position to;
        std::uint32_t land;
        std::uint32_t ring; ///< The index of its ring's first edge.
        std::uint32_t next;
    };
    struct Location {
        std::uint32_t land = 0;
        bool isInside = false; ///< Includes the boundary.
    };

    /// Does not repair `lands`. If hasInvalidTopology(), other queries have unspecified results.
    explicit Coast(const std::vector<IntPolygon>& lands);
    /// Unites the polygons first if their topology is invalid.
    static Coast fromOutline(const Outline& outline);

    /// Returns true if a ring is degenerate, intersects a ring, or is nested wrongly.
    [[nodiscard]] bool hasInvalidTopology() const;

    [[nodiscard]] std::uint32_t getLandCount() const {
        return static_cast<std::uint32_t>(boxes_.size());
    }
    [[nodiscard]] Box getLandBounds(std::uint32_t land) const { return boxes_[land]; }
    [[nodiscard]] const RingEdge& edge(std::uint32_t edgeIndex) const { return edges_[edgeIndex]; }
    /// Returns the sorted indices of the edges of `land` whose bounding boxes intersect `area`.
    [[nodiscard]] std::vector<std::uint32_t> findEdges(Box area, std::uint32_t land) const;

    [[nodiscard]] bool contains(Position at) const { return !findContainingLands(at).empty(); }
    /// Returns the land that contains `at`, or else the nearest. Ties go to the lowest index. There
    /// must be at least one land.
    [[nodiscard]] Location locate(Position at) const;
    /// Returns the distance to the boundary of `land`, in thousandths.
    [[nodiscard]] double getDistance(Position at, std::uint32_t land) const;

private:
    static constexpr std::uint32_t noRing = 0xFFFFFFFF;

    std::vector<Box> addEdges(const std::vector<IntPolygon>& lands);
    [[nodiscard]] std::vector<std::uint32_t>
    findContainingLands(Position at, std::uint32_t ignoredRing = noRing) const;

    std::vector<RingEdge> edges_;
    std::vector<std::uint32_t> firstEdges_; ///< By land, followed by the edge count.
    std::vector<Box> boxes_;
    bool hasDegenerateRing_ = false;
    BoxIndex index_;
};

} // namespace hedgerow
