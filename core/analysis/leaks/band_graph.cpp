#include "core/analysis/leaks/band_graph.h"

#include "core/runtime/cell_runs.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {

namespace {

/// Builds the graph of the cells from `first` up to `limit`, which it indexes from 0.
template <Topology T> class BandBuilder {
public:
    BandBuilder(const CompiledLevel& compiled, const T& topology, std::size_t first,
                std::size_t limit)
        : board_(compiled.board()), topology_(topology), first_(first), size_(limit - first),
          nearWall_((size_ / 64) + 1, IsGrid<T> ? 0 : ~std::uint64_t{0}) {
        if constexpr (IsGrid<T>) {
            markWalls(compiled.level());
        }
    }

    /// The band has the first `count` cells of the window.
    void build(BandGraph& band, std::size_t count, std::size_t overlap) const {
        const CellRuns runs = findRuns(count);
        // Area 0 is the outside.
        const auto getArea = [&](Cell cell) {
            return board_.contains(cell) ? runs.getRunIndex(getIndex(cell)) + 1 : 0;
        };
        DisjointSets areas(runs.count() + 1);
        std::vector<std::uint32_t> lengths(runs.count() + 1);
        std::vector<DirectedEdge> openings;
        runs.forEach(size_, [&](std::uint32_t run, std::size_t start, std::size_t end) {
            const auto scanSides = [&](Cell cell) {
                topology_.forEachSide(cell, [&](Side side) {
                    const bool leaves = !board_.contains(side.neighbour);
                    if (!isOpen(side) || (!leaves && getIndex(side.neighbour) >= size_)) {
                        return;
                    }
                    if (!isNearWall(cell) || (!leaves && !isNearWall(side.neighbour))) {
                        areas.join(run + 1, getArea(side.neighbour));
                    } else if (start < count && (cell < side.neighbour || leaves)) {
                        openings.push_back({cell, side.neighbour});
                    }
                });
            };
            if (!isGround(cellAt(start))) {
                areas.join(0, run + 1);
                return;
            }
            lengths[run + 1] = start < count ? static_cast<std::uint32_t>(end - start) : 0;
            // If two runs are adjacent, then so is an end cell of one of them.
            scanSides(cellAt(start));
            if (end - start > 1) {
                scanSides(cellAt(end - 1));
            }
        });

        const std::vector<std::uint32_t> nodeOf = std::move(areas).takeLabels();
        RegionGraph graph{std::vector<std::uint32_t>(std::ranges::max(nodeOf) + 1)};
        for (std::size_t area = 0; area < nodeOf.size(); ++area) {
            graph.cellCounts[nodeOf[area]] += lengths[area];
        }
        std::erase_if(openings, [&](DirectedEdge opening) {
            const RegionGraph::GraphEdge ends{nodeOf[getArea(opening.from)],
                                              nodeOf[getArea(opening.to)]};
            if (ends[0] != ends[1]) {
                graph.openings.push_back(ends);
            }
            return ends[0] == ends[1];
        });

        ReducedGraph components = reduceGraph(graph);
        band.graph = std::move(components.graph);
        for (const std::uint32_t opening : components.openings) {
            band.openings.push_back(openings[opening]);
        }
        const auto nodesOf = [&](std::size_t from, std::size_t to) {
            std::vector<std::uint32_t> nodes;
            for (std::size_t index = from; index < to; ++index) {
                nodes.push_back(components.componentOf[nodeOf[getArea(cellAt(index))]]);
            }
            return nodes;
        };
        band.head = nodesOf(0, std::min(overlap, size_));
        band.tail = nodesOf(count, size_);
    }

private:
    /// Returns at least `size_` for a cell outside the window.
    [[nodiscard]] std::size_t getIndex(Cell cell) const { return indexOf(cell) - first_; }
    [[nodiscard]] Cell cellAt(std::size_t index) const { return static_cast<Cell>(first_ + index); }

    [[nodiscard]] bool isGround(Cell cell) const {
        return board_.contains(cell) && !board_.barriers().test(cell);
    }
    [[nodiscard]] bool isOpen(Side side) const {
        return !hasEnclosingFence(board_, side) &&
               (board_.contains(side.neighbour) ? !board_.barriers().test(side.neighbour)
                                                : !board_.rules().borderEncloses);
    }

    [[nodiscard]] bool isNearWall(Cell cell) const {
        return ((nearWall_[getIndex(cell) / 64] >> (getIndex(cell) % 64)) & 1U) != 0;
    }
    void mark(Cell cell) {
        if (const std::size_t index = getIndex(cell); index < size_) {
            nearWall_[index / 64] |= std::uint64_t{1} << (index % 64);
        }
    }
    void markAround(Cell cell) {
        if (isGround(cell)) {
            mark(cell);
            topology_.forEachSide(cell, [this](Side side) { mark(side.neighbour); });
        }
    }

    /// A gap is adjacent to a wall, so on a grid both of its cells have a closed side or are
    /// adjacent to a cell that has. The remaining cells are processed in runs.
    void markWalls(const Level& level) {
        const GridShape& shape = topology_.shape;
        const int top = std::max(shape.coordOf(cellAt(0)).y - 2, -1);
        const int bottom = std::min(shape.coordOf(cellAt(size_ - 1)).y + 2, shape.height);
        const Cell from = shape.cellAt({-1, top});
        const Cell to = shape.cellAt({shape.width, bottom});
        level.fences.forEachIn(from, to, [this](Edge edge, const Fence&) {
            markAround(edge.low);
            markAround(edge.high);
        });
        const auto markBeside = [this](std::size_t barrier) {
            topology_.forEachSide(static_cast<Cell>(barrier),
                                  [this](Side side) { markAround(side.neighbour); });
        };
        for (std::size_t word = indexOf(from) / 64; word <= indexOf(to) / 64; ++word) {
            CellRuns::forEachSetBit(word, board_.barriers().word(word), markBeside);
        }
        for (int y = top; y <= bottom; ++y) {
            const bool isFrame = y < 0 || y == shape.height;
            for (int x = -1; x <= shape.width; x += isFrame ? 1 : shape.width + 1) {
                mark(shape.cellAt({x, y}));
                if (board_.rules().borderEncloses) {
                    markAround(shape.cellAt(
                        {std::clamp(x, 0, shape.width - 1), std::clamp(y, 0, shape.height - 1)}));
                }
            }
        }
    }

    /// Each cell near a wall is a run of its own, and no run leaves the band.
    [[nodiscard]] CellRuns findRuns(std::size_t count) const {
        std::vector<std::uint64_t> starts;
        starts.reserve(nearWall_.size());
        std::uint64_t carry = 1;
        for (const std::uint64_t near : nearWall_) {
            starts.push_back(near | (near << 1U) | std::exchange(carry, near >> 63U));
        }
        starts[count / 64] |= std::uint64_t{1} << (count % 64);
        starts.back() &= (std::uint64_t{1} << (size_ % 64)) - 1;
        return CellRuns(std::move(starts));
    }

    const Board& board_;
    const T& topology_;
    std::size_t first_;
    std::size_t size_;
    std::vector<std::uint64_t> nearWall_; ///< A bit for each cell of the window.
};

} // namespace

BandGraph::BandGraph(const CompiledLevel& compiled, std::size_t first, std::size_t end,
                     std::size_t overlap) {
    const std::size_t limit = std::min(end + overlap, compiled.board().cellLimit());
    const auto build = [&]<Topology T>(const T& topology) {
        BandBuilder<T>(compiled, topology, first, limit).build(*this, end - first, overlap);
    };
    std::visit(build, compiled.board().topology());
}

} // namespace hedgerow
