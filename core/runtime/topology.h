#pragma once

#include "core/runtime/grid_shape.h"

#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace hedgerow {

/// The index of an edge in a board's fence array.
enum class EdgeSlot : std::uint32_t {};

/// An edge relative to one of its cells.
struct Side {
    Cell neighbour;
    EdgeSlot slot;
};

/// The adjacency of a board's cells. Every search is a template over this concept. forEachSide()
/// takes a cell on the board, and includes the sides that lead off it. siteOf() maps a cell to an
/// integer lattice, on which distances compare exactly.
template <class T>
concept Topology = requires(const T& topology, Cell cell, void (*visit)(Side)) {
    { topology.cellLimit() } -> std::same_as<std::size_t>;
    { topology.slotLimit() } -> std::same_as<std::size_t>;
    { topology.siteOf(cell) } -> std::same_as<Position>;
    topology.forEachSide(cell, visit);
};

/// A grid edge is stored with its lower cell, under its direction from there.
enum class GridDirection : std::uint8_t { East, South, SouthEast, SouthWest };

template <std::size_t DirectionCount> struct GridTopology {
    static constexpr std::size_t directionCount = DirectionCount;
    GridShape shape;

    [[nodiscard]] std::size_t cellLimit() const { return shape.cellLimit(); }
    [[nodiscard]] std::size_t slotLimit() const { return cellLimit() * directionCount; }

    [[nodiscard]] std::ptrdiff_t getOffset(GridDirection direction) const {
        const int stride = shape.stride();
        return std::array{1, stride, stride + 1, stride - 1}[indexOf(direction)];
    }
    [[nodiscard]] Side toward(Cell cell, GridDirection direction) const {
        return {cell + getOffset(direction), getSlot(cell, direction)};
    }
    [[nodiscard]] Side awayFrom(Cell cell, GridDirection direction) const {
        const Cell neighbour = cell + -getOffset(direction);
        return {neighbour, getSlot(neighbour, direction)};
    }
    static EdgeSlot getSlot(Cell low, GridDirection direction) {
        return static_cast<EdgeSlot>((indexOf(low) * directionCount) + indexOf(direction));
    }
    template <class Visitor> void forEachStraightSide(Cell cell, Visitor& visit) const {
        visit(awayFrom(cell, GridDirection::South));
        visit(awayFrom(cell, GridDirection::East));
        visit(toward(cell, GridDirection::East));
        visit(toward(cell, GridDirection::South));
    }
};

struct SquareTopology : GridTopology<2> {
    template <class Visitor> void forEachSide(Cell cell, Visitor visit) const {
        forEachStraightSide(cell, visit);
    }
    [[nodiscard]] Position getSite(Coord at) const { return {at.x, at.y}; }
    [[nodiscard]] Position siteOf(Cell cell) const { return getSite(shape.coordOf(cell)); }
};

/// In every layout a hex touches the four cells that a square would, and two diagonal ones.
struct HexTopology : GridTopology<4> {
    /// Whether the hex at this coordinate has a side in a diagonal direction.
    [[nodiscard]] bool hasDiagonalSide(Coord at, GridDirection diagonal) const {
        const bool shifted = shape.isShifted(at);
        return diagonal == GridDirection::SouthWest && shape.shiftsRows() ? !shifted : shifted;
    }
    template <class Visitor> void forEachSide(Cell cell, Visitor visit) const {
        forEachStraightSide(cell, visit);
        const Coord at = shape.coordOf(cell);
        for (const GridDirection diagonal : {GridDirection::SouthEast, GridDirection::SouthWest}) {
            visit(hasDiagonalSide(at, diagonal) ? toward(cell, diagonal)
                                                : awayFrom(cell, diagonal));
        }
    }
    /// x counts half cells along the lines that shift, and y counts those lines.
    [[nodiscard]] Position getSite(Coord at) const {
        const int shift = shape.isShifted(at) ? 1 : 0;
        return shape.shiftsRows() ? Position{(2 * at.x) + shift, at.y}
                                  : Position{(2 * at.y) + shift, at.x};
    }
    [[nodiscard]] Position siteOf(Cell cell) const { return getSite(shape.coordOf(cell)); }
};

/// The neighbours of cell `c` are `neighbours[first[c]]` up to `neighbours[first[c + 1]]`.
/// A cell on the rim lists Cell::Outside once.
struct CellGraph {
    std::vector<std::uint32_t> first;
    std::vector<Cell> neighbours;
    std::vector<Position> sites;
};

/// The two cells of an edge each have a slot for it, and both slots hold the same fence.
struct VoronoiTopology {
    std::shared_ptr<const CellGraph> graph;

    [[nodiscard]] std::size_t cellLimit() const { return graph->sites.size(); }
    [[nodiscard]] std::size_t slotLimit() const { return graph->neighbours.size(); }
    [[nodiscard]] Position siteOf(Cell cell) const { return graph->sites[indexOf(cell)]; }
    template <class Visitor> void forEachSide(Cell cell, Visitor visit) const {
        const std::uint32_t end = graph->first[indexOf(cell) + 1];
        for (std::uint32_t slot = graph->first[indexOf(cell)]; slot < end; ++slot) {
            visit(Side{graph->neighbours[slot], EdgeSlot{slot}});
        }
    }
};

using AnyTopology = std::variant<SquareTopology, HexTopology, VoronoiTopology>;

template <class T>
concept IsGrid = Topology<T> && requires { T::directionCount; };

inline AnyTopology topologyOf(GridShape shape) {
    return shape.isHex() ? AnyTopology(HexTopology{{shape}}) : SquareTopology{{shape}};
}

/// Returns the slot of the edge from `from`, which is on the board, to `to`, if they are adjacent.
inline std::optional<EdgeSlot> slotBetween(const AnyTopology& topology, Cell from, Cell to) {
    std::optional<EdgeSlot> slot;
    const auto match = [&](Side side) {
        if (side.neighbour == to) {
            slot = side.slot;
        }
    };
    std::visit([&](const Topology auto& cells) { cells.forEachSide(from, match); }, topology);
    return slot;
}

} // namespace hedgerow
