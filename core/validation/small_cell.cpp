#include "core/base/executor.h"
#include "core/geometry/measure.h"
#include "core/model/compile/board_geometry.h"
#include "core/model/labels.h"
#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// Returns the side of a square with the area of the cell's largest polygon, or less for a sliver.
Cost getCellWidth(const BoardGeometry& geometry, Cell cell) {
    double best = 0;
    for (const Polygon& piece : geometry.getPolygons(cell)) {
        const Extent box = getExtent(piece[0]);
        const double area = getArea(std::span(&piece, 1));
        const double length = std::max(Segment{box.min, box.max}.length(), 1e-9);
        best = std::max(best, std::min(std::sqrt(area), 2 * area / length));
    }
    return Cost::nearest(best);
}

void findSmallCells(CheckContext& context) {
    if (context.level.grid()) {
        return;
    }
    const BoardGeometry geometry(context.compiled);
    std::vector<std::pair<Cost, Cell>> cells;
    context.board.forEachCell([&](Cell cell) {
        throwIfCancelled();
        cells.emplace_back(getCellWidth(geometry, cell), cell);
    });
    if (cells.empty()) {
        return;
    }
    std::ranges::sort(cells);
    const Cost quarterOfMedian{cells[cells.size() / 2].first.thousandths / 4};
    const Cost minWidth = context.getLimit(CheckKind::SmallCell).value_or(quarterOfMedian);
    for (const auto& [width, cell] : cells) {
        if (width < minWidth) {
            const Point& point = context.level.points[toPointKey(cell)];
            context.report(CheckTr::tr("Cell \"%1\" is too small to tap: %2 wide, less than %3.")
                               .arg(getPointLabel(point), toText(width), toText(minWidth)),
                           MapLocation::from(cell), point.id);
        }
    }
}

} // namespace

Check makeSmallCellCheck() {
    return {CheckKind::SmallCell, CheckTr::tr("Small cell"), Severity::Warning, findSmallCells,
            CheckTr::tr("Least width")};
}

} // namespace hedgerow
