#pragma once

#include "core/model/cell_set.h"
#include "core/operations/fences.h"

namespace hedgerow {

/// The cells, edges and route that a message refers to.
struct MapLocation {
    CellSet cells;
    Cell cell = Cell::Outside; ///< The cell that a view navigates to and a report names.
    std::vector<DirectedEdge> edges;
    std::vector<Cell> route;

    static MapLocation from(Cell cell) { return {CellSet::fromCells({cell}), cell}; }
    static MapLocation from(const CellSet& cells) { return {cells, cells.first()}; }
};

} // namespace hedgerow
