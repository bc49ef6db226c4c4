#include "core/geometry/land/partition.h"
#include "core/geometry/measure.h"

#include <set>

// Inserting or removing a seed changes only its adjacent cells, whose new neighbours are among the
// old neighbours of those cells. A local diagram of that set is therefore exact.

namespace hedgerow {

namespace {

void sortCells(std::vector<Cell>& cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::erase(cells, Cell::Outside);
}

void appendNeighbours(const CellDiagram& diagram, Cell cell, std::vector<Cell>& cells) {
    for (const CellDiagram::Border& border : diagram.getBorders(cell)) {
        cells.push_back(border.across);
    }
}

} // namespace

bool Partition::setSeed(Cell cell, std::optional<Seed> seed, std::vector<Cell>& changed) {
    if (seed == findSeed(cell)) {
        return true;
    }
    std::vector<Cell> affected{cell};
    if ((findSeed(cell) && !removeSeed(cell, affected)) ||
        (seed && !insertSeed(cell, *seed, affected))) {
        return false;
    }
    sortCells(affected);
    if (coast_) {
        clip(affected, cell);
    }
    changed.insert(changed.end(), affected.begin(), affected.end());
    sortCells(changed);
    return true;
}

bool Partition::removeSeed(Cell cell, std::vector<Cell>& changed) {
    SeedState& seed = seeds_[indexOf(cell)];
    std::vector<Cell> neighbourCells;
    appendNeighbours(convex_, cell, neighbourCells);
    // A duplicate or out-of-bounds seed can gain area without having been a neighbour.
    const bool hasDuplicate =
        std::ranges::any_of(convex_.getCellsWithoutArea(),
                            [&](const auto& entry) { return getState(entry.first).at == seed.at; });
    if (hasDuplicate ||
        (outOfBoundsCount_ > 0 && std::ranges::count(neighbourCells, Cell::Outside) > 0)) {
        return false;
    }
    seed.isPresent = false;
    --seedCountByLand_[seed.land];
    convex_.setShape(cell, {});
    recomputeCells(std::move(neighbourCells), cell, changed);
    return true;
}

bool Partition::insertSeed(Cell cell, Seed seed, std::vector<Cell>& changed) {
    if (!convex_.bounds().contains(seed.at)) {
        return false;
    }
    addSeed(cell, seed);
    std::vector<Cell> cells;
    if (const Cell nearest = findNearestSeed(seed.at, getState(cell).land, changed.back());
        nearest != Cell::Outside) {
        if (getState(nearest).at == seed.at) {
            return false;
        }
        cells = findAffectedCells(seed.at, nearest);
    }
    cells.push_back(cell);
    recomputeCells(std::move(cells), Cell::Outside, changed);
    return true;
}

/// Searches the seeds that have a cell on `land`. Returns Cell::Outside if there is none.
Cell Partition::findNearestSeed(Position at, std::uint32_t land, Cell hint) const {
    const auto isStart = [&](Cell cell) {
        return convex_.has(cell) && getState(cell).land == land;
    };
    Cell nearest = isStart(hint) ? hint : Cell::Outside;
    for (Cell cell{}; nearest == Cell::Outside && indexOf(cell) < seeds_.size(); cell = cell + 1) {
        nearest = isStart(cell) ? cell : nearest;
    }
    for (Cell from = Cell::Outside; std::exchange(from, nearest) != nearest;) {
        for (const auto [corner, across] : convex_.getBorders(from)) {
            if (across != Cell::Outside && getSquaredDistance(getState(across).at, at) <
                                               getSquaredDistance(getState(nearest).at, at)) {
                nearest = across;
            }
        }
    }
    return nearest;
}

/// Returns a superset of the cells that lose area to a seed at `at`.
std::vector<Cell> Partition::findAffectedCells(Position at, Cell nearest) const {
    constexpr double tolerance = 1e-5;
    std::vector<Cell> cut;
    std::set<Cell> seen{Cell::Outside};
    for (std::vector<Cell> pending{nearest}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        if (!seen.insert(cell).second) {
            continue;
        }
        bool isCut = false;
        convex_.forEachBorder(cell, [&](Cell, Segment border) {
            isCut =
                isCut || Segment{border.from, toVec(at)}.length() <
                             Segment{border.from, toVec(getState(cell).at)}.length() + tolerance;
        });
        if (isCut) {
            cut.push_back(cell);
            appendNeighbours(convex_, cell, pending);
        }
    }
    return cut;
}

void Partition::recomputeCells(std::vector<Cell> cells, Cell excluded, std::vector<Cell>& changed) {
    sortCells(cells);
    std::vector<Cell> neighbours = cells;
    for (const Cell cell : cells) {
        appendNeighbours(convex_, cell, neighbours);
    }
    sortCells(neighbours);
    std::erase(neighbours, excluded);
    computeConvexCells(cells, neighbours);
    changed.insert(changed.end(), cells.begin(), cells.end());
}

} // namespace hedgerow
