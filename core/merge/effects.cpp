#include "core/analysis/cells/point_locations.h"
#include "core/analysis/first_contact/first_contact.h"
#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/reachability.h"
#include "core/analysis/why_not/obstruction.h"
#include "core/base/executor.h"
#include "core/merge/tactics_effects.h"
#include "core/model/compile/board_geometry.h"
#include "core/model/labels.h"
#include "core/runtime/enclosures.h"
#include "core/runtime/nearest_enemies.h"
#include "core/validation/checks.h"
#include "core/validation/conflicts/part_descriptions.h"

#include <set>

namespace hedgerow {
namespace {

/// Up to this many units times cells each unit has its own search; beyond, each team has one.
constexpr std::size_t searchBudget = 20'000'000;

struct Goal {
    QString label;
    CellSet cells;
    bool isPoint = false;
};

/// One version of a map, with its objects under names that the other shares.
struct VersionAnalysis {
    explicit VersionAnalysis(const CompiledLevel& snapshot)
        : compiled(snapshot), level(snapshot.level()), board(snapshot.board()), pens(board),
          nearest(findNearestEnemies(board, {board.rules().nearest}, getCrew())),
          isGoal(board.cellLimit()) {
        for (const LivingUnit& living : listLivingUnits(board)) {
            units[level.units[living.key].id] = living;
        }
        for (const auto& [key, cell] : getPointCells(compiled)) {
            goals["point " + level.points[key].id] = {getPointLabel(level.points[key]),
                                                      CellSet::fromCells({cell}), true};
        }
        for (const auto& [key, zone] : level.zones) {
            goals["zone " + zone.name] = {MergeTr::tr("zone %1").arg(toText(zone.name)),
                                          zone.cells};
        }
        for (const auto& [name, goal] : goals) {
            goal.cells.forEach([this](Cell cell) {
                goalCount += isGoal[indexOf(cell)] ? 0 : 1;
                isGoal[indexOf(cell)] = true;
            });
        }
    }

    /// Selects the doors that `alliance` can open, for `switchTurns` and `search`.
    void selectAlliance(Alliance alliance) {
        const auto [entry, isNew] = switchTurnsByAlliance.try_emplace(alliance);
        if (isNew) {
            entry->second = findSwitchTurns(board, alliance);
        }
        if (!search || switchTurns != entry->second) {
            switchTurns = entry->second;
            search.emplace(board, switchTurns);
        }
    }

    /// For each cell of a goal, one more than the turns that `allies` take; 0 for never.
    ScratchArray<std::int32_t> computeTurns(std::span<const LivingUnit> allies) {
        ScratchArray<std::int32_t> turns(board.cellLimit());
        for (const MovementGroup& group : getAlliedGroups(board, allies)) {
            selectAlliance(allies.front().unit->alliance);
            std::size_t remainingCount = goalCount;
            search->runOverCoveredCells(
                group, TimeMetric::Turns, Cost::unlimited(), [&](Cell cell, Cost time) {
                    if (!isGoal[indexOf(cell)]) {
                        return SearchAction::Continue;
                    }
                    const auto turn = static_cast<std::int32_t>(group.getTurn(time) + 1);
                    turns[cell] = turns[cell] == 0 ? turn : std::min(turns[cell], turn);
                    return --remainingCount == 0 ? SearchAction::Stop : SearchAction::Continue;
                });
        }
        return turns;
    }

    [[nodiscard]] QStringList getEnemyIds(UnitKey unit) const {
        QStringList ids;
        for (const UnitKey enemy : nearest.enemiesOf(unit)) {
            ids << toText(level.units[enemy].id);
        }
        ids.sort();
        return ids.empty() ? QStringList{"–"} : ids;
    }

    const CompiledLevel& compiled;
    const Level& level;
    const Board& board;
    Enclosures pens;
    NearestEnemies nearest;
    std::map<Alliance, SwitchTurns> switchTurnsByAlliance;
    SwitchTurns switchTurns;
    std::optional<MultiTurnSearch> search;
    CellFlags isGoal;
    std::size_t goalCount = 0;
    std::map<std::string, LivingUnit> units;
    std::map<std::string, Goal> goals;
};

Turns getMinTurns(ScratchArray<std::int32_t>& turns, const CellSet& cells) {
    Turns best;
    cells.forEach([&](Cell cell) {
        if (turns[cell] != 0 && (!best || turns[cell] - 1 < best)) {
            best = turns[cell] - 1;
        }
    });
    return best;
}

class EffectFinder {
public:
    EffectFinder(const CompiledLevel& before, const CompiledLevel& after)
        : old_(before), new_(after) {}

    std::vector<Effect> run() && {
        compareErrors();
        compareReach();
        comparePens();
        compareContact();
        effects_.append_range(findTacticsEffects(old_.compiled, new_.compiled));
        std::ranges::move(delays_, std::back_inserter(effects_));
        compareUnits();
        return std::move(effects_);
    }

private:
    void compareContact() {
        const Turns oldValue = findFirstContact(old_.board);
        if (const Turns newValue = findFirstContact(new_.board); newValue != oldValue) {
            effects_.push_back(
                {"first-contact",
                 MergeTr::tr("first contact %1 → %2")
                     .arg(oldValue && newValue ? QString::number(*oldValue) : formatTurns(oldValue),
                          formatTurns(newValue))});
        }
    }

    void comparePens() {
        std::unordered_map<std::string_view, const Pen*> oldPens;
        for (const auto& [key, pen] : old_.level.pens) {
            oldPens[pen.name] = &pen;
        }
        for (const auto& [key, pen] : new_.level.pens) {
            const Pen* previous = oldPens[pen.name];
            const auto getEnclosureSize = [](const VersionAnalysis& version, const Pen& each) {
                const EnclosureId id = version.pens.at(each.anchor);
                return id == EnclosureId::None ? 0 : version.pens[id].cellCount;
            };
            const std::uint32_t newValue = getEnclosureSize(new_, pen);
            if (const std::uint32_t oldValue =
                    previous ? getEnclosureSize(old_, *previous) : newValue;
                oldValue != newValue) {
                const QString name = toText(pen.name);
                effects_.push_back({"pen",
                                    newValue == 0   ? MergeTr::tr("pen %1 is now open").arg(name)
                                    : oldValue == 0 ? MergeTr::tr("pen %1 is now closed").arg(name)
                                                    : MergeTr::tr("pen %1: %2 → %3 cells")
                                                          .arg(name, QString::number(oldValue),
                                                               QString::number(newValue)),
                                    MapLocation::from(pen.anchor)});
            }
        }
        if (old_.pens.all().size() != new_.pens.all().size()) {
            effects_.push_back({"enclosures", MergeTr::tr("enclosures: %1 → %2")
                                                  .arg(old_.pens.all().size())
                                                  .arg(new_.pens.all().size())});
        }
    }

    void forEachCommonUnit(auto visit) {
        for (const auto& [id, key] : new_.units) {
            if (const auto previous = old_.units.find(id); previous != old_.units.end()) {
                visit(toText(id), previous->second, key);
            }
        }
    }

    void compareUnits() {
        forEachCommonUnit(
            [this](const QString& id, const LivingUnit& oldUnit, const LivingUnit& newUnit) {
                const Cell cell = newUnit.unit->cell;
                const bool isPenned = new_.pens.at(cell) != EnclosureId::None;
                if (isPenned != (old_.pens.at(oldUnit.unit->cell) != EnclosureId::None)) {
                    effects_.push_back({"penned",
                                        (isPenned ? MergeTr::tr("%1 is now in a pen")
                                                  : MergeTr::tr("%1 is no longer in a pen"))
                                            .arg(id),
                                        MapLocation::from(cell)});
                }
                if (oldUnit.arrivalTurn == 0 && newUnit.arrivalTurn == 0 &&
                    old_.getEnemyIds(oldUnit.key) != new_.getEnemyIds(newUnit.key)) {
                    effects_.push_back(
                        {"nearest-enemy",
                         MergeTr::tr("nearest enemy of %1: %2 → %3")
                             .arg(id, joinAbbreviated(old_.getEnemyIds(oldUnit.key), ", "),
                                  joinAbbreviated(new_.getEnemyIds(newUnit.key), ", ")),
                         MapLocation::from(cell)});
                }
            });
    }

    void compareReach() {
        for (const auto& [name, goal] : new_.goals) {
            if (const auto previous = old_.goals.find(name); previous != old_.goals.end()) {
                sharedGoals_.emplace_back(&previous->second, &goal);
            }
        }
        if (sharedGoals_.empty()) {
            return;
        }
        if (new_.units.size() * new_.board.cellLimit() <= searchBudget) {
            forEachCommonUnit(
                [this](const QString& id, const LivingUnit& oldUnit, const LivingUnit& newUnit) {
                    compareGroupReach(id, {oldUnit}, {newUnit}, newUnit.unit);
                });
            return;
        }
        const auto listMembers = [](const Board& board, TeamKey team) {
            return filterUnits(listLivingUnits(board),
                               [team](const LivingUnit& each) { return each.unit->team == team; });
        };
        for (const auto& [key, team] : new_.level.tables.teams) {
            if (const TeamKey oldValue = findKeyByName(old_.level.tables.teams, team.id);
                oldValue != TeamKey::None) {
                compareGroupReach(MergeTr::tr("team %1").arg(toText(team.id)),
                                  listMembers(old_.board, oldValue), listMembers(new_.board, key),
                                  nullptr);
            }
        }
    }

    void compareGroupReach(const QString& subject, const std::vector<LivingUnit>& before,
                           const std::vector<LivingUnit>& after, const BoardUnit* unit) {
        std::optional<ScratchArray<std::int32_t>> oldTurns;
        std::optional<ScratchArray<std::int32_t>> newTurns;
        runConcurrently({[&] { oldTurns = old_.computeTurns(before); },
                         [&] { newTurns = new_.computeTurns(after); }});
        for (const auto& [previous, current] : sharedGoals_) {
            const Goal& goal = *current;
            const Turns oldValue = getMinTurns(*oldTurns, previous->cells);
            const Turns newValue = getMinTurns(*newTurns, goal.cells);
            // On a Voronoi board every cell is a point, and any step changes the turns to most.
            if (oldValue == newValue ||
                (oldValue && newValue && !new_.level.grid() && goal.isPoint)) {
                continue;
            }
            Effect effect{"reach",
                          !newValue
                              ? MergeTr::tr("%1 no longer reaches %2").arg(subject, goal.label)
                          : !oldValue ? MergeTr::tr("%1 now reaches %2").arg(subject, goal.label)
                                      : MergeTr::tr("%1 reaches %2 in %3 → %4")
                                            .arg(subject, goal.label, QString::number(*oldValue),
                                                 formatTurns(newValue)),
                          MapLocation::from(goal.cells)};
            if (unit && oldValue && (!newValue || newValue > oldValue) &&
                remainingExplanations_ > 0) {
                --remainingExplanations_;
                const CompiledLevel opened = withDoorsOpen(new_.compiled, new_.switchTurns);
                auto obstruction =
                    findObstructionOnOldRoute(opened, getMovementGroup(before.front()),
                                              previous->cells, *unit, effect.location);
                if (!obstruction && !newValue && !goal.cells.empty() &&
                    new_.board.contains(goal.cells.first())) {
                    obstruction = findObstruction(opened, *unit, {unit->cell, goal.cells.first()},
                                                  unit->move);
                }
                if (obstruction) {
                    effect.message += ". " + obstruction->reason;
                    effect.location = std::move(obstruction->location);
                    effect.location.cells = effect.location.cells | goal.cells;
                }
            }
            (oldValue && newValue ? delays_ : effects_).push_back(std::move(effect));
        }
    }

    /// Follows the old route on `opened`, the new map with its doors open, to the first step that
    /// can no longer be taken. Adds the route to `location`.
    std::optional<Obstruction> findObstructionOnOldRoute(const CompiledLevel& opened,
                                                         const MovementGroup& before,
                                                         const CellSet& goal, const BoardUnit& unit,
                                                         MapLocation& location) const {
        const Route route =
            findFastestRoute(
                old_.board, before, [&goal](Cell cell) { return goal.contains(cell); }, {},
                old_.switchTurns)
                .route;
        std::vector<Cell> cells = getRouteCells(route);
        std::ranges::transform(cells, cells.begin(), [this](Cell cell) { return toNewCell(cell); });
        if (std::ranges::count(cells, Cell::Outside) > 0 || cells.front() != unit.cell) {
            return std::nullopt;
        }
        location.route = cells;
        const Mover mover = Mover::ignoringUnits(*unit.movement);
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (std::ranges::count(
                    listAffordableSteps(opened.board(), mover, cells[i - 1], Cost::unlimited()),
                    cells[i]) == 0) {
                // A diagonal that is forced takes two straight steps.
                const Cost step = route[i].cost - route[i - 1].cost;
                if (auto obstruction =
                        findObstruction(opened, unit, {cells[i - 1], cells[i]}, step + step)) {
                    obstruction->location.route = cells;
                    return obstruction;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Cell toNewCell(Cell old) const {
        Cell cell = Cell::Outside;
        if (old_.level.grid() && new_.level.grid()) {
            const Coord at = old_.level.grid()->coordOf(old);
            cell = new_.level.grid()->contains(at) ? new_.level.grid()->cellAt(at) : cell;
        } else if (!old_.level.grid() && !new_.level.grid()) {
            const auto goal = new_.goals.find("point " + old_.level.points[toPointKey(old)].id);
            cell = goal == new_.goals.end() ? cell : goal->second.cells.first();
        }
        return cell;
    }

    void compareErrors() {
        std::set<std::pair<CheckKind, std::string>> oldErrors;
        const auto getIdentity = [](const Finding& finding) {
            return std::pair(finding.check, finding.subject.empty() ? finding.message.toStdString()
                                                                    : finding.subject);
        };
        for (const Finding& finding : runChecks(old_.compiled, {Severity::Error})) {
            oldErrors.insert(getIdentity(finding));
        }
        for (Finding& finding : runChecks(new_.compiled, {Severity::Error})) {
            if (!finding.waiver && !oldErrors.contains(getIdentity(finding))) {
                effects_.push_back({"new-error", finding.message, std::move(finding.location)});
            }
        }
    }

    VersionAnalysis old_;
    VersionAnalysis new_;
    std::vector<std::pair<const Goal*, const Goal*>> sharedGoals_; ///< Old and new.
    /// Each takes more searches.
    std::size_t remainingExplanations_ =
        std::clamp<std::size_t>(searchBudget / 10 / new_.board.cellLimit(), 3, 1000);
    std::vector<Effect> delays_; ///< Changes in turn counts only, which are listed later.
    std::vector<Effect> effects_;
};

} // namespace

std::vector<Effect> findEffects(const CompiledLevel& before, const CompiledLevel& after) {
    return EffectFinder(before, after).run();
}

} // namespace hedgerow
