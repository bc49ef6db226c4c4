#include "core/geometry/land/polygon_boolean.h"

#include "core/geometry/cell_shape.h"
#include "core/geometry/predicates.h"

// Boost.Geometry requires valid polygons. Boost.Polygon accepts any, and snaps to integers.
#include <boost/polygon/polygon.hpp>

namespace hedgerow {

namespace {

namespace bp = boost::polygon;
using PolygonSet = bp::polygon_set_data<std::int32_t>;

/// Returns the region with a nonzero winding number.
PolygonSet fillRing(const IntRing& contour) {
    std::vector<bp::point_data<std::int32_t>> vertices;
    for (const Position vertex : contour) {
        if (vertices.empty() || vertices.back() != bp::point_data(vertex.x, vertex.y)) {
            vertices.emplace_back(vertex.x, vertex.y);
        }
    }
    PolygonSet filled;
    for (const bp::direction_1d_enum winding : {bp::CLOCKWISE, bp::COUNTERCLOCKWISE}) {
        PolygonSet lobes;
        lobes.insert_vertex_sequence(vertices.begin(), vertices.end(), winding, false);
        lobes.clean();
        filled.insert(lobes);
    }
    return filled;
}

PolygonSet toPolygonSet(const std::vector<IntPolygon>& operands) {
    using namespace bp::operators;
    PolygonSet all;
    for (const IntPolygon& operand : operands) {
        PolygonSet set = fillRing(operand.front());
        if (operand.size() > 1) {
            PolygonSet holes;
            for (std::size_t i = 1; i < operand.size(); ++i) {
                holes.insert(fillRing(operand[i]));
            }
            set -= holes;
        }
        all.insert(set);
    }
    return all;
}

template <class BoostRing> CellLoop toCellLoop(const BoostRing& ring, bool clockwise) {
    IntRing contour;
    for (const auto& vertex : ring) {
        contour.push_back({vertex.x(), vertex.y()});
    }
    contour.erase(std::unique(contour.begin(), contour.end()), contour.end());
    if (contour.size() > 1 && contour.front() == contour.back()) {
        contour.pop_back();
    }
    if (isClockwise(contour) != clockwise) {
        std::ranges::reverse(contour);
    }
    CellLoop loop;
    for (const Position vertex : contour) {
        loop.push_back({{static_cast<double>(vertex.x), static_cast<double>(vertex.y)}});
    }
    return loop;
}

std::vector<IntPolygon> toPolygons(const PolygonSet& set) {
    std::vector<bp::polygon_with_holes_data<std::int32_t>> polygons;
    set.get(polygons);
    std::vector<IntPolygon> operands;
    for (const auto& polygon : polygons) {
        std::vector<CellLoop> loops{toCellLoop(polygon, true)};
        std::for_each(polygon.begin_holes(), polygon.end_holes(),
                      [&loops](const auto& hole) { loops.push_back(toCellLoop(hole, false)); });
        std::erase_if(loops, [](const CellLoop& loop) { return loop.size() < 3; });
        for (const CellPolygon& piece : assembleShape(loops)) {
            IntPolygon& operand = operands.emplace_back();
            for (const CellLoop& loop : piece) {
                IntRing& contour = operand.emplace_back();
                for (const CellSide& side : loop) {
                    contour.push_back({static_cast<std::int32_t>(side.from.x),
                                       static_cast<std::int32_t>(side.from.y)});
                }
            }
        }
    }
    return operands;
}

} // namespace

std::vector<IntPolygon> unitePolygons(const std::vector<IntPolygon>& operands) {
    return toPolygons(toPolygonSet(operands));
}

std::vector<IntPolygon> subtractPolygons(const std::vector<IntPolygon>& operands,
                                         const std::vector<IntPolygon>& subtrahend) {
    using namespace bp::operators;
    PolygonSet set = toPolygonSet(operands);
    return toPolygons(set -= toPolygonSet(subtrahend));
}

std::vector<IntPolygon> clipPolygons(const std::vector<IntPolygon>& operands, Box box) {
    using namespace bp::operators;
    PolygonSet set = toPolygonSet(operands);
    return toPolygons(set &=
                      fillRing({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}));
}

std::size_t countVertices(const std::vector<IntPolygon>& operands) {
    std::size_t count = 0;
    for (const IntPolygon& operand : operands) {
        for (const IntRing& contour : operand) {
            count += contour.size();
        }
    }
    return count;
}

bool isClockwise(const IntRing& contour) {
    // Partial sums may overflow although the total does not, so the arithmetic is modular.
    std::uint64_t doubleArea = 0;
    for (std::size_t i = 2; i < contour.size(); ++i) {
        doubleArea +=
            static_cast<std::uint64_t>(getOrientation(contour[0], contour[i - 1], contour[i]));
    }
    return static_cast<std::int64_t>(doubleArea) > 0;
}

} // namespace hedgerow
