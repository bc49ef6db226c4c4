#include "core/analysis/first_contact/earliest_attack.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/analysis/progression/progression.h"
#include "core/analysis/why_not/obstruction.h"
#include "core/base/executor.h"
#include "core/formats/hedge/review_keywords.h"
#include "core/model/labels.h"
#include "core/runtime/tactics/battle.h"
#include "core/validation/check_context.h"
#include "core/validation/checks.h"

namespace hedgerow {
namespace {

/// The cause and location of a failed expectation; nothing if it holds.
using Violation = std::optional<Obstruction>;

/// By BattleOptions::maxTurns.
using BattleCache = std::map<int, BattleStatistics>;

Obstruction explainUnreachable(const CheckContext& context, const BoardUnit& unit, Cell goal,
                               const SwitchTurns& switchTurns) {
    Obstruction violation =
        findObstruction(withDoorsOpen(context.compiled, switchTurns), unit, {unit.cell, goal},
                        unit.move)
            .value_or(Obstruction{CheckTr::tr("It never gets there."), {{}, goal}});
    violation.location.cells = violation.location.cells | CellSet::fromCells({unit.cell, goal});
    return violation;
}

Violation evaluateReach(const CheckContext& context, const Expectation& expectation,
                        const LivingUnit& walker) {
    const BoardUnit& unit = *walker.unit;
    std::vector<LivingUnit> allies;
    if (context.board.doors().size() > 0) {
        allies = filterUnits(listLivingUnits(context.board), [&](const LivingUnit& each) {
            return each.unit->alliance == unit.alliance && each.key != walker.key;
        });
    }
    const TimedRoute timedRoute =
        findFastestWalk(context.board, walker, expectation.cell, allies, expectation.enemiesBlock);
    const bool arrives =
        timedRoute.turns && (!expectation.turns || timedRoute.turns <= expectation.turns);
    if (arrives == (expectation.kind == ExpectationKind::Reaches)) {
        return std::nullopt;
    }
    const CellSet ends = CellSet::fromCells({unit.cell, expectation.cell});
    if (timedRoute.turns) {
        return Obstruction{CheckTr::tr("It takes %1.").arg(formatTurns(timedRoute.turns)),
                           {ends, expectation.cell, {}, getRouteCells(timedRoute.route)}};
    }
    if (expectation.enemiesBlock) {
        const std::vector<Cell> route = getRouteCells(
            findFastestWalk(context.board, walker, expectation.cell, allies, false).route);
        if (!route.empty()) {
            return Obstruction{CheckTr::tr("Enemies block every route."),
                               {ends, expectation.cell, {}, route}};
        }
    }
    return explainUnreachable(context, unit, expectation.cell,
                              findSwitchTurns(context.board, unit.alliance));
}

Violation evaluatePenned(CheckContext& context, const LivingUnit& living) {
    const BoardUnit& unit = *living.unit;
    const Enclosures& pens = context.searches.getEnclosures();
    const EnclosureId own = pens.at(unit.cell);
    if (own == EnclosureId::None) {
        return Obstruction{CheckTr::tr("It is in no pen."), MapLocation::from(unit.cell)};
    }
    const auto isOutside = [&](Cell cell) {
        EnclosureId pen = pens.at(cell);
        while (pen != own && pen != EnclosureId::None) {
            pen = pens[pen].parent;
        }
        return pen != own &&
               !context.board.rulebook().terrainEncloses[indexOf(context.board.tile(cell).terrain)];
    };
    const Route escapeRoute =
        findFastestRoute(context.board, getMovementGroup(living), isOutside, {},
                         findSwitchTurns(context.board, std::span(&living, 1)))
            .route;
    if (escapeRoute.empty()) {
        return std::nullopt;
    }
    const Cell exit = escapeRoute.back().cell;
    return Obstruction{
        CheckTr::tr("It gets out at %1.").arg(formatCell(context.level, exit)),
        {CellSet::fromCells({unit.cell, exit}), exit, {}, getRouteCells(escapeRoute)}};
}

Violation evaluateFirstContact(const CheckContext& context, const Expectation& expectation) {
    const Turns contact = findFirstContact(context.board);
    if (!contact || contact >= expectation.turns) {
        return std::nullopt;
    }
    return Obstruction{CheckTr::tr("It takes %1.").arg(formatTurns(contact))};
}

Violation evaluateNotAttacked(const CheckContext& context, const Expectation& expectation,
                              std::span<const LivingUnit> targets) {
    const auto attack = findEarliestAttack(context.board, listLivingUnits(context.board), targets,
                                           expectation.turns.value_or(1) - 1);
    if (!attack) {
        return std::nullopt;
    }
    const Unit& attacker = context.level.units[attack->attacker];
    const Unit& target = context.level.units[attack->target];
    return Obstruction{
        attack->turn == 0
            ? CheckTr::tr("%1 can hit %2 from the start.")
                  .arg(toText(attacker.id), toText(target.id))
            : CheckTr::tr("%1 can hit %2 in turn %3.")
                  .arg(toText(attacker.id), toText(target.id), QString::number(attack->turn)),
        {CellSet::fromCells({attacker.cell, target.cell}), target.cell, {}, attack->route}};
}

Violation evaluateNoDeadEnd(const CheckContext& context, const LivingUnit& walker, Cell goal) {
    const auto progression = analyseProgression(context.board, *walker.unit, goal);
    if (!progression) {
        return Obstruction{
            CheckTr::tr("It cannot be checked: %1.").arg(progression.error().message),
            MapLocation::from(goal)};
    }
    if (!progression->cost) {
        return explainUnreachable(context, *walker.unit, goal,
                                  findSwitchTurns(context.board, std::span(&walker, 1)));
    }
    if (progression->deadEnds.empty()) {
        return std::nullopt;
    }
    const CellSet deadEnds = CellSet::fromCells(progression->deadEnds);
    return Obstruction{CheckTr::tr("It can get stuck on %n cell(s), such as %1.", nullptr,
                                   static_cast<int>(deadEnds.size()))
                           .arg(formatCell(context.level, deadEnds.first())),
                       MapLocation::from(deadEnds)};
}

Violation evaluateWins(const CheckContext& context, const Expectation& expectation,
                       Alliance alliance, BattleCache& battles) {
    BattleOptions options;
    options.maxTurns = expectation.turns.value_or(options.maxTurns);
    if (!battles.contains(options.maxTurns)) {
        battles[options.maxTurns] = simulateBattles(context.board, options, getCrew());
    }
    BattleStatistics& statistics = battles[options.maxTurns];
    const int winCount = statistics.winCounts[alliance];
    if (winCount * 100 >= expectation.winPercent.min * options.runCount &&
        winCount * 100 <= expectation.winPercent.max * options.runCount) {
        return std::nullopt;
    }
    return Obstruction{CheckTr::tr("It wins %1% of %2 battles, and %3% are draws.")
                           .arg(toText(100.0 * winCount / options.runCount),
                                QString::number(options.runCount),
                                toText(100.0 * statistics.drawCount / options.runCount))};
}

/// Returns the living unit, or those of the team, that `expectation` is about.
std::vector<LivingUnit> listSubjectUnits(const CheckContext& context,
                                         const Expectation& expectation) {
    if (expectation.hasTeam()) {
        const TeamKey team = findKeyByName(context.level.tables.teams, expectation.team);
        return filterUnits(listLivingUnits(context.board),
                           [team](const LivingUnit& each) { return each.unit->team == team; });
    }
    const auto living =
        findLivingUnit(context.board, findKeyByName(context.level.units, expectation.unit));
    return living ? std::vector{*living} : std::vector<LivingUnit>();
}

Violation evaluateExpectation(CheckContext& context, const Expectation& expectation,
                              BattleCache& battles) {
    const std::vector<LivingUnit> units = listSubjectUnits(context, expectation);
    if (expectation.hasUnit() && units.empty()) {
        return Obstruction{CheckTr::tr("The unit is not in play."),
                           MapLocation::from(expectation.cell)};
    }
    if (expectation.hasTeam() && units.empty()) {
        return Obstruction{CheckTr::tr("The team has no unit in play.")};
    }
    if (expectation.hasCell() && !context.board.contains(expectation.cell)) {
        return Obstruction{CheckTr::tr("The cell is not on the board.")};
    }
    switch (expectation.kind) {
    case ExpectationKind::Enclosed:
        return context.searches.getEnclosures().at(expectation.cell) != EnclosureId::None
                   ? Violation()
                   : Obstruction{CheckTr::tr("It is in no pen."),
                                 MapLocation::from(expectation.cell)};
    case ExpectationKind::Penned:
        return evaluatePenned(context, units.front());
    case ExpectationKind::FirstContact:
        return evaluateFirstContact(context, expectation);
    case ExpectationKind::NotAttacked:
        return evaluateNotAttacked(context, expectation, units);
    case ExpectationKind::NoDeadEnd:
        return evaluateNoDeadEnd(context, units.front(), expectation.cell);
    case ExpectationKind::Wins:
        return evaluateWins(context, expectation, units.front().unit->alliance, battles);
    default:
        return evaluateReach(context, expectation, units.front());
    }
}

std::string getSubject(const Level& level, const Expectation& expectation) {
    QStringList words{toText(getKeyword(expectation.kind))};
    if (expectation.hasUnit()) {
        words << toText(expectation.unit);
    }
    if (expectation.hasTeam()) {
        words << "team" << toText(expectation.team);
    }
    if (expectation.cell != Cell::Outside) {
        words << formatCell(level, expectation.cell);
    }
    if (expectation.enemiesBlock) {
        words << "enemiesBlock";
    }
    return words.join(' ').toStdString();
}

} // namespace

QString describeExpectation(const CompiledLevel& compiled, const Expectation& expectation) {
    const QString unit = expectation.hasTeam()
                             ? CheckTr::tr("team %1").arg(toText(expectation.team))
                             : toText(expectation.unit);
    const QString cellName = describeCell(compiled, expectation.cell);
    const QString turns = formatTurns(expectation.turns);
    const auto addBlocking = [&](const QString& text) {
        return expectation.enemiesBlock ? CheckTr::tr("%1, with enemies as obstacles").arg(text)
                                        : text;
    };
    const QString minPercent = QString::number(expectation.winPercent.min);
    const QString maxPercent = QString::number(expectation.winPercent.max);
    switch (expectation.kind) {
    case ExpectationKind::Reaches:
        return addBlocking(expectation.turns
                               ? CheckTr::tr("%1 reaches %2 within %3").arg(unit, cellName, turns)
                               : CheckTr::tr("%1 reaches %2").arg(unit, cellName));
    case ExpectationKind::CannotReach:
        return addBlocking(
            expectation.turns
                ? CheckTr::tr("%1 cannot reach %2 within %3").arg(unit, cellName, turns)
                : CheckTr::tr("%1 cannot reach %2").arg(unit, cellName));
    case ExpectationKind::NotAttacked:
        return CheckTr::tr("%1 is not attacked before turn %2")
            .arg(unit, QString::number(expectation.turns.value_or(1)));
    case ExpectationKind::NoDeadEnd:
        return CheckTr::tr("%1 reaches %2 with no dead end").arg(unit, cellName);
    case ExpectationKind::Wins:
        return expectation.turns
                   ? CheckTr::tr("%1 wins %2% to %3% of battles within %4")
                         .arg(unit, minPercent, maxPercent, turns)
                   : CheckTr::tr("%1 wins %2% to %3% of battles").arg(unit, minPercent, maxPercent);
    case ExpectationKind::Enclosed:
        return CheckTr::tr("%1 is enclosed").arg(cellName);
    case ExpectationKind::Penned:
        return CheckTr::tr("%1 cannot leave its pen").arg(unit);
    default:
        return CheckTr::tr("first contact takes at least %1").arg(turns);
    }
}

namespace {

void findFailedExpectations(CheckContext& context) {
    const std::vector<Expectation>& all = context.level.review->expectations;
    BattleCache battles;
    for (std::size_t i = 0; i < all.size(); ++i) {
        throwIfCancelled();
        if (Violation violation = evaluateExpectation(context, all[i], battles)) {
            context
                .report(CheckTr::tr("Expected: %1. %2")
                            .arg(describeExpectation(context.compiled, all[i]), violation->reason),
                        std::move(violation->location), getSubject(context.level, all[i]))
                .index = i;
        }
    }
}

} // namespace

Check makeFailedExpectationCheck() {
    return {CheckKind::FailedExpectation, CheckTr::tr("Failed expectation"), Severity::Error,
            findFailedExpectations};
}

} // namespace hedgerow
