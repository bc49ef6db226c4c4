#include "core/analysis/why_not/obstruction.h"

#include "core/analysis/cells/point_locations.h"
#include "core/analysis/reachability/reachability.h"
#include "core/analysis/why_not/descriptions.h"
#include "core/base/text.h"
#include "core/model/labels.h"

namespace hedgerow {

std::optional<Obstruction> findObstruction(const CompiledLevel& compiled, BoardUnit unit,
                                           DirectedEdge endpoints, Cost budget) {
    Board board = compiled.board();
    if (board.containsFootprint(endpoints.to, unit.size)) {
        board.forEachCoveredCell(endpoints.to, unit.size,
                                 [&](Cell cell) { board.removeUnit(board.unitAt(cell)); });
    }
    unit.cell = endpoints.from;
    unit.move = budget;
    unit.passesEnemies = true;
    unit.ignoresControl = true;
    const RangeAnswer answer = whyNot(board, unit, endpoints.to);
    Hindrance step{endpoints.to, endpoints.to, Obstacle::Terrain};
    if (answer.verdict == Verdict::Blocked && !answer.hindrances.empty()) {
        step = answer.hindrances.front();
    } else if (answer.verdict != Verdict::Impassable) {
        return std::nullopt;
    }
    MapLocation location = MapLocation::from(step.to);
    location.route = getRouteCells(answer.route);
    if (step.obstacle != Obstacle::Terrain) {
        location.edges = {{step.from, step.to}};
    }
    return Obstruction{AnalysisTr::tr("At %1: %2")
                           .arg(formatCell(compiled.level(), step.to),
                                answer.verdict == Verdict::Impassable
                                    ? describeImpassable(compiled, unit, step.to)
                                    : describeHindrance(compiled, unit, step)),
                       location};
}

CompiledLevel withDoorsOpen(const CompiledLevel& compiled, const SwitchTurns& switchTurns) {
    GameState state{compiled.board().getTurn()};
    for (const auto& [key, turn] : switchTurns) {
        state.switchesOn.insert(key);
    }
    return compiled.withState(state);
}

QString describeCell(const CompiledLevel& compiled, Cell cell) {
    const Level& level = compiled.level();
    if (cell == Cell::Outside) {
        return AnalysisTr::tr("a removed cell");
    }
    if (!level.grid()) {
        return getPointLabel(level.points[toPointKey(cell)]);
    }
    for (const auto& [key, where] : getPointCells(compiled)) {
        if (where == cell) {
            return getPointLabel(level.points[key]);
        }
    }
    return formatCell(level, cell);
}

QString formatTurns(Turns turns) {
    return turns ? AnalysisTr::tr("%n turn(s)", nullptr, static_cast<int>(*turns))
                 : AnalysisTr::tr("never");
}

} // namespace hedgerow
