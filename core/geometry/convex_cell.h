#pragma once

#include "core/geometry/plane.h"

#include <span>

namespace hedgerow {

/// A Voronoi cell as an intersection of half-planes, so that clipping is exact.
class ConvexCell {
public:
    /// The half-plane `a·x + b·y <= c`, in thousandths relative to the site.
    struct Line {
        std::int64_t a;
        std::int64_t b;
        std::int64_t c;
        Cell across; ///< Cell::Outside on the bounds.
    };

    void begin(Position site);
    /// Neighbours must be added in cyclic order, and each must share a border of positive length.
    void addNeighbour(Position neighbour, Cell cell);
    void clipTo(Box bounds);

    /// Empty if the clipped cell has no area.
    [[nodiscard]] std::span<const Line> sides() const { return sides_; }
    [[nodiscard]] Vec getSideStart(std::size_t index) const;

private:
    void clipBy(Line limit);
    [[nodiscard]] const Line& getPreviousSide(std::size_t index) const {
        return sides_[(index == 0 ? sides_.size() : index) - 1];
    }

    Position site_;
    std::vector<Line> sides_;
    std::vector<Line> clippedSides_;
    std::vector<int> vertexSigns_;
};

} // namespace hedgerow
