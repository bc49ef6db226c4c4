#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/analysis/progression/progression.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

const QColor deadEndColour(0x5b, 0x12, 0x7a, 150);

/// Returns the focused unit, or else the first living unit of the focused team, or None.
UnitKey findWalker(const CompiledLevel& compiled, Focus focus) {
    if (compiled.board().findUnitOrArrival(focus.unit)) {
        return focus.unit;
    }
    const TeamKey team = focus.resolveTeam(compiled.level());
    return compiled.board().units().findKey(
        [team](const BoardUnit& unit) { return unit.isAlive() && unit.team == team; });
}

/// Returns the focused goal, or else the cell of a grid's first point, or Outside.
Cell findGoal(const CompiledLevel& compiled, Focus focus) {
    if (compiled.board().contains(focus.goal)) {
        return focus.goal;
    }
    const Level& level = compiled.level();
    const Point* point = level.grid() ? level.points.find(level.points.firstKey()) : nullptr;
    return point ? BoardGeometry(compiled).cellAt(toVec(point->at)) : Cell::Outside;
}

class DeadEndDrawing : public Drawing {
public:
    DeadEndDrawing(const CompiledLevel& snapshot, Focus focus)
        : Drawing(snapshot), goal_(findGoal(snapshot, focus)),
          summary_(analyse(findWalker(snapshot, focus))) {}

    [[nodiscard]] bool isBlank() const override { return deadEnds_.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this, [this](Cell cell) {
            return deadEnds_.contains(cell) ? deadEndColour.rgba() : 0;
        });
    }

    void annotate(QPainter& painter, LabelPlacer&, const Frame& frame) const override {
        if (goal_ != Cell::Outside) {
            drawGoalFlag(painter, frame.toPixels(getGeometry().getCentre(goal_)),
                         std::max(getTokenSize(getGeometry().getUnitSize() * frame.scale), 16.0));
        }
        drawCallout(painter, frame.pixels, frame.pixels.topLeft(), summary_,
                    withAlpha(deadEndColour, 255));
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        if (cell == goal_) {
            return summary_;
        }
        return deadEnds_.contains(cell) ? OverlayTr::tr("dead end") : QString();
    }

private:
    /// Fills `deadEnds_`, and returns the summary.
    QString analyse(UnitKey key) {
        const BoardUnit* unit = getBoard().findUnitOrArrival(key);
        if (goal_ == Cell::Outside) {
            return OverlayTr::tr("Dead ends need a goal. Choose one with the Goal tool.");
        }
        if (!unit) {
            return OverlayTr::tr("Dead ends need a unit. Select one.");
        }
        const QString id = toText(getLevel().units[key].id);
        if (!getBoard().containsFootprint(goal_, unit->size)) {
            return OverlayTr::tr("%1 is too large to stand on the goal.").arg(id);
        }
        const auto progression = analyseProgression(getBoard(), *unit, goal_);
        if (!progression) {
            return OverlayTr::tr("No dead ends are shown: %1").arg(progression.error().toString());
        }
        deadEnds_ = CellSet::fromCells(progression->deadEnds);
        if (!progression->cost) {
            return OverlayTr::tr("%1 cannot reach the goal.").arg(id);
        }
        QStringList sentences{OverlayTr::tr("%1 reaches the goal at a cost of %2.")
                                  .arg(id, toText(*progression->cost))};
        QStringList switchNames;
        for (const SwitchKey element : progression->switches) {
            switchNames << toText(getLevel().switches[element].name);
        }
        if (!switchNames.isEmpty()) {
            sentences << OverlayTr::tr("Switches: %1.").arg(switchNames.join(", "));
        }
        sentences << (deadEnds_.empty()
                          ? OverlayTr::tr("No dead ends.")
                          : OverlayTr::tr("Dead-end cells: %1.").arg(deadEnds_.size()));
        return sentences.join(' ');
    }

    Cell goal_;
    CellSet deadEnds_;
    QString summary_; ///< Initialised last, by analyse().
};

} // namespace

Layer createDeadEndLayer() {
    return {
        .overlay = "dead-ends",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            return std::make_shared<DeadEndDrawing>(compiled, focus);
        },
        .dependsOnUnit = true,
        .dependsOnTeam = true,
        .dependsOnGoal = true,
        .isSlow = true};
}

Overlay createDeadEndOverlay() {
    return {"dead-ends", OverlayTr::tr("Dead ends"), [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Symbol, {}, OverlayTr::tr("goal"), drawGoalFlag},
                        {LegendEntry::Mark::Area, deadEndColour,
                         OverlayTr::tr("the unit can be stuck here")}};
            }};
}

} // namespace hedgerow
