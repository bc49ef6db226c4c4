#include "core/runtime/disjoint_sets.h"
#include "core/runtime/progression/mask_sets.h"
#include "core/runtime/steps.h"

#include <deque>

namespace hedgerow {

namespace {

/// The graph after contracting every step that is unconditional in both directions, unless it
/// touches a switch or the goal. All positions of a region can be reached with the same masks.
struct RegionArcs {
    struct Arc {
        std::uint32_t from;
        std::uint32_t to;
        SwitchMask required;

        friend auto operator<=>(const Arc&, const Arc&) = default;
    };

    std::vector<std::uint32_t> regionByNode;
    std::vector<SwitchMask> switchesByRegion;
    std::vector<Arc> arcs;

    explicit RegionArcs(const SwitchGraph& graph) {
        DisjointSets regions(graph.positions.size());
        visitSteps(graph.board, Mover::ignoringUnits(*graph.unit.movement),
                   [&](const auto& steps) { addSteps(graph, steps, regions); });
        for (const SwitchGraph::ConditionalStep& step : graph.conditionalSteps) {
            arcs.push_back({step.from, step.to, step.required});
        }
        regionByNode = std::move(regions).takeLabels();
        switchesByRegion.resize(std::ranges::max(regionByNode) + 1);
        for (const auto& [node, switches] : graph.switchesByNode) {
            switchesByRegion[regionByNode[node]] = switches;
        }
        for (Arc& arc : arcs) {
            arc = {regionByNode[arc.from], regionByNode[arc.to], arc.required};
        }
        std::erase_if(arcs, [](const Arc& arc) { return arc.from == arc.to; });
        std::ranges::sort(arcs);
        arcs.erase(std::ranges::unique(arcs).begin(), arcs.end());
    }

private:
    template <Topology T>
    void addSteps(const SwitchGraph& graph, const Steps<T>& forward, DisjointSets& regions) {
        const Steps<T, SearchDirection::Backward> backward(
            graph.board, forward.getTopology(), Mover::ignoringUnits(*graph.unit.movement));
        std::vector<bool> isTrigger(graph.positions.size());
        for (const auto& [node, switches] : graph.switchesByNode) {
            isTrigger[node] = true;
        }
        std::vector<Cell> predecessors;
        CancellationPoller poller;
        for (SwitchGraph::Node from = 0; from < graph.positions.size(); ++from) {
            poller.tick();
            if (from == graph.goalNode) {
                continue;
            }
            const auto forEachAffordable = [&](const auto& steps, auto visit) {
                steps.forEach(
                    graph.positions[from], [](Cell) { return true; },
                    [&](Cell other, Cost cost) {
                        if (cost <= graph.unit.move) {
                            visit(other);
                        }
                    });
            };
            predecessors.clear();
            forEachAffordable(backward, [&](Cell other) { predecessors.push_back(other); });
            forEachAffordable(forward, [&](Cell position) {
                const SwitchGraph::Node to = graph.getNode(position);
                if (!isTrigger[from] && !isTrigger[to] && to != graph.goalNode &&
                    std::ranges::count(predecessors, position) > 0) {
                    regions.join(from, to);
                } else {
                    arcs.push_back({from, to, 0});
                }
            });
        }
    }
};

/// Computes a least fixed point: `sets[arc.*target]` includes `transfer(arc, sets[arc.*source])`
/// for every arc. Only `seed` starts with a non-empty set.
void propagate(MaskSets& algebra, std::vector<RegionArcs::Arc>& arcs,
               std::uint32_t RegionArcs::Arc::* source, std::uint32_t RegionArcs::Arc::* target,
               std::uint32_t seed, std::vector<MaskSets::Set>& sets, auto transfer) {
    std::ranges::stable_sort(arcs, {}, source);
    std::vector<bool> isQueued(sets.size());
    for (std::deque<std::uint32_t> queue{seed}; !queue.empty(); queue.pop_front()) {
        pollCancellation();
        const std::uint32_t region = queue.front();
        isQueued[region] = false;
        for (const RegionArcs::Arc& arc : std::ranges::equal_range(arcs, region, {}, source)) {
            const MaskSets::Set united =
                algebra.unite(sets[arc.*target], transfer(arc, sets[region]));
            if (std::exchange(sets[arc.*target], united) != united && !isQueued[arc.*target]) {
                isQueued[arc.*target] = true;
                queue.push_back(arc.*target);
            }
        }
    }
}

} // namespace

/// For each region, computes the masks with which it can be reached and those with which the goal
/// can be reached from it. It is a dead end if the first set is no subset of the second.
DeadEndAnalysis findDeadEnds(const SwitchGraph& graph) {
    using Arc = RegionArcs::Arc;
    using Set = MaskSets::Set;
    RegionArcs regions(graph);
    const std::vector<SwitchMask>& switches = regions.switchesByRegion;
    MaskSets algebra;

    std::vector<Set> reachable(switches.size(), Set::Empty);
    const std::uint32_t start = regions.regionByNode[SwitchGraph::startNode];
    reachable[start] = algebra.makeSingleton(switches[start], graph.switches.size());
    propagate(algebra, regions.arcs, &Arc::from, &Arc::to, start, reachable,
              [&](const Arc& arc, Set masks) {
                  return algebra.getImage(
                      algebra.intersect(masks, algebra.makeSupersets(arc.required)),
                      switches[arc.to]);
              });

    DeadEndAnalysis analysis;
    std::vector<Set> solvable(switches.size(), Set::Empty);
    if (graph.goalNode != SwitchGraph::noNode) {
        const std::uint32_t goal = regions.regionByNode[graph.goalNode];
        analysis.isGoalReachable = reachable[goal] != Set::Empty;
        solvable[goal] = Set::All;
        propagate(algebra, regions.arcs, &Arc::to, &Arc::from, goal, solvable,
                  [&](const Arc& arc, Set masks) {
                      return algebra.intersect(algebra.getPreimage(masks, switches[arc.to]),
                                               algebra.makeSupersets(arc.required));
                  });
    }

    std::vector<bool> isDeadEnd(switches.size());
    for (std::size_t region = 0; region < switches.size(); ++region) {
        isDeadEnd[region] = algebra.subtract(reachable[region], solvable[region]) != Set::Empty;
        analysis.reachableSwitches |= reachable[region] != Set::Empty ? switches[region] : 0;
    }
    for (std::size_t node = 0; node < graph.positions.size(); ++node) {
        if (isDeadEnd[regions.regionByNode[node]]) {
            analysis.deadEnds.push_back(graph.positions[node]);
        }
    }
    std::ranges::sort(analysis.deadEnds);
    return analysis;
}

} // namespace hedgerow
