#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/runtime/tactics/attack_search.h"

namespace hedgerow {

namespace {

const QColor attackColour(0xe8, 0x59, 0x0c);
const QColor attackFill = withAlpha(attackColour, 80);

class AttackDrawing : public Drawing {
public:
    AttackDrawing(const CompiledLevel& snapshot, Focus focus) : Drawing(snapshot) {
        AttackSearch search(getBoard());
        std::vector<Cell> result;
        for (const auto& [key, unit] : getBoard().units()) {
            if (focus.allUnits || key == focus.unit) {
                throwIfCancelled();
                const std::vector<Cell> cells = search.cellsOf(unit);
                result.insert(result.end(), cells.begin(), cells.end());
                for (const UnitKey enemy : search.listTargets(unit)) {
                    targets_.insert(enemy);
                }
            }
        }
        bounds_ = getCellBounds(*this, result, std::identity());
        cells_ = CellSet::fromCells(std::move(result));
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this,
                  [this](Cell cell) { return cells_.contains(cell) ? attackFill.rgba() : 0; });
        if (getCellPixels(frame) >= minDetailedCellPixels) {
            painter.setPen(createRoundPen(attackColour, 2));
            painter.drawLines(collectBorders(
                frame, getGeometry(), [this](Cell cell) { return cells_.contains(cell); },
                [this](Cell, Cell other) { return !cells_.contains(other); }));
        }
    }

    void annotate(QPainter& painter, LabelPlacer&, const Frame& frame) const override {
        const double tokenSize = getTokenSize(getGeometry().getUnitSize() * frame.scale);
        painter.setPen(createRoundPen(attackColour.darker(150), 2));
        painter.setBrush(Qt::NoBrush);
        for (const UnitKey key : targets_) {
            const BoardUnit& target = getBoard().units()[key];
            const double radius = (tokenSize * target.size * 0.6) + 2;
            const QPointF centre =
                frame.toPixels(getFootprintCentre(getGeometry(), target.cell, target.size));
            painter.drawEllipse(centre, radius, radius);
            for (const QPointF direction : {QPointF(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
                painter.drawLine(centre + (direction * radius * 0.7),
                                 centre + (direction * radius * 1.25));
            }
        }
    }

    [[nodiscard]] std::optional<Extent> getBounds() const override { return bounds_; }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        return cells_.contains(cell) ? OverlayTr::tr("can be hit") : QString();
    }

private:
    CellSet cells_;
    std::set<UnitKey> targets_;
    std::optional<Extent> bounds_;
};

} // namespace

Layer createAttackLayer() {
    return {
        .overlay = "attack",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            const bool displayed = focus.allUnits || compiled.board().units().find(focus.unit);
            return displayed ? std::make_shared<AttackDrawing>(compiled, focus) : nullptr;
        },
        .dependsOnUnit = true};
}

Overlay createAttackOverlay() {
    return {"attack", OverlayTr::tr("Attack"), [](const Level& level) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Area, attackFill,
                         level.tables.rules.lineOfSight
                             ? OverlayTr::tr("the unit sees and can hit")
                             : OverlayTr::tr("the unit can hit, seen or not")}};
            }};
}

} // namespace hedgerow
