#include "core/geometry/land/partition.h"

namespace hedgerow {

Partition::Partition(std::span<const std::optional<Seed>> seeds, Box bounds,
                     std::shared_ptr<const Coast> coast)
    : seeds_(seeds.size()), convex_({}, bounds), coast_(std::move(coast)),
      seedCountByLand_(coast_ ? coast_->getLandCount() : 1) {
    std::vector<Site> sites;
    sites.reserve(seeds.size());
    for (Cell cell{}; indexOf(cell) < seeds.size(); cell = cell + 1) {
        if (const std::optional<Seed>& seed = seeds[indexOf(cell)]) {
            addSeed(cell, *seed);
            sites.push_back({cell, seed->at});
        }
    }
    if (!coast_) {
        convex_ = CellDiagram(sites, bounds);
        return;
    }
    std::vector<std::vector<Cell>> cellsByLand(coast_->getLandCount());
    for (const Site& site : sites) {
        cellsByLand[getState(site.cell).land].push_back(site.cell);
    }
    for (const std::vector<Cell>& cells : cellsByLand) {
        computeConvexCells(cells, cells);
    }
    clipped_.emplace(std::span<const Site>(), bounds);
    std::vector<Cell> all = getAllCells();
    clip(all, Cell::Outside);
}

Partition Partition::cloneForEditing() const {
    Partition copy(convex_.cloneForEditing());
    copy.seeds_ = seeds_;
    copy.outOfBoundsCount_ = outOfBoundsCount_;
    copy.coast_ = coast_;
    if (clipped_) {
        copy.clipped_ = clipped_->cloneForEditing();
    }
    copy.seedCountByLand_ = seedCountByLand_;
    copy.landOwners_ = landOwners_;
    return copy;
}

std::vector<Cell> Partition::getAllCells() const {
    std::vector<Cell> cells;
    for (Cell cell{}; indexOf(cell) < seeds_.size(); cell = cell + 1) {
        if (getState(cell).isPresent) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void Partition::addSeed(Cell cell, Seed seed) {
    const Coast::Location location = coast_ ? coast_->locate(seed.at) : Coast::Location();
    seeds_.resize(std::max(seeds_.size(), indexOf(cell) + 1));
    seeds_[indexOf(cell)] = {seed.at, location.land, true, seed.ghost, location.isInside};
    ++seedCountByLand_[location.land];
    outOfBoundsCount_ += convex_.bounds().contains(seed.at) ? 0 : 1;
}

void Partition::computeConvexCells(std::span<const Cell> targets,
                                   std::span<const Cell> neighbours) {
    // Local cell numbers start at 1, so that the cost is independent of the map's size.
    std::vector<Site> sites;
    sites.reserve(neighbours.size());
    for (const Cell cell : neighbours) {
        sites.push_back({static_cast<Cell>(sites.size() + 1), getState(cell).at});
    }
    const CellDiagram local(sites, convex_.bounds());
    const auto toGlobalCell = [neighbours](Cell localCell) {
        return localCell == Cell::Outside ? localCell : neighbours[indexOf(localCell) - 1];
    };
    const CellShape none;
    CellShape shape{{{}}};
    auto next = targets.begin();
    for (const Site& site : sites) {
        if (next != targets.end() && *next == toGlobalCell(site.cell)) {
            CellLoop& loop = shape[0][0];
            loop.clear();
            local.forEachBorder(site.cell, [&](Cell across, Segment border) {
                loop.push_back({border.from, toGlobalCell(across)});
            });
            convex_.setShape(*next, loop.empty() ? none : shape);
            convex_.setNoAreaReason(*next, local.findNoAreaReason(site.cell));
            ++next;
        }
    }
}

} // namespace hedgerow
