#include "core/analysis/first_contact/first_contact.h"

#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/multi_turn_search.h"

namespace hedgerow {

namespace {

constexpr std::int32_t never = INT32_MAX;

/// The earliest turn, up to a horizon, in which some units of one size can stand at each position.
class ArrivalField {
public:
    /// No unit arrives and no door opens after `lastEventTurn`.
    ArrivalField(const Board& board, MultiTurnSearch& search, std::span<const LivingUnit> units,
                 std::int64_t horizon, std::int64_t lastEventTurn)
        : board_(board), turnsPlusOne_(board.cellLimit()), isComplete_(lastEventTurn < horizon) {
        for (const MovementGroup& group : getMovementGroups(units)) {
            search.run(group, TimeMetric::Turns, group.getTurnEnd(horizon),
                       [&](const Reach& reach) {
                           const auto turn = static_cast<std::int32_t>(group.getTurn(reach.cost));
                           std::int32_t& stored = turnsPlusOne_[reach.cell];
                           if (stored == 0) {
                               positions_.push_back(reach.cell);
                           }
                           stored = stored == 0 ? turn + 1 : std::min(stored, turn + 1);
                           isComplete_ = isComplete_ && turn < horizon;
                           return SearchAction::Continue;
                       });
        }
    }

    [[nodiscard]] std::span<const Cell> getPositions() const { return positions_; }
    [[nodiscard]] std::int32_t getTurn(Cell position) const {
        return turnsPlusOne_[position] == 0 ? never : turnsPlusOne_[position] - 1;
    }
    /// Whether the searches ended before the horizon, so that a later one would add nothing.
    [[nodiscard]] bool isComplete() const { return isComplete_; }

    /// Returns, by block, a lower bound on the turns of the positions within `rings` of the block.
    const std::vector<std::int32_t>& getBlockBounds(int rings) {
        const auto [columnCount, rowCount] = getBlockCounts();
        const int radius = std::min((rings / blockSide) + 1, std::max(columnCount, rowCount));
        std::vector<std::int32_t>& bounds = boundsByRadius_[radius];
        if (!bounds.empty()) {
            return bounds;
        }
        bounds.assign(static_cast<std::size_t>(columnCount) * static_cast<std::size_t>(rowCount),
                      never);
        for (const Cell position : positions_) {
            bounds[getBlock(position)] = std::min(bounds[getBlock(position)], getTurn(position));
        }
        const auto rowStep = static_cast<std::size_t>(columnCount);
        for (int pass = 0; pass < radius; ++pass) {
            pollCancellation();
            // Neighbours in memory include some that wrap around a row, which only weakens the
            // bound.
            for (const std::size_t step : {std::size_t{1}, rowStep}) {
                const std::vector<std::int32_t> previous = bounds;
                for (std::size_t i = 0; i + step < bounds.size(); ++i) {
                    bounds[i] = std::min(bounds[i], previous[i + step]);
                    bounds[i + step] = std::min(bounds[i + step], previous[i]);
                }
            }
        }
        return bounds;
    }

    /// A grid has square blocks. A Voronoi board is one block.
    [[nodiscard]] std::size_t getBlock(Cell position) const {
        if (!grid_) {
            return 0;
        }
        const Coord at = grid_->coordOf(position);
        const int block = (at.y / blockSide * getBlockCounts().x) + (at.x / blockSide);
        return static_cast<std::size_t>(block);
    }

private:
    static constexpr int blockSide = 8;

    [[nodiscard]] Coord getBlockCounts() const {
        return grid_ ? Coord{(grid_->width / blockSide) + 1, (grid_->height / blockSide) + 1}
                     : Coord{1, 1};
    }

    const Board& board_;
    const GridShape* grid_ = std::visit(
        []<Topology T>(const T& topology) -> const GridShape* {
            if constexpr (IsGrid<T>) {
                return &topology.shape;
            }
            return nullptr;
        },
        board_.topology());
    ScratchArray<std::int32_t> turnsPlusOne_;
    std::vector<Cell> positions_;
    bool isComplete_;
    std::map<int, std::vector<std::int32_t>> boundsByRadius_;
};

/// Searches with a growing horizon until each result is proved.
class ContactSearch {
public:
    /// Unless `isByTeam`, only the minimum of the results is exact.
    ContactSearch(const Board& board, bool isByTeam) : board_(board), isByTeam_(isByTeam) {
        for (const LivingUnit& living : units_) {
            const BoardUnit& unit = *living.unit;
            const AttackPattern pattern(unit);
            TeamUnits& team = teams_[{unit.team, unit.size}];
            team.units.push_back(living);
            team.unitsByAttack[{pattern.range.least, pattern.range.greatest, pattern.metric,
                                pattern.isLine, unit.attacksAfterMove}]
                .push_back(living);
            contacts_[unit.team] = never;
            lastEventTurn_ = std::max(lastEventTurn_, living.arrivalTurn);
        }
        for (const auto& [key, turn] : switchTurns_) {
            lastEventTurn_ = std::max(lastEventTurn_, turn);
        }
    }

    std::map<TeamKey, Turns> run(std::int64_t horizon) && {
        const Alliance first =
            teams_.empty() ? Alliance::None : teams_.begin()->second.getAlliance();
        const bool hasEnemies = std::ranges::any_of(
            teams_, [first](const auto& entry) { return entry.second.getAlliance() != first; });
        for (bool isDone = !hasEnemies; !isDone; horizon *= 2) {
            const bool isComplete = searchUpTo(horizon);
            const auto isProved = [&](const auto& entry) { return entry.second <= horizon; };
            isDone = isComplete || (isByTeam_ ? std::ranges::all_of(contacts_, isProved)
                                              : std::ranges::any_of(contacts_, isProved));
        }
        std::map<TeamKey, Turns> result;
        for (const auto& [team, turn] : contacts_) {
            result[team] = turn == never ? Turns() : turn;
        }
        return result;
    }

private:
    using Units = std::vector<LivingUnit>;

    /// The units of one team and size.
    struct TeamUnits {
        Units units;
        std::map<std::tuple<int, int, AttackMetric, bool, bool>, Units> unitsByAttack;
        std::optional<ArrivalField> field;

        [[nodiscard]] Alliance getAlliance() const { return units.front().unit->alliance; }
    };

    /// Returns whether all searches ended before `horizon`.
    bool searchUpTo(std::int64_t horizon) {
        bool isComplete = true;
        for (auto& [key, team] : teams_) {
            if (!team.field || !team.field->isComplete()) {
                team.field.emplace(board_, search_, team.units, horizon, lastEventTurn_);
            }
            isComplete = isComplete && team.field->isComplete();
        }
        for (auto& [key, team] : teams_) {
            for (const auto& [attack, units] : team.unitsByAttack) {
                std::optional<ArrivalField> ownField;
                const ArrivalField& field =
                    team.unitsByAttack.size() == 1
                        ? *team.field
                        : ownField.emplace(board_, search_, units, horizon, lastEventTurn_);
                for (auto& [targetKey, targets] : teams_) {
                    if (targets.getAlliance() != team.getAlliance()) {
                        findAttack(units, field, targets);
                    }
                }
            }
        }
        return isComplete;
    }

    /// Tries the positions of `field` in the order of a lower bound on their turn of contact.
    void findAttack(const Units& attackers, const ArrivalField& field, TeamUnits& targets) {
        const BoardUnit& attacker = *attackers.front().unit;
        const BoardUnit& target = *targets.units.front().unit;
        std::int32_t& attackerTurn = contacts_[attacker.team];
        std::int32_t& targetTurn = contacts_[target.team];
        std::int32_t best =
            isByTeam_ ? std::max(attackerTurn, targetTurn) : std::min(attackerTurn, targetTurn);
        AttackPattern pattern(attacker);
        pattern.range.least = std::max(pattern.range.least, 1); // Two units cannot overlap.
        std::set<std::pair<Cell, std::int64_t>> arrivals;
        for (const LivingUnit& living : attackers) {
            if (living.arrivalTurn > 0) {
                arrivals.emplace(living.unit->cell, living.arrivalTurn);
            }
        }
        const auto getAttackTurn = [&](Cell position) {
            const std::int32_t turn = field.getTurn(position);
            return turn == 0 || attacker.attacksAfterMove || arrivals.contains({position, turn})
                       ? turn
                       : turn + 1;
        };
        const auto& bounds = targets.field->getBlockBounds(
            pattern.getMaxRings() + std::max(attacker.size, target.size) - 1);
        std::vector<std::pair<std::int32_t, Cell>> candidates;
        CancellationPoller poller;
        for (const Cell position : field.getPositions()) {
            poller.tick();
            if (const std::int32_t bound = bounds[field.getBlock(position)]; bound < best) {
                candidates.emplace_back(std::max(bound, getAttackTurn(position)), position);
            }
        }
        std::ranges::make_heap(candidates, std::greater());
        while (!candidates.empty() && candidates.front().first < best) {
            const Cell origin = candidates.front().second;
            std::ranges::pop_heap(candidates, std::greater());
            candidates.pop_back();
            for (const Cell position : attacks_.listInRange(origin, pattern, target.size)) {
                const std::int32_t turn =
                    std::max(getAttackTurn(origin), targets.field->getTurn(position));
                const Turns clearTurn =
                    turn < best ? shots_.findClearTurn(origin, attacker.size, position, target.size)
                                : Turns();
                if (clearTurn && *clearTurn < best) {
                    best = std::max(turn, static_cast<std::int32_t>(*clearTurn));
                    attackerTurn = std::min(attackerTurn, best);
                    targetTurn = std::min(targetTurn, best);
                }
            }
        }
    }

    const Board& board_;
    bool isByTeam_;
    Units units_ = listLivingUnits(board_);
    SwitchTurns switchTurns_ = findSwitchTurns(board_, units_);
    std::int64_t lastEventTurn_ = 0;
    ShotSchedule shots_{board_, switchTurns_};
    MultiTurnSearch search_{board_, switchTurns_};
    AttackSearch attacks_{board_};
    std::map<std::pair<TeamKey, int>, TeamUnits> teams_;
    std::map<TeamKey, std::int32_t> contacts_;
};

} // namespace

Turns findFirstContact(const Board& board) {
    Turns first;
    for (const auto& [team, turn] : ContactSearch(board, false).run(1)) {
        first = turn && (!first || turn < first) ? turn : first;
    }
    return first;
}

std::map<TeamKey, Turns> findFirstContactByTeam(const Board& board, std::int64_t initialHorizon) {
    return ContactSearch(board, true).run(std::max<std::int64_t>(initialHorizon, 1));
}

} // namespace hedgerow
