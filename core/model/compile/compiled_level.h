#pragma once

#include "core/model/compile/point_cells.h"
#include "core/model/compile/unit_compiler.h"
#include "core/model/name_counters.h"
#include "core/model/patch.h"

namespace hedgerow {

/// A point in a game, at which queries are answered.
struct GameState {
    int turn = 0; ///< Units that arrive by this turn are on the board, if their cells are free.
    std::set<SwitchKey> switchesOn;

    friend bool operator==(const GameState&, const GameState&) = default;
};

/// A level together with the board that answers for it. Copying takes constant time, and a copy is
/// a snapshot that another thread may read.
///
/// On a Voronoi board a point can be left with no area. What stands on it stays in the level but is
/// not on the board, and likewise a fence between cells that do not touch.
class CompiledLevel {
public:
    explicit CompiledLevel(Level level = Level());

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Board& board() const { return board_; }
    /// The cells of a Voronoi board; null on a grid.
    [[nodiscard]] const std::shared_ptr<const PointCells>& cells() const { return cells_; }

    /// Covers the ids of all units.
    [[nodiscard]] const NameCounters& getUnitNames() const { return *unitNames_; }

    /// Whether the patch changes the shape of any Voronoi cell.
    [[nodiscard]] bool changesCellShapes(const Patch& patch) const;

    /// Patches the level and the board in step, and returns the patch that undoes it.
    Patch apply(const Patch& patch);

    /// Returns a snapshot with the same level, whose board has advanced to `state`. It is for
    /// queries only: apply patches to the original.
    [[nodiscard]] CompiledLevel withState(const GameState& state) const;

private:
    void updateUnitNames(const Patch& patch);
    void compileBoard();
    void compileGround(Cell first, std::size_t count);
    void compileFence(Edge edge, const Fence* fence);
    void compileLinks();
    void compileUnit(UnitKey key);

    Level level_;
    std::shared_ptr<const PointCells> cells_;
    CopyOnWrite<UnitCompiler> unitCompiler_;
    Board board_;
    CopyOnWrite<NameCounters> unitNames_;
};

} // namespace hedgerow
