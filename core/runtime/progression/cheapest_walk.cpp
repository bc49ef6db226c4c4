#include "core/runtime/progression/key_graph.h"
#include "core/runtime/progression/progression.h"

#include <bit>
#include <numeric>
#include <queue>
#include <unordered_map>

namespace hedgerow {

namespace {

constexpr SwitchMask allSwitches = ~SwitchMask{0};

/// A lower bound on the remaining cost of a walk. A landmark is a set of switches of which every
/// walk to the goal turns on at least one. A walk visits all landmarks that its mask lacks, so it
/// costs at least their minimum spanning tree, with all doors open.
class LandmarkBound {
public:
    explicit LandmarkBound(KeyGraph& graph) {
        findLandmarks(graph);
        std::vector<KeyGraph::Key> sources = graph.getTriggers();
        sources.insert(sources.end(), {KeyGraph::startKey, graph.getGoal()});
        rows_.resize(std::ranges::max(sources) + 1);
        for (const KeyGraph::Key source : sources) {
            const std::vector<KeyGraph::Label>& labels = graph.search(source, allSwitches, 0);
            Row& row = rows_[source] = {labels[graph.getGoal()].cost,
                                        Costs(landmarks_.size(), KeyGraph::unreached)};
            forEachTrigger(graph, [&](KeyGraph::Key trigger, std::size_t landmark) {
                row.toLandmark[landmark] = std::min(row.toLandmark[landmark], labels[trigger].cost);
            });
        }
        landmarkRows_.assign(landmarks_.size(),
                             {KeyGraph::unreached, Costs(landmarks_.size(), KeyGraph::unreached)});
        forEachTrigger(graph, [&](KeyGraph::Key trigger, std::size_t landmark) {
            landmarkRows_[landmark].toGoal =
                std::min(landmarkRows_[landmark].toGoal, rows_[trigger].toGoal);
            for (std::size_t other = 0; other < landmarks_.size(); ++other) {
                std::int64_t& cost = landmarkRows_[landmark].toLandmark[other];
                cost = std::min(cost, rows_[trigger].toLandmark[other]);
                landmarkRows_[other].toLandmark[landmark] = cost;
            }
        });
    }

    /// Returns the switches of all landmarks.
    [[nodiscard]] SwitchMask getLandmarkSwitches() const {
        return std::reduce(landmarks_.begin(), landmarks_.end(), SwitchMask{0}, std::bit_or());
    }

    /// `key` is the start, the goal or a trigger. Returns at least `unreached` for a dead end.
    std::int64_t getBound(KeyGraph::Key key, SwitchMask on) {
        const Row& row = rows_[key];
        std::uint32_t remaining = 0;
        std::int64_t toNearest = KeyGraph::unreached;
        std::int64_t bound = row.toGoal;
        for (std::size_t i = 0; i < landmarks_.size(); ++i) {
            if ((landmarks_[i] & on) == 0) {
                remaining |= 1U << i;
                toNearest = std::min(toNearest, row.toLandmark[i]);
                bound = std::max(bound, row.toLandmark[i] + landmarkRows_[i].toGoal);
            }
        }
        if (remaining == 0 || bound >= KeyGraph::unreached) {
            return bound;
        }
        const auto [entry, isNew] = treeCosts_.try_emplace(remaining);
        if (isNew) {
            entry->second = computeTreeCost(remaining);
        }
        return std::max(bound, toNearest + entry->second);
    }

private:
    using Costs = std::vector<std::int64_t>;
    struct Row {
        std::int64_t toGoal = 0;
        Costs toLandmark;
    };

    void forEachTrigger(const KeyGraph& graph, auto visit) const {
        for (const KeyGraph::Key trigger : graph.getTriggers()) {
            for (std::size_t i = 0; i < landmarks_.size(); ++i) {
                if ((graph.getSwitchesAt(trigger) & landmarks_[i]) != 0) {
                    visit(trigger, i);
                }
            }
        }
    }

    /// Finds disjoint minimal landmarks greedily, the single switches first.
    void findLandmarks(KeyGraph& graph) {
        const auto isLandmark = [&graph](SwitchMask switches) {
            return graph.search(KeyGraph::startKey, ~switches, 0)[graph.getGoal()].cost ==
                   KeyGraph::unreached;
        };
        for (SwitchMask bit = 1; bit != 0; bit <<= 1U) {
            if (isLandmark(bit)) {
                landmarks_.push_back(bit);
            }
        }
        while (isLandmark(~getLandmarkSwitches())) {
            SwitchMask landmark = ~getLandmarkSwitches();
            for (SwitchMask bit = 1; bit != 0; bit <<= 1U) {
                landmark = isLandmark(landmark & ~bit) ? landmark & ~bit : landmark;
            }
            landmarks_.push_back(landmark);
        }
    }

    /// Returns the cost of Prim's tree over the landmarks in `remaining`, plus its cheapest edge
    /// to the goal.
    [[nodiscard]] std::int64_t computeTreeCost(std::uint32_t remaining) const {
        std::array<std::int64_t, maxProgressionSwitches> toTree{};
        toTree.fill(KeyGraph::unreached);
        std::int64_t total = 0;
        std::int64_t toGoal = KeyGraph::unreached;
        auto next = static_cast<std::size_t>(std::countr_zero(remaining));
        for (toTree[next] = 0; remaining != 0;) {
            const Row& row = landmarkRows_[next];
            total = std::min(total + toTree[next], KeyGraph::unreached);
            toGoal = std::min(toGoal, row.toGoal);
            remaining ^= 1U << next;
            std::int64_t minCost = INT64_MAX;
            for (std::uint32_t bits = remaining; bits != 0; bits &= bits - 1) {
                const auto i = static_cast<std::size_t>(std::countr_zero(bits));
                toTree[i] = std::min(toTree[i], row.toLandmark[i]);
                if (toTree[i] < minCost) {
                    minCost = toTree[i];
                    next = i;
                }
            }
        }
        return total + toGoal;
    }

    std::vector<SwitchMask> landmarks_;
    std::vector<Row> rows_;         ///< By key.
    std::vector<Row> landmarkRows_; ///< By landmark; `toLandmark` is the cheaper direction.
    std::unordered_map<std::uint32_t, std::int64_t> treeCosts_;
};

/// A* over pairs of a key and a mask, for a relaxation in which only the `tracked` switches must be
/// turned on; the doors of the others are open. A successor turns on one more tracked switch.
class RelaxedWalkSearch {
public:
    struct Step {
        KeyGraph::Key key;
        SwitchMask required;
    };

    RelaxedWalkSearch(KeyGraph& graph, LandmarkBound& bound, SwitchMask tracked)
        : graph_(graph), bound_(bound), tracked_(tracked) {}

    /// Returns the cost, and the steps from the start to the goal.
    std::pair<Cost, std::vector<Step>> run() && {
        const State start{KeyGraph::startKey, graph_.getSwitchesAt(KeyGraph::startKey) & tracked_};
        relax(start, 0, start);
        while (true) {
            const auto [estimate, negatedCost, state] = queue_.top();
            queue_.pop();
            const std::int64_t cost = -negatedCost;
            if (state.key == graph_.getGoal()) {
                return {Cost{cost}, traceSteps(start, state)};
            }
            if (cost > labels_.at(state).cost || isDominated(state, cost)) {
                continue;
            }
            const std::vector<KeyGraph::Label>& routes = searchFrom(state);
            const auto relaxKey = [&](KeyGraph::Key key) {
                if (routes[key].cost != KeyGraph::unreached) {
                    relax({key, state.on | (graph_.getSwitchesAt(key) & tracked_)},
                          cost + routes[key].cost, state);
                }
            };
            relaxKey(graph_.getGoal());
            for (const KeyGraph::Key trigger : graph_.getTriggers()) {
                if ((graph_.getSwitchesAt(trigger) & tracked_ & ~state.on) != 0) {
                    relaxKey(trigger);
                }
            }
        }
    }

private:
    struct State {
        KeyGraph::Key key;
        SwitchMask on;

        friend auto operator<=>(State, State) = default;
    };
    struct StateHash {
        std::size_t operator()(State state) const noexcept {
            return std::hash<std::uint64_t>()((std::uint64_t{state.key} << 32U) | state.on);
        }
    };
    struct StateLabel {
        std::int64_t cost;
        State previous;
    };
    /// The estimated total, and the negated cost so far, so that ties favour the deeper state.
    using QueueEntry = std::tuple<std::int64_t, std::int64_t, State>;

    const std::vector<KeyGraph::Label>& searchFrom(State state) {
        return graph_.search(state.key, state.on | ~tracked_, tracked_ & ~state.on);
    }

    void relax(State state, std::int64_t cost, State previous) {
        constexpr std::size_t maxStateCount = 8'000'000;
        const std::int64_t bound = bound_.getBound(state.key, state.on);
        if (bound >= KeyGraph::unreached) {
            return;
        }
        const auto [entry, isNew] = labels_.try_emplace(state);
        if (isNew || cost < entry->second.cost) {
            entry->second = {cost, previous};
            queue_.emplace(cost + bound, -cost, state);
        }
        if (labels_.size() > maxStateCount) {
            throw ProgressionLimitExceeded(
                "the search for the cheapest walk exceeds its memory budget");
        }
    }

    /// Whether the same key was reached with one more switch on, for no more than `cost`.
    [[nodiscard]] bool isDominated(State state, std::int64_t cost) const {
        for (SwitchMask bits = tracked_ & ~state.on; bits != 0; bits &= bits - 1) {
            const auto found = labels_.find({state.key, state.on | (bits & ~(bits - 1))});
            if (found != labels_.end() && found->second.cost <= cost) {
                return true;
            }
        }
        return false;
    }

    std::vector<Step> traceSteps(State start, State state) {
        std::vector<Step> steps;
        for (; state != start; state = labels_.at(state).previous) {
            const State previous = labels_.at(state).previous;
            const std::vector<KeyGraph::Label>& routes = searchFrom(previous);
            for (KeyGraph::Key key = state.key; key != previous.key; key = routes[key].previous) {
                steps.push_back({key, routes[key].required});
            }
        }
        steps.push_back({start.key, 0});
        std::ranges::reverse(steps);
        return steps;
    }

    KeyGraph& graph_;
    LandmarkBound& bound_;
    SwitchMask tracked_;
    std::unordered_map<State, StateLabel, StateHash> labels_;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue_;
};

} // namespace

/// Decremental state-space relaxation: a switch is tracked only once a cheapest relaxed walk has
/// passed its door without it. So switches that do not matter add no states.
CheapestWalk findCheapestWalk(const SwitchGraph& graph) {
    KeyGraph keys(graph);
    LandmarkBound bound(keys);
    for (SwitchMask tracked = bound.getLandmarkSwitches();;) {
        const auto [cost, steps] = RelaxedWalkSearch(keys, bound, tracked).run();
        CheapestWalk walk{cost};
        SwitchMask on = 0;
        SwitchMask missing = 0;
        for (const RelaxedWalkSearch::Step step : steps) {
            missing |= step.required & ~on;
            for (SwitchMask bits = keys.getSwitchesAt(step.key) & ~on; bits != 0;
                 bits &= bits - 1) {
                walk.switches.push_back(
                    graph.switches[static_cast<std::size_t>(std::countr_zero(bits))]);
            }
            on |= keys.getSwitchesAt(step.key);
        }
        if (missing == 0) {
            return walk;
        }
        tracked |= missing;
    }
}

} // namespace hedgerow
