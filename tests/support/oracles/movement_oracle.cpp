#include "tests/support/oracles/movement_oracle.h"

#include <deque>

namespace hedgerow::oracle {

namespace {

using MaybeCost = std::optional<std::int64_t>;

template <class Value, class Owner>
Value resolveField(const ReferenceMap& map, const Unit& unit, std::optional<Value> Owner::* field,
                   const std::type_identity_t<Value>& defaultValue) {
    if (unit.abilities.*field) {
        return *(unit.abilities.*field);
    }
    const UnitType* type = map.level().tables.unitTypes.find(unit.type);
    return type && type->abilities.*field ? *(type->abilities.*field) : defaultValue;
}

class StepOracle {
public:
    StepOracle(const ReferenceMap& map, const Unit& unit, Blocking blocking)
        : map_(map), unit_(unit),
          jump_(resolveField(map, unit, &Abilities::jump, 1).value_or(1000)),
          drop_(resolveField(map, unit, &Abilities::drop, 1000).value_or(1000)),
          blocked_(blocking == Blocking::Enemies &&
                   !resolveField(map, unit, &Abilities::passesEnemies, false)),
          costs_(resolveField(map, unit, &Abilities::costs, {})),
          crosses_(resolveField(map, unit, &Abilities::crosses, {})) {}

    [[nodiscard]] CostField listSteps(Cell from) const {
        CostField steps = listEdgeSteps(from);
        if (map_.getFootprint(unit_, from).size() != 1) {
            return steps;
        }
        for (const auto& [key, link] : map_.level().links) {
            const Cell to = link.from == from ? link.to : link.from;
            if ((link.from == from || (link.to == from && !link.oneWay)) && canEnter(to) &&
                (!steps.contains(to) || link.cost.thousandths < steps[to])) {
                steps[to] = link.cost.thousandths;
            }
        }
        return steps;
    }

private:
    [[nodiscard]] CostField listEdgeSteps(Cell from) const {
        CostField steps;
        for (const Cell to : map_.cells().at(from)) {
            if (const MaybeCost fenceCost = moveFootprint(from, to)) {
                steps[to] = getMaxTerrainCost(to) + *fenceCost;
            }
        }
        const Rules& rules = map_.level().tables.rules;
        if (!map_.level().isSquare() || rules.diagonals == Diagonals::Never) {
            return steps;
        }
        const GridShape& shape = *map_.level().grid();
        const Coord at = shape.coordOf(from);
        for (const Coord direction : {Coord{1, 1}, Coord{1, -1}, Coord{-1, 1}, Coord{-1, -1}}) {
            const Cell to = shape.cellAt({at.x + direction.x, at.y + direction.y});
            std::multiset<std::int64_t> routes;
            for (const Coord side :
                 {Coord{at.x + direction.x, at.y}, Coord{at.x, at.y + direction.y}}) {
                const MaybeCost first = moveFootprint(from, shape.cellAt(side));
                if (const MaybeCost second =
                        first ? moveFootprint(shape.cellAt(side), to) : first) {
                    routes.insert(*first + *second);
                }
            }
            const std::size_t needed = rules.diagonals == Diagonals::Both ? 2 : 1;
            if (routes.size() >= needed && canFootprintClimb(from, to)) {
                const auto exact = std::div(getMaxTerrainCost(to) * rules.diagonalCost.thousandths,
                                            std::int64_t{1000});
                steps[to] = exact.quot + (exact.rem >= 500 ? 1 : 0) + *routes.begin();
            }
        }
        return steps;
    }

    [[nodiscard]] std::int64_t getMaxTerrainCost(Cell position) const {
        std::int64_t cost = 0;
        for (const Cell cell : map_.getFootprint(unit_, position)) {
            cost = std::max(cost, *getTerrainCost(cell));
        }
        return cost;
    }
    [[nodiscard]] bool canFootprintClimb(Cell from, Cell to) const {
        return std::ranges::equal(map_.getFootprint(unit_, from), map_.getFootprint(unit_, to),
                                  [this](Cell a, Cell b) { return canClimb(a, b); });
    }
    /// Returns the maximum fence cost of a straight step of the whole footprint, if it is legal.
    [[nodiscard]] MaybeCost moveFootprint(Cell from, Cell to) const {
        const std::vector<Cell> before = map_.getFootprint(unit_, from);
        const std::vector<Cell> after = map_.getFootprint(unit_, to);
        if (before.empty() || after.empty()) {
            return std::nullopt;
        }
        std::int64_t maxCost = 0;
        for (std::size_t i = 0; i < after.size(); ++i) {
            const MaybeCost cost = evaluateCellStep(before[i], after[i]);
            const auto isBlockedToward = [&](Cell other) {
                return other != after[i] && !getFenceCost(after[i], other);
            };
            if (!cost || std::ranges::any_of(after, isBlockedToward)) {
                return std::nullopt;
            }
            maxCost = std::max(maxCost, *cost);
        }
        return maxCost;
    }
    [[nodiscard]] bool canEnter(Cell cell) const {
        const Unit* other = map_.unitAt(cell);
        return map_.has(cell) && getTerrainCost(cell) &&
               !(blocked_ && other && map_.areEnemies(unit_, *other));
    }
    [[nodiscard]] MaybeCost getTerrainCost(Cell cell) const {
        const TerrainKey key = map_.level().terrain[indexOf(cell)];
        const TerrainCost cost = costs_.contains(key) ? costs_.at(key) : map_.terrainAt(cell).cost;
        return cost ? MaybeCost(cost->thousandths) : std::nullopt;
    }
    [[nodiscard]] bool canClimb(Cell from, Cell to) const {
        const auto& heights = map_.level().heights;
        const int rise = levelOf(heights[indexOf(to)]) - levelOf(heights[indexOf(from)]);
        return rise <= jump_ && rise >= -drop_;
    }
    /// The fence's cost when the step is legal.
    [[nodiscard]] MaybeCost evaluateCellStep(Cell from, Cell to) const {
        if (!canEnter(to) || !canClimb(from, to)) {
            return std::nullopt;
        }
        return getFenceCost(from, to);
    }
    [[nodiscard]] MaybeCost getFenceCost(Cell from, Cell to) const {
        const Fence* fence = map_.fenceBetween(from, to);
        if (!fence || crosses_.contains(fence->type)) {
            return 0;
        }
        const FenceRule& rule = map_.level().tables.fenceTypes[fence->type].rule;
        const bool open = rule.passage == Passage::Both ||
                          (rule.passage == Passage::Forward && fence->from == from);
        return open ? MaybeCost(rule.cost.thousandths) : std::nullopt;
    }

    const ReferenceMap& map_;
    const Unit& unit_;
    int jump_;
    int drop_;
    bool blocked_;
    std::map<TerrainKey, TerrainCost> costs_;
    std::set<FenceTypeKey> crosses_;
};

/// Bellman-Ford relaxation.
CostField relax(Cell start, auto listSteps) {
    CostField best{{start, 0}};
    for (std::deque<Cell> changed{start}; !changed.empty(); changed.pop_front()) {
        const std::int64_t here = best[changed.front()];
        for (const auto& [to, cost] : listSteps(changed.front())) {
            if (!best.contains(to) || here + cost < best[to]) {
                best[to] = here + cost;
                changed.push_back(to);
            }
        }
    }
    return best;
}

} // namespace

CostField findCheapestCosts(const ReferenceMap& map, const Unit& unit, Blocking blocking) {
    const StepOracle stepOracle(map, unit, blocking);
    return relax(unit.cell, [&](Cell from) { return stepOracle.listSteps(from); });
}

CostField listSteps(const ReferenceMap& map, const Unit& unit, Blocking blocking, Cell from) {
    return StepOracle(map, unit, blocking).listSteps(from);
}

std::set<Cell> findControlledCells(const ReferenceMap& map, const Unit& mover) {
    const auto getOpenNeighbours = [&](Cell cell) {
        std::set<Cell> neighbours = map.cells().at(cell);
        std::erase_if(neighbours, [&](Cell other) {
            const Fence* fence = map.fenceBetween(cell, other);
            return !map.has(other) ||
                   (fence &&
                    map.level().tables.fenceTypes[fence->type].rule.passage == Passage::None);
        });
        return neighbours;
    };
    const bool hasDiagonals =
        map.level().isSquare() && map.level().tables.rules.diagonals != Diagonals::Never;
    std::set<Cell> controlled;
    for (const auto& [cell, neighbours] : map.cells()) {
        const Unit* unit = map.unitAt(cell);
        if (!unit || !map.areEnemies(mover, *unit) || !*map.getAbilities(*unit).exertsControl) {
            continue;
        }
        for (const Cell neighbour : getOpenNeighbours(cell)) {
            controlled.insert(neighbour);
            for (const Cell next : getOpenNeighbours(neighbour)) {
                if (hasDiagonals && map.squaredDistance(cell, next) == 2'000'000) {
                    controlled.insert(next);
                }
            }
        }
    }
    return controlled;
}

CostField findRange(const ReferenceMap& map, const Unit& unit) {
    const Abilities abilities = map.getAbilities(unit);
    const ZoneOfControl rule =
        *abilities.ignoresControl ? ZoneOfControl::None : map.level().tables.rules.zoneOfControl;
    const std::set<Cell> controlled =
        rule == ZoneOfControl::None ? std::set<Cell>() : findControlledCells(map, unit);
    const auto endsMove = [&](Cell from, Cell to) {
        const auto isControlled = [&](Cell position) {
            return std::ranges::any_of(map.getFootprint(unit, position),
                                       [&](Cell cell) { return controlled.contains(cell); });
        };
        return isControlled(to) && (rule == ZoneOfControl::Enter || isControlled(from));
    };
    const StepOracle stepOracle(map, unit, Blocking::Enemies);
    const CostField continuing = relax(unit.cell, [&](Cell from) {
        CostField steps = stepOracle.listSteps(from);
        std::erase_if(steps, [&](const auto& step) { return endsMove(from, step.first); });
        return steps;
    });
    CostField range = continuing;
    for (const auto& [from, cost] : controlled.empty() ? CostField() : continuing) {
        for (const auto& [to, step] : stepOracle.listSteps(from)) {
            range[to] = std::min(range.contains(to) ? range[to] : INT64_MAX, cost + step);
        }
    }
    const auto holdsAnotherUnit = [&](Cell cell) {
        return map.unitAt(cell) && map.unitAt(cell)->id != unit.id;
    };
    std::erase_if(range, [&](const auto& entry) {
        return unit.dead || entry.second > abilities.move->thousandths ||
               entry.first == unit.cell ||
               std::ranges::any_of(map.getFootprint(unit, entry.first), holdsAnotherUnit);
    });
    return range;
}

CostField findRingCosts(const ReferenceMap& map, Cell start) {
    return relax(start, [&](Cell from) {
        CostField steps;
        for (const Cell to : map.cells().at(from)) {
            if (map.has(to)) {
                steps[to] = 1000;
            }
        }
        return steps;
    });
}

} // namespace hedgerow::oracle
