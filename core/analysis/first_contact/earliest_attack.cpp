#include "core/analysis/first_contact/earliest_attack.h"

#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/multi_turn_search.h"

namespace hedgerow {
namespace {

/// Searches for the attacks of one alliance.
class AttackFinder {
public:
    AttackFinder(const Board& board, Alliance alliance, std::span<const LivingUnit> targets)
        : board_(board), switchTurns_(findSwitchTurns(board, alliance)) {
        for (const LivingUnit& target : targets) {
            if (target.unit->alliance != alliance) {
                LivingUnit& earliest = targetsBySize_[target.unit->size]
                                           .try_emplace(target.unit->cell, target)
                                           .first->second;
                earliest = target.arrivalTurn < earliest.arrivalTurn ? target : earliest;
            }
        }
    }

    /// Returns the earliest attack up to `maxTurn`. `attackers` are equal in all but their cells.
    std::optional<EarliestAttack> run(std::span<const LivingUnit> attackers, Turns maxTurn) {
        const BoardUnit& unit = *attackers.front().unit;
        MovementGroup group = getMovementGroups(attackers).front();
        group.blockedLike = &unit;
        AttackPattern pattern(unit);
        pattern.range.least = std::max(pattern.range.least, 1); // Two units cannot overlap.
        ScratchArray<Cell> predecessors(board_.cellLimit());
        std::optional<EarliestAttack> best;
        const auto tryPosition = [&](const Reach& reach) {
            predecessors[reach.cell] = reach.from;
            const bool hasMoved = reach.from != Cell::Outside;
            const std::int64_t readyTurn =
                group.getTurn(reach.cost) + (hasMoved && !unit.attacksAfterMove ? 1 : 0);
            if (!canStopAt(unit, reach.cell)) {
                return SearchAction::Continue;
            }
            for (const LivingUnit& target : listTargetsInRange(reach.cell, pattern)) {
                const Turns clearTurn = shots_.findClearTurn(reach.cell, unit.size,
                                                             target.unit->cell, target.unit->size);
                const std::int64_t turn =
                    std::max({readyTurn, target.arrivalTurn, clearTurn.value_or(0)});
                if (clearTurn && (!maxTurn || turn <= *maxTurn)) {
                    best = {.turn = turn, .target = target.key, .route = {reach.cell}};
                    maxTurn = turn - 1;
                    search_.lowerLimit(group.getTurnEnd(maxTurn));
                }
            }
            return SearchAction::Continue;
        };
        search_.run(group, TimeMetric::Turns, group.getTurnEnd(maxTurn), tryPosition);
        if (best) {
            while (predecessors[best->route.back()] != Cell::Outside) {
                best->route.push_back(predecessors[best->route.back()]);
            }
            std::ranges::reverse(best->route);
            best->attacker =
                std::ranges::find(attackers, best->route.front(), [](const auto& each) {
                    return each.unit->cell;
                })->key;
        }
        return best;
    }

private:
    std::vector<LivingUnit> listTargetsInRange(Cell origin, const AttackPattern& pattern) {
        std::vector<LivingUnit> targets;
        for (const auto& [size, targetsByCell] : targetsBySize_) {
            for (const Cell position : attacks_.listInRange(origin, pattern, size)) {
                if (const auto found = targetsByCell.find(position); found != targetsByCell.end()) {
                    targets.push_back(found->second);
                }
            }
        }
        return targets;
    }

    /// Allies are not in the way, since they can move.
    [[nodiscard]] bool canStopAt(const BoardUnit& unit, Cell position) const {
        bool isFree = true;
        board_.forEachCoveredCell(position, unit.size, [&](Cell cell) {
            const Tile tile = board_.tile(cell);
            isFree = isFree && (!tile.occupied || tile.alliance == unit.alliance);
        });
        return isFree;
    }

    const Board& board_;
    std::map<int, std::unordered_map<Cell, LivingUnit>> targetsBySize_;
    SwitchTurns switchTurns_;
    ShotSchedule shots_{board_, switchTurns_};
    MultiTurnSearch search_{board_, switchTurns_};
    AttackSearch attacks_{board_};
};

} // namespace

std::optional<EarliestAttack> findEarliestAttack(const Board& board,
                                                 std::span<const LivingUnit> attackers,
                                                 std::span<const LivingUnit> targets,
                                                 Turns maxTurn) {
    // In the order of `attackers`, so that ties have a reproducible result.
    std::map<Alliance, std::vector<std::vector<LivingUnit>>> groupsByAlliance;
    for (const LivingUnit& living : attackers) {
        const auto isAlike = [&living](const std::vector<LivingUnit>& group) {
            const BoardUnit& other = *group.front().unit;
            return static_cast<const UnitTraits&>(other) == *living.unit &&
                   other.movement == living.unit->movement &&
                   group.front().arrivalTurn == living.arrivalTurn;
        };
        auto& groups = groupsByAlliance[living.unit->alliance];
        const auto group = std::ranges::find_if(groups, isAlike);
        (group == groups.end() ? groups.emplace_back() : *group).push_back(living);
    }
    std::optional<EarliestAttack> best;
    for (const auto& [alliance, groups] : groupsByAlliance) {
        const auto isEnemy = [&](const LivingUnit& each) {
            return each.unit->alliance != alliance;
        };
        if (std::ranges::none_of(targets, isEnemy)) {
            continue;
        }
        AttackFinder finder(board, alliance, targets);
        for (const std::vector<LivingUnit>& group : groups) {
            if (auto attack = finder.run(group, maxTurn)) {
                maxTurn = attack->turn - 1;
                best = std::move(attack);
            }
        }
    }
    return best;
}

} // namespace hedgerow
