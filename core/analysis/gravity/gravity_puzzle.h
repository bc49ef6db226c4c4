#pragma once

#include "core/analysis/cells/cell_metrics.h"

namespace hedgerow {

inline constexpr int maxClickLimit = 9999;

/// A game on a Voronoi board: each cell starts with a piece whose colour is its terrain. Clearing
/// a group lets the rest flow down. It reads the level once, and a copy is a saved game.
class GravityPuzzle {
public:
    struct Move {
        Cell from;
        Cell to;

        friend bool operator==(Move, Move) = default;
    };

    GravityPuzzle(const CompiledLevel& compiled, int clickLimit);

    /// The map's whole-number property `clickLimit`, or else 10.
    [[nodiscard]] static int getClickLimit(const Level& level);

    /// None for an empty cell, and off the board.
    [[nodiscard]] TerrainKey getPiece(Cell cell) const {
        return indexOf(cell) < pieces_.size() ? pieces_[indexOf(cell)] : TerrainKey::None;
    }
    [[nodiscard]] Vec getCentroid(Cell cell) const { return graph_->centroids[indexOf(cell)]; }
    /// Returns the connected component of equal pieces at `cell`, sorted by cell.
    [[nodiscard]] std::vector<Cell> findGroup(Cell cell) const;
    [[nodiscard]] std::size_t getPieceCount() const { return pieceCount_; }
    [[nodiscard]] int clicks() const { return clicks_; }
    [[nodiscard]] int clickLimit() const { return clickLimit_; }

    /// Clears a group. Does nothing, and returns false, on an empty cell or with no clicks left.
    bool click(Cell cell);
    /// Lets each piece move at most once; no moves means that all has settled.
    ///
    /// Empty cells fill from the lowest centroid up, and of level ones the leftmost first. Each
    /// takes the piece that has the steepest way into it, and of equally steep ones the leftmost.
    std::vector<Move> step();
    void runUntilStable();

private:
    struct FlowGraph {
        std::vector<Vec> centroids;
        std::vector<Cell> lowestFirst;
        std::vector<std::vector<Cell>> neighbours;
        std::vector<std::vector<Cell>> sources; ///< The inflowing cells of each cell, by priority.
    };

    std::shared_ptr<const FlowGraph> graph_;
    std::vector<TerrainKey> pieces_;
    std::size_t pieceCount_ = 0;
    int clicks_ = 0;
    int clickLimit_;
};

/// Whether no neighbour flows into the cell of `point`.
[[nodiscard]] bool hasNoInflow(const CellAnalysis& analysis, PointKey point);

} // namespace hedgerow
