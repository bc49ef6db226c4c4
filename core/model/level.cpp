#include "core/model/level.h"

#include "core/geometry/grid_geometry.h"

namespace hedgerow {

BoardKind getBoardKind(const BoardShape& board) {
    const GridShape* grid = std::get_if<GridShape>(&board);
    if (!grid) {
        return BoardKind::Voronoi;
    }
    return grid->isHex() ? BoardKind::Hex : BoardKind::Square;
}

Level::Level(BoardShape board, GameDefinitions startingTables)
    : settings{board}, tables(std::move(startingTables)) {
    const GridShape* shape = grid();
    terrain.growTo(shape ? shape->cellLimit() : 1);
    heights.growTo(terrain.size());
    for (int y = 0; shape && y < shape->height; ++y) {
        terrain.fill(indexOf(shape->cellAt({0, y})), static_cast<std::size_t>(shape->width),
                     tables.terrains.firstKey());
    }
}

Level makeNewLevel(BoardShape board, GameDefinitions tables) {
    Level level(board, std::move(tables));
    if (level.isSquare() && level.tables.rules.diagonals == Diagonals::Never) {
        level.tables.rules.attackMetric = AttackMetric::Manhattan;
    }
    return level;
}

Box Level::bounds() const {
    if (const GridShape* shape = grid()) {
        return {{}, toPosition(GridGeometry(*shape).extent().max)};
    }
    return std::get<VoronoiShape>(settings.board).bounds;
}

void Level::growToPoints(std::size_t keyLimit) {
    if (!grid()) {
        terrain.growTo(keyLimit);
        heights.growTo(keyLimit);
    }
}

} // namespace hedgerow
