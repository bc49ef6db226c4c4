#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

/// The coastline of a Voronoi board, and the fill and outline of each owner's provinces.
class ProvinceDrawing : public Drawing {
public:
    using Drawing::Drawing;

    void paint(QPainter& painter, const Frame& frame) const override {
        const bool hasCoast = getCompiledLevel().cells()->coast() != nullptr;
        const double width = std::clamp(getCellPixels(frame) / 18, 1.0, 3.5);
        QList<QLineF> shore;
        std::map<TeamKey, QList<QLineF>> borders;
        for (const Cell cell : getGeometry().findCells(frame.getVisibleArea(2 * width))) {
            const TeamKey owner = getOwner(cell);
            if (owner == TeamKey::None && !hasCoast) {
                continue;
            }
            getGeometry().forEachBorder(cell, [&](Cell other, Segment border) {
                const QLineF line = frame.toPixels(border);
                if (owner != TeamKey::None && owner != getOwner(other)) {
                    // Inset, so that both lines are visible between two owners.
                    borders[owner].append(line.translated(getOutwardNormal(line) * (-width / 2)));
                } else if (other == Cell::Outside) {
                    shore.append(line);
                }
            });
        }
        if (!getLevel().tables.teams.empty()) {
            fillCells(painter, frame, *this, [this](Cell cell) {
                return getOwner(cell) == TeamKey::None
                           ? 0
                           : withAlpha(getTeamColour(getOwner(cell)), 70).rgba();
            });
        }
        painter.setPen(QPen(QColor(0x5d, 0x84, 0x9b), 1));
        painter.drawLines(shore);
        for (const auto& [owner, lines] : borders) {
            painter.setPen(createRoundPen(getTeamColour(owner), width));
            painter.drawLines(lines);
        }
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const Team* owner = getLevel().tables.teams.find(getOwner(cell));
        return owner ? OverlayTr::tr("owned by %1").arg(toText(owner->id)) : QString();
    }

private:
    [[nodiscard]] TeamKey getOwner(Cell cell) const {
        return cell == Cell::Outside ? TeamKey::None : getLevel().points[toPointKey(cell)].owner;
    }
    [[nodiscard]] QColor getTeamColour(TeamKey team) const {
        return getStyle(getLevel().tables.teams[team], team).colour;
    }
};

} // namespace

Layer createProvinceLayer() {
    return {.draw = [](const CompiledLevel& compiled, Focus focus) {
        return compiled.cells() ? createDrawing<ProvinceDrawing>(compiled, focus) : nullptr;
    }};
}

} // namespace hedgerow
