#include "app/render/art/art_painter.h"
#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

class UnitDrawing : public Drawing {
public:
    using Drawing::Drawing;

    [[nodiscard]] bool isBlank() const override { return getLevel().units.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        const auto& teams = getLevel().tables.teams;
        std::vector<TeamStyle> styles(teams.keyLimit());
        for (const auto& [key, team] : teams) {
            styles[indexOf(key)] = getStyle(team, key);
        }
        const double tokenSize = getTokenPixels(frame);

        painter.setOpacity(arrivalOpacity);
        forEachArrivalInView(frame, [&](UnitKey key, const PendingArrival& arrival) {
            paintUnit(painter, frame, getLevel().units[key], arrival.unit.size, styles);
        });
        painter.setOpacity(1);

        const bool hasLargeUnits = getBoard().hasLargeUnits();
        Extent area = frame.getVisibleArea(tokenSize * (hasLargeUnits ? maxUnitSize : 1));
        if (hasLargeUnits) {
            area.min = area.min - Vec{maxUnitSize, maxUnitSize};
        }
        forEachNear(getBoard().occupants(), *this, area, [&](Cell cell, UnitKey key) {
            if (const Unit& unit = getLevel().units[key]; unit.cell == cell) {
                paintUnit(painter, frame, unit, hasLargeUnits ? getBoard().units()[key].size : 1,
                          styles);
            }
        });

        if (tokenSize >= 14) {
            forEachArrivalInView(frame, [&](UnitKey, const PendingArrival& arrival) {
                const QPointF centre = frame.toPixels(
                    getFootprintCentre(getGeometry(), arrival.unit.cell, arrival.unit.size));
                drawBadge(
                    painter, centre + (QPointF(0.3, 0.36) * tokenSize * arrival.unit.size),
                    std::clamp(tokenSize * 0.5, 11.0, 16.0),
                    OverlayTr::tr("T%1", "the turn in which a unit arrives").arg(arrival.turn),
                    inkColour);
            });
        }
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        if (const double size = getTokenPixels(frame); size >= 14) {
            const QPointF half = QPointF(size, size) * 0.3;
            forEachNear(getBoard().occupants(), *this, frame.getVisibleArea(),
                        [&](Cell cell, UnitKey) {
                            const QPointF centre = frame.toPixels(getGeometry().getCentre(cell));
                            labels.reserve(QRectF(centre - half, centre + half));
                        });
        }
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const auto describeUnit = [this](UnitKey key) {
            const Unit& unit = getLevel().units[key];
            return OverlayTr::tr("%1 of %2")
                .arg(toText(unit.id), toText(getLevel().tables.teams[unit.team].id));
        };
        QStringList parts;
        if (const UnitKey key = getBoard().unitAt(cell); key != UnitKey::None) {
            parts << describeUnit(key);
        }
        for (const auto& [key, arrival] : getBoard().arrivals()) {
            if (getBoard().footprintCovers(arrival.unit.cell, arrival.unit.size, cell)) {
                parts << (arrival.turn > getBoard().getTurn()
                              ? OverlayTr::tr("%1 arrives in turn %2")
                              : OverlayTr::tr("%1 is due in turn %2, and waits for a free cell"))
                             .arg(describeUnit(key), QString::number(arrival.turn));
            }
        }
        return parts.join(", ");
    }

private:
    static constexpr double arrivalOpacity = 0.45;

    [[nodiscard]] double getTokenPixels(const Frame& frame) const {
        return getTokenSize(getGeometry().getUnitSize() * frame.scale);
    }

    void forEachArrivalInView(const Frame& frame, auto visit) const {
        const double margin = ((getGeometry().getUnitSize() * frame.scale) + 20) * maxUnitSize;
        const QRectF view = QRectF(frame.pixels).adjusted(-margin, -margin, margin, margin);
        for (const auto& [key, arrival] : getBoard().arrivals()) {
            if (frame.projection ||
                view.contains(frame.toPixels(getGeometry().getCentre(arrival.unit.cell)))) {
                visit(key, arrival);
            }
        }
    }

    /// `styles` is indexed by TeamKey.
    void paintUnit(QPainter& painter, const Frame& frame, const Unit& unit, int unitSize,
                   std::span<const TeamStyle> styles) const {
        const TeamStyle& style = styles[indexOf(unit.team)];
        const Vec position = getFootprintCentre(getGeometry(), unit.cell, unitSize);
        if (unitSize > 1) {
            const QColor colour = unit.dead ? Qt::gray : style.colour;
            painter.setPen(QPen(colour, 1.5));
            painter.setBrush(withAlpha(colour, 110));
            drawFootprint(painter, frame, position, unitSize);
        }
        const double size = getTokenPixels(frame) * unitSize;
        const QPointF centre = frame.toPixels(position);
        const UnitType* type = size >= 14 ? getLevel().tables.unitTypes.find(unit.type) : nullptr;
        if (!type || !type->sprite) {
            drawToken(painter, centre, size, style, type ? getInitial(type->name) : QString(),
                      unit.dead);
            return;
        }
        const QPointF half =
            QPointF(0.5, 0.5) *
            std::min(getGeometry().getUnitSize() * frame.scale * unitSize, size * 1.4);
        const qreal opacity = painter.opacity();
        painter.setOpacity(opacity * (unit.dead ? 0.4 : 1));
        drawImagePart(painter, QRectF(centre - half, centre + half), *type->sprite);
        painter.setOpacity(opacity);
        drawToken(painter, centre + (half * 0.6), size * 0.42 / unitSize, style, {}, unit.dead);
    }
};

} // namespace

Layer createUnitLayer() {
    return {.draw = createDrawing<UnitDrawing>};
}

} // namespace hedgerow
