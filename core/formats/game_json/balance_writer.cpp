#include "core/formats/game_json/balance_writer.h"

namespace hedgerow {

void writeTerritoryFields(ResultWriter& out, const CompiledLevel& compiled,
                          const Territory& territory) {
    const auto write = [&](TeamKey team) {
        out.writeObject([&] {
            out.writeField("team", compiled.level().tables.teams[team].id);
            out.writeKey("cells");
            out.writeCells(territory.getCells(team));
        });
    };
    out.writeKey("teams").writeList(getActiveTeams(compiled.board()), write, JsonLayout::Lines);
    out.writeKey("contested");
    out.writeCells(territory.getCells(Territory::contested));
}

void writeBalanceFields(ResultWriter& out, const Level& level, const Balance& balance) {
    const auto writeTeam = [&](const TeamBalance& team) {
        out.writeObject([&] {
            out.writeField("team", level.tables.teams[team.team].id);
            out.writeField("units", team.units);
            out.writeField("territory", balance.territory.getCellCount(team.team));
            out.writeField("turnsToContact", team.turnsToContact);
            out.writeField("turnsToEnemy", team.turnsToEnemy);
        });
    };
    out.writeKey("teams").writeList(balance.teams, writeTeam, JsonLayout::Lines);

    std::size_t index = 0;
    const auto byTeam = [&](auto measure) {
        out.writeObject([&] {
            for (const TeamBalance& team : balance.teams) {
                out.writeField(level.tables.teams[team.team].id,
                               team.objectiveDistances[index].*measure);
            }
        });
    };
    const auto writeObjective = [&](Objective objective) {
        out.writeObject([&] {
            std::visit(
                Overloaded{[&](ZoneKey key) { out.writeField("zone", level.zones[key].name); },
                           [&](PointKey key) { out.writeField("point", level.points[key].id); }},
                objective);
            out.writeKey("cost");
            byTeam(&ObjectiveDistance::cost);
            out.writeKey("turns");
            byTeam(&ObjectiveDistance::turns);
        });
        ++index;
    };
    out.writeKey("objectives").writeList(balance.objectives, writeObjective, JsonLayout::Lines);
}

} // namespace hedgerow
