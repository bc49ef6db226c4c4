#include "core/model/labels.h"
#include "core/operations/links.h"
#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

Cell findNearestCell(const Level& level, const CellSet& cells, Cell to) {
    std::pair best(std::numeric_limits<double>::max(), Cell::Outside);
    cells.forEach([&](Cell cell) {
        const Segment segment{toVec(level.points[toPointKey(cell)].at),
                              toVec(level.points[toPointKey(to)].at)};
        best = std::min(best, {segment.length(), cell});
    });
    return best.second;
}

PatchResult makeConnectingLink(const Level& level, const CellSet& component,
                               const CellSet& mainComponent) {
    const Cell linkStart =
        findNearestCell(level, component, findNearestCell(level, mainComponent, component.first()));
    return addLink(level, Link{linkStart, findNearestCell(level, mainComponent, linkStart)});
}

void findCutOffProvinces(CheckContext& context) {
    if (context.level.grid()) {
        return;
    }
    CellFlags all(context.board.cellLimit());
    context.board.forEachCell([&all](Cell cell) { all[indexOf(cell)] = true; });
    std::vector<CellSet> components = findConnectedComponents(context.board, std::move(all));
    if (components.empty()) {
        return;
    }
    const auto largest = std::ranges::max_element(components, {}, &CellSet::size);
    const auto mainComponent = std::make_shared<const CellSet>(std::move(*largest));
    components.erase(largest);
    for (const CellSet& component : components) {
        context
            .report(CheckTr::tr("No border or link joins %n cell(s) at \"%1\" to the rest.",
                                nullptr, static_cast<int>(component.size()))
                        .arg(getPointLabel(context.level.points[toPointKey(component.first())])),
                    MapLocation::from(component))
            .fix = {CheckTr::tr("Add a Link"),
                    [component, mainComponent](const CompiledLevel& compiled) {
                        return makeConnectingLink(compiled.level(), component, *mainComponent);
                    }};
    }
}

} // namespace

Check makeCutOffProvinceCheck() {
    return {CheckKind::CutOffProvince, CheckTr::tr("Cut-off province"), Severity::Warning,
            findCutOffProvinces};
}

} // namespace hedgerow
