#pragma once

#include "core/runtime/board.h"
#include "core/runtime/scratch_array.h"

#include <map>

namespace hedgerow {

/// A set of switches, with one bit for each element of SwitchGraph::switches.
using SwitchMask = std::uint32_t;

/// The movement graph of one unit, with the doors as conditions on its steps.
struct SwitchGraph {
    using Node = std::uint32_t;
    static constexpr Node startNode = 0;
    static constexpr Node noNode = UINT32_MAX;

    /// A step that is legal, or has this cost, only when all of `required` are on.
    struct ConditionalStep {
        Node from;
        Node to;
        SwitchMask required;
        Cost cost;
    };

    SwitchGraph(const Board& initialBoard, const BoardUnit& walker, Cell goal);

    /// Returns noNode for a position that no walk reaches, even with all doors open.
    [[nodiscard]] Node getNode(Cell position) const { return nodesPlusOne[position] - 1; }
    /// Returns the switches that entering `node` turns on.
    [[nodiscard]] SwitchMask getSwitchesAt(Node node) const {
        const auto found = switchesByNode.find(node);
        return found == switchesByNode.end() ? 0 : found->second;
    }

    const Board& board; ///< Its steps are the unconditional ones.
    const BoardUnit& unit;
    std::vector<Cell> positions; ///< By node, in breadth-first order from the start.
    ScratchArray<Node> nodesPlusOne;
    Node goalNode = noNode;
    /// The switches that are off and may be reachable, in the order of their nodes.
    std::vector<SwitchKey> switches;
    std::map<Node, SwitchMask> switchesByNode;
    std::vector<ConditionalStep> conditionalSteps;
};

struct DeadEndAnalysis {
    bool isGoalReachable = false;
    std::vector<Cell> deadEnds;
    SwitchMask reachableSwitches = 0;
};

[[nodiscard]] DeadEndAnalysis findDeadEnds(const SwitchGraph& graph);

struct CheapestWalk {
    Cost cost;
    std::vector<SwitchKey> switches; ///< In the order in which the walk turns them on.
};

/// The goal must be reachable.
[[nodiscard]] CheapestWalk findCheapestWalk(const SwitchGraph& graph);

} // namespace hedgerow
