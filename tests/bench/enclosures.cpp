#include "core/runtime/enclosures.h"

#include "core/model/compile/compiled_level.h"
#include "tests/bench/bench.h"
#include "tests/support/random.h"

#include <opencv2/imgproc.hpp>

namespace hedgerow::bench {

namespace {

/// Rectangles of fence at random, which may cross and nest.
Level randomPens(GridShape shape, int count, std::uint64_t seed) {
    test::Random random(seed);
    Level level(shape);
    const auto fence = [&](Coord inside, Coord outside) {
        level.fences.exchange(Edge::between(shape.cellAt(inside), shape.cellAt(outside)),
                              Fence{shape.cellAt(inside), level.tables.fenceTypes.firstKey()});
    };
    for (; count > 0; --count) {
        const Coord size{random.between(3, 24), random.between(3, 24)};
        const Coord first{random.between(0, shape.width - size.x),
                          random.between(0, shape.height - size.y)};
        const Coord last{first.x + size.x - 1, first.y + size.y - 1};
        for (int x = first.x; x <= last.x; ++x) {
            fence({x, first.y}, {x, first.y - 1});
            fence({x, last.y}, {x, last.y + 1});
        }
        for (int y = first.y; y <= last.y; ++y) {
            fence({first.x, y}, {first.x - 1, y});
            fence({last.x, y}, {last.x + 1, y});
        }
    }
    return level;
}

/// A pixel for each cell, edge and corner, those of the frame included. Corners are always shut.
cv::Mat1b doubledGrid(const Level& level) {
    const GridShape& shape = *level.grid();
    cv::Mat1b image((2 * shape.height) + 3, (2 * shape.width) + 3, 1);
    for (int y = 1; y < image.rows; y += 2) {
        for (int x = 1; x < image.cols; x += 2) {
            image(y, x) = 0;
        }
    }
    level.fences.forEach([&](Edge edge, const Fence&) {
        const Coord low = shape.coordOf(edge.low);
        const Coord high = shape.coordOf(edge.high);
        image(low.y + high.y + 2, low.x + high.x + 2) = 0;
    });
    return image;
}

bool sameRegions(const Enclosures& ours, GridShape shape, const cv::Mat1i& labels, int labelCount) {
    std::vector<std::optional<EnclosureId>> idOfLabel(static_cast<std::size_t>(labelCount));
    for (Cell cell{}; indexOf(cell) < shape.cellLimit(); cell = cell + 1) {
        const Coord at = shape.coordOf(cell);
        auto& id = idOfLabel[static_cast<std::size_t>(labels((2 * at.y) + 2, (2 * at.x) + 2))];
        if (id.value_or(ours.at(cell)) != ours.at(cell)) {
            return false;
        }
        id = ours.at(cell);
    }
    // OpenCV also counts the fences and the open ground.
    return ours.all().size() + 2 == idOfLabel.size();
}

} // namespace

void benchEnclosures(Bench& bench) {
    const GridShape shape{4096, 4096};
    const CompiledLevel compiled(randomPens(shape, 20'000, bench.seed));
    const cv::Mat1b image = doubledGrid(compiled.level());
    std::optional<Enclosures> ours;
    cv::Mat1i labels;
    int labelCount = 0;
    bench.race(
        "enclosures", "4096x4096, 20000 pens", [&] { ours.emplace(compiled.board()); },
        {{"OpenCV", [&] { labelCount = cv::connectedComponents(image, labels, 4); }}},
        [&] { return sameRegions(*ours, shape, labels, labelCount); });
}

} // namespace hedgerow::bench
