#include "core/analysis/cells/point_locations.h"
#include "core/analysis/territory/territory.h"
#include "core/analysis/why_not/obstruction.h"
#include "core/validation/check_context.h"

#include <set>

namespace hedgerow {
namespace {

/// An alliance that can reach an enemy.
struct AllianceScore {
    Alliance alliance = Alliance::None;
    std::set<TeamKey> teams;
    std::vector<Cell> cells;
    std::int64_t score = 0;
};

std::vector<AllianceScore> listAlliances(CheckContext& context) {
    std::map<Alliance, AllianceScore> alliances;
    for (const auto& [key, unit] : context.board.units()) {
        if (unit.isAlive() && context.searches.getNearestEnemies().distanceOf(key)) {
            alliances[unit.alliance].alliance = unit.alliance;
            alliances[unit.alliance].teams.insert(unit.team);
            alliances[unit.alliance].cells.push_back(unit.cell);
        }
    }
    std::vector<AllianceScore> result;
    result.reserve(alliances.size());
    for (auto& [alliance, entry] : alliances) {
        result.push_back(std::move(entry));
    }
    return result;
}

/// Returns the cells of the markers and zones on which no unit starts or arrives.
CellSet getObjectiveCells(const CheckContext& context) {
    const Board& board = context.searches.getFinalBoard();
    std::vector<Cell> markers;
    if (context.level.grid()) {
        for (const auto& [key, cell] : getPointCells(context.compiled)) {
            markers.push_back(board.tile(cell).occupied ? Cell::Outside : cell);
        }
    }
    std::vector<Cell> starts;
    board.occupants().forEach([&starts](Cell cell, UnitKey) { starts.push_back(cell); });
    const CellSet occupied = CellSet::fromCells(std::move(starts));
    CellSet cells = CellSet::fromCells(std::move(markers));
    for (const auto& [key, zone] : context.level.zones) {
        if ((zone.cells & occupied).empty()) {
            cells = cells | zone.cells;
        }
    }
    return cells;
}

Turns getTurnsToNearest(const CheckContext& context, const AllianceScore& entry,
                        const CellSet& goals) {
    Turns best;
    const SwitchTurns switchTurns = findSwitchTurns(context.board, entry.alliance);
    const auto isMember = [&](const LivingUnit& each) {
        return entry.teams.contains(each.unit->team);
    };
    const auto isGoal = [&](Cell cell) { return goals.contains(cell); };
    for (const MovementGroup& group :
         getAlliedGroups(context.board, filterUnits(listLivingUnits(context.board), isMember))) {
        const Turns turns = findFastestRoute(context.board, group, isGoal, best, switchTurns).turns;
        best = turns ? turns : best;
    }
    return best;
}

void findUnfairStarts(CheckContext& context) {
    std::vector<AllianceScore> alliances = listAlliances(context);
    if (alliances.size() < 2) {
        return;
    }
    const auto getName = [&context](const AllianceScore& entry) {
        return toText(context.level.tables.teams[*entry.teams.begin()].id);
    };
    if (const CellSet goals = getObjectiveCells(context); !goals.empty()) {
        constexpr std::int64_t never = std::numeric_limits<std::int32_t>::max();
        for (AllianceScore& entry : alliances) {
            entry.score = getTurnsToNearest(context, entry, goals).value_or(never);
        }
        const auto [first, last] =
            std::ranges::minmax_element(alliances, {}, &AllianceScore::score);
        if (Cost::whole(last->score - first->score) >
            context.getLimit(CheckKind::UnfairStarts).value_or(Cost::whole(1))) {
            context.report(CheckTr::tr("The nearest objective takes %1 %2, but %3 %4.")
                               .arg(getName(*first), formatTurns(first->score), getName(*last),
                                    formatTurns(last->score == never ? Turns() : last->score)),
                           MapLocation::from(CellSet::fromCells(last->cells)), "objectives");
        }
    }

    const Territory territory(context.searches.getOpenBoard());
    for (AllianceScore& entry : alliances) {
        entry.score = 0;
        for (const TeamKey team : entry.teams) {
            entry.score += static_cast<std::int64_t>(territory.getCellCount(team));
        }
    }
    const auto [min, max] = std::ranges::minmax_element(alliances, {}, &AllianceScore::score);
    if (max->score > 3 * min->score) {
        context.report(CheckTr::tr("Territory is uneven: %1 has %2, but %3 has %4.")
                           .arg(getName(*max), QString::number(max->score), getName(*min),
                                QString::number(min->score)),
                       MapLocation::from(CellSet::fromCells(min->cells)), "territory");
    }
}

} // namespace

Check makeUnfairStartsCheck() {
    return {CheckKind::UnfairStarts, CheckTr::tr("Unfair starts"), Severity::Warning,
            findUnfairStarts, CheckTr::tr("Greatest lead in turns")};
}

} // namespace hedgerow
