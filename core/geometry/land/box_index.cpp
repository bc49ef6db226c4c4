#include "core/geometry/land/box_index.h"

#include "core/geometry/boost_adapters.h"

#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>

namespace hedgerow {

namespace {

namespace bgi = boost::geometry::index;

Vec toUnscaledVec(Position at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

std::vector<Box> makePointBoxes(std::span<const Position> points) {
    std::vector<Box> boxes(points.size());
    std::ranges::transform(points, boxes.begin(), [](Position at) { return Box{at, at}; });
    return boxes;
}

} // namespace

struct BoxIndex::Tree {
    using Entry = std::pair<BoostBox, std::uint32_t>;
    bgi::rtree<Entry, bgi::linear<8>> entries;

    [[nodiscard]] std::vector<std::uint32_t> query(const auto& predicate) const {
        std::vector<Entry> found;
        entries.query(predicate, std::back_inserter(found));
        std::vector<std::uint32_t> indices(found.size());
        std::ranges::transform(found, indices.begin(), &Entry::second);
        return indices;
    }
};

BoxIndex::BoxIndex(std::span<const Box> boxes) {
    std::vector<Tree::Entry> entries;
    entries.reserve(boxes.size());
    for (const Box& box : boxes) {
        entries.emplace_back(BoostBox(toUnscaledVec(box.min), toUnscaledVec(box.max)),
                             entries.size());
    }
    tree_ = std::make_shared<Tree>(Tree{{entries.begin(), entries.end()}});
}

BoxIndex::BoxIndex(std::span<const Position> points) : BoxIndex(makePointBoxes(points)) {}

std::vector<std::uint32_t> BoxIndex::findIntersecting(Box area) const {
    auto indices =
        tree_->query(bgi::intersects(BoostBox(toUnscaledVec(area.min), toUnscaledVec(area.max))));
    std::ranges::sort(indices);
    return indices;
}

std::vector<std::uint32_t> BoxIndex::findNearest(Position at, unsigned count) const {
    return tree_->query(bgi::nearest(toUnscaledVec(at), count));
}

Box inflateBox(Box box, double margin) {
    const auto offset = static_cast<std::int32_t>(std::ceil(std::min(margin, 1e9)));
    return {{box.min.x - offset, box.min.y - offset}, {box.max.x + offset, box.max.y + offset}};
}

} // namespace hedgerow
