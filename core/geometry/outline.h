#pragma once

#include "core/runtime/types.h"

#include <memory>
#include <vector>

namespace hedgerow {

/// An open ring of vertices, in either winding.
using IntRing = std::vector<Position>;
/// An outer ring followed by its holes.
using IntPolygon = std::vector<IntRing>;

inline constexpr std::size_t maxOutlineVertices = 2'000'000;

/// The land polygons of a Voronoi board. Immutable, and copied in constant time.
class Outline {
public:
    Outline() = default;
    /// Each polygon must have an outer ring, and each ring at least three vertices.
    explicit Outline(std::vector<IntPolygon> polygons)
        : polygons_(std::make_shared<const std::vector<IntPolygon>>(std::move(polygons))) {}

    /// If empty, the whole board is land.
    [[nodiscard]] const std::vector<IntPolygon>& getPolygons() const {
        static const std::vector<IntPolygon> noPolygons;
        return polygons_ ? *polygons_ : noPolygons;
    }
    [[nodiscard]] bool empty() const { return getPolygons().empty(); }

    friend bool operator==(const Outline& a, const Outline& b) {
        return a.polygons_ == b.polygons_ || a.getPolygons() == b.getPolygons();
    }

private:
    std::shared_ptr<const std::vector<IntPolygon>> polygons_;
};

} // namespace hedgerow
