#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

void findLockedDoors(CheckContext& context) {
    if (context.board.doors().size() == 0 || listLivingUnits(context.board).empty()) {
        return;
    }
    std::map<SwitchKey, std::vector<DirectedEdge>> edgesBySwitch;
    context.board.doors().forEach([&](Edge edge, const Door& door) {
        const BoardSwitch* state = context.searches.getOpenBoard().switches().find(door.openedBy);
        if (!state || !state->isOn) {
            const Cell from = context.level.fences.find(edge)->from;
            edgesBySwitch[door.openedBy].push_back({from, edge.opposite(from)});
        }
    });
    for (const auto& [key, edges] : edgesBySwitch) {
        const Switch& object = context.level.switches[key];
        MapLocation location = MapLocation::from(object.cell);
        location.edges = edges;
        context.report(CheckTr::tr("No unit can reach the switch \"%1\", so its doors never open.")
                           .arg(toText(object.name)),
                       std::move(location), object.name);
    }
}

} // namespace

Check makeLockedDoorCheck() {
    return {CheckKind::LockedDoor, CheckTr::tr("Door that never opens"), Severity::Warning,
            findLockedDoors};
}

} // namespace hedgerow
