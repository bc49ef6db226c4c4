#pragma once

#include "core/runtime/cancellation.h"
#include "core/runtime/progression/switch_graph.h"

#include <unordered_map>

namespace hedgerow {

/// Sets of switch masks, as reduced ordered binary decision diagrams with one variable for each
/// bit. Equal sets have equal handles. Operations throw ProgressionLimitExceeded.
class MaskSets {
public:
    enum class Set : std::uint32_t { Empty, All };

    /// Returns the set whose only element is `mask`, over the lowest `bitCount` bits.
    [[nodiscard]] Set makeSingleton(SwitchMask mask, std::size_t bitCount);
    /// Returns the set of the masks that include all of `bits`.
    [[nodiscard]] Set makeSupersets(SwitchMask bits);

    [[nodiscard]] Set unite(Set a, Set b) { return apply(Operation::Union, a, b); }
    [[nodiscard]] Set intersect(Set a, Set b) { return apply(Operation::Intersection, a, b); }
    [[nodiscard]] Set subtract(Set a, Set b) { return apply(Operation::Difference, a, b); }
    /// Returns `mask | bits` for each mask in `set`.
    [[nodiscard]] Set getImage(Set set, SwitchMask bits);
    /// Returns each mask for which `mask | bits` is in `set`.
    [[nodiscard]] Set getPreimage(Set set, SwitchMask bits);

private:
    enum class Operation : std::uint32_t { Union, Intersection, Difference, Exists, Restrict };
    static constexpr std::uint32_t terminalVariable = 32;

    struct Node {
        std::uint32_t variable = terminalVariable;
        Set low = Set::Empty;  ///< For the variable being 0.
        Set high = Set::Empty; ///< For the variable being 1.
    };
    using Key = std::array<std::uint32_t, 3>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return static_cast<std::size_t>(
                (((std::uint64_t{key[1]} << 32U) | key[2]) * 0x9E3779B97F4A7C15U >> 16U) + key[0]);
        }
    };

    Set makeNode(std::uint32_t variable, Set low, Set high);
    Set apply(Operation operation, Set a, Set b);
    /// Removes the variables in `bits`, by existential quantification or by setting them to 1.
    Set eliminate(Operation operation, Set set, SwitchMask bits);
    Set memoise(const Key& key, auto compute);

    std::vector<Node> nodes_{Node(), Node()};
    std::unordered_map<Key, Set, KeyHash> uniqueNodes_;
    std::unordered_map<Key, Set, KeyHash> cache_;
    CancellationPoller poller_;
};

} // namespace hedgerow
