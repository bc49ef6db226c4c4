#include "core/runtime/progression/progression.h"

#include "core/runtime/progression/switch_graph.h"

#include <string>

namespace hedgerow {

Progression findProgression(const Board& board, const BoardUnit& unit, Cell goal) {
    static_assert(maxProgressionSwitches <= std::numeric_limits<SwitchMask>::digits);
    if (board.switches().size() > maxProgressionSwitches) {
        throw ProgressionLimitExceeded("the board has " + std::to_string(board.switches().size()) +
                                       " switches, and the limit is " +
                                       std::to_string(maxProgressionSwitches));
    }
    const SwitchGraph graph(board, unit, goal);
    DeadEndAnalysis analysis = findDeadEnds(graph);
    Progression progression{.deadEnds = std::move(analysis.deadEnds)};
    for (std::size_t i = 0; i < graph.switches.size(); ++i) {
        if (((analysis.reachableSwitches >> i) & 1U) != 0) {
            progression.reachableSwitches.push_back(graph.switches[i]);
        }
    }
    std::ranges::sort(progression.reachableSwitches);
    if (analysis.isGoalReachable) {
        CheapestWalk walk = findCheapestWalk(graph);
        progression.cost = walk.cost;
        progression.switches = std::move(walk.switches);
    }
    return progression;
}

} // namespace hedgerow
