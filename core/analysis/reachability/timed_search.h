#pragma once

#include "core/analysis/reachability/movement_group.h"

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace hedgerow {

/// The turn from which each switch counts as on. A switch with no entry keeps its state.
using SwitchTurns = std::map<SwitchKey, std::int64_t>;

enum class SearchAction : std::uint8_t { Continue, SkipCell, Stop };

/// The general case of MultiTurnSearch, in which the duration of a step depends on when it starts:
/// a unit may wait for a door to open, and a zone of control may end its turn.
class TimedSearch {
public:
    TimedSearch(const Board& board, SwitchTurns switchTurns);

    /// Calls `visit(reach)` for each position up to `limit`, in the order of their times. `visit`
    /// may lower `limit`.
    void run(const MovementGroup& group, TimeMetric timeMetric, const Cost& limit,
             const std::function<SearchAction(const Reach&)>& visit);

    /// Returns the fastest route to cover `goal` for a unit that also turns on each switch that it
    /// enters, or an empty route. Returns nothing if that needs more than `maxWalkStates` states.
    [[nodiscard]] std::optional<Route> findWalk(const MovementGroup& group, Cell goal);

    /// Returns the first visit of such a unit to each position up to `limit`, in the order of their
    /// times, or nothing as above.
    [[nodiscard]] std::optional<std::vector<Reach>>
    listFirstVisits(const MovementGroup& group, TimeMetric timeMetric, Cost limit);

    static constexpr std::size_t maxWalkStates = 1'000'000;

private:
    using SwitchSet = std::set<SwitchKey>;

    struct WalkState {
        Reach reach;
        const SwitchSet* switches = nullptr; ///< Valid within exploreWalks().
        std::optional<std::size_t> predecessor;
    };

    /// Fills `states`, and calls `visit(index)` for them in the order of their times. Returns false
    /// if it needs more than `maxWalkStates`.
    bool exploreWalks(const MovementGroup& group, TimeMetric timeMetric,
                      std::vector<WalkState>& states,
                      const std::function<Visit(std::size_t)>& visit);
    /// Returns the steps from `from`, each with the time at which it ends. Valid until the next
    /// call.
    std::span<const Reach> listSteps(const MovementGroup& group, TimeMetric timeMetric,
                                     const Reach& from, const SwitchSet& ownSwitches);
    /// Appends the steps on `scratch_` that start at `startTime`.
    void addSteps(const MovementGroup& group, TimeMetric timeMetric, Cell from, Cost startTime);

    const Board& board_;
    SwitchTurns switchTurns_;
    Board scratch_; ///< Equal to `board_`, except within listSteps().
    /// The closed doors that can affect a step from each position.
    std::unordered_map<Cell, std::vector<std::pair<Edge, Door>>> doorsByPosition_;
    std::vector<Reach> steps_;
};

} // namespace hedgerow
