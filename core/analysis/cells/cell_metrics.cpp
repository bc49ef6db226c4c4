#include "core/analysis/cells/cell_metrics.h"

#include "core/base/executor.h"
#include "core/geometry/measure.h"

namespace hedgerow {

CellAnalysis::CellAnalysis(const CompiledLevel& compiled)
    : cells_(compiled.cells() ? compiled.cells() : std::make_shared<PointCells>(compiled.level())),
      centroids_(compiled.level().points.keyLimit()) {
    for (Cell cell{}; indexOf(cell) < centroids_.size(); cell = cell + 1) {
        throwIfCancelled();
        if (cells_->isOnBoard(cell)) {
            points_.push_back(toPointKey(cell));
            centroids_[indexOf(cell)] = hedgerow::getCentroid(cells_->diagram().getPolygons(cell));
        }
    }
}

std::vector<Neighbour> CellAnalysis::getNeighbours(PointKey point) const {
    std::vector<Neighbour> neighbours;
    const auto isLower = [centroidY = roundToPositions(getCentroid(point)).y](Vec at) {
        return roundToPositions(at).y > centroidY;
    };
    cells_->diagram().forEachBorder(cellOf(point), [&](Cell neighbour, Segment border) {
        const std::optional<Vec>& centroid = centroids_[indexOf(neighbour)];
        if (!centroid) {
            return;
        }
        auto entry =
            std::ranges::lower_bound(neighbours, toPointKey(neighbour), {}, &Neighbour::point);
        if (entry == neighbours.end() || entry->point != toPointKey(neighbour)) {
            entry = neighbours.insert(entry, {toPointKey(neighbour)});
        }
        entry->borderLength += border.length();
        entry->receivesFlow = entry->receivesFlow ||
                              (isLower(*centroid) && (isLower(border.from) || isLower(border.to)));
    });
    return neighbours;
}

std::vector<IntPolygon> roundToPositions(const std::vector<Polygon>& polygons) {
    std::vector<IntPolygon> lands;
    for (const Polygon& polygon : polygons) {
        IntPolygon& land = lands.emplace_back();
        for (const Ring& ring : polygon) {
            IntRing& shore = land.emplace_back(ring.size());
            std::ranges::transform(ring, shore.begin(),
                                   [](Vec corner) { return roundToPositions(corner); });
            IntRing distinct;
            std::ranges::unique_copy(shore, std::back_inserter(distinct));
            if (distinct.back() == distinct.front()) {
                distinct.pop_back();
            }
            if (distinct.size() >= 3) {
                shore = std::move(distinct);
            }
            // Canonicalises the start vertex, which would otherwise depend on the edit history.
            std::ranges::rotate(shore, std::ranges::min_element(shore));
        }
    }
    return lands;
}

CellMetrics CellAnalysis::getMetrics(PointKey point) const {
    std::vector<Polygon> polygons = cells_->diagram().getPolygons(cellOf(point));
    const double area = getArea(polygons);
    return {point, std::move(polygons), area, getCentroid(point), getNeighbours(point)};
}

} // namespace hedgerow
