#include "core/analysis/reachability/doors.h"

#include "core/analysis/reachability/multi_turn_search.h"

namespace hedgerow {

SwitchTurns findSwitchEntryTurns(const Board& board, std::span<const LivingUnit> units,
                                 const SwitchTurns& switchTurns) {
    std::map<Cell, std::set<SwitchKey>> switchesByCell;
    board.doors().forEach([&](Edge, const Door& door) {
        if (const BoardSwitch* state = board.switches().find(door.openedBy);
            state && !state->isOn && board.contains(state->cell)) {
            switchesByCell[state->cell].insert(door.openedBy);
        }
    });
    SwitchTurns entryTurns;
    if (switchesByCell.empty()) {
        return entryTurns;
    }
    MultiTurnSearch search(board, switchTurns);
    for (const MovementGroup& group : getMovementGroups(units)) {
        std::size_t remainingCount = switchesByCell.size();
        search.runOverCoveredCells(
            group, TimeMetric::Turns, Cost::unlimited(), [&](Cell cell, Cost time) {
                if (const auto found = switchesByCell.find(cell); found != switchesByCell.end()) {
                    --remainingCount;
                    for (const SwitchKey key : found->second) {
                        std::int64_t& turn = entryTurns.try_emplace(key, INT64_MAX).first->second;
                        turn = std::min(turn, group.getTurn(time));
                    }
                }
                return remainingCount == 0 ? SearchAction::Stop : SearchAction::Continue;
            });
    }
    return entryTurns;
}

/// Each round can only add a switch or lower its turn, so the iteration reaches a fixed point.
SwitchTurns findSwitchTurns(const Board& board, std::span<const LivingUnit> units) {
    SwitchTurns turns;
    for (SwitchTurns next; (next = findSwitchEntryTurns(board, units, turns)) != turns;) {
        turns = next;
    }
    return turns;
}

SwitchTurns findSwitchTurns(const Board& board, Alliance alliance) {
    if (board.doors().size() == 0) {
        return {};
    }
    return findSwitchTurns(board, filterUnits(listLivingUnits(board), [&](const LivingUnit& each) {
                               return each.unit->alliance == alliance;
                           }));
}

std::vector<MovementGroup> getAlliedGroups(const Board& board, std::span<const LivingUnit> allies) {
    std::vector<MovementGroup> groups = getMovementGroups(allies);
    if (allies.size() == 1 && board.doors().size() > 0) {
        groups.front().walksAlone =
            std::ranges::none_of(listLivingUnits(board), [&](const LivingUnit& other) {
                return other.unit->alliance == allies.front().unit->alliance &&
                       other.key != allies.front().key;
            });
    }
    return groups;
}

Board openDoors(Board board, const SwitchTurns& switchTurns, Turns turn) {
    for (const auto& [key, switchTurn] : switchTurns) {
        if (!turn || switchTurn <= *turn) {
            board.setSwitch(key, {board.switches()[key].cell, true});
        }
    }
    return board;
}

ShotSchedule::ShotSchedule(const Board& board, const SwitchTurns& switchTurns) {
    std::set<std::int64_t> turns{0};
    for (const auto& [key, turn] : switchTurns) {
        turns.insert(board.rules().lineOfSight ? turn : 0);
    }
    for (const std::int64_t turn : turns) {
        stages_.emplace_back(
            turn, openDoors(stages_.empty() ? board : stages_.back().board, switchTurns, turn));
    }
}

Turns ShotSchedule::findClearTurn(Cell origin, int size, Cell target, int targetSize) const {
    // Opening a door never blocks a line of sight.
    const auto first = std::ranges::partition_point(stages_, [&](const Stage& stage) {
        return !stage.attacks.hasClearShot(origin, size, target, targetSize);
    });
    return first == stages_.end() ? Turns() : first->turn;
}

} // namespace hedgerow
