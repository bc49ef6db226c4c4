#pragma once

#include "core/runtime/progression/switch_graph.h"

namespace hedgerow {

/// A SwitchGraph reduced to its start, goal and switch nodes and the ends of its conditional steps.
/// Unconditional edges are cheapest routes that pass no other key node. Reuse it for many searches.
class KeyGraph {
public:
    using Key = std::uint32_t;
    static constexpr Key startKey = 0;
    static constexpr std::int64_t unreached = Cost::unlimited().thousandths;

    /// The last edge of a cheapest route.
    struct Label {
        std::int64_t cost = unreached;
        Key previous = 0;
        SwitchMask required = 0;
    };

    /// The goal of `graph` must be one of its nodes.
    explicit KeyGraph(const SwitchGraph& graph);

    [[nodiscard]] Key getGoal() const { return goal_; }
    [[nodiscard]] SwitchMask getSwitchesAt(Key key) const { return switches_[key]; }
    /// Returns the keys that have a switch.
    [[nodiscard]] const std::vector<Key>& getTriggers() const { return triggers_; }

    /// Runs Dijkstra's search from `start` through the doors of `open`. Routes end at the first key
    /// with a switch in `stopAt`. The result is indexed by key, and valid until the next search.
    const std::vector<Label>& search(Key start, SwitchMask open, SwitchMask stopAt);

private:
    struct KeyEdge {
        Key to;
        SwitchMask required;
        std::int64_t cost;
    };

    Key goal_ = 0;
    std::vector<SwitchMask> switches_;
    std::vector<Key> triggers_;
    std::vector<std::vector<KeyEdge>> edges_;
    std::vector<Label> labels_;
    std::vector<std::pair<std::int64_t, Key>> heap_;
};

} // namespace hedgerow
