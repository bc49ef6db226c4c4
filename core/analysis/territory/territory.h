#pragma once

#include "core/model/cell_set.h"
#include "core/runtime/board.h"

namespace hedgerow {

/// Which team reaches each cell first. A unit's time to a cell is the cost of its cheapest route
/// divided by its move.
class Territory {
public:
    /// The owner of a cell that several teams reach at the very same time.
    static constexpr TeamKey contested{255};

    explicit Territory(const Board& board);

    /// Returns None for a cell that is unreachable or off the board.
    [[nodiscard]] TeamKey getOwner(Cell cell) const { return owners_[indexOf(cell)]; }
    [[nodiscard]] std::size_t getCellCount(TeamKey owner) const {
        return cellCounts_[indexOf(owner)];
    }
    [[nodiscard]] CellSet getCells(TeamKey owner) const;

private:
    std::vector<TeamKey> owners_;
    std::array<std::size_t, 256> cellCounts_{};
};

} // namespace hedgerow
