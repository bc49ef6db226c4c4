#include "tests/support/sketch.h"

namespace hedgerow::test {

namespace {

void sketchCell(Level& level, Cell cell, char mark) {
    if (mark >= '0' && mark <= '9') {
        level.heights.edit(indexOf(cell)) = static_cast<Height>(mark - '0');
    } else if (mark == 'R' || mark == 'B' || mark == 'x') {
        level.units.add({.id = std::to_string(indexOf(cell)),
                         .team = findKeyByName(level.tables.teams, mark == 'R' ? "red" : "blue"),
                         .cell = cell,
                         .dead = mark == 'x'});
    } else {
        level.terrain.edit(indexOf(cell)) = level.tables.terrains.findKey(
            [mark](const Terrain& terrain) { return terrain.symbol == char32_t(mark); });
    }
}

} // namespace

Level sketch(const QStringList& lines) {
    const GridShape shape{static_cast<int>(std::ranges::max(lines, {}, &QString::size).size() / 2),
                          static_cast<int>(lines.size() / 2)};
    Level level(shape);
    for (int y = 0; y < lines.size(); ++y) {
        for (int x = 0; x < lines[y].size(); ++x) {
            const char mark = lines[y][x].toLatin1();
            const Coord before{((x + 1) / 2) - 1, ((y + 1) / 2) - 1};
            const Cell low = shape.cellAt(before);
            const Cell high = shape.cellAt({x / 2, y / 2});
            if (low == high) {
                sketchCell(level, low, mark);
            } else if ((x + y) % 2 == 1 && mark != ' ') {
                const char* type = mark == '<' || mark == '>' ? "one-way" : "wall";
                const Cell from = mark == '<' || !shape.contains(before) ? high : low;
                level.fences.exchange({low, high},
                                      Fence{from, findKeyByName(level.tables.fenceTypes, type)});
            }
        }
    }
    return level;
}

} // namespace hedgerow::test
