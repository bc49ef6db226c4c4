#pragma once

#include "core/model/compile/board_geometry.h"

namespace hedgerow {

/// Tests conservatively whether a search can have reached an edited area.
class DirtyRegion {
public:
    /// The level must outlive it.
    DirtyRegion(const CompiledLevel& compiled, std::span<const Extent> dirty);

    /// Tests a search from `unit` that spends up to `cost`, and then reads `rings` further rings.
    [[nodiscard]] bool mayReach(const BoardUnit& unit, Cost cost, int rings = 0);

private:
    /// On a grid a step spans one cell, so a box around the unit bounds its search.
    class SummedAreaTable {
    public:
        SummedAreaTable(Extent board, std::span<const Extent> marked);
        [[nodiscard]] bool hasMarkWithin(Vec centre, double radius) const;

    private:
        [[nodiscard]] std::size_t getColumn(double x) const;
        [[nodiscard]] std::size_t getRow(double y) const;
        [[nodiscard]] std::size_t getIndex(std::size_t x, std::size_t y) const {
            return (y * columns_) + x;
        }

        std::size_t columns_;
        std::size_t rows_;
        std::vector<int> sums_; ///< Of the marked squares above and to the left.
    };

    void addToRing(Cell cell);
    /// On a Voronoi board, rings around the edit are expanded lazily.
    [[nodiscard]] bool isWithinRings(Cell cell, double rings);

    const Board& board_;
    BoardGeometry geometry_;
    std::optional<SummedAreaTable> table_;
    std::vector<std::uint32_t> ringByCell_; ///< By cell, from 1; 0 beyond the last ring.
    std::vector<Cell> lastRing_;
    std::uint32_t ringCount_ = 1;
};

} // namespace hedgerow
