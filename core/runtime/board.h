#pragma once

#include "core/runtime/bit_plane.h"
#include "core/runtime/cell_map.h"
#include "core/runtime/link_table.h"
#include "core/runtime/slot_map.h"
#include "core/runtime/topology.h"
#include "core/runtime/unit_traits.h"

#include <span>

namespace hedgerow {

/// The properties of a cell that a step reads, in four bytes.
struct Tile {
    TerrainKey terrain = TerrainKey::None; ///< None off the board.
    Height height = Height::Ground;
    Alliance alliance = Alliance::None; ///< Of the living unit here.
    bool occupied : 1 = false;
    bool fenced : 1 = false;          ///< False means that no side has a fence; true, that one may.
    bool linked : 1 = false;          ///< Whether a link starts or ends here.
    bool exertsControl : 1 = false;   ///< Whether the unit here has a zone of control.
    bool mayBeControlled : 1 = false; ///< False means that no unit controls this cell.
};

/// The fence on an edge, or none, in one byte.
class EdgeFence {
public:
    EdgeFence() = default;
    /// A fence that faces from one cell to the other.
    EdgeFence(FenceTypeKey type, Cell from, Cell to)
        : bits_(static_cast<std::uint8_t>((indexOf(type) * 2) + (from < to ? 1 : 0))) {}

    explicit operator bool() const { return bits_ != 0; }
    [[nodiscard]] FenceTypeKey type() const { return static_cast<FenceTypeKey>(bits_ / 2); }
    [[nodiscard]] bool faces(Cell from, Cell to) const { return (bits_ % 2 != 0) == (from < to); }

private:
    std::uint8_t bits_ = 0;
};

/// For a large unit, `cell` is the top-left cell of its footprint.
struct BoardUnit : UnitTraits {
    Cell cell = Cell::Outside;
    TeamKey team = TeamKey::None;
    Alliance alliance = Alliance::None;              ///< None for the dead.
    std::shared_ptr<const MovementProfile> movement; ///< Its `size` equals that of the unit.

    [[nodiscard]] bool isAlive() const { return alliance != Alliance::None; }
};

/// A unit that is not on the board yet.
struct PendingArrival {
    BoardUnit unit;
    int turn = 1;
};

struct BoardSwitch {
    Cell cell = Cell::Outside; ///< Outside if no unit can turn it on.
    bool isOn = false;
};

/// A fence that is absent while its switch is on.
struct Door {
    EdgeFence fence;
    SwitchKey openedBy = SwitchKey::None;
};

/// A level in the form that queries read. Copying takes constant time, and a copy is a snapshot
/// that another thread may read while this one is edited.
class Board {
public:
    /// Starts with no cell on the board: setGround() adds them.
    Board(AnyTopology topology, const Rulebook& rulebook);

    [[nodiscard]] const AnyTopology& topology() const { return topology_; }
    [[nodiscard]] const Rulebook& rulebook() const { return *rulebook_; }
    [[nodiscard]] const Rules& rules() const { return rulebook_->rules; }

    /// Returns an exclusive upper bound on cell indices.
    [[nodiscard]] std::size_t cellLimit() const { return tiles_.size(); }
    [[nodiscard]] bool contains(Cell cell) const {
        return indexOf(cell) < cellLimit() && tile(cell).terrain != TerrainKey::None;
    }
    [[nodiscard]] Tile tile(Cell cell) const { return tiles_[indexOf(cell)]; }
    [[nodiscard]] SharedArray<Tile>::View tiles() const { return tiles_.view(); }

    template <class Visitor> void forEachCell(Visitor visit) const {
        for (Cell cell{}; indexOf(cell) < cellLimit(); cell = cell + 1) {
            if (contains(cell)) {
                visit(cell);
            }
        }
    }
    /// Dispatches on the topology in each call, so inner loops should visit topology() instead.
    template <class Visitor> void forEachSide(Cell cell, Visitor visit) const {
        std::visit([&](const Topology auto& cells) { cells.forEachSide(cell, visit); }, topology_);
    }

    [[nodiscard]] EdgeFence fence(EdgeSlot slot) const { return fences_[indexOf(slot)]; }
    [[nodiscard]] const FenceRule& ruleOf(EdgeFence fence) const {
        return rulebook_->fenceRules[indexOf(fence.type())];
    }
    /// Whether the cells touch, with at least one of them on the board.
    [[nodiscard]] bool hasEdge(Edge edge) const;

    [[nodiscard]] const LinkTable& links() const { return *links_; }
    /// Returns the number of cells with `terrain`, which must not be None.
    [[nodiscard]] std::size_t countOf(TerrainKey terrain) const {
        return static_cast<std::size_t>((*terrainCounts_)[indexOf(terrain)]);
    }

    [[nodiscard]] const SlotMap<UnitKey, BoardUnit>& units() const { return units_; }
    /// Has an entry for each cell that a unit covers.
    [[nodiscard]] const CellMap<Cell, UnitKey>& occupants() const { return occupants_; }
    [[nodiscard]] UnitKey unitAt(Cell cell) const;
    [[nodiscard]] bool hasLargeUnits() const { return occupants_.size() != units_.size(); }

    // A footprint is the `size` × `size` cells whose top-left cell is `position`.

    /// Whether the footprint lies on the board. A `size` above 1 requires a square board.
    [[nodiscard]] bool containsFootprint(Cell position, int size) const;
    /// Whether the footprint, which must lie on the board, includes `cell`.
    [[nodiscard]] bool footprintCovers(Cell position, int size, Cell cell) const;
    /// Calls `visit(cell)` for each cell of the footprint, in cell order.
    template <class Visitor> void forEachCoveredCell(Cell position, int size, Visitor visit) const {
        for (std::ptrdiff_t row = 0; row < size; ++row) {
            for (std::ptrdiff_t column = 0; column < size; ++column) {
                visit(position + ((row * stride_) + column));
            }
        }
    }
    /// Calls `visit(other)` for each position on the board at which a footprint of `otherSize`
    /// overlaps the given one.
    template <class Visitor>
    void forEachOverlappingPosition(Cell position, int size, int otherSize, Visitor visit) const {
        for (std::ptrdiff_t row = 1 - otherSize; row < size; ++row) {
            for (std::ptrdiff_t column = 1 - otherSize; column < size; ++column) {
                const Cell other = position + ((row * stride_) + column);
                if (containsFootprint(other, otherSize)) {
                    visit(other);
                }
            }
        }
    }
    /// Whether the footprint lies on the board and no unit covers any of its cells.
    [[nodiscard]] bool isFootprintFree(Cell position, int size) const;
    /// Whether no other unit covers the footprint that `unit` would have at `position`, which must
    /// lie on the board.
    [[nodiscard]] bool canStandAt(const BoardUnit& unit, Cell position) const {
        return unit.size == 1 ? !tile(position).occupied || position == unit.cell
                              : canLargeUnitStandAt(unit, position);
    }

    [[nodiscard]] const SlotMap<SwitchKey, BoardSwitch>& switches() const { return switches_; }
    /// Open and closed doors.
    [[nodiscard]] const CellMap<Edge, Door>& doors() const { return doors_; }
    [[nodiscard]] const SlotMap<UnitKey, PendingArrival>& arrivals() const { return arrivals_; }
    /// Returns null if `key` is neither on the board nor pending.
    [[nodiscard]] const BoardUnit* findUnitOrArrival(UnitKey key) const {
        const PendingArrival* arrival = arrivals_.find(key);
        return arrival ? &arrival->unit : units_.find(key);
    }
    /// Returns the last argument of advanceToTurn(), or 0.
    [[nodiscard]] int getTurn() const { return turn_; }

    /// Cells whose terrain encloses.
    [[nodiscard]] const BitPlane& barriers() const { return barriers_; }
    /// On a grid, cells whose edge in this direction encloses, by a fence or as the border.
    [[nodiscard]] const BitPlane& enclosingEdges(GridDirection direction) const {
        return enclosingEdges_[indexOf(direction)];
    }
    /// True when no edit since one board was copied from the other can have changed an enclosure.
    [[nodiscard]] bool sharesEnclosuresWith(const Board& other) const;

    /// Sets consecutive cells. The spans have the same length.
    void setGround(Cell first, std::span<const TerrainKey> terrain,
                   std::span<const Height> heights);
    /// An empty `fence` clears the edge. With `openedBy`, the fence is a door. Does nothing if the
    /// cells are not adjacent.
    void setFence(Edge edge, EdgeFence fence, SwitchKey openedBy = SwitchKey::None);
    /// Adds or replaces a switch, and opens or closes its doors.
    void setSwitch(SwitchKey key, BoardSwitch state);
    /// Turns on the switches under a footprint, and returns whether any was off.
    bool activateSwitchesUnder(Cell position, int size);
    /// Replaces all links. Their ends must be on the board.
    void setLinks(LinkTable links);
    /// The unit's footprint must be free and on the board, and `key` must not be in use.
    void addUnit(UnitKey key, BoardUnit unit);
    /// Also removes a pending arrival.
    void removeUnit(UnitKey key);
    /// Requires canStandAt() for the unit and `position`.
    void moveUnit(UnitKey key, Cell position);
    void setHitPoints(UnitKey key, int hp) { units_.edit(key).hp = hp; }
    /// The unit's footprint must lie on the board, and `key` must not be in use.
    void addArrival(UnitKey key, PendingArrival arrival);
    /// Places the arrivals that are due by `turn` and whose footprints are free, in the order of
    /// their turns and then their keys. The others stay pending. Returns the keys of those placed.
    std::vector<UnitKey> advanceToTurn(int turn);

private:
    [[nodiscard]] bool canLargeUnitStandAt(const BoardUnit& unit, Cell position) const;
    /// Marks the footprint of `unit` as occupied by `key`, or with UnitKey::None as free.
    void setOccupant(const BoardUnit& unit, UnitKey key);
    void writeFence(Edge edge, EdgeFence fence);
    void markEnclosing(EdgeSlot slot, bool encloses);
    void encloseBorder(const IsGrid auto& grid);

    AnyTopology topology_;
    std::shared_ptr<const Rulebook> rulebook_;
    SharedArray<Tile> tiles_;
    SharedArray<EdgeFence> fences_;
    std::shared_ptr<const LinkTable> links_ = std::make_shared<LinkTable>();
    CopyOnWrite<std::array<std::int32_t, maxTerrains + 1>> terrainCounts_;
    BitPlane barriers_;
    std::vector<BitPlane> enclosingEdges_;
    SlotMap<UnitKey, BoardUnit> units_;
    CellMap<Cell, UnitKey> occupants_;
    SlotMap<UnitKey, PendingArrival> arrivals_;
    SlotMap<SwitchKey, BoardSwitch> switches_;
    CellMap<Edge, Door> doors_;
    int turn_ = 0;
    int stride_ = 0; ///< Of a square board; otherwise 0.
};

} // namespace hedgerow
