#include "app/editor/features/tactics/playback.h"

#include "app/render/tactics/rule_symbols.h"
#include "core/analysis/battle/win_rate.h"
#include "core/base/text.h"
#include "core/operations/units.h"

namespace hedgerow {

namespace {

/// Updates the units of `level` to match `board`, on which `moves` were just made, and returns the
/// turn without its text.
PlayedTurn advanceLevel(CompiledLevel& level, const Board& board, std::span<const UnitMove> moves) {
    const BoardGeometry geometry(level);
    const auto getUnitCentre = [&](UnitKey key, Cell position) {
        return getFootprintCentre(geometry, position, level.board().findUnitOrArrival(key)->size);
    };
    std::vector<PlayedAttack> attacks;
    for (const UnitMove& move : moves) {
        if (move.attack) {
            attacks.push_back({{getUnitCentre(move.unit, move.cells.back()),
                                getUnitCentre(move.attack->target, move.attack->targetCell)},
                               *move.attack});
        }
    }
    Trails::Turn trails = Trails::trace(level, moves);

    level.apply(getOrThrow(copyUnitsFromBoard(level, board)));

    GameState state;
    for (const auto& [key, element] : board.switches()) {
        if (element.isOn) {
            state.switchesOn.insert(key);
        }
    }
    return {level.withState(state), std::move(trails), std::move(attacks)};
}

QString formatSkirmishProgress(const Skirmish& game) {
    const std::optional<int> firstAttack = game.getFirstAttackTurn();
    if (!firstAttack) {
        return EditorTr::tr("Turn %1. No attack yet.").arg(game.turn());
    }
    return *firstAttack == 0
               ? EditorTr::tr("Turn %1. A unit can attack from the start.").arg(game.turn())
               : EditorTr::tr("Turn %1. First attack in turn %2.")
                     .arg(game.turn())
                     .arg(*firstAttack);
}

} // namespace

CompiledLevel getStartLevel(const MapSession& session) {
    return session.getDocument().getCompiled().withState({0, session.getGameState().switchesOn});
}

Playback createSkirmishPlayback(const CompiledLevel& start, std::uint64_t seed) {
    return [level = start, seed, game = std::shared_ptr<Skirmish>()]() mutable {
        if (!game) {
            game = std::make_shared<Skirmish>(level.board(), seed);
        }
        const std::vector<UnitMove> moves = game->playTurn();
        PlayedTurn turn = advanceLevel(level, game->board(), moves);
        turn.text = formatSkirmishProgress(*game);
        return turn;
    };
}

Playback createBattlePlayback(const CompiledLevel& start, const BattleOptions& options,
                              int runIndex) {
    return [start, level = start, options, runIndex, replay = BattleReplay(),
            turnCount = std::size_t{}]() mutable {
        if (turnCount == 0) {
            replay = replayBattle(start.board(), options, runIndex);
        }
        const BattleTurn& played = replay.turns.at(turnCount++);
        PlayedTurn turn = advanceLevel(level, played.board, played.moves);
        turn.isLast = turnCount == replay.turns.size();
        turn.text = turn.isLast
                        ? describeOutcome(start, replay.outcome)
                        : EditorTr::tr("Turn %1 of %2.").arg(turnCount).arg(replay.turns.size());
        return turn;
    };
}

QString formatAlliance(const CompiledLevel& start, Alliance alliance) {
    QStringList names;
    for (const TeamKey team : listFightingTeams(start.board(), alliance)) {
        names << toText(start.level().tables.teams[team].id);
    }
    return names.join(", ");
}

QString describeOutcome(const CompiledLevel& start, BattleOutcome outcome) {
    const QString turn = QString::number(outcome.turnCount);
    return outcome.winner == Alliance::None ? EditorTr::tr("A draw after turn %1.").arg(turn)
                                            : EditorTr::tr("Won by %1 in turn %2.")
                                                  .arg(formatAlliance(start, outcome.winner), turn);
}

} // namespace hedgerow
