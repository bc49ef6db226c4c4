#include "core/operations/selection/cell_shapes.h"

#include "core/operations/selection/flood_fill.h"

namespace hedgerow {

namespace {

/// Grid gestures run between the centres of cells.
Segment snapToCentres(const Level& level, Segment segment) {
    if (!level.grid()) {
        return segment;
    }
    const GridGeometry grid(*level.grid());
    return {grid.findNearestCentre(segment.from), grid.findNearestCentre(segment.to)};
}

CellSet getCellsInRange(GridShape shape, CoordRange range) {
    const int left = std::max(range.first.x, 0);
    const int right = std::min(range.last.x, shape.width - 1);
    const int bottom = std::min(range.last.y, shape.height - 1);
    CellSet cells;
    for (int y = std::max(range.first.y, 0); y <= bottom && left <= right; ++y) {
        cells.append(shape.cellAt({left, y}), static_cast<std::uint32_t>(right - left + 1));
    }
    return cells;
}

CellSet dilateCells(const Board& board, const CellSet& cells) {
    std::vector<Cell> around;
    getBoundaryCells(board, cells).forEach([&](Cell cell) {
        board.forEachSide(cell, [&](Side side) {
            if (board.contains(side.neighbour)) {
                around.push_back(side.neighbour);
            }
        });
    });
    return cells | CellSet::fromCells(std::move(around));
}

CellSet filterCellsByCentre(const CompiledLevel& compiled, Extent area, auto contains) {
    CellSet cells;
    if (const GridShape* shape = compiled.level().grid()) {
        const GridGeometry grid(*shape);
        const auto [first, last] = grid.findCoordRange(area);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (contains(grid.getCentre({x, y}))) {
                    cells.append(shape->cellAt({x, y}));
                }
            }
        }
        return cells;
    }
    const BoardGeometry geometry(compiled);
    for (const Cell cell : geometry.findCells(area)) {
        if (contains(geometry.getCentre(cell))) {
            cells.append(cell);
        }
    }
    return cells;
}

/// Calls `visit(position)` at even steps along a line, both ends included.
void forEachStep(Segment line, double stepCount, auto visit) {
    const int steps = static_cast<int>(std::ceil(std::min(stepCount, 1e5)));
    for (int step = 0; step <= steps; ++step) {
        visit(line.from + ((line.to - line.from) * (step / std::max<double>(steps, 1))));
    }
}

/// A square that moves along a line covers one run in each row.
CellSet sweepSquare(GridShape shape, Segment line, int size) {
    const GridGeometry grid(shape);
    const Vec along = line.to - line.from;
    std::map<int, std::pair<int, int>> rows; // The range of the square's left side.
    forEachStep(line, std::max(std::abs(along.x), std::abs(along.y)), [&](Vec at) {
        const Coord centre = grid.findCoord(at);
        const Coord first{centre.x - ((size - 1) / 2), centre.y - ((size - 1) / 2)};
        for (int y = std::max(first.y, 0); y < std::min(first.y + size, shape.height); ++y) {
            auto& [minLeft, maxLeft] = rows.try_emplace(y, first.x, first.x).first->second;
            minLeft = std::min(minLeft, first.x);
            maxLeft = std::max(maxLeft, first.x);
        }
    });
    CellSet cells;
    for (const auto& [y, sides] : rows) {
        getCellsInRange(shape, {{sides.first, y}, {sides.second + size - 1, y}})
            .forEachRun([&cells](Cell first, std::uint32_t count) { cells.append(first, count); });
    }
    return cells;
}

/// Removes the cells whose eight neighbours are all in the set. Works on runs.
CellSet removeInterior(const IsGrid auto& grid, const CellSet& cells) {
    CellSet interior = cells;
    for (const int rows : {-1, 0, 1}) {
        CellSet middles;
        cells.forEachRun([&](Cell first, std::uint32_t count) {
            if (count > 2) {
                middles.append(first + (1 + (rows * grid.shape.stride())), count - 2);
            }
        });
        interior = interior & middles;
    }
    return cells - interior;
}

} // namespace

Extent makeExtent(Segment diagonal, double margin) {
    const auto [left, right] = std::minmax(diagonal.from.x, diagonal.to.x);
    const auto [top, bottom] = std::minmax(diagonal.from.y, diagonal.to.y);
    return {{left - margin, top - margin}, {right + margin, bottom + margin}};
}

CellSet getAllCells(const CompiledLevel& compiled) {
    if (const GridShape* shape = compiled.level().grid()) {
        return getCellsInRange(*shape, {{}, {shape->width, shape->height}});
    }
    CellSet cells;
    compiled.board().forEachCell([&cells](Cell cell) { cells.append(cell); });
    return cells;
}

CellSet getCellsAlongStroke(const CompiledLevel& compiled, Segment stroke, int size) {
    const Level& level = compiled.level();
    const Segment line = snapToCentres(level, stroke);
    if (level.isSquare()) {
        return sweepSquare(*level.grid(), line, size);
    }
    const BoardGeometry geometry(compiled);
    const double stride = level.grid() ? 0.85 : geometry.cellSize() / 16;
    std::vector<Cell> cells;
    forEachStep(line, line.length() / stride,
                [&](Vec at) { cells.push_back(geometry.cellAt(at)); });
    CellSet covered = CellSet::fromCells(std::move(cells));
    for (int ring = 1; ring < size; ++ring) {
        covered = dilateCells(compiled.board(), covered);
    }
    return covered;
}

CellSet getCellsCentredIn(const CompiledLevel& compiled, Extent area) {
    return filterCellsByCentre(compiled, area, [area](Vec at) {
        return at.x >= area.min.x && at.x <= area.max.x && at.y >= area.min.y && at.y <= area.max.y;
    });
}

CellSet getCellsInRectangle(const CompiledLevel& compiled, Segment diagonal) {
    const GridShape* shape = compiled.level().grid();
    if (!shape) {
        return getCellsCentredIn(compiled, makeExtent(diagonal)) |
               CellSet::fromCells({BoardGeometry(compiled).cellAt(diagonal.from)});
    }
    const Coord a = GridGeometry(*shape).findCoord(diagonal.from);
    const Coord b = GridGeometry(*shape).findCoord(diagonal.to);
    return getCellsInRange(*shape, {{std::min(a.x, b.x), std::min(a.y, b.y)},
                                    {std::max(a.x, b.x), std::max(a.y, b.y)}});
}

CellSet getCellsInEllipse(const CompiledLevel& compiled, Segment diagonal) {
    const Segment corners = snapToCentres(compiled.level(), diagonal);
    const Extent area = makeExtent(corners, compiled.level().grid() ? 0.4 : 0.001);
    const Vec radius = (area.max - area.min) * 0.5;
    return filterCellsByCentre(compiled, area, [&](Vec at) {
        const Vec offset = at - corners.getMidpoint();
        const Vec normalized{offset.x / radius.x, offset.y / radius.y};
        return (normalized.x * normalized.x) + (normalized.y * normalized.y) <= 1;
    });
}

CellSet getSimilarCells(const CompiledLevel& compiled, Cell start) {
    const Board& board = compiled.board();
    const auto tiles = board.tiles();
    return floodFill(board, start, [&, startTile = board.tile(start)](Cell cell, Side side) {
        const Tile neighbourTile = tiles[indexOf(side.neighbour)];
        return neighbourTile.terrain == startTile.terrain &&
               neighbourTile.height == startTile.height &&
               !(tiles[indexOf(cell)].fenced && board.fence(side.slot));
    });
}

CellSet getBoundaryCells(const Board& board, const CellSet& cells) {
    const CellSet candidates =
        std::visit(Overloaded{[&](const IsGrid auto& grid) { return removeInterior(grid, cells); },
                              [&](const VoronoiTopology&) { return cells; }},
                   board.topology());
    CellSet rim;
    candidates.forEach([&](Cell cell) {
        bool exposed = false;
        board.forEachSide(cell,
                          [&](Side side) { exposed = exposed || !cells.contains(side.neighbour); });
        if (exposed) {
            rim.append(cell);
        }
    });
    return rim;
}

} // namespace hedgerow
