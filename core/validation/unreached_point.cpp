#include "core/analysis/cells/point_locations.h"
#include "core/model/labels.h"
#include "core/validation/check_context.h"

namespace hedgerow {

namespace {

void findUnreachedPoints(CheckContext& context) {
    if (context.level.points.empty() || context.searches.getReachableSets().empty()) {
        return;
    }
    for (const auto& [key, cell] : getPointCells(context.compiled)) {
        bool reached = false;
        bool passable = false;
        for (const auto& [group, cells] : context.searches.getReachableSets()) {
            if (context.board.contains(cell)) {
                context.board.forEachOverlappingPosition(
                    cell, 1, group.movement->size,
                    [&](Cell position) { reached = reached || cells[indexOf(position)]; });
            }
            passable =
                passable || group.movement->costs[indexOf(context.board.tile(cell).terrain)] != 0;
        }
        // A Voronoi cell that is impassable for all units is not an objective.
        if (!reached && (passable || context.level.grid())) {
            const Point& point = context.level.points[key];
            context.report(
                CheckTr::tr("No team reaches the point \"%1\".").arg(getPointLabel(point)),
                MapLocation::from(cell), point.id);
        }
    }
}

} // namespace

Check makeUnreachedPointCheck() {
    return {CheckKind::UnreachedPoint, CheckTr::tr("Unreached point"), Severity::Warning,
            findUnreachedPoints};
}

} // namespace hedgerow
