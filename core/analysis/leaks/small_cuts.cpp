#include "core/analysis/leaks/small_cuts.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/disjoint_sets.h"

#include <algorithm>
#include <bit>
#include <random>
#include <span>

namespace hedgerow {

namespace {

using Indices = std::vector<std::uint32_t>;
constexpr std::uint32_t noIndex = UINT32_MAX;

Indices makeIndices(std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), 0U);
    return indices;
}

std::uint32_t getOtherEnd(RegionGraph::GraphEdge opening, std::uint32_t node) {
    return opening[0] ^ opening[1] ^ node;
}

/// A depth-first forest, with a tree for each root that is not visited yet.
struct DepthFirstForest {
    Indices order;      ///< The nodes in preorder.
    Indices index;      ///< The preorder index of each node.
    Indices parentEdge; ///< By node, the opening from its parent.

    DepthFirstForest(const RegionGraph& graph, const Indices& roots)
        : index(roots.size(), noIndex), parentEdge(roots.size(), noIndex) {
        // The unvisited half-edges of each node, as linked lists.
        Indices adjacencyHeads(roots.size(), noIndex);
        Indices next(2 * graph.openings.size());
        for (std::uint32_t end = 0; end < next.size(); ++end) {
            next[end] = std::exchange(adjacencyHeads[graph.openings[end / 2][end % 2]], end);
        }
        const auto tryEnter = [this](std::uint32_t node, std::uint32_t opening) {
            if (index[node] != noIndex) {
                return false;
            }
            index[node] = static_cast<std::uint32_t>(order.size());
            parentEdge[node] = opening;
            order.push_back(node);
            return true;
        };
        CancellationPoller poller;
        for (const std::uint32_t root : roots) {
            if (!tryEnter(root, noIndex)) {
                continue;
            }
            for (std::uint32_t node = root; node != root || adjacencyHeads[root] != noIndex;) {
                poller.tick();
                const std::uint32_t end = adjacencyHeads[node];
                if (end == noIndex) {
                    node = getOtherEnd(graph.openings[parentEdge[node]], node);
                    continue;
                }
                adjacencyHeads[node] = next[end];
                const std::uint32_t neighbour = getOtherEnd(graph.openings[end / 2], node);
                node = tryEnter(neighbour, end / 2) ? neighbour : node;
            }
        }
    }

    /// Calls `visit(node, parent, opening)` for all but the roots, children before their parents.
    void forEachPostOrder(const RegionGraph& graph, auto visit) const {
        for (std::size_t i = order.size(); i-- > 0;) {
            if (const std::uint32_t opening = parentEdge[order[i]]; opening != noIndex) {
                visit(order[i], getOtherEnd(graph.openings[opening], order[i]), opening);
            }
        }
    }
};

/// Edges with equal signatures lie on the same cycles, so any two of them form a cut. An edge with
/// signature 0 is a bridge.
struct EdgeSignature {
    std::uint64_t signature;
    std::uint32_t opening;

    friend auto operator<=>(EdgeSignature, EdgeSignature) = default;
};

/// Cycle-space sampling: each non-tree edge gives its fundamental cycle a random value, and an
/// edge's signature is the XOR over its cycles. Returns the edges in cuts of size 1 or 2, sorted.
std::vector<EdgeSignature> findCutOpenings(const RegionGraph& graph) {
    pollCancellation();
    const DepthFirstForest forest(graph, makeIndices(graph.cellCounts.size()));
    std::mt19937_64 random; // With its default seed, so that results repeat.
    std::vector<std::uint64_t> leaving(graph.cellCounts.size());
    std::vector<EdgeSignature> all;
    all.reserve(graph.openings.size());
    for (std::uint32_t i = 0; i < graph.openings.size(); ++i) {
        if (const auto [a, b] = graph.openings[i];
            forest.parentEdge[a] != i && forest.parentEdge[b] != i) {
            all.push_back({random(), i});
            leaving[a] ^= all.back().signature;
            leaving[b] ^= all.back().signature;
        }
    }
    forest.forEachPostOrder(graph,
                            [&](std::uint32_t node, std::uint32_t parent, std::uint32_t opening) {
                                all.push_back({leaving[node], opening});
                                leaving[parent] ^= leaving[node];
                            });
    // Most signatures are unique in their top bits, and need no sorting.
    const int shift = 61 - static_cast<int>(std::bit_width(all.size()));
    std::vector<std::uint8_t> prefixCounts(std::size_t{1} << (64 - shift));
    for (const EdgeSignature each : all) {
        std::uint8_t& count = prefixCounts[each.signature >> shift];
        count = count == 0 ? 1 : 2;
    }
    std::erase_if(all, [&](EdgeSignature each) {
        return each.signature != 0 && prefixCounts[each.signature >> shift] == 1;
    });
    std::ranges::sort(all);
    std::vector<EdgeSignature> cutEdges;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::uint64_t own = all[i].signature;
        if (own == 0 || (i > 0 && all[i - 1].signature == own) ||
            (i + 1 < all.size() && all[i + 1].signature == own)) {
            cutEdges.push_back(all[i]);
        }
    }
    return cutEdges;
}

/// The graph's nodes after contracting selected edges. The outside keeps index 0.
struct Contraction {
    Indices componentOf;
    Indices cellCounts;

    Contraction(const RegionGraph& graph, auto shouldContract) {
        DisjointSets sets(graph.cellCounts.size());
        for (std::size_t i = 0; i < graph.openings.size(); ++i) {
            if (shouldContract(i)) {
                sets.join(graph.openings[i][0], graph.openings[i][1]);
            }
        }
        componentOf = std::move(sets).takeLabels();
        cellCounts.resize(std::ranges::max(componentOf) + 1);
        for (std::size_t node = 0; node < componentOf.size(); ++node) {
            cellCounts[componentOf[node]] += graph.cellCounts[node];
        }
    }
};

/// Contracts all edges but `cutEdges`, which keep their order.
ReducedGraph contractNonCutEdges(const RegionGraph& graph,
                                 const std::vector<EdgeSignature>& cutEdges) {
    std::vector<bool> cuts(graph.openings.size());
    for (const EdgeSignature each : cutEdges) {
        cuts[each.opening] = true;
    }
    Contraction components(graph, [&](std::size_t opening) { return !cuts[opening]; });
    ReducedGraph kept{{std::move(components.cellCounts)}, std::move(components.componentOf)};
    for (const EdgeSignature each : cutEdges) {
        const auto [a, b] = graph.openings[each.opening];
        kept.graph.openings.push_back({kept.componentOf[a], kept.componentOf[b]});
        kept.openings.push_back(each.opening);
    }
    return kept;
}

/// Selects cuts on the graph of 3-edge-connected components. A block is a 2-edge-connected
/// component.
class CutSelector {
public:
    explicit CutSelector(const RegionGraph& whole)
        : cutEdges_(findCutOpenings(whole)),
          components_(contractNonCutEdges(whole, cutEdges_).graph),
          blocks_(components_, [this](std::size_t opening) { return !isBridge(opening); }),
          forest_(components_, sortRootsBySize()), subtreeCellCounts_(components_.cellCounts),
          blockSubtreeCellCounts_(subtreeCellCounts_) {
        forest_.forEachPostOrder(
            components_, [&](std::uint32_t node, std::uint32_t parent, std::uint32_t opening) {
                subtreeCellCounts_[parent] += subtreeCellCounts_[node];
                blockSubtreeCellCounts_[parent] +=
                    isBridge(opening) ? 0 : blockSubtreeCellCounts_[node];
            });
    }

    [[nodiscard]] std::vector<SmallCut> selectCuts() const {
        std::vector<SmallCut> cuts;
        Indices equivalent;
        for (std::uint32_t i = 0; i < cutEdges_.size(); ++i) {
            equivalent.push_back(i);
            if (isBridge(i) || i + 1 == cutEdges_.size() ||
                cutEdges_[i + 1].signature != cutEdges_[i].signature) {
                if (const auto cut =
                        isBridge(i) ? makeBridgeCut(i) : findOutermostPair(equivalent)) {
                    cuts.push_back(*cut);
                }
                equivalent.clear();
            }
        }
        return cuts;
    }

private:
    [[nodiscard]] bool isBridge(std::size_t opening) const {
        return cutEdges_[opening].signature == 0;
    }
    static bool isRoom(std::uint32_t part, const Indices& cellCounts) {
        return part == 0 || cellCounts[part] >= minRoomCellCount;
    }

    [[nodiscard]] Indices sortRootsBySize() const {
        Indices roots = makeIndices(components_.cellCounts.size());
        std::ranges::stable_sort(std::span(roots).subspan(1), std::greater(), [&](std::uint32_t i) {
            return std::pair(blocks_.cellCounts[blocks_.componentOf[i]], components_.cellCounts[i]);
        });
        return roots;
    }

    /// The end of an opening that is farther from the root.
    [[nodiscard]] std::uint32_t getLowerEnd(std::uint32_t opening) const {
        const auto [a, b] = components_.openings[opening];
        return forest_.index[a] > forest_.index[b] ? a : b;
    }
    [[nodiscard]] std::uint32_t getUpperEnd(std::uint32_t opening) const {
        return getOtherEnd(components_.openings[opening], getLowerEnd(opening));
    }
    [[nodiscard]] SmallCut::DirectedEdge orientOutward(std::uint32_t opening,
                                                       std::uint32_t inside) const {
        return {cutEdges_[opening].opening, components_.openings[opening][0] == inside};
    }

    [[nodiscard]] std::optional<SmallCut> makeBridgeCut(std::uint32_t opening) const {
        if (!isRoom(blocks_.componentOf[getUpperEnd(opening)], blocks_.cellCounts)) {
            return std::nullopt;
        }
        return SmallCut{orientOutward(opening, getLowerEnd(opening)),
                        {},
                        subtreeCellCounts_[getLowerEnd(opening)]};
    }

    /// The edges in `equivalent` lie on one root path of the forest, except at most one back edge.
    [[nodiscard]] std::optional<SmallCut> findOutermostPair(const Indices& equivalent) const {
        const auto isBackEdge = [&](std::uint32_t each) {
            return forest_.parentEdge[getLowerEnd(each)] != each;
        };
        const auto [top, last] = std::ranges::minmax(equivalent, {}, [&](std::uint32_t each) {
            return std::pair(isBackEdge(each), forest_.index[getLowerEnd(each)]);
        });
        const auto between = [&](const Indices& counts) {
            return counts[getLowerEnd(top)] - (isBackEdge(last) ? 0 : counts[getLowerEnd(last)]);
        };
        const std::uint32_t inside = isBackEdge(last) ? getLowerEnd(last) : getUpperEnd(last);
        const bool opensOnRoom =
            isRoom(getUpperEnd(top), components_.cellCounts) ||
            isRoom(getOtherEnd(components_.openings[last], inside), components_.cellCounts);
        if (!opensOnRoom || between(blockSubtreeCellCounts_) < minRoomCellCount) {
            return std::nullopt;
        }
        return SmallCut{orientOutward(top, getLowerEnd(top)), orientOutward(last, inside),
                        between(subtreeCellCounts_)};
    }

    std::vector<EdgeSignature> cutEdges_;
    RegionGraph components_;
    Contraction blocks_;
    DepthFirstForest forest_;
    Indices subtreeCellCounts_; ///< The cell count of each component's subtree.
    Indices blockSubtreeCellCounts_;
};

} // namespace

ReducedGraph reduceGraph(const RegionGraph& graph) {
    return contractNonCutEdges(graph, findCutOpenings(graph));
}

std::vector<SmallCut> findSmallCuts(const RegionGraph& graph) {
    return CutSelector(graph).selectCuts();
}

} // namespace hedgerow
