#pragma once

#include "core/runtime/cell_runs.h"

namespace hedgerow {

// RunContacts enumerates the adjacent runs of a board for the enclosure search. Two cells are
// separated if an enclosing fence lies between them or exactly one is a barrier; otherwise they are
// joined.

enum class Contact : std::uint8_t { Joined, Separated };

/// On a grid, runs follow the rows, and 64 edges are classified at a time.
template <Topology T> class RunContacts {
public:
    RunContacts(const Board& board, const T& grid) : board_(board), grid_(grid) {}

    [[nodiscard]] CellRuns findRuns() const {
        std::vector<std::uint64_t> starts((grid_.cellLimit() / 64) + 2);
        std::uint64_t carry = 1;
        for (std::size_t word = 0; word + 1 < starts.size(); ++word) {
            const std::uint64_t ends = getSeparatedMask(word, GridDirection::East);
            starts[word] = (ends << 1U) | std::exchange(carry, ends >> 63U);
        }
        return CellRuns(std::move(starts));
    }

    /// Calls `visit(run, run)` at least once for each pair of runs in this kind of contact.
    template <Contact Kind, class Visitor> void forEach(const CellRuns& runs, Visitor visit) const {
        if constexpr (Kind == Contact::Separated) {
            for (std::uint32_t run = 1; run < runs.count(); ++run) {
                visit(run - 1, run);
            }
        }
        const std::vector<std::uint64_t>& starts = runs.starts();
        for (std::size_t directionIndex = 1; directionIndex < T::directionCount; ++directionIndex) {
            const auto direction = static_cast<GridDirection>(directionIndex);
            const auto offset = static_cast<std::size_t>(grid_.getOffset(direction));
            const std::size_t end = grid_.cellLimit() - offset;
            std::uint64_t carry = 0;
            for (std::size_t word = 0; word * 64 < end; ++word) {
                const std::uint64_t separated = getSeparatedMask(word, direction);
                const std::uint64_t edges = (Kind == Contact::Separated ? separated : ~separated) &
                                            getSideMask(word, direction, end);
                const std::size_t neighbourIndex = (word * 64) + offset;
                const std::uint64_t neighbourStarts =
                    (starts[neighbourIndex / 64] >> (neighbourIndex % 64)) |
                    ((starts[(neighbourIndex / 64) + 1] << 1U) << (63 - neighbourIndex % 64));
                // An edge is redundant if the previous edge joins the same two runs.
                const std::uint64_t repeats = ((edges << 1U) | std::exchange(carry, edges >> 63U)) &
                                              ~starts[word] & ~neighbourStarts;
                CellRuns::forEachSetBit(word, edges & ~repeats, [&](std::size_t cell) {
                    visit(runs.getRunIndex(cell), runs.getRunIndex(cell + offset));
                });
            }
        }
    }

private:
    [[nodiscard]] std::uint64_t getSeparatedMask(std::size_t word, GridDirection direction) const {
        const std::uint64_t barrier = board_.barriers().word(word);
        const auto offset = static_cast<std::size_t>(grid_.getOffset(direction));
        return (barrier ^ board_.barriers().wordFrom((word * 64) + offset)) |
               (board_.enclosingEdges(direction).word(word) & ~barrier);
    }

    /// Returns the mask of the cells before `end` that have a side in `direction`.
    [[nodiscard]] std::uint64_t getSideMask(std::size_t word, GridDirection direction,
                                            std::size_t end) const {
        const std::size_t count = std::min<std::size_t>(end - (word * 64), 64);
        std::uint64_t bits = ~std::uint64_t{0} >> (64 - count);
        if constexpr (std::is_same_v<T, HexTopology>) {
            Coord at = grid_.shape.coordOf(static_cast<Cell>(word * 64));
            for (std::size_t bit = 0; bit < count && direction != GridDirection::South; ++bit) {
                bits ^= std::uint64_t{!grid_.hasDiagonalSide(at, direction)} << bit;
                at = at.x == grid_.shape.width ? Coord{-1, at.y + 1} : Coord{at.x + 1, at.y};
            }
        }
        return bits;
    }

    const Board& board_;
    const T& grid_;
};

/// On a Voronoi board each cell is a run. Indices that are not cells are joined to the outside.
template <> class RunContacts<VoronoiTopology> {
public:
    RunContacts(const Board& board, const VoronoiTopology& cells) : board_(board), cells_(cells) {}

    [[nodiscard]] CellRuns findRuns() const {
        std::vector<std::uint64_t> starts(cells_.cellLimit() / 64, ~std::uint64_t{0});
        starts.push_back((std::uint64_t{1} << (cells_.cellLimit() % 64)) - 1);
        return CellRuns(std::move(starts));
    }

    template <Contact Kind, class Visitor> void forEach(const CellRuns& runs, Visitor visit) const {
        for (std::uint32_t run = 1; run < runs.count(); ++run) {
            const Cell cell{run};
            if (Kind == Contact::Joined && !board_.contains(cell)) {
                visit(0, run);
            }
            cells_.forEachSide(cell, [&](Side side) {
                if (side.neighbour < cell && getContact(cell, side) == Kind) {
                    visit(static_cast<std::uint32_t>(side.neighbour), run);
                }
            });
        }
    }

private:
    [[nodiscard]] Contact getContact(Cell cell, Side side) const {
        const bool barrier = board_.barriers().test(cell);
        const EdgeFence fence = board_.fence(side.slot);
        const bool fenced = (fence && board_.ruleOf(fence).encloses) ||
                            (side.neighbour == Cell::Outside && board_.rules().borderEncloses);
        const bool separated =
            barrier != board_.barriers().test(side.neighbour) || (fenced && !barrier);
        return separated ? Contact::Separated : Contact::Joined;
    }

    const Board& board_;
    const VoronoiTopology& cells_;
};

} // namespace hedgerow
