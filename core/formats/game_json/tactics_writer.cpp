#include "core/formats/game_json/tactics_writer.h"

#include "core/analysis/teams/teams.h"
#include "core/base/executor.h"
#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/threat.h"

namespace hedgerow {

void writeAttacks(ResultWriter& out, const CompiledLevel& compiled, UnitKey only) {
    const Board& board = compiled.board();
    AttackSearch search(board);
    const auto write = [&](UnitKey key) {
        const BoardUnit& unit = board.units()[key];
        const std::vector<Cell> cells = search.cellsOf(unit);
        out.writeObject([&] {
            out.writeField("unit", compiled.level().units[key].id);
            out.writeKey("cells").writeList(cells, [&](Cell cell) { out.writeCell(cell); });
            out.writeKey("enemies").writeList(search.listTargets(unit), [&](UnitKey enemy) {
                out.writeValue(compiled.level().units[enemy].id);
            });
        });
    };
    out.writeList(getActiveUnits(board, only), write, JsonLayout::Lines);
}

void writeThreats(ResultWriter& out, const CompiledLevel& compiled, TeamKey only) {
    const auto write = [&](TeamKey team) {
        const Threats threats(compiled.board(), getAlliance(compiled.level(), team), getCrew());
        out.writeObject([&] {
            out.writeField("team", compiled.level().tables.teams[team].id);
            out.writeKey("cells").writeList(threats.cells(), [&](Cell cell) {
                out.writeObject([&] {
                    out.writeKey("at");
                    out.writeCell(cell);
                    out.writeField("enemies", threats.at(cell));
                });
            });
        });
    };
    out.writeList(getActiveTeams(compiled.board(), only), write, JsonLayout::Lines);
}

} // namespace hedgerow
