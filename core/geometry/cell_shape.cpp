#include "core/geometry/cell_shape.h"

#include "core/geometry/cell_diagram.h"
#include "core/geometry/measure.h"

#include <map>

namespace hedgerow {

namespace {

void splitAtRepeatedVertices(const CellLoop& loop, std::vector<CellLoop>& parts) {
    CellLoop open;
    std::map<std::pair<double, double>, std::size_t> seen;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const std::pair corner(loop[i].from.x, loop[i].from.y);
        // The endpoints of a very short side can round to one double, which is not a self-contact.
        if (const auto previous = seen.find(corner); previous != seen.end() &&
                                                     open.size() >= previous->second + 3 &&
                                                     previous->second + loop.size() - i >= 3) {
            const std::size_t first = previous->second;
            for (const CellSide& side : parts.emplace_back(
                     open.begin() + static_cast<std::ptrdiff_t>(first), open.end())) {
                seen.erase({side.from.x, side.from.y});
            }
            open.resize(first);
        }
        seen[corner] = open.size();
        open.push_back(loop[i]);
    }
    parts.push_back(std::move(open));
}

} // namespace

Ring toRing(const CellLoop& loop) {
    Ring ring(loop.size());
    std::ranges::transform(loop, ring.begin(), &CellSide::from);
    return ring;
}

CellShape assembleShape(const std::vector<CellLoop>& loops) {
    std::vector<CellLoop> parts;
    for (const CellLoop& loop : loops) {
        splitAtRepeatedVertices(loop, parts);
    }
    std::multimap<double, CellLoop*> byArea;
    for (CellLoop& part : parts) {
        byArea.emplace(getArea(toRing(part)), &part);
    }
    CellShape shape;
    std::vector<Ring> outers; // In ascending area, so the first container is the innermost.
    const auto holesEnd = byArea.lower_bound(0);
    for (auto outer = holesEnd; outer != byArea.end(); ++outer) {
        outers.push_back(toRing(*outer->second));
        shape.emplace_back().push_back(std::move(*outer->second));
    }
    for (auto hole = byArea.begin(); hole != holesEnd; ++hole) {
        CellLoop& loop = *hole->second;
        const Vec sample = Segment{loop[0].from, loop[1].from}.getMidpoint();
        const auto container = std::ranges::find_if(
            outers, [sample](const Ring& ring) { return covers(ring, sample); });
        // A loop with no container is a sliver whose area has rounded to a negative value.
        (container == outers.end() ? shape.emplace_back()
                                   : shape[static_cast<std::size_t>(container - outers.begin())])
            .push_back(std::move(loop));
    }
    std::ranges::reverse(shape);
    return shape;
}

std::vector<Polygon> CellDiagram::getPolygons(Cell cell) const {
    std::vector<Polygon> polygons;
    forEachLoop(cell, [&](std::span<const Border> loop, bool isHole) {
        Ring& ring = (isHole ? polygons.back() : polygons.emplace_back()).emplace_back();
        ring.reserve(loop.size());
        for (const Border& border : loop) {
            ring.push_back(corners_[border.corner]);
        }
    });
    return polygons;
}

Extent CellDiagram::getExtent(Cell cell) const {
    Extent extent{corners_[getBorders(cell)[0].corner], corners_[getBorders(cell)[0].corner]};
    for (const Border& border : getBorders(cell)) {
        extent.include(corners_[border.corner]);
    }
    return extent;
}

void CellDiagram::setShape(Cell cell, const CellShape& shape) {
    spans_.resize(std::max(spans_.size(), indexOf(cell) + 1));
    const std::size_t first = borders_.size();
    loops_.erase(cell);
    for (const CellPolygon& polygon : shape) {
        for (const CellLoop& loop : polygon) {
            if (shape.size() > 1 || polygon.size() > 1) {
                loops_[cell].push_back({loop.size(), &loop != &polygon.front()});
            }
            for (const CellSide& side : loop) {
                borders_.push_back({static_cast<std::uint32_t>(corners_.size()), side.across});
                corners_.push_back(side.from);
            }
        }
    }
    spans_[indexOf(cell)] = {static_cast<std::uint32_t>(first),
                             static_cast<std::uint32_t>(borders_.size() - first)};
}

void CellDiagram::setNoAreaReason(Cell cell, std::optional<NoAreaReason> reason) {
    auto at = std::ranges::lower_bound(cellsWithoutArea_, cell, {},
                                       &std::pair<Cell, NoAreaReason>::first);
    if (at != cellsWithoutArea_.end() && at->first == cell) {
        at = cellsWithoutArea_.erase(at);
    }
    if (reason) {
        cellsWithoutArea_.emplace(at, cell, *reason);
    }
}

CellDiagram CellDiagram::cloneForEditing() const {
    // Extra capacity avoids a reallocation on the first appended border.
    constexpr std::size_t extraCapacity = 4096;
    CellDiagram copy({}, bounds_);
    copy.borders_.reserve(borders_.size() + extraCapacity);
    copy.corners_.reserve(corners_.size() + extraCapacity);
    copy = *this;
    return copy;
}

} // namespace hedgerow
