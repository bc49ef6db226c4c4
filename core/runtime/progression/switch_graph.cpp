#include "core/runtime/progression/switch_graph.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/steps.h"
#include "core/runtime/tactics/attack_search.h"

#include <set>

namespace hedgerow {

namespace {

/// Returns the cheapest step to each position that `unit` can afford from `from`.
std::map<Cell, Cost> listStepCosts(const Board& board, const BoardUnit& unit, Cell from) {
    std::map<Cell, Cost> costs;
    visitSteps(board, Mover::ignoringUnits(*unit.movement), [&](const auto& steps) {
        steps.forEach(
            from, [](Cell) { return true; },
            [&](Cell to, Cost cost) {
                if (cost <= unit.move) {
                    Cost& minCost = costs.try_emplace(to, cost).first->second;
                    minCost = std::min(minCost, cost);
                }
            });
    });
    return costs;
}

/// Derives the conditions of steps from the movement rules, by opening doors on a scratch board.
/// Opening a door never forbids a step or raises its cost.
class ConditionFinder {
public:
    explicit ConditionFinder(SwitchGraph& graph) : graph_(graph), scratch_(graph.board) {}

    void run() {
        std::map<SwitchKey, SwitchMask> bits;
        for (std::size_t i = 0; i < graph_.switches.size(); ++i) {
            bits[graph_.switches[i]] = SwitchMask{1} << i;
        }
        // A step reads only edges whose two cells lie within one ring of the footprint.
        std::map<Cell, std::vector<LocalDoor>> doorsByPosition;
        AttackSearch search(graph_.board);
        graph_.board.doors().forEach([&](Edge edge, const Door& door) {
            if (bits.contains(door.openedBy) && graph_.board.contains(edge.low) &&
                graph_.board.contains(edge.high)) {
                for (const Cell position :
                     search.listInRange(edge.low, AttackRange{0, 1}, graph_.unit.size)) {
                    doorsByPosition[position].push_back({edge, door.fence, bits[door.openedBy]});
                }
            }
        });
        for (auto& [position, doors] : doorsByPosition) {
            if (const SwitchGraph::Node node = graph_.getNode(position);
                node != SwitchGraph::noNode && node != graph_.goalNode) {
                doors_ = std::move(doors);
                addStepsFrom(position);
            }
        }
    }

private:
    struct LocalDoor {
        Edge edge;
        EdgeFence fence;
        SwitchMask bit;
    };

    void addStepsFrom(Cell from) {
        from_ = from;
        costsByMask_.clear();
        SwitchMask all = 0;
        for (const LocalDoor& door : doors_) {
            all |= door.bit;
        }
        for (const auto& [to, cost] : getCosts(all)) {
            if (graph_.getNode(to) != SwitchGraph::noNode) {
                visitedMasks_.clear();
                addMinimalConditions(to, all);
            }
        }
    }

    const std::map<Cell, Cost>& getCosts(SwitchMask on) {
        const auto [entry, isNew] = costsByMask_.try_emplace(on);
        if (isNew) {
            pollCancellation();
            for (const LocalDoor& door : doors_) {
                scratch_.setFence(door.edge, (on & door.bit) != 0 ? EdgeFence() : door.fence);
            }
            entry->second = listStepCosts(scratch_, graph_.unit, from_);
        }
        return entry->second;
    }

    Cost getCost(Cell to, SwitchMask on) {
        const std::map<Cell, Cost>& costs = getCosts(on);
        return costs.contains(to) ? costs.at(to) : Cost::unlimited();
    }

    /// Adds a minimal subset of `available` that gives the step its minimum cost, and then the
    /// alternatives that lack one of its switches.
    void addMinimalConditions(Cell to, SwitchMask available) {
        const Cost cost = getCost(to, available);
        if (cost == getCost(to, 0) || !visitedMasks_.insert(available).second) {
            return;
        }
        SwitchMask required = available;
        for (SwitchMask bit = 1; bit != 0; bit <<= 1U) {
            if ((required & bit) != 0 && getCost(to, required & ~bit) == cost) {
                required &= ~bit;
            }
        }
        graph_.conditionalSteps.push_back(
            {graph_.getNode(from_), graph_.getNode(to), required, cost});
        for (SwitchMask bit = 1; bit != 0; bit <<= 1U) {
            if ((required & bit) != 0) {
                addMinimalConditions(to, available & ~bit);
            }
        }
    }

    SwitchGraph& graph_;
    Board scratch_;
    Cell from_ = Cell::Outside;
    std::vector<LocalDoor> doors_;
    std::map<SwitchMask, std::map<Cell, Cost>> costsByMask_;
    std::set<SwitchMask> visitedMasks_;
};

void findPositions(SwitchGraph& graph, Cell goal) {
    Board open = graph.board;
    for (const auto& [key, state] : graph.board.switches()) {
        open.setSwitch(key, {state.cell, true});
    }
    const auto addPosition = [&graph](Cell position) {
        graph.positions.push_back(position);
        graph.nodesPlusOne[position] = static_cast<SwitchGraph::Node>(graph.positions.size());
    };
    addPosition(graph.unit.cell);
    visitSteps(open, Mover::ignoringUnits(*graph.unit.movement), [&](const auto& steps) {
        CancellationPoller poller;
        for (std::size_t next = 0; next < graph.positions.size();) {
            poller.tick();
            if (const Cell position = graph.positions[next++]; position != goal) {
                steps.forEach(
                    position, [&](Cell to) { return graph.nodesPlusOne[to] == 0; },
                    [&](Cell to, Cost cost) {
                        if (cost <= graph.unit.move) {
                            addPosition(to);
                        }
                    });
            }
        }
    });
    graph.goalNode = graph.getNode(goal);
}

void findSwitches(SwitchGraph& graph) {
    std::set<std::pair<SwitchGraph::Node, SwitchKey>> triggers;
    for (const auto& [key, state] : graph.board.switches()) {
        if (!state.isOn && graph.board.contains(state.cell)) {
            graph.board.forEachOverlappingPosition(
                state.cell, 1, graph.unit.size, [&](Cell position) {
                    if (graph.getNode(position) != SwitchGraph::noNode) {
                        triggers.emplace(graph.getNode(position), key);
                    }
                });
        }
    }
    for (const auto& [node, key] : triggers) {
        const auto index = std::ranges::find(graph.switches, key) - graph.switches.begin();
        if (index == std::ssize(graph.switches)) {
            graph.switches.push_back(key);
        }
        graph.switchesByNode[node] |= SwitchMask{1} << index;
    }
}

} // namespace

SwitchGraph::SwitchGraph(const Board& initialBoard, const BoardUnit& walker, Cell goal)
    : board(initialBoard), unit(walker), nodesPlusOne(initialBoard.cellLimit()) {
    findPositions(*this, goal);
    findSwitches(*this);
    ConditionFinder(*this).run();
}

} // namespace hedgerow
