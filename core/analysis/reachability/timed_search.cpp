#include "core/analysis/reachability/timed_search.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/steps.h"
#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/zone_of_control.h"

#include <queue>

namespace hedgerow {
namespace {

template <class Entry>
using MinHeap = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

} // namespace

TimedSearch::TimedSearch(const Board& board, SwitchTurns switchTurns)
    : board_(board), switchTurns_(std::move(switchTurns)), scratch_(board) {
    if (board.doors().size() == 0) {
        return;
    }
    std::set<int> sizes;
    for (const LivingUnit& living : listLivingUnits(board)) {
        sizes.insert(living.unit->size);
    }
    AttackSearch search(board);
    board.doors().forEach([&](Edge edge, const Door& door) {
        const BoardSwitch* state = board.switches().find(door.openedBy);
        if (!state || state->isOn || !board.contains(edge.low) || !board.contains(edge.high)) {
            return;
        }
        // A step, with the control of its destination, reads the edges within two rings.
        std::set<Cell> positions;
        for (const int size : sizes) {
            positions.insert_range(search.listInRange(edge.low, AttackRange{0, 2}, size));
        }
        for (const Cell position : positions) {
            doorsByPosition_[position].emplace_back(edge, door);
        }
    });
}

void TimedSearch::addSteps(const MovementGroup& group, TimeMetric timeMetric, Cell from,
                           Cost startTime) {
    const auto getTurnEnd = [&group](Cost time) {
        return time == Cost() ? time : group.getTurnEnd(group.getTurn(time));
    };
    const auto addStep = [&](Cell to, Cost cost) {
        if (cost > group.move) {
            return;
        }
        Cost time = startTime + cost;
        if (timeMetric == TimeMetric::Turns) {
            if (time > getTurnEnd(startTime)) {
                time = getTurnEnd(startTime) + cost;
            }
            if (group.blockedLike && stepEndsMove(scratch_, *group.blockedLike, from, to)) {
                time = getTurnEnd(time);
            }
        }
        steps_.push_back({to, from, time});
    };
    visitSteps(scratch_,
               group.blockedLike ? Mover::of(*group.blockedLike)
                                 : Mover::ignoringUnits(*group.movement),
               [&](const auto& steps) { steps.forEach(from, [](Cell) { return true; }, addStep); });
}

std::span<const Reach> TimedSearch::listSteps(const MovementGroup& group, TimeMetric timeMetric,
                                              const Reach& from, const SwitchSet& ownSwitches) {
    steps_.clear();
    const auto doors = doorsByPosition_.find(from.cell);
    if (doors == doorsByPosition_.end()) {
        addSteps(group, timeMetric, from.cell, from.cost);
        return steps_;
    }
    std::map<Cost, std::vector<Edge>> edgesByOpeningTime{{from.cost, {}}};
    for (const auto& [edge, door] : doors->second) {
        const auto turn = switchTurns_.find(door.openedBy);
        if (ownSwitches.contains(door.openedBy) ||
            (turn != switchTurns_.end() && timeMetric == TimeMetric::Cost)) {
            edgesByOpeningTime[from.cost].push_back(edge);
        } else if (turn != switchTurns_.end()) {
            const Cost turnStart = group.getTurnEnd(turn->second - 1);
            edgesByOpeningTime[std::max(from.cost, turnStart)].push_back(edge);
        }
    }
    for (const auto& [time, edges] : edgesByOpeningTime) {
        for (const Edge edge : edges) {
            scratch_.setFence(edge, EdgeFence());
        }
        addSteps(group, timeMetric, from.cell, time);
    }
    for (const auto& [edge, door] : doors->second) {
        scratch_.setFence(edge, door.fence);
    }
    return steps_;
}

void TimedSearch::run(const MovementGroup& group, TimeMetric timeMetric, const Cost& limit,
                      const std::function<SearchAction(const Reach&)>& visit) {
    if (group.walksAlone) {
        if (const auto visits = TimedSearch(board_, {}).listFirstVisits(group, timeMetric, limit)) {
            for (const Reach& reach : *visits) {
                if (reach.cost > limit || visit(reach) == SearchAction::Stop) {
                    break;
                }
            }
            return;
        }
    }
    MinHeap<std::tuple<Cost, Cell, Cell>> queue;
    ScratchArray<std::int64_t> timesPlusOne(board_.cellLimit());
    const auto relax = [&](const Reach& reach) {
        std::int64_t& best = timesPlusOne[reach.cell];
        if (best == 0 || reach.cost.thousandths + 1 < best) {
            best = reach.cost.thousandths + 1;
            queue.emplace(reach.cost, reach.cell, reach.from);
        }
    };
    for (const Cell cell : group.cells) {
        relax({cell});
    }
    CancellationPoller poller;
    while (!queue.empty() && std::get<Cost>(queue.top()) <= limit) {
        poller.tick();
        const auto [time, cell, predecessor] = queue.top();
        queue.pop();
        if (time.thousandths + 1 != timesPlusOne[cell]) {
            continue;
        }
        const Reach reach{cell, predecessor, time};
        const SearchAction action = visit(reach);
        if (action == SearchAction::Stop) {
            return;
        }
        if (action == SearchAction::Continue) {
            std::ranges::for_each(listSteps(group, timeMetric, reach, {}), relax);
        }
    }
}

bool TimedSearch::exploreWalks(const MovementGroup& group, TimeMetric timeMetric,
                               std::vector<WalkState>& states,
                               const std::function<Visit(std::size_t)>& visit) {
    const int size = group.movement->size;
    std::multimap<Cell, SwitchKey> switchesByPosition;
    for (const auto& [key, state] : board_.switches()) {
        if (!state.isOn && board_.contains(state.cell)) {
            board_.forEachOverlappingPosition(state.cell, 1, size, [&](Cell position) {
                switchesByPosition.emplace(position, key);
            });
        }
    }
    std::set<SwitchSet> internedSets{SwitchSet()};
    std::map<std::pair<Cell, const SwitchSet*>, Cost> bestTimes;
    MinHeap<std::pair<Cost, std::size_t>> queue;
    const auto relax = [&](WalkState state) {
        for (auto [entry, end] = switchesByPosition.equal_range(state.reach.cell); entry != end;
             ++entry) {
            SwitchSet switches = *state.switches;
            switches.insert(entry->second);
            state.switches = &*internedSets.insert(std::move(switches)).first;
        }
        const auto [best, isNew] =
            bestTimes.try_emplace({state.reach.cell, state.switches}, state.reach.cost);
        if (isNew || state.reach.cost < best->second) {
            best->second = state.reach.cost;
            queue.emplace(state.reach.cost, states.size());
            states.push_back(state);
        }
    };
    for (const Cell cell : group.cells) {
        relax({{cell}, &*internedSets.begin()});
    }
    CancellationPoller poller;
    while (!queue.empty() && states.size() <= maxWalkStates) {
        poller.tick();
        const std::size_t index = queue.top().second;
        const WalkState state = states[index];
        queue.pop();
        if (bestTimes.at({state.reach.cell, state.switches}) != state.reach.cost) {
            continue;
        }
        if (visit(index) == Visit::Stop) {
            return true;
        }
        for (const Reach& step : listSteps(group, timeMetric, state.reach, *state.switches)) {
            relax({step, state.switches, index});
        }
    }
    return queue.empty();
}

std::optional<Route> TimedSearch::findWalk(const MovementGroup& group, Cell goal) {
    std::vector<WalkState> states;
    std::optional<std::size_t> last;
    const auto visit = [&](std::size_t index) {
        if (board_.footprintCovers(states[index].reach.cell, group.movement->size, goal)) {
            last = index;
        }
        return last ? Visit::Stop : Visit::Continue;
    };
    if (!exploreWalks(group, TimeMetric::Turns, states, visit)) {
        return std::nullopt;
    }
    Route route;
    for (; last; last = states[*last].predecessor) {
        route.push_back(states[*last].reach);
    }
    std::ranges::reverse(route);
    return route;
}

std::optional<std::vector<Reach>> TimedSearch::listFirstVisits(const MovementGroup& group,
                                                               TimeMetric timeMetric, Cost limit) {
    std::vector<WalkState> states;
    std::vector<Reach> visits;
    ScratchArray<bool> isVisited(board_.cellLimit());
    const auto visit = [&](std::size_t index) {
        const Reach& reach = states[index].reach;
        if (reach.cost > limit) {
            return Visit::Stop;
        }
        if (!std::exchange(isVisited[reach.cell], true)) {
            visits.push_back(reach);
        }
        return Visit::Continue;
    };
    if (!exploreWalks(group, timeMetric, states, visit)) {
        return std::nullopt;
    }
    return visits;
}

} // namespace hedgerow
