#include "core/analysis/warnings/warnings.h"

#include "core/base/text.h"
#include "core/model/labels.h"

namespace hedgerow {

std::vector<MapWarning> findWarnings(const CompiledLevel& compiled) {
    std::vector<MapWarning> warnings;
    if (!compiled.cells()) {
        return warnings;
    }
    const Level& level = compiled.level();
    const auto warn = [&](Cell cell, const QString& message) {
        warnings.push_back({message, cell});
    };
    std::set<Position> ghosts;
    for (const auto& [key, point] : level.points) {
        if (point.ghost) {
            ghosts.insert(point.at);
        }
    }
    for (const auto& [cell, reason] : compiled.cells()->diagram().getCellsWithoutArea()) {
        const Point& point = level.points[toPointKey(cell)];
        if (!point.ghost) {
            warn(cell, (reason == NoAreaReason::SamePosition
                            ? AnalysisTr::tr(
                                  "Point \"%1\" has no cell: an earlier point has its position.")
                        : reason == NoAreaReason::AtSea
                            ? AnalysisTr::tr(
                                  "Point \"%1\" has no cell: it is too far outside the outline.")
                            : AnalysisTr::tr(
                                  "Point \"%1\" has no cell: it is too far outside the bounds."))
                           .arg(toText(point.id)));
            warnings.back().isCoincidence =
                reason == NoAreaReason::SamePosition && !ghosts.contains(point.at);
        }
    }
    for (const auto& [key, unit] : level.units) {
        if (!compiled.board().contains(unit.cell)) {
            warn(unit.cell, AnalysisTr::tr("Unit \"%1\" is left out: its point \"%2\" has no cell.")
                                .arg(toText(unit.id), formatCell(level, unit.cell)));
        }
    }
    level.fences.forEach([&](Edge edge, const Fence& fence) {
        if (!compiled.board().hasEdge(edge)) {
            warn(fence.from,
                 AnalysisTr::tr("The fence from %1 to %2 does nothing: they do not touch.")
                     .arg(formatCell(level, fence.from),
                          formatCell(level, edge.opposite(fence.from))));
            warnings.back().inactiveObjects.insert(edge);
        }
    });
    for (const auto& [key, link] : level.links) {
        if (!compiled.board().contains(link.from) || !compiled.board().contains(link.to)) {
            warn(link.from,
                 AnalysisTr::tr("The link from %1 to %2 does nothing: one end has no cell.")
                     .arg(formatCell(level, link.from), formatCell(level, link.to)));
            warnings.back().inactiveObjects.insert(key);
        }
    }
    return warnings;
}

} // namespace hedgerow
