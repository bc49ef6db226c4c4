#pragma once

#include "core/geometry/plane.h"

#include <memory>
#include <span>

namespace hedgerow {

/// An immutable R-tree of boxes, which are identified by index. Thread-safe.
class BoxIndex {
public:
    explicit BoxIndex(std::span<const Box> boxes);
    explicit BoxIndex(std::span<const Position> points);

    /// Returns the sorted indices of the boxes that intersect `area`.
    [[nodiscard]] std::vector<std::uint32_t> findIntersecting(Box area) const;
    /// Returns the indices of the `count` nearest boxes, in unspecified order.
    [[nodiscard]] std::vector<std::uint32_t> findNearest(Position at, unsigned count) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> tree_;
};

/// Expands `box` on every side by `margin` thousandths, which is capped at 1e9.
[[nodiscard]] Box inflateBox(Box box, double margin);

} // namespace hedgerow
