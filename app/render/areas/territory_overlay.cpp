#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/analysis/territory/territory.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

const QColor contestedTint(90, 90, 100, 130);

QColor getTerritoryTint(const Team& team, TeamKey key) {
    return withAlpha(getStyle(team, key).colour, 95);
}

class TerritoryDrawing : public Drawing {
public:
    explicit TerritoryDrawing(const CompiledLevel& snapshot)
        : Drawing(snapshot), territory_(getBoard()) {
        for (const auto& [key, team] : getLevel().tables.teams) {
            tints_[indexOf(key)] = getTerritoryTint(team, key).rgba();
        }
        tints_[indexOf(Territory::contested)] = contestedTint.rgba();
    }

    [[nodiscard]] bool isBlank() const override { return getBoard().units().empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this,
                  [this](Cell cell) { return tints_[indexOf(territory_.getOwner(cell))]; });
        if (getCellPixels(frame) >= minDetailedCellPixels) {
            painter.setPen(createRoundPen(Qt::white, 2));
            painter.drawLines(collectBorders(
                frame, getGeometry(),
                [this](Cell cell) { return territory_.getOwner(cell) != TeamKey::None; },
                [this](Cell cell, Cell other) {
                    return territory_.getOwner(other) > territory_.getOwner(cell);
                }));
        }
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const TerritoryDrawing&>(earlier);
        return findChangedAreas(*this, old, frame, [&](Cell cell) {
            return territory_.getOwner(cell) != old.territory_.getOwner(cell);
        });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const TeamKey owner = territory_.getOwner(cell);
        if (const Team* team = getLevel().tables.teams.find(owner)) {
            return OverlayTr::tr("%1 gets here first").arg(toText(team->id));
        }
        return owner == Territory::contested ? OverlayTr::tr("contested") : QString();
    }

private:
    Territory territory_;
    std::array<QRgb, 256> tints_{}; ///< Indexed by the owner's TeamKey.
};

std::vector<LegendEntry> createTerritoryLegend(const Level& level) {
    std::vector<LegendEntry> entries;
    if (const TeamKey key = level.tables.teams.firstKey(); key != TeamKey::None) {
        entries.push_back({LegendEntry::Mark::Area, getTerritoryTint(level.tables.teams[key], key),
                           OverlayTr::tr("reached first")});
        entries.push_back({LegendEntry::Mark::Area, contestedTint, OverlayTr::tr("contested")});
    }
    return entries;
}

} // namespace

Layer createTerritoryLayer() {
    return {.overlay = "territory", .draw = createDrawing<TerritoryDrawing>, .isSlow = true};
}

Overlay createTerritoryOverlay() {
    return {"territory", OverlayTr::tr("Territory"), createTerritoryLegend};
}

} // namespace hedgerow
