#include "core/validation/conflicts/part_locator.h"

namespace hedgerow {

Cell PartLocator::findCell(const JsonValue& value) {
    const Level& level = compiled_.level();
    if (const GridShape* grid = level.grid()) {
        const auto x = value[0].getInteger(-1, grid->width);
        const auto y = value[1].getInteger(-1, grid->height);
        return x && y ? grid->cellAt({*x, *y}) : Cell::Outside;
    }
    if (pointById_.empty()) {
        for (const auto& [key, point] : level.points) {
            pointById_.emplace(point.id, key);
        }
    }
    const auto found = value.isString() ? pointById_.find(value.getText()) : pointById_.end();
    return found != pointById_.end() && compiled_.board().contains(cellOf(found->second))
               ? cellOf(found->second)
               : Cell::Outside;
}

CellSet PartLocator::toBoardCells(const CellSet& cells) const {
    CellSet boardCells;
    cells.forEachRun([&, grid = compiled_.level().grid()](Cell first, std::uint32_t count) {
        if (const Coord at = planeGrid.coordOf(first); grid && grid->contains(at)) {
            boardCells.append(grid->cellAt(at),
                              std::min(count, static_cast<std::uint32_t>(grid->width - at.x)));
        }
    });
    return boardCells;
}

CellSet PartLocator::findCells(const JsonValue& list) {
    if (!compiled_.level().grid()) {
        std::vector<Cell> cells;
        for (const JsonValue& item : list.getItems()) {
            cells.push_back(findCell(item));
        }
        return CellSet::fromCells(std::move(cells));
    }
    try {
        return toBoardCells(parseCellRuns(list));
    } catch (const UserError&) {
        return {}; // Taking this version reports the error.
    }
}

void PartLocator::addPart(MapLocation& location, const PartId& id, const JsonValue& first,
                          const JsonValue& second) {
    const Board& board = compiled_.board();
    const CellSet firstArea = findCells(id.isPlane() ? first : first["cells"]);
    const CellSet secondArea = findCells(second["cells"]);
    const CellSet area = (firstArea - secondArea) | (secondArea - firstArea);
    std::vector<Cell> cells;
    for (const JsonValue* part : {&first, &second}) {
        const JsonValue& at = (*part)["at"];
        if (id.section == "points" && at[0].isNumber() && at[1].isNumber()) {
            const Cell own = findCell((*part)["id"]);
            const Vec position = toVec(toPosition({QByteArrayView(at[0].getText()).toDouble(),
                                                   QByteArrayView(at[1].getText()).toDouble()}));
            cells.push_back(own != Cell::Outside ? own : geometry_.cellAt(position));
            continue;
        }
        const DirectedEdge ends{findCell((*part)["from"]), findCell((*part)["to"])};
        cells.insert(cells.end(), {findCell(at), ends.from, ends.to});
        if (id.section == "fences" && board.contains(ends.from) && board.hasEdge(ends.edge())) {
            location.edges.push_back(ends);
        }
    }
    std::erase_if(cells, [&board](Cell cell) { return !board.contains(cell); });
    if (location.cell == Cell::Outside) {
        location.cell = cells.empty() ? area.first() : cells.front();
    }
    location.cells = location.cells | area | CellSet::fromCells(std::move(cells));
}

} // namespace hedgerow
