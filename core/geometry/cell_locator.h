#pragma once

#include "core/geometry/cell_diagram.h"

#include <memory>

namespace hedgerow {

/// A spatial index of a diagram's cells. The diagram must outlive it.
class CellLocator {
public:
    explicit CellLocator(const CellDiagram& diagram);
    /// Shares the R-tree of `previous`, whose diagram differs only in the sorted `changed` cells.
    CellLocator(const CellDiagram& diagram, const CellLocator& previous, std::vector<Cell> changed);

    /// Returns Cell::Outside if no cell contains `at`.
    [[nodiscard]] Cell cellAt(Vec at) const;
    /// Returns the sorted cells whose bounding boxes intersect `area`.
    [[nodiscard]] std::vector<Cell> findCells(Extent area) const;

private:
    struct Tree;
    const CellDiagram& diagram_;
    std::shared_ptr<const Tree> tree_;
    std::vector<Cell> changed_;
    std::vector<std::pair<Extent, Cell>> changedExtents_;
};

} // namespace hedgerow
