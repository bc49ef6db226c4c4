#include "tests/support/oracles/game_state_oracle.h"

#include "tests/support/oracles/movement_oracle.h"

namespace hedgerow::oracle {

Level applyState(Level level, const GameState& state) {
    const Level original = level;
    original.fences.forEach([&](Edge edge, const Fence& fence) {
        if (state.switchesOn.contains(fence.openedBy)) {
            level.fences.exchange(edge, std::nullopt);
        }
    });
    std::set<std::pair<int, UnitKey>> arrivals;
    for (const auto& [key, unit] : original.units) {
        if (unit.arrivalTurn) {
            arrivals.emplace(*unit.arrivalTurn, key);
            level.units.exchange(key, std::nullopt);
        }
    }
    for (const auto& [turn, key] : arrivals) {
        const Unit& unit = original.units[key];
        const ReferenceMap map(level);
        if (turn <= state.turn &&
            std::ranges::none_of(map.getFootprint(unit, unit.cell),
                                 [&](Cell cell) { return map.unitAt(cell); })) {
            level.units.exchange(key, unit);
        }
    }
    return level;
}

ProgressionResult findProgression(const Level& level, const Unit& unit, Cell goal) {
    using State = std::pair<Cell, std::vector<SwitchKey>>;
    const ReferenceMap map(level);
    const auto enter = [&](Cell position, std::vector<SwitchKey> order) {
        for (const auto& [key, object] : level.switches) {
            if (std::ranges::contains(map.getFootprint(unit, position), object.cell) &&
                !std::ranges::contains(order, key)) {
                order.push_back(key);
            }
        }
        return State(position, order);
    };
    std::map<std::set<SwitchKey>, std::map<Cell, CostField>> stepsBySwitches;
    const auto getSteps = [&](const State& state) -> const CostField& {
        const std::set<SwitchKey> on(state.second.begin(), state.second.end());
        if (!stepsBySwitches.contains(on)) {
            const Level opened = applyState(level, {0, on});
            const ReferenceMap openedMap(opened);
            for (const auto& [cell, neighbours] : map.cells()) {
                stepsBySwitches[on][cell] =
                    cell == goal ? CostField() : listSteps(openedMap, unit, Blocking::Nobody, cell);
            }
        }
        return stepsBySwitches[on].at(state.first);
    };

    const std::int64_t move = map.getAbilities(unit).move->thousandths;
    std::map<State, std::int64_t> costs;
    std::multimap<State, State> predecessors;
    for (std::set<std::pair<std::int64_t, State>> queue{{0, enter(unit.cell, {})}};
         !queue.empty();) {
        const auto [cost, state] = queue.extract(queue.begin()).value();
        if (!costs.emplace(state, cost).second) {
            continue;
        }
        for (const auto& [to, step] : getSteps(state)) {
            if (step <= move) {
                queue.emplace(cost + step,
                              predecessors.emplace(enter(to, state.second), state)->first);
            }
        }
    }

    ProgressionResult result;
    std::vector<State> stack;
    for (const auto& [state, cost] : costs) {
        if (state.first == goal) {
            stack.push_back(state);
            result.cost = std::min(result.cost.value_or(Cost{cost}), Cost{cost});
        }
    }
    for (const State& state : stack) {
        if (Cost{costs.at(state)} == result.cost) {
            result.cheapestOrders.insert(state.second);
        }
    }
    while (!stack.empty()) {
        const State state = stack.back();
        stack.pop_back();
        if (costs.erase(state) > 0) {
            for (auto [entry, end] = predecessors.equal_range(state); entry != end; ++entry) {
                stack.push_back(entry->second);
            }
        }
    }
    for (const auto& [state, cost] : costs) {
        if (!std::ranges::contains(result.deadEnds, state.first)) {
            result.deadEnds.push_back(state.first);
        }
    }
    return result;
}

} // namespace hedgerow::oracle
