#include "tests/bench/peers/peers.h"

#include <nanoflann.hpp>

namespace hedgerow::bench {

namespace {

/// The names of its functions are nanoflann's.
struct Cloud {
    std::span<const Vec> points;

    [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
    [[nodiscard]] double kdtree_get_pt(std::size_t i, std::size_t axis) const {
        return axis == 0 ? points[i].x : points[i].y;
    }
    bool kdtree_get_bbox(auto&) const { return false; }
};

using Tree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>, Cloud, 2>;

} // namespace

std::vector<double> nanoflannNearest(const std::vector<std::vector<Vec>>& teams) {
    std::vector<Cloud> clouds(teams.size());
    std::vector<std::unique_ptr<Tree>> trees(teams.size());
    for (std::size_t team = 0; team < teams.size(); ++team) {
        clouds[team] = {teams[team]};
        trees[team] = std::make_unique<Tree>(2, clouds[team]); // This builds the index.
    }
    std::vector<double> squares;
    for (std::size_t team = 0; team < teams.size(); ++team) {
        for (const Vec unit : teams[team]) {
            // One result set for all trees lets each prune by the best so far.
            std::size_t index = 0;
            double square = 0;
            nanoflann::KNNResultSet<double> nearest(1);
            nearest.init(&index, &square);
            const std::array at{unit.x, unit.y};
            for (std::size_t other = 0; other < teams.size(); ++other) {
                if (other != team) {
                    trees[other]->findNeighbors(nearest, at.data(), {});
                }
            }
            squares.push_back(square);
        }
    }
    return squares;
}

} // namespace hedgerow::bench
