#pragma once

#include "core/analysis/leaks/small_cuts.h"
#include "core/model/compile/compiled_level.h"
#include "core/operations/fences.h"

namespace hedgerow {

/// The region graph of a range of cells, with only the openings that may be gaps in a pen.
struct BandGraph {
    /// Takes the cells from `first`, a multiple of 64, up to `end`, and their edges to the next
    /// `overlap` cells.
    BandGraph(const CompiledLevel& compiled, std::size_t first, std::size_t end,
              std::size_t overlap);

    RegionGraph graph;
    std::vector<DirectedEdge> openings; ///< Those of the graph.
    std::vector<std::uint32_t> head;    ///< The nodes of the first `overlap` cells.
    std::vector<std::uint32_t> tail;    ///< The nodes of the cells from `end` on.
};

[[nodiscard]] inline bool hasEnclosingFence(const Board& board, Side side) {
    const EdgeFence fence = board.fence(side.slot);
    return fence && board.ruleOf(fence).encloses;
}

} // namespace hedgerow
