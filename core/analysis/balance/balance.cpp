#include "core/analysis/balance/balance.h"

#include "core/analysis/cells/point_locations.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/multi_turn_search.h"

namespace hedgerow {

namespace {

template <class Value> void updateMinimum(std::optional<Value>& minimum, Value value) {
    minimum = std::min(minimum.value_or(value), value);
}

class BalanceAnalysis {
public:
    /// `goals` has the cells of each objective.
    BalanceAnalysis(const Board& board, std::vector<CellSet> goals)
        : board_(board), goals_(std::move(goals)), isGoal_(board_.cellLimit()) {
        for (const CellSet& cells : goals_) {
            cells.forEach([this](Cell cell) {
                goalCount_ += !isGoal_[indexOf(cell)] && board_.contains(cell) ? 1 : 0;
                isGoal_[indexOf(cell)] = true;
            });
        }
        for (const LivingUnit& living : listLivingUnits(board_)) {
            unitsByTeam_[living.unit->team].push_back(living);
            alliances_.insert(living.unit->alliance);
            if (living.arrivalTurn > 0) {
                board_.forEachCoveredCell(living.unit->cell, living.unit->size, [&](Cell cell) {
                    arrivalsByCell_.emplace(cell, living.unit->alliance);
                });
            }
        }
    }

    std::vector<TeamBalance> run() && {
        for (const auto& [key, units] : unitsByTeam_) {
            TeamBalance& team = teams_.emplace_back(
                TeamBalance{.team = key,
                            .units = static_cast<std::size_t>(
                                std::ranges::count(units, 0, &LivingUnit::arrivalTurn)),
                            .objectiveDistances = std::vector<ObjectiveDistance>(goals_.size())});
            const Alliance alliance = units.front().unit->alliance;
            if (!search_ || board_.doors().size() > 0) {
                search_.emplace(board_, findSwitchTurns(board_, alliance));
            }
            for (const MovementGroup& group : getAlliedGroups(board_, units)) {
                reachObjectives(team, group, TimeMetric::Cost);
                reachObjectives(team, group, TimeMetric::Turns);
                if (alliances_.size() > 1) {
                    reachEnemy(team, group, alliance);
                }
            }
        }
        if (alliances_.size() > 1) {
            findContacts();
        }
        return std::move(teams_);
    }

private:
    [[nodiscard]] bool isEnemyStart(Cell cell, Alliance own) const {
        if (holdsEnemyOf(board_, cell, own)) {
            return true;
        }
        const auto [first, end] = arrivalsByCell_.equal_range(cell);
        return std::any_of(first, end, [own](const auto& entry) { return entry.second != own; });
    }

    void reachObjectives(TeamBalance& team, const MovementGroup& group, TimeMetric timeMetric) {
        if (goalCount_ == 0) {
            return;
        }
        ScratchArray<std::int64_t> timesPlusOne(board_.cellLimit());
        std::size_t remainingCount = goalCount_;
        search_->runOverCoveredCells(
            group, timeMetric, Cost::unlimited(), [&](Cell cell, Cost time) {
                if (isGoal_[indexOf(cell)]) {
                    timesPlusOne[cell] = time.thousandths + 1;
                    --remainingCount;
                }
                return remainingCount == 0 ? SearchAction::Stop : SearchAction::Continue;
            });
        for (std::size_t i = 0; i < goals_.size(); ++i) {
            pollCancellation();
            std::optional<Cost> earliest;
            goals_[i].forEach([&](Cell cell) {
                if (timesPlusOne[cell] != 0) {
                    updateMinimum(earliest, Cost{timesPlusOne[cell] - 1});
                }
            });
            if (earliest && timeMetric == TimeMetric::Cost) {
                updateMinimum(team.objectiveDistances[i].cost, *earliest);
            } else if (earliest) {
                updateMinimum(team.objectiveDistances[i].turns, group.getTurn(*earliest));
            }
        }
    }

    void reachEnemy(TeamBalance& team, const MovementGroup& group, Alliance own) {
        search_->runOverCoveredCells(group, TimeMetric::Turns, group.getTurnEnd(team.turnsToEnemy),
                                     [&](Cell cell, Cost time) {
                                         if (isEnemyStart(cell, own)) {
                                             updateMinimum(team.turnsToEnemy, group.getTurn(time));
                                             search_->lowerLimit(
                                                 group.getTurnEnd(*team.turnsToEnemy - 1));
                                         }
                                         return SearchAction::Continue;
                                     });
    }

    void findContacts() {
        // If both sides advance, they typically meet in half the time that one needs alone.
        std::int64_t expectedTurns = 0;
        for (const TeamBalance& team : teams_) {
            expectedTurns = std::max(expectedTurns, team.turnsToEnemy.value_or(0) * 9 / 16);
        }
        const std::map<TeamKey, Turns> contacts = findFirstContactByTeam(board_, expectedTurns + 1);
        for (TeamBalance& team : teams_) {
            team.turnsToContact = contacts.at(team.team);
        }
    }

    const Board& board_;
    std::optional<MultiTurnSearch> search_; ///< With the doors that the current team can open.
    std::vector<CellSet> goals_;            ///< By objective.
    std::vector<bool> isGoal_;
    std::size_t goalCount_ = 0;
    std::map<TeamKey, std::vector<LivingUnit>> unitsByTeam_;
    std::set<Alliance> alliances_;
    std::multimap<Cell, Alliance> arrivalsByCell_;
    std::vector<TeamBalance> teams_;
};

} // namespace

Balance measureBalance(const CompiledLevel& compiled) {
    Balance balance{Territory(compiled.board())};
    std::vector<CellSet> goals;
    for (const auto& [key, zone] : compiled.level().zones) {
        balance.objectives.emplace_back(key);
        goals.push_back(zone.cells);
    }
    for (const auto& [key, cell] : getPointCells(compiled)) {
        balance.objectives.emplace_back(key);
        goals.push_back(CellSet::fromCells({cell}));
    }
    balance.teams = BalanceAnalysis(compiled.board(), std::move(goals)).run();
    return balance;
}

} // namespace hedgerow
