#include "core/analysis/territory/territory.h"

#include "core/analysis/reachability/multi_turn_search.h"

namespace hedgerow {

namespace {

TeamKey mergeOwners(TeamKey a, TeamKey b) {
    return a == b ? a : Territory::contested;
}

} // namespace

/// The units of all teams share the search of their movement group, so the team count adds no cost.
Territory::Territory(const Board& board) : owners_(board.cellLimit()) {
    const std::vector<MovementGroup> groups = getMovementGroups(filterUnits(
        listLivingUnits(board), [](const LivingUnit& each) { return each.arrivalTurn == 0; }));
    MultiTurnSearch search(board);
    ScratchArray<TeamKey> firstTeam(board.cellLimit(), AccessPattern::Wide);
    ScratchArray<double> times(board.cellLimit()); // Equal ratios divide to equal doubles.
    std::vector<bool> claimedByProfile;
    const MovementProfile* movement = nullptr;
    for (const MovementGroup& group : groups) {
        if (std::exchange(movement, group.movement) != group.movement) {
            claimedByProfile.assign(board.cellLimit(), false);
        }
        for (const Cell cell : group.cells) {
            firstTeam[cell] = board.units()[board.unitAt(cell)].team;
        }
        const bool isLast = &group == &groups.back();
        const auto move = static_cast<double>(std::max(group.move, Cost{1}).thousandths);
        const int size = group.movement->size;
        const auto claimCell = [&](Cell cell, const Reach& reach) {
            TeamKey& owner = owners_[indexOf(cell)];
            const double time = static_cast<double>(reach.cost.thousandths) / move;
            if (owner == TeamKey::None || time < times[cell]) {
                owner = firstTeam[reach.cell];
                if (!isLast || size > 1) {
                    times[cell] = time;
                    claimedByProfile[indexOf(cell)] = true;
                }
            } else if (time == times[cell]) {
                owner = mergeOwners(owner, firstTeam[reach.cell]);
            } else if (claimedByProfile[indexOf(cell)]) {
                // A faster unit with the same profile is ahead here, and so everywhere beyond.
                return SearchAction::SkipCell;
            }
            return SearchAction::Continue;
        };
        const auto claim = [&](const Reach& reach) {
            if (size == 1) {
                return claimCell(reach.cell, reach);
            }
            board.forEachCoveredCell(reach.cell, size, [&](Cell cell) { claimCell(cell, reach); });
            return SearchAction::Continue;
        };
        search.runWithListener(group, TimeMetric::Cost, Cost::unlimited(), claim,
                               [&](Cell from, Cell to, RelaxationResult result) {
                                   if (result == RelaxationResult::Better) {
                                       firstTeam[to] = firstTeam[from];
                                   } else if (result == RelaxationResult::Equal) {
                                       firstTeam[to] = mergeOwners(firstTeam[to], firstTeam[from]);
                                   }
                               });
    }
    for (const TeamKey owner : owners_) {
        ++cellCounts_[indexOf(owner)];
    }
}

CellSet Territory::getCells(TeamKey owner) const {
    CellSet cells;
    const auto hasOtherOwner = [owner](TeamKey each) { return each != owner; };
    for (auto first = std::ranges::find(owners_, owner); first != owners_.end();) {
        const auto end = std::find_if(first, owners_.end(), hasOtherOwner);
        cells.append(Cell{} + (first - owners_.begin()), static_cast<std::uint32_t>(end - first));
        first = std::find(end, owners_.end(), owner);
    }
    return cells;
}

} // namespace hedgerow
