#pragma once

#include "core/runtime/cell_runs.h"

namespace hedgerow {

/// Enclosures count from 1, in the order of their first cells.
enum class EnclosureId : std::uint32_t { None };

struct Enclosure {
    EnclosureId id = EnclosureId::None;
    EnclosureId parent = EnclosureId::None;
    Cell firstCell = Cell::Outside;
    std::uint32_t cellCount = 0;
};

/// The regions of a board that fences and solid terrain close off from its rim.
class Enclosures {
public:
    explicit Enclosures(const Board& board);

    [[nodiscard]] std::span<const Enclosure> all() const { return enclosures_; }
    const Enclosure& operator[](EnclosureId id) const { return enclosures_[indexOf(id) - 1]; }

    /// Returns None for an unenclosed cell, a barrier or a cell off the board. Takes constant time.
    [[nodiscard]] EnclosureId at(Cell cell) const {
        return indexOf(cell) < cellLimit_
                   ? idOfRegion_[regionOfRun_[runs_.getRunIndex(indexOf(cell))]]
                   : EnclosureId::None;
    }

    /// Calls `visit(id, first, count)` for the runs of consecutive cells of all enclosures, in cell
    /// order.
    template <class Visitor> void forEachRun(Visitor visit) const {
        runs_.forEach(cellLimit_, [&](std::uint32_t run, std::size_t first, std::size_t end) {
            if (const EnclosureId id = idOfRegion_[regionOfRun_[run]]; id != EnclosureId::None) {
                visit(id, static_cast<Cell>(first), static_cast<std::uint32_t>(end - first));
            }
        });
    }

    /// Returns the cells of each enclosure, in the order of all().
    [[nodiscard]] std::vector<std::vector<Cell>> listCells() const;

private:
    void findRegions(const Board& board, const auto& contacts);
    void findParents(const auto& contacts);

    std::size_t cellLimit_;
    CellRuns runs_;
    std::vector<std::uint32_t>
        regionOfRun_; ///< Region 0 is the outside and all that is open to it.
    std::vector<EnclosureId> idOfRegion_;
    std::vector<Enclosure> enclosures_;
};

} // namespace hedgerow
