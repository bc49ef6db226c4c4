#include "core/runtime/progression/mask_sets.h"

#include "core/runtime/progression/progression.h"

#include <bit>

namespace hedgerow {

namespace {

constexpr std::size_t maxDiagramNodeCount = 6'000'000;

template <class Enum> std::uint32_t toWord(Enum value) {
    return static_cast<std::uint32_t>(value);
}

} // namespace

MaskSets::Set MaskSets::makeNode(std::uint32_t variable, Set low, Set high) {
    if (low == high) {
        return low;
    }
    const auto [entry, isNew] = uniqueNodes_.try_emplace({variable, toWord(low), toWord(high)},
                                                         static_cast<Set>(nodes_.size()));
    if (isNew) {
        if (nodes_.size() >= maxDiagramNodeCount) {
            throw ProgressionLimitExceeded("the dead-end analysis exceeds its memory budget");
        }
        nodes_.push_back({variable, low, high});
    }
    return entry->second;
}

MaskSets::Set MaskSets::memoise(const Key& key, auto compute) {
    if (const auto found = cache_.find(key); found != cache_.end()) {
        return found->second;
    }
    poller_.tick();
    const Set result = compute();
    if (cache_.size() >= maxDiagramNodeCount) {
        cache_.clear();
    }
    return cache_[key] = result;
}

MaskSets::Set MaskSets::makeSingleton(SwitchMask mask, std::size_t bitCount) {
    Set set = Set::All;
    for (auto variable = static_cast<std::uint32_t>(bitCount); variable-- > 0;) {
        const bool isOn = ((mask >> variable) & 1U) != 0;
        set = makeNode(variable, isOn ? Set::Empty : set, isOn ? set : Set::Empty);
    }
    return set;
}

MaskSets::Set MaskSets::makeSupersets(SwitchMask bits) {
    Set set = Set::All;
    while (bits != 0) {
        const auto variable = static_cast<std::uint32_t>(std::bit_width(bits)) - 1;
        set = makeNode(variable, Set::Empty, set);
        bits ^= SwitchMask{1} << variable;
    }
    return set;
}

MaskSets::Set MaskSets::apply(Operation operation, Set a, Set b) {
    if (operation == Operation::Difference) {
        if (a == Set::Empty || b == Set::Empty || b == Set::All || a == b) {
            return b == Set::Empty ? a : Set::Empty;
        }
    } else {
        if (b < a) {
            std::swap(a, b);
        }
        if (a <= Set::All || a == b) {
            const Set identity = operation == Operation::Union ? Set::Empty : Set::All;
            return a == identity ? b : a;
        }
    }
    return memoise({toWord(operation), toWord(a), toWord(b)}, [&] {
        const std::uint32_t variable =
            std::min(nodes_[indexOf(a)].variable, nodes_[indexOf(b)].variable);
        const auto split = [&](Set set) {
            return nodes_[indexOf(set)].variable == variable ? nodes_[indexOf(set)]
                                                             : Node{variable, set, set};
        };
        const Node left = split(a);
        const Node right = split(b);
        const Set low = apply(operation, left.low, right.low);
        return makeNode(variable, low, apply(operation, left.high, right.high));
    });
}

MaskSets::Set MaskSets::eliminate(Operation operation, Set set, SwitchMask bits) {
    const Node node = nodes_[indexOf(set)];
    if (node.variable == terminalVariable || (bits >> node.variable) == 0) {
        return set;
    }
    return memoise({toWord(operation), toWord(set), bits}, [&] {
        const Set high = eliminate(operation, node.high, bits);
        const bool isEliminated = ((bits >> node.variable) & 1U) != 0;
        if (isEliminated && operation == Operation::Restrict) {
            return high;
        }
        const Set low = eliminate(operation, node.low, bits);
        return isEliminated ? unite(low, high) : makeNode(node.variable, low, high);
    });
}

MaskSets::Set MaskSets::getImage(Set set, SwitchMask bits) {
    return intersect(eliminate(Operation::Exists, set, bits), makeSupersets(bits));
}

MaskSets::Set MaskSets::getPreimage(Set set, SwitchMask bits) {
    return eliminate(Operation::Restrict, set, bits);
}

} // namespace hedgerow
