#pragma once

#include "core/geometry/plane.h"

#include <span>

namespace hedgerow {

/// Assigns a vertex index to each segment endpoint. Adjacent cells compute a shared vertex
/// independently, so endpoints within `tolerance` are merged.
class VertexIndex {
public:
    explicit VertexIndex(std::span<const Segment> borders);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::uint32_t getStartVertex(std::size_t border) const {
        return vertices_[2 * border];
    }
    [[nodiscard]] std::uint32_t getEndVertex(std::size_t border) const {
        return vertices_[(2 * border) + 1];
    }

    /// In map units: far below the coordinate precision, and far above rounding error.
    static constexpr double tolerance = 1e-7;

private:
    std::vector<std::uint32_t> vertices_;
    std::uint32_t count_ = 0;
};

} // namespace hedgerow
