#include "core/analysis/reachability/movement_group.h"

#include <map>

namespace hedgerow {

std::vector<LivingUnit> listLivingUnits(const Board& board) {
    std::vector<LivingUnit> units;
    // In cell order, for the memory locality of searches.
    board.occupants().forEach([&](Cell cell, UnitKey key) {
        if (const BoardUnit& unit = board.units()[key]; unit.isAlive() && unit.cell == cell) {
            units.push_back({key, &unit});
        }
    });
    for (const auto& [key, arrival] : board.arrivals()) {
        if (const auto living = findLivingUnit(board, key)) {
            units.push_back(*living);
        }
    }
    return units;
}

std::optional<LivingUnit> findLivingUnit(const Board& board, UnitKey key) {
    const BoardUnit* unit = board.findUnitOrArrival(key);
    if (!unit || !unit->isAlive()) {
        return std::nullopt;
    }
    const PendingArrival* arrival = board.arrivals().find(key);
    const int elapsedTurns = std::max(board.getTurn() - 1, 0);
    return LivingUnit{key, unit, arrival ? std::max(arrival->turn - elapsedTurns, 1) : 0};
}

std::vector<MovementGroup> getMovementGroups(std::span<const LivingUnit> units) {
    using CellsByTiming =
        std::map<std::pair<Cost, std::int64_t>, std::vector<Cell>, std::greater<>>;
    std::map<const MovementProfile*, CellsByTiming> groupsByProfile;
    for (const auto& [key, unit, arrivalTurn] : units) {
        groupsByProfile[unit->movement.get()][{unit->move, arrivalTurn}].push_back(unit->cell);
    }
    std::vector<MovementGroup> groups;
    for (auto& [movement, cellsByTiming] : groupsByProfile) {
        for (auto& [timing, cells] : cellsByTiming) {
            groups.push_back({movement, timing.first, std::move(cells), timing.second});
        }
    }
    return groups;
}

} // namespace hedgerow
