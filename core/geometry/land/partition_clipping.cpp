#include "core/base/executor.h"
#include "core/geometry/land/land_clip.h"
#include "core/geometry/land/partition.h"
#include "core/geometry/measure.h"

#include <set>

namespace hedgerow {

/// Clips the sorted `changed` cells, then reassigns each land that has no seed. Appends the cells
/// that gain or lose such a land to `changed`.
void Partition::clip(std::vector<Cell>& changed, Cell moved) {
    for (const Cell cell : changed) {
        throwIfCancelled();
        const CellShape shape = clipOwnCell(cell);
        seeds_[indexOf(cell)].hasOwnArea = !shape.empty();
        clipped_->setShape(cell, shape);
        clipped_->setNoAreaReason(cell,
                                  shape.empty() && getState(cell).isPresent
                                      ? convex_.findNoAreaReason(cell).value_or(NoAreaReason::AtSea)
                                      : std::optional<NoAreaReason>());
    }
    std::map<Cell, std::vector<std::uint32_t>> landsByOwner;
    std::set<Cell> stale;
    std::vector<Cell> allCellsCache;
    for (std::uint32_t land = 0; land < coast_->getLandCount(); ++land) {
        const auto entry = landOwners_.extract(land);
        const LandOwner old = entry ? entry.mapped() : LandOwner();
        LandOwner owner;
        if (seedCountByLand_[land] == 0) {
            const bool isOwnerValid = old.cell != moved && getState(old.cell).hasOwnArea;
            if (!isOwnerValid && allCellsCache.empty()) {
                allCellsCache = getAllCells();
            }
            owner = isOwnerValid ? findNearestOwner(land, changed, old)
                                 : findNearestOwner(land, allCellsCache, {});
            landOwners_[land] = owner;
            landsByOwner[owner.cell].push_back(land);
        }
        if (owner.cell != old.cell || std::ranges::binary_search(changed, owner.cell)) {
            stale.insert({old.cell, owner.cell});
        }
    }
    stale.erase(Cell::Outside);
    for (const Cell cell : stale) {
        CellShape shape = clipOwnCell(cell);
        for (const std::uint32_t land : landsByOwner[cell]) {
            std::ranges::move(clipLandToBounds(land), std::back_inserter(shape));
        }
        clipped_->setShape(cell, shape);
        changed.push_back(cell);
    }
}

CellShape Partition::clipOwnCell(Cell cell) const {
    const SeedState& seed = getState(cell);
    const Box bounds = convex_.bounds();
    std::vector<ExactSide> sides;
    sides.reserve(convex_.getBorders(cell).size());
    convex_.forEachBorder(cell, [&](Cell across, Segment border) {
        sides.push_back(
            across == Cell::Outside
                ? ExactSide::makeBoundsSide(bounds, border)
                : ExactSide::makeBisector(seed.at, getState(across).at, {border.from, across}));
    });
    return clipToLand(sides, *coast_, seed.land, [&] {
        if (inflateBox(bounds, -1).contains(seed.at)) {
            return seed.isOnLand;
        }
        const Coast::Location location =
            coast_->locate(toPosition(getCentroid(convex_.getPolygons(cell))));
        return location.isInside && location.land == seed.land;
    });
}

CellShape Partition::clipLandToBounds(std::uint32_t land) const {
    const Box bounds = convex_.bounds();
    const auto [min, max] = toExtent(bounds);
    const std::array corners{min, Vec{max.x, min.y}, max, Vec{min.x, max.y}};
    std::vector<ExactSide> sides;
    sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sides.push_back(
            ExactSide::makeBoundsSide(bounds, {corners[i], corners[(i + 1) % corners.size()]}));
    }
    return clipToLand(sides, *coast_, land, [&, middle = toPosition((min + max) * 0.5)] {
        const Coast::Location location = coast_->locate(middle);
        return location.isInside && location.land == land;
    });
}

Partition::LandOwner Partition::findNearestOwner(std::uint32_t land, std::span<const Cell> cells,
                                                 LandOwner best) const {
    const Box box = coast_->getLandBounds(land);
    const auto getSquaredBoxDistance = [&](Cell cell) {
        const SeedState& seed = getState(cell);
        const Position nearest{std::clamp(seed.at.x, box.min.x, box.max.x),
                               std::clamp(seed.at.y, box.min.y, box.max.y)};
        return seed.hasOwnArea && !seed.ghost
                   ? static_cast<double>(getSquaredDistance(seed.at, nearest))
                   : std::numeric_limits<double>::infinity();
    };
    const auto consider = [&](Cell cell) {
        if (getSquaredBoxDistance(cell) < (best.distance + 1) * (best.distance + 1)) {
            best = std::min(best, LandOwner{coast_->getDistance(getState(cell).at, land), cell});
        }
    };
    // The seed nearest to the land's bounding box gives a bound that prunes most others.
    if (!cells.empty()) {
        consider(std::ranges::min(cells, {}, getSquaredBoxDistance));
    }
    std::ranges::for_each(cells, consider);
    return best;
}

} // namespace hedgerow
