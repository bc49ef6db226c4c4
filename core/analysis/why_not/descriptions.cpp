#include "core/analysis/why_not/descriptions.h"

#include "core/base/text.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

QString getOccupantId(const CompiledLevel& compiled, Cell cell) {
    return toText(compiled.level().units[compiled.board().unitAt(cell)].id);
}

/// Counts each edge once, since a large unit crosses one edge in several steps.
int countObstacles(std::span<const Hindrance> steps) {
    std::set<Edge> edges;
    for (const Hindrance& step : steps) {
        edges.insert(Edge::between(step.from, step.to));
    }
    return static_cast<int>(edges.size());
}

QString describeBlocked(const CompiledLevel& compiled, const BoardUnit& unit,
                        const RangeAnswer& answer) {
    if (answer.hindrances.empty()) {
        return AnalysisTr::tr("No border or link leads there.");
    }
    QStringList sentences{describeHindrance(compiled, unit, answer.hindrances.front())};
    if (answer.hindrances.front().obstacle == Obstacle::Control) {
        return sentences.front();
    }
    if (const int more = countObstacles(answer.hindrances) - 1; more > 0) {
        sentences << AnalysisTr::tr("Then %n more obstacle(s).", nullptr, more);
    }
    sentences << (answer.cost ? AnalysisTr::tr("The way round is too far by %1.")
                                    .arg(toText(*answer.cost - unit.move))
                              : AnalysisTr::tr("There is no way round."));
    return sentences.join(' ');
}

/// Returns the first cell of the footprint at `position` that satisfies `predicate`, or Outside.
Cell findCoveredCell(const Board& board, const BoardUnit& unit, Cell position, auto predicate) {
    Cell found = Cell::Outside;
    board.forEachCoveredCell(position, unit.size, [&](Cell cell) {
        found = found == Cell::Outside && predicate(cell) ? cell : found;
    });
    return found;
}

QString describeOccupied(const CompiledLevel& compiled, const BoardUnit& unit, Cell target) {
    const Board& board = compiled.board();
    const Cell occupied = findCoveredCell(board, unit, target, [&](Cell cell) {
        return board.tile(cell).occupied && !board.footprintCovers(unit.cell, unit.size, cell);
    });
    return occupied == Cell::Outside ? AnalysisTr::tr("It stands there already.")
                                     : AnalysisTr::tr("Another unit (%1) is there.")
                                           .arg(getOccupantId(compiled, occupied));
}

} // namespace

QString describeImpassable(const CompiledLevel& compiled, const BoardUnit& unit, Cell target) {
    const Board& board = compiled.board();
    if (unit.movement->costs[indexOf(board.tile(target).terrain)] != 0) {
        return AnalysisTr::tr("Too large to stand there.");
    }
    return describeHindrance(compiled, unit, {target, target, Obstacle::Terrain});
}

QString describeHindrance(const CompiledLevel& compiled, const BoardUnit& unit, Hindrance step) {
    const GameDefinitions& tables = compiled.level().tables;
    const Tile to = compiled.board().tile(step.to);
    const int rise = levelOf(to.height) - levelOf(compiled.board().tile(step.from).height);
    switch (step.obstacle) {
    case Obstacle::Fence: {
        const Fence& fence = *compiled.level().fences.find(Edge::between(step.from, step.to));
        const FenceType& type = tables.fenceTypes[fence.type];
        if (const Switch* opener = compiled.level().switches.find(fence.openedBy)) {
            return AnalysisTr::tr("A door is closed; switch %1 opens it.")
                .arg(toText(opener->name));
        }
        return (type.rule.passage == Passage::Forward
                    ? AnalysisTr::tr("A fence (%1) faces the other way.")
                    : AnalysisTr::tr("A fence (%1) is in the way."))
            .arg(toText(type.name));
    }
    case Obstacle::Climb:
        return AnalysisTr::tr("Too high a jump: %1, and it can climb %2.")
            .arg(rise)
            .arg(unit.movement->jump);
    case Obstacle::Drop:
        return AnalysisTr::tr("Too deep a drop: %1, and it can drop %2.")
            .arg(-rise)
            .arg(unit.movement->drop);
    case Obstacle::Width:
        return AnalysisTr::tr("Too wide for this gap.");
    case Obstacle::Control:
        return AnalysisTr::tr("An enemy's zone of control ends its move at %1.")
            .arg(formatCell(compiled.level(), step.to));
    case Obstacle::Enemy:
        return AnalysisTr::tr("An enemy (%1) is in the way.").arg(getOccupantId(compiled, step.to));
    default:
        return AnalysisTr::tr("It cannot enter %1.").arg(toText(tables.terrains[to.terrain].name));
    }
}

QString describeRangeAnswer(const CompiledLevel& compiled, const BoardUnit& unit, Cell target,
                            const RangeAnswer& answer) {
    switch (answer.verdict) {
    case Verdict::InRange:
        return AnalysisTr::tr("In range: it costs %1 of %2.")
            .arg(toText(*answer.cost), toText(unit.move));
    case Verdict::Occupied:
        return describeOccupied(compiled, unit, target);
    case Verdict::Impassable:
        return describeImpassable(compiled, unit, target);
    case Verdict::Blocked:
        return describeBlocked(compiled, unit, answer);
    default:
        return AnalysisTr::tr("Too far by %1: it costs %2 of %3.")
            .arg(toText(*answer.cost - unit.move), toText(*answer.cost), toText(unit.move));
    }
}

} // namespace hedgerow
