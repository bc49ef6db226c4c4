#include "tests/support/oracles/attack_oracle.h"

#include "tests/support/oracles/movement_oracle.h"

#include <cmath>

namespace hedgerow::oracle {

namespace {

struct Centre {
    double x;
    double y;
};

Centre getCentre(const ReferenceMap& map, Cell cell) {
    const GridShape* shape = map.level().grid();
    if (!shape) {
        const Position at = map.level().points[toPointKey(cell)].at;
        return {at.x / 1000.0, at.y / 1000.0};
    }
    const Coord at = shape->coordOf(cell);
    const double shift = shape->isShifted(at) ? 0.5 : 0;
    const double gap = shape->isHex() ? std::sqrt(0.75) : 1;
    return shape->shiftsRows() ? Centre{at.x + shift, at.y * gap}
                               : Centre{at.x * gap, at.y + shift};
}

/// The sites that are nearest along a line that is really moved a little to one side, in order.
std::vector<Cell> listCellsOnLine(const ReferenceMap& map, Cell a, Cell b, double perturbation) {
    std::map<Cell, Centre> centres;
    for (const auto& [cell, neighbours] : map.cells()) {
        centres.emplace(cell, getCentre(map, cell));
        for (const Cell other : neighbours) {
            if (map.level().grid() && !map.has(other)) {
                centres.emplace(other, getCentre(map, other));
            }
        }
    }
    const Centre direction{centres[b].x - centres[a].x, centres[b].y - centres[a].y};
    const Centre start{centres[a].x - (direction.y * perturbation),
                       centres[a].y + (direction.x * perturbation)};
    // The squared distance to a site, less what all sites share, is linear along the line.
    std::vector<std::tuple<Cell, double, double>> lines;
    for (const auto& [cell, centre] : centres) {
        const Centre gap{centre.x - start.x, centre.y - start.y};
        lines.emplace_back(cell, (gap.x * gap.x) + (gap.y * gap.y),
                           -2 * ((gap.x * direction.x) + (gap.y * direction.y)));
    }
    std::map<double, Cell> byEntry;
    for (const auto& [cell, base, slope] : lines) {
        double enters = 0;
        double leaves = 1;
        for (auto other = lines.begin(); other != lines.end() && enters < leaves; ++other) {
            const double lead = std::get<1>(*other) - base;
            const double loss = slope - std::get<2>(*other);
            if (std::abs(loss) < 1e-9) {
                leaves = lead < 0 ? -1 : leaves;
            } else if (loss > 0) {
                leaves = std::min(leaves, lead / loss);
            } else {
                enters = std::max(enters, lead / loss);
            }
        }
        if (leaves - enters > 1e-12) {
            byEntry[enters] = cell;
        }
    }
    std::vector<Cell> cells;
    cells.reserve(byEntry.size());
    for (const auto& [enters, cell] : byEntry) {
        cells.push_back(cell);
    }
    return cells;
}

bool isBlockedByFence(const ReferenceMap& map, Cell a, Cell b) {
    const Fence* fence = map.cells().at(a).contains(b) ? map.fenceBetween(a, b) : nullptr;
    return fence && map.level().tables.fenceTypes[fence->type].rule.blocksSight;
}

} // namespace

std::map<Cell, int> findRingDistances(const ReferenceMap& map, Cell start) {
    std::map<Cell, int> rings;
    for (const auto& [cell, thousandths] : findRingCosts(map, start)) {
        rings[cell] = static_cast<int>(thousandths / 1000);
        if (map.level().isSquare()) {
            const Coord from = map.level().grid()->coordOf(start);
            const Coord to = map.level().grid()->coordOf(cell);
            rings[cell] = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        }
    }
    return rings;
}

bool hasLineOfSight(const ReferenceMap& map, Cell a, Cell b) {
    if (a == b || map.cells().at(a).contains(b)) {
        return !isBlockedByFence(map, a, b);
    }
    const auto heightOf = [&](Cell cell) { return levelOf(map.level().heights[indexOf(cell)]); };
    const auto occludes = [&](Cell cell) {
        if (!map.has(cell) || map.terrainAt(cell).blocksSight) {
            return true;
        }
        // The law of cosines gives how far along the line the cell lies.
        const std::int64_t whole = 2 * map.squaredDistance(a, b);
        const std::int64_t along = std::clamp<std::int64_t>(
            (whole / 2) + map.squaredDistance(a, cell) - map.squaredDistance(b, cell), 0, whole);
        return heightOf(cell) * whole >
               ((heightOf(a) + 1) * (whole - along)) + ((heightOf(b) + 1) * along);
    };
    return std::ranges::any_of(std::array{1e-9, -1e-9}, [&](double perturbation) {
        const std::vector<Cell> cells = listCellsOnLine(map, a, b, perturbation);
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (isBlockedByFence(map, cells[i - 1], cells[i]) ||
                (cells[i] != b && occludes(cells[i]))) {
                return false;
            }
        }
        return true;
    });
}

AttackPredicate::AttackPredicate(const ReferenceMap& map, const Unit& unit, Cell position)
    : map_(map), abilities_(map.getAbilities(unit)), cells_(map.getFootprint(unit, position)) {
    if (unit.dead) {
        cells_.clear();
    } else if (!map.level().isSquare()) {
        rings_ = findRingDistances(map, position);
    }
}

/// Returns the squared distance, in square thousandths.
std::int64_t AttackPredicate::measure(Cell from, Cell to) const {
    if (abilities_.attackMetric == AttackMetric::Euclidean) {
        return map_.squaredDistance(from, to);
    }
    std::int64_t distance = rings_.contains(to) ? rings_.at(to) : 100'000;
    if (map_.level().isSquare()) {
        const Coord a = map_.level().grid()->coordOf(from);
        const Coord b = map_.level().grid()->coordOf(to);
        const int dx = std::abs(a.x - b.x);
        const int dy = std::abs(a.y - b.y);
        distance = abilities_.attackMetric == AttackMetric::Ring ? std::max(dx, dy) : dx + dy;
    }
    return distance * distance * 1'000'000;
}

bool AttackPredicate::isOnAxis(Cell from, Cell to) const {
    const GridShape& shape = *map_.level().grid();
    if (shape.isHex()) {
        // Only along an axis does the ring distance equal the Euclidean distance.
        return map_.squaredDistance(from, to) ==
               std::int64_t{1'000'000} * rings_.at(to) * rings_.at(to);
    }
    return shape.coordOf(from).x == shape.coordOf(to).x ||
           shape.coordOf(from).y == shape.coordOf(to).y;
}

bool AttackPredicate::hits(const std::vector<Cell>& targetCells) const {
    const auto holdsForAnyPair = [&](auto predicate) {
        return std::ranges::any_of(cells_, [&](Cell from) {
            return std::ranges::any_of(targetCells, [&](Cell to) { return predicate(from, to); });
        });
    };
    const auto isCloserThan = [&](std::int64_t distance, std::int64_t slack) {
        return holdsForAnyPair([&](Cell from, Cell to) {
            return measure(from, to) < (distance * distance * 1'000'000) + slack;
        });
    };
    return isCloserThan(abilities_.attack->greatest, 1) &&
           !isCloserThan(abilities_.attack->least, 0) &&
           (!*abilities_.attackLine ||
            holdsForAnyPair([this](Cell from, Cell to) { return isOnAxis(from, to); })) &&
           (!map_.level().tables.rules.lineOfSight ||
            holdsForAnyPair([this](Cell from, Cell to) { return hasLineOfSight(map_, from, to); }));
}

std::set<Cell> listTargetCells(const ReferenceMap& map, const Unit& unit, Cell position) {
    const AttackPredicate attack(map, unit, position);
    std::set<Cell> targets;
    for (const auto& [cell, neighbours] : map.cells()) {
        if (attack.hits({cell})) {
            targets.insert(cell);
        }
    }
    return targets;
}

std::vector<UnitKey> listHittableEnemies(const ReferenceMap& map, const Unit& unit) {
    const AttackPredicate attack(map, unit, unit.cell);
    std::vector<UnitKey> enemies;
    for (const auto& [key, other] : map.level().units) {
        if (map.areEnemies(unit, other) && attack.hits(map.getFootprint(other, other.cell))) {
            enemies.push_back(key);
        }
    }
    return enemies;
}

Cover getCoverAgainst(const ReferenceMap& map, Cell cell, Cell enemy) {
    Cover best = Cover::None;
    for (const Cell neighbour : map.cells().at(cell)) {
        // By the law of cosines, this is the sign of the dot product.
        if (map.has(neighbour) &&
            map.squaredDistance(cell, enemy) + map.squaredDistance(cell, neighbour) >
                map.squaredDistance(enemy, neighbour)) {
            const Fence* fence = map.fenceBetween(cell, neighbour);
            best = std::max(
                {best, map.terrainAt(neighbour).cover,
                 fence ? map.level().tables.fenceTypes[fence->type].rule.cover : Cover::None});
        }
    }
    return best;
}

} // namespace hedgerow::oracle
