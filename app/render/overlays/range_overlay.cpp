#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/threat.h"
#include "core/runtime/tactics/zone_of_control.h"

namespace hedgerow {

namespace {

const QColor rangeColour(0x1f, 0x5f, 0xe0);
const QColor fringeColour(0xe0, 0x1b, 0x24, 105);

QColor getRangeShade(double costFraction) {
    return withAlpha(rangeColour, 150 - qRound(65 * costFraction));
}

/// For a single unit, also shows the cells that it can hit after moving, and those under control.
class RangeDrawing : public Drawing {
public:
    RangeDrawing(const CompiledLevel& snapshot, Focus focus)
        : Drawing(snapshot), search_(getBoard()), unit_(getBoard().units().find(focus.unit)) {
        if (unit_) {
            addRange(*unit_);
        } else {
            for (const auto& [key, element] : getBoard().units()) {
                throwIfCancelled();
                addRange(element);
            }
        }
        std::ranges::sort(reachable_, {}, [](const ReachableCell& entry) {
            return std::tuple(entry.cell, entry.destination.cell != entry.cell, entry.costFraction);
        });
        std::vector<Cell> drawn;
        if (unit_ && unit_->isAlive()) {
            drawn = listThreatenedCells(getBoard(), *unit_);
            std::erase_if(drawn, [this](Cell cell) {
                return find(cell) || getBoard().tile(cell).alliance == unit_->alliance;
            });
            fringe_ = CellSet::fromCells(drawn);
        }
        for (const ReachableCell& entry : reachable_) {
            drawn.push_back(entry.cell);
        }
        bounds_ = getCellBounds(*this, drawn, std::identity());
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this, [this](Cell cell) -> QRgb {
            if (const ReachableCell* entry = find(cell)) {
                return getBoard().tile(cell).occupied ? 0
                                                      : getRangeShade(entry->costFraction).rgba();
            }
            return fringe_.contains(cell) ? fringeColour.rgba() : 0;
        });
        if (getCellPixels(frame) < minDetailedCellPixels) {
            return;
        }
        painter.setPen(createRoundPen(rangeColour.darker(120), 1.6));
        painter.drawLines(collectBorders(
            frame, getGeometry(), [this](Cell cell) { return find(cell) != nullptr; },
            [this](Cell, Cell other) { return !find(other); }));
        if (unit_ && isSubjectToControl(getBoard(), *unit_)) {
            const double size = getTokenSize(getGeometry().getUnitSize() * frame.scale) * 0.5;
            for (const Cell cell : getGeometry().findCells(frame.getVisibleArea(size))) {
                if (isControlledInRange(cell)) {
                    drawControlMark(painter, frame.toPixels(getGeometry().getCentre(cell)), size);
                }
            }
        }
    }

    void annotate(QPainter& painter, LabelPlacer& labels, const Frame& frame) const override {
        const ReachableCell* goal = unit_ ? find(frame.cursor) : nullptr;
        if (!goal || getBoard().tile(frame.cursor).occupied) {
            return;
        }
        const QColor colour = rangeColour.darker(160);
        QPolygonF route;
        for (const Reach& step : search_.getRoute(goal->destination)) {
            route.append(frame.toPixels(getFootprintCentre(getGeometry(), step.cell, unit_->size)));
        }
        if (unit_->size > 1) {
            painter.setPen(QPen(colour, 2, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            drawFootprint(painter, frame,
                          getFootprintCentre(getGeometry(), goal->destination.cell, unit_->size),
                          unit_->size);
        }
        QLineF first(route[0], route[1]);
        first.setLength(
            std::min(first.length(), getTokenSize(getGeometry().getUnitSize() * frame.scale)) / 2);
        route[0] = first.p2();
        drawArrow(painter, route, colour, 3);
        labels.add(route.back() - QPointF(0, 16), toText(goal->destination.cost),
                   {Qt::white, colour});
    }

    [[nodiscard]] std::optional<Extent> getBounds() const override { return bounds_; }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        if (fringe_.contains(cell)) {
            return OverlayTr::tr("can be hit this turn");
        }
        return unit_ && isControlledInRange(cell) ? OverlayTr::tr("controlled by an enemy")
                                                  : QString();
    }

private:
    struct ReachableCell {
        Cell cell;
        Reach destination;   ///< A position at which the unit covers `cell`.
        double costFraction; ///< The cost, as a fraction of the unit's move.
    };

    void addRange(const BoardUnit& unit) {
        if (!unit.isAlive()) {
            return;
        }
        for (const Reach& reach : search_.listDestinations(unit)) {
            const double fraction = reach.cost.value() / std::max(unit.move, Cost{1}).value();
            getBoard().forEachCoveredCell(reach.cell, unit.size, [&](Cell cell) {
                reachable_.push_back({cell, reach, fraction});
            });
        }
    }

    /// Prefers the position whose top-left cell is `cell`, and then the cheapest.
    [[nodiscard]] const ReachableCell* find(Cell cell) const {
        const auto found = std::ranges::lower_bound(reachable_, cell, {}, &ReachableCell::cell);
        return found != reachable_.end() && found->cell == cell ? &*found : nullptr;
    }

    [[nodiscard]] bool isControlledInRange(Cell cell) const {
        return isSubjectToControl(getBoard(), *unit_) && find(cell) &&
               isControlledByEnemy(getBoard(), cell, unit_->alliance);
    }

    RangeSearch search_;    ///< Retains the routes of `unit_`.
    const BoardUnit* unit_; ///< Null if the drawing shows every unit.
    std::vector<ReachableCell> reachable_;
    CellSet fringe_;
    std::optional<Extent> bounds_;
};

} // namespace

Layer createRangeLayer() {
    return {
        .overlay = "range",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            const bool displayed = focus.allUnits || compiled.board().units().find(focus.unit);
            return displayed ? std::make_shared<RangeDrawing>(compiled, focus) : nullptr;
        },
        .dependsOnUnit = true};
}

Overlay createRangeOverlay() {
    return {
        "range", OverlayTr::tr("Move range"), [](const Level& level) {
            std::vector<LegendEntry> entries{
                {LegendEntry::Mark::Area, getRangeShade(0.3), OverlayTr::tr("can move")},
                {LegendEntry::Mark::Area, fringeColour, OverlayTr::tr("can then hit")}};
            if (level.tables.rules.zoneOfControl != ZoneOfControl::None) {
                entries.push_back(
                    {LegendEntry::Mark::Symbol, {}, OverlayTr::tr("controlled"), drawControlMark});
            }
            return entries;
        }};
}

} // namespace hedgerow
