#pragma once

#include "core/runtime/types.h"

#include <vector>

namespace hedgerow {

/// Sets of equidistant units, with constant-time union and lazy enumeration.
class TieSets {
public:
    enum class Set : std::uint32_t {};

    Set single(UnitKey unit) { return add({.unit = unit}); }

    Set merge(Set a, Set b) {
        // These cases avoid allocating a node for each cell of a wide band of ties.
        const Node& first = nodes_[indexOf(a)];
        const Node& second = nodes_[indexOf(b)];
        if (a == b || first.hasChild(b) ||
            (first.hasChild(second.left) && first.hasChild(second.right))) {
            return a;
        }
        return second.hasChild(a) ? b : add({.left = a, .right = b});
    }

    void list(Set set, std::vector<UnitKey>& units) {
        units.clear();
        ++generation_;
        stack_.assign(1, set);
        while (!stack_.empty()) {
            Node& node = nodes_[indexOf(stack_.back())];
            stack_.pop_back();
            if (node.generation == generation_) {
                continue;
            }
            node.generation = generation_;
            if (node.unit != UnitKey::None) {
                units.push_back(node.unit);
            } else {
                stack_.insert(stack_.end(), {node.left, node.right});
            }
        }
    }

private:
    /// One unit, or the union of two sets. Set 0 is not used.
    struct Node {
        UnitKey unit = UnitKey::None;
        Set left{};
        Set right{};
        std::uint32_t generation = 0;

        [[nodiscard]] bool hasChild(Set set) const {
            return set != Set{} && (left == set || right == set);
        }
    };

    Set add(Node node) {
        nodes_.push_back(node);
        return static_cast<Set>(nodes_.size() - 1);
    }

    std::vector<Node> nodes_{Node()};
    std::vector<Set> stack_;
    std::uint32_t generation_ = 0;
};

} // namespace hedgerow
