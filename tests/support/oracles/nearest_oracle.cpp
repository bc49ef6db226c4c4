#include "tests/support/oracles/nearest_oracle.h"

#include "tests/support/oracles/movement_oracle.h"

namespace hedgerow::oracle {

Nearest findNearest(const ReferenceMap& map, const Unit& unit, Metric metric) {
    const Level& level = map.level();
    CostField field;
    if (metric == Metric::Path) {
        field = findCheapestCosts(map, unit, Blocking::Nobody);
    } else if (metric == Metric::Ring && !level.isSquare()) {
        field = findRingCosts(map, unit.cell);
    }
    if (metric == Metric::Path) {
        for (const auto& [position, cost] : CostField(field)) {
            for (const Cell cell : map.getFootprint(unit, position)) {
                field[cell] = std::min(field.contains(cell) ? field[cell] : cost, cost);
            }
        }
    }
    const auto measure = [&](Cell own, Cell cell) -> std::optional<std::int64_t> {
        if (metric == Metric::Euclidean) {
            return map.squaredDistance(own, cell);
        }
        if (!field.empty()) {
            return field.contains(cell) ? std::optional(field.at(cell)) : std::nullopt;
        }
        const Coord from = level.grid()->coordOf(own);
        const Coord to = level.grid()->coordOf(cell);
        const std::int64_t dx = std::abs(to.x - from.x);
        const std::int64_t dy = std::abs(to.y - from.y);
        return 1000 * (metric == Metric::Ring ? std::max(dx, dy) : dx + dy);
    };

    std::int64_t minDistance = std::numeric_limits<std::int64_t>::max();
    std::vector<UnitKey> enemies;
    for (const auto& [key, other] : level.units) {
        std::optional<std::int64_t> distance;
        for (const Cell own : map.getFootprint(unit, unit.cell)) {
            for (const Cell cell : map.getFootprint(other, other.cell)) {
                if (const auto value =
                        map.areEnemies(unit, other) ? measure(own, cell) : std::nullopt) {
                    distance = std::min(distance.value_or(*value), *value);
                }
            }
        }
        if (distance && *distance < minDistance) {
            minDistance = *distance;
            enemies.clear();
        }
        if (distance == minDistance) {
            enemies.push_back(key);
        }
    }
    if (metric != Metric::Euclidean) {
        return {{minDistance}, {minDistance}, enemies};
    }
    const double root = std::sqrt(static_cast<double>(minDistance));
    return {{std::llround(root)}, {std::llround(std::ceil(root))}, enemies};
}

} // namespace hedgerow::oracle
