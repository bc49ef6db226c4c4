#include "core/analysis/incremental/dirty_region.h"

namespace hedgerow {

namespace {

std::size_t getBlockIndex(double coordinate) {
    constexpr double side = 8;
    return static_cast<std::size_t>(
        static_cast<int>(std::clamp(coordinate, 0.0, 2.0 * maxBoardSide) / side));
}

} // namespace

DirtyRegion::SummedAreaTable::SummedAreaTable(Extent board, std::span<const Extent> marked)
    : columns_(getBlockIndex(board.max.x) + 2), rows_(getBlockIndex(board.max.y) + 2),
      sums_(columns_ * rows_) {
    for (const Extent area : marked) {
        for (std::size_t y = getRow(area.min.y); y <= getRow(area.max.y); ++y) {
            for (std::size_t x = getColumn(area.min.x); x <= getColumn(area.max.x); ++x) {
                sums_[getIndex(x + 1, y + 1)] = 1;
            }
        }
    }
    for (std::size_t y = 1; y < rows_; ++y) {
        int rowSum = 0;
        for (std::size_t x = 1; x < columns_; ++x) {
            rowSum += sums_[getIndex(x, y)];
            sums_[getIndex(x, y)] = rowSum + sums_[getIndex(x, y - 1)];
        }
    }
}

std::size_t DirtyRegion::SummedAreaTable::getColumn(double x) const {
    return std::min(getBlockIndex(x), columns_ - 2);
}

std::size_t DirtyRegion::SummedAreaTable::getRow(double y) const {
    return std::min(getBlockIndex(y), rows_ - 2);
}

bool DirtyRegion::SummedAreaTable::hasMarkWithin(Vec centre, double radius) const {
    const std::size_t left = getColumn(centre.x - radius);
    const std::size_t right = getColumn(centre.x + radius) + 1;
    const std::size_t top = getRow(centre.y - radius);
    const std::size_t bottom = getRow(centre.y + radius) + 1;
    return sums_[getIndex(right, bottom)] + sums_[getIndex(left, top)] !=
           sums_[getIndex(left, bottom)] + sums_[getIndex(right, top)];
}

DirtyRegion::DirtyRegion(const CompiledLevel& compiled, std::span<const Extent> dirty)
    : board_(compiled.board()), geometry_(compiled) {
    // A search that reaches a link may continue anywhere.
    std::vector<Cell> linked;
    for (const LinkStep& link : board_.links().all()) {
        linked.push_back(link.from);
    }
    if (compiled.level().grid()) {
        std::vector<Extent> marked(dirty.begin(), dirty.end());
        for (const Cell cell : linked) {
            marked.push_back({geometry_.getCentre(cell), geometry_.getCentre(cell)});
        }
        table_.emplace(geometry_.extent(), marked);
        return;
    }
    ringByCell_.resize(board_.cellLimit());
    std::ranges::for_each(linked, [this](Cell cell) { addToRing(cell); });
    for (const Extent area : dirty) {
        const Vec epsilon{0.001, 0.001};
        for (const Cell cell : geometry_.findCells({area.min - epsilon, area.max + epsilon})) {
            addToRing(cell);
        }
    }
}

void DirtyRegion::addToRing(Cell cell) {
    if (board_.contains(cell) && ringByCell_[indexOf(cell)] == 0) {
        ringByCell_[indexOf(cell)] = ringCount_;
        lastRing_.push_back(cell);
    }
}

bool DirtyRegion::isWithinRings(Cell cell, double rings) {
    if (!board_.contains(cell)) {
        return true;
    }
    const std::uint32_t& ring = ringByCell_[indexOf(cell)];
    while (ring == 0 && ringCount_ <= rings && !lastRing_.empty()) {
        ++ringCount_;
        for (const Cell inner : std::exchange(lastRing_, {})) {
            board_.forEachSide(inner, [this](Side side) { addToRing(side.neighbour); });
        }
    }
    return ring != 0 && ring - 1 <= rings;
}

bool DirtyRegion::mayReach(const BoardUnit& unit, Cost cost, int rings) {
    if (cost == Cost::unlimited()) {
        return true;
    }
    const double steps = (static_cast<double>(cost.thousandths) /
                          static_cast<double>(unit.movement->cheapest.thousandths)) +
                         rings + unit.size +
                         (board_.rules().zoneOfControl == ZoneOfControl::None ? 0 : 1);
    return table_ ? table_->hasMarkWithin(geometry_.getCentre(unit.cell), steps)
                  : isWithinRings(unit.cell, steps);
}

} // namespace hedgerow
