#pragma once

#include "core/model/compile/compiled_level.h"

namespace hedgerow {

struct Neighbour {
    PointKey point = PointKey::None;
    double borderLength = 0;
    bool receivesFlow = false; ///< Whether gravity flows to this neighbour.
};

struct CellMetrics {
    PointKey point = PointKey::None;
    std::vector<Polygon> polygons;
    double area = 0;
    Vec centroid;
    std::vector<Neighbour> neighbours; ///< In the order of their keys, with no ghosts.
};

/// Measures the cells of a Voronoi board, or on a grid the areas nearest to its marker points.
class CellAnalysis {
public:
    explicit CellAnalysis(const CompiledLevel& compiled);

    [[nodiscard]] const PointCells& cells() const { return *cells_; }
    /// In the order of their keys. Ghosts and points with no area are left out.
    [[nodiscard]] const std::vector<PointKey>& points() const { return points_; }

    // The point must be one of points().
    [[nodiscard]] Vec getCentroid(PointKey point) const { return *centroids_[indexOf(point)]; }
    [[nodiscard]] std::vector<Neighbour> getNeighbours(PointKey point) const;
    [[nodiscard]] CellMetrics getMetrics(PointKey point) const;

private:
    std::shared_ptr<const PointCells> cells_;
    std::vector<PointKey> points_;
    std::vector<std::optional<Vec>> centroids_; ///< By key, for points().
};

/// Rounds `at` to thousandths. Symmetric cells have values exactly half way, where floating-point
/// error would decide, so the rounding threshold is offset by an epsilon.
inline Position roundToPositions(Vec at) {
    constexpr double epsilon = 1e-8;
    return toPosition(at + Vec{epsilon, epsilon});
}
/// Also removes coincident vertices, if at least three remain.
[[nodiscard]] std::vector<IntPolygon> roundToPositions(const std::vector<Polygon>& polygons);

} // namespace hedgerow
