#include "core/merge/tactics_effects.h"

#include "core/analysis/battle/win_rate.h"
#include "core/analysis/first_contact/earliest_attack.h"
#include "core/analysis/reachability/doors.h"
#include "core/base/executor.h"
#include "core/model/labels.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/battle.h"
#include "core/runtime/tactics/threat.h"

namespace hedgerow {
namespace {

// The maximum of units times cells for a search from each unit, and for battles.
constexpr std::size_t unitSearchBudget = 20'000'000;
constexpr std::size_t battleBudget = 50'000;
constexpr int battleRunCount = 100;
/// Less than the default, since a stalemate plays every turn.
constexpr int battleTurnLimit = 30;

QString formatTurn(Turns turn) {
    return !turn        ? MergeTr::tr("never")
           : *turn == 0 ? MergeTr::tr("at the start")
                        : MergeTr::tr("in turn %1").arg(*turn);
}

auto getReachTraits(const BoardUnit& unit) {
    return std::tie(unit.attackMetric, unit.attackLine, unit.attacksAfterMove, unit.exertsControl,
                    unit.ignoresControl, unit.size);
}

/// Returns the cover and defense of each terrain and fence type that has any, by name.
auto getProtections(const GameDefinitions& tables) {
    std::set<std::tuple<std::string, Cover, std::optional<int>>> protections;
    for (const auto& [key, terrain] : tables.terrains) {
        if (terrain.cover != Cover::None || terrain.defense != 0) {
            protections.emplace(terrain.name, terrain.cover, terrain.defense);
        }
    }
    for (const auto& [key, type] : tables.fenceTypes) {
        if (type.rule.cover != Cover::None) {
            protections.emplace(type.name, type.rule.cover, std::nullopt);
        }
    }
    return protections;
}

/// One version of a map, with its objects under names that the other shares.
struct TacticsVersion {
    explicit TacticsVersion(const CompiledLevel& compiled)
        : level(compiled.level()), board(compiled.board()), units(listLivingUnits(board)) {
        for (const LivingUnit& living : units) {
            unitsById[level.units[living.key].id] = living;
            alliancesByTeam[level.tables.teams[living.unit->team].id] = living.unit->alliance;
        }
    }

    /// Has each switch that has a door.
    [[nodiscard]] std::map<std::string, Turns> findOpeningTurns() const {
        const SwitchTurns switchTurns = findSwitchTurns(board, units);
        std::map<std::string, Turns> turns;
        board.doors().forEach([&](Edge, const Door& door) {
            const auto found = switchTurns.find(door.openedBy);
            turns[level.switches[door.openedBy].name] =
                found == switchTurns.end() ? Turns() : found->second;
        });
        return turns;
    }

    /// Returns nothing for a unit that this version lacks.
    [[nodiscard]] Turns findAttackTurn(const std::string& id) const {
        const auto found = unitsById.find(id);
        const auto attack = found == unitsById.end()
                                ? std::nullopt
                                : findEarliestAttack(board, std::span(&found->second, 1), units);
        return attack ? Turns(attack->turn) : Turns();
    }

    [[nodiscard]] bool fitsBudget(std::size_t budget) const {
        return units.size() * board.cellLimit() <= budget;
    }

    const Level& level;
    const Board& board;
    std::vector<LivingUnit> units;
    std::map<std::string_view, LivingUnit> unitsById;
    std::map<std::string, Alliance> alliancesByTeam;
};

class TacticsEffectFinder {
public:
    TacticsEffectFinder(const CompiledLevel& before, const CompiledLevel& after)
        : old_(before), new_(after) {}

    std::vector<Effect> run() && {
        const Rules& oldRules = old_.board.rules();
        const Rules& newRules = new_.board.rules();
        bool hasReachChanged = oldRules.zoneOfControl != newRules.zoneOfControl;
        bool hasCombatChanged =
            oldRules.coverDefense != newRules.coverDefense ||
            getProtections(old_.level.tables) != getProtections(new_.level.tables);
        forEachCommonUnit([&](const QString&, const LivingUnit& first, const LivingUnit& second) {
            const BoardUnit& a = *first.unit;
            const BoardUnit& b = *second.unit;
            hasReachChanged = hasReachChanged || getReachTraits(a) != getReachTraits(b);
            hasCombatChanged = hasCombatChanged || std::tie(a.hp, a.damage, a.accuracy) !=
                                                       std::tie(b.hp, b.damage, b.accuracy);
        });
        compareDoors();
        const bool hasArrivalChanged = compareArrivals();
        const bool hasTimingChanged = hasArrivalChanged || !effects_.empty();
        if (hasReachChanged) {
            compareThreats();
            compareRanges();
        }
        if (hasReachChanged || hasCombatChanged || hasTimingChanged) {
            compareWinRates();
        }
        return std::move(effects_);
    }

private:
    void forEachCommonUnit(auto visit) const {
        for (const auto& [id, living] : new_.unitsById) {
            if (const auto previous = old_.unitsById.find(id); previous != old_.unitsById.end()) {
                visit(toText(id), previous->second, living);
            }
        }
    }
    /// Passes the id of each team that has a unit in both versions, and its two alliances.
    void forEachCommonTeam(auto visit) const {
        for (const auto& [id, alliance] : new_.alliancesByTeam) {
            if (old_.alliancesByTeam.contains(id)) {
                visit(toText(id), old_.alliancesByTeam.at(id), alliance);
            }
        }
    }

    void compareDoors() {
        const std::map<std::string, Turns> oldTurns = old_.findOpeningTurns();
        for (const auto& [name, turn] : new_.findOpeningTurns()) {
            const auto previous = oldTurns.find(name);
            if (previous != oldTurns.end() && previous->second == turn) {
                continue;
            }
            const QString change = previous == oldTurns.end()
                                       ? formatTurn(turn)
                                       : formatTurn(previous->second) + " → " + formatTurn(turn);
            const Cell cell = new_.level.switches[findKeyByName(new_.level.switches, name)].cell;
            effects_.push_back(
                {"door",
                 MergeTr::tr("the doors of switch %1 can first open: %2").arg(toText(name), change),
                 MapLocation::from(cell)});
        }
    }

    /// Returns whether a unit has a different arrival, or one that only one version has.
    bool compareArrivals() {
        const auto getArrival = [](const TacticsVersion& version, std::string_view id) {
            const auto found = version.unitsById.find(id);
            return found == version.unitsById.end() || found->second.arrivalTurn == 0
                       ? std::pair(std::int64_t{0}, QString())
                       : std::pair(found->second.arrivalTurn,
                                   formatCell(version.level, found->second.unit->cell));
        };
        std::set<std::string> changedIds;
        for (const TacticsVersion* version : {&old_, &new_}) {
            for (const auto& [id, living] : version->unitsById) {
                if (living.arrivalTurn > 0 && getArrival(old_, id) != getArrival(new_, id)) {
                    changedIds.emplace(id);
                }
            }
        }
        for (const std::string& id : changedIds) {
            if (!new_.unitsById.contains(id) || !new_.fitsBudget(unitSearchBudget)) {
                continue;
            }
            const Turns oldTurn = old_.findAttackTurn(id);
            if (const Turns newTurn = new_.findAttackTurn(id); newTurn != oldTurn) {
                const QString change = old_.unitsById.contains(id)
                                           ? formatTurn(oldTurn) + " → " + formatTurn(newTurn)
                                           : formatTurn(newTurn);
                effects_.push_back({"arrival",
                                    MergeTr::tr("%1 can first attack: %2").arg(toText(id), change),
                                    MapLocation::from(new_.unitsById.at(id).unit->cell)});
            }
        }
        return !changedIds.empty();
    }

    void compareThreats() {
        forEachCommonTeam([this](const QString& id, Alliance oldAlliance, Alliance newAlliance) {
            const std::size_t oldCount = Threats(old_.board, oldAlliance, getCrew()).cells().size();
            const CellSet cells =
                CellSet::fromCells(Threats(new_.board, newAlliance, getCrew()).cells());
            if (cells.size() != oldCount) {
                effects_.push_back(
                    {"threat",
                     MergeTr::tr("cells on which team %1 is threatened: %2 → %3")
                         .arg(id, QString::number(oldCount), QString::number(cells.size())),
                     MapLocation::from(cells)});
            }
        });
    }

    void compareRanges() {
        if (!new_.fitsBudget(unitSearchBudget)) {
            return;
        }
        RangeSearch oldSearch(old_.board);
        RangeSearch newSearch(new_.board);
        forEachCommonUnit([&](const QString& id, const LivingUnit& first,
                              const LivingUnit& second) {
            if (first.arrivalTurn > 0 || second.arrivalTurn > 0) {
                return;
            }
            const std::size_t oldCount = oldSearch.rangeOf(*first.unit).size();
            if (const std::size_t count = newSearch.rangeOf(*second.unit).size();
                count != oldCount) {
                effects_.push_back({"range",
                                    MergeTr::tr("cells that %1 can move to: %2 → %3")
                                        .arg(id, QString::number(oldCount), QString::number(count)),
                                    MapLocation::from(second.unit->cell)});
            }
        });
    }

    /// Reports a change only if the two confidence intervals are disjoint.
    void compareWinRates() {
        if (!old_.fitsBudget(battleBudget) || !new_.fitsBudget(battleBudget)) {
            return;
        }
        const BattleOptions options{.runCount = battleRunCount, .maxTurns = battleTurnLimit};
        auto oldWins = simulateBattles(old_.board, options, getCrew()).winCounts;
        auto newWins = simulateBattles(new_.board, options, getCrew()).winCounts;
        forEachCommonTeam([&](const QString& id, Alliance oldAlliance, Alliance newAlliance) {
            const WinRate oldRate = estimateWinRate(oldWins[oldAlliance], battleRunCount);
            const WinRate newRate = estimateWinRate(newWins[newAlliance], battleRunCount);
            if (oldRate.max < newRate.min || newRate.max < oldRate.min) {
                effects_.push_back(
                    {"wins", MergeTr::tr("battles that team %1 wins: %2% → %3%")
                                 .arg(id, QString::number(qRound(100 * oldRate.value)),
                                      QString::number(qRound(100 * newRate.value)))});
            }
        });
    }

    TacticsVersion old_;
    TacticsVersion new_;
    std::vector<Effect> effects_;
};

} // namespace

std::vector<Effect> findTacticsEffects(const CompiledLevel& before, const CompiledLevel& after) {
    return TacticsEffectFinder(before, after).run();
}

} // namespace hedgerow
