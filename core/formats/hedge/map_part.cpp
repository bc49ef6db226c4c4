#include "core/formats/hedge/map_part.h"

#include "core/base/text.h"

namespace hedgerow {

CellSet parseCellRuns(const JsonValue& runs) {
    CellSet cells;
    Cell coveredEnd = Cell::Outside;
    for (const JsonValue& run : runs.getItems()) {
        const auto x = run[0].getInteger(0, maxBoardSide - 1);
        const auto y = run[1].getInteger(0, maxBoardSide - 1);
        const auto count = run[2].getInteger(1, maxBoardSide - x.value_or(0));
        if (!x || !y || !count || planeGrid.cellAt({*x, *y}) < coveredEnd) {
            throw UserError(FormatTr::tr("The cell is not on the board."));
        }
        cells.append(planeGrid.cellAt({*x, *y}), static_cast<std::uint32_t>(*count));
        coveredEnd = planeGrid.cellAt({*x, *y}) + *count;
    }
    return cells;
}

JsonValue makeCellRun(Cell first, std::uint32_t count) {
    const Coord at = planeGrid.coordOf(first);
    return JsonValue::makeArray({JsonValue(at.x), JsonValue(at.y), JsonValue(count)});
}

std::vector<std::string> getKeyUnion(const JsonValue& first, const JsonValue& second) {
    std::vector<std::string> keys = first.getKeys();
    std::ranges::copy_if(second.getKeys(), std::back_inserter(keys),
                         [&first](const std::string& key) { return !first.find(key); });
    return keys;
}

} // namespace hedgerow
