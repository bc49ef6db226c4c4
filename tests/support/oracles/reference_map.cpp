#include "tests/support/oracles/reference_map.h"

#include "tests/support/oracles/voronoi_oracle.h"

namespace hedgerow::oracle {

namespace {

/// Coordinates along two axes that are 60 degrees apart.
std::pair<std::int64_t, std::int64_t> toAxial(GridLayout layout, Coord at) {
    const int oddRow = at.y & 1;
    const int oddColumn = at.x & 1;
    switch (layout) {
    case GridLayout::OddRows:
        return {at.x - ((at.y - oddRow) / 2), at.y};
    case GridLayout::EvenRows:
        return {at.x - ((at.y + oddRow) / 2), at.y};
    case GridLayout::OddColumns:
        return {at.x, at.y - ((at.x - oddColumn) / 2)};
    case GridLayout::EvenColumns:
        return {at.x, at.y - ((at.x + oddColumn) / 2)};
    default:
        return {at.x, at.y};
    }
}

constexpr std::int64_t squareUnit = 1'000'000;

} // namespace

ReferenceMap::ReferenceMap(const Level& level) : level_(level) {
    level.grid() ? addGridCells(*level.grid()) : addVoronoiCells();
    for (const auto& [key, unit] : level.units) {
        units_[unit.cell] = &unit;
        for (const Cell cell : getFootprint(unit, unit.cell)) {
            units_[cell] = &unit;
        }
    }
}

std::vector<Cell> ReferenceMap::getFootprint(const Unit& unit, Cell position) const {
    const int size = level_.tables.getUnitSize(unit.abilities, unit.type);
    if (!has(position) || size == 1) {
        return has(position) ? std::vector{position} : std::vector<Cell>();
    }
    const Coord origin = level_.grid()->coordOf(position);
    std::vector<Cell> cells;
    for (int i = 0; i < size * size; ++i) {
        const Coord at{origin.x + (i % size), origin.y + (i / size)};
        if (!level_.grid()->contains(at)) {
            return {};
        }
        cells.push_back(level_.grid()->cellAt(at));
    }
    return cells;
}

void ReferenceMap::addGridCells(const GridShape& shape) {
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            const Cell cell = shape.cellAt({x, y});
            for (int around = 0; around < 9; ++around) {
                const Cell other = shape.cellAt({x - 1 + (around % 3), y - 1 + (around / 3)});
                if (squaredDistance(cell, other) == squareUnit) {
                    cells_[cell].insert(other);
                }
            }
        }
    }
}

void ReferenceMap::addVoronoiCells() {
    std::vector<Site> sites;
    for (const auto& [key, point] : level_.points) {
        sites.push_back({cellOf(key), point.at});
    }
    const auto isLand = [this](Cell cell) {
        return cell != Cell::Outside && !level_.points[toPointKey(cell)].ghost;
    };
    for (const auto& [cell, shape] : voronoiCells(sites, level_.bounds())) {
        for (const Cell other : shape.across) {
            if (isLand(cell)) {
                cells_[cell].insert(isLand(other) ? other : Cell::Outside);
            }
        }
    }
}

const Unit* ReferenceMap::unitAt(Cell cell) const {
    return units_.contains(cell) ? units_.at(cell) : nullptr;
}

bool ReferenceMap::areEnemies(const Unit& a, const Unit& b) const {
    const std::string& alliance = level_.tables.teams[a.team].alliance;
    const bool allied = !alliance.empty() && alliance == level_.tables.teams[b.team].alliance;
    return !a.dead && !b.dead && a.team != b.team && !allied;
}

std::int64_t ReferenceMap::squaredDistance(Cell a, Cell b) const {
    if (const GridShape* shape = level_.grid()) {
        const auto [aq, ar] = toAxial(shape->layout, shape->coordOf(a));
        const auto [bq, br] = toAxial(shape->layout, shape->coordOf(b));
        const std::int64_t q = aq - bq;
        const std::int64_t r = ar - br;
        return ((q * q) + (r * r) + (shape->isHex() ? q * r : 0)) * squareUnit;
    }
    const Position from = level_.points[toPointKey(a)].at;
    const Position to = level_.points[toPointKey(b)].at;
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = to.y - from.y;
    return (dx * dx) + (dy * dy);
}

} // namespace hedgerow::oracle
