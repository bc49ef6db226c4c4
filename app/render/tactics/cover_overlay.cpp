#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/base/text.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/cover.h"

namespace hedgerow {

namespace {

const QColor flankedColour(0xd0, 0x14, 0x14);

/// Shows the cover of every edge, and evaluates the focused unit's cell and range against its
/// enemies. With Focus::allUnits, evaluates the cell of each unit.
class CoverDrawing : public Drawing {
public:
    CoverDrawing(const CompiledLevel& snapshot, Focus focus) : Drawing(snapshot) {
        if (const BoardUnit* unit = getBoard().units().find(focus.unit); unit && unit->isAlive()) {
            const CoverSearch cover(getBoard(), unit->alliance);
            RangeSearch range(getBoard());
            for (const Reach& reach : range.listDestinations(*unit)) {
                coverByCell_[reach.cell] = cover.getCover(reach.cell);
            }
        } else if (focus.allUnits) {
            std::map<Alliance, CoverSearch> searches;
            for (const auto& [key, element] : getBoard().units()) {
                if (element.isAlive()) {
                    coverByCell_[element.cell] =
                        searches.try_emplace(element.alliance, getBoard(), element.alliance)
                            .first->second.getCover(element.cell);
                }
            }
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        if (getCellPixels(frame) < minShieldCellPixels) {
            return;
        }
        const double size = getTokenSize(getGeometry().getUnitSize() * frame.scale) * 0.45;
        for (const Cell cell : getGeometry().findCells(frame.getVisibleArea(size))) {
            if (getEdgeCoverCode(cell) != 0) {
                paintCell(painter, frame, cell, std::max(size, 8.0));
            }
        }
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        if (!getLevel().grid() || getCellPixels(frame) < minShieldCellPixels) {
            return std::nullopt;
        }
        const auto& old = static_cast<const CoverDrawing&>(earlier);
        return findChangedAreas(*this, old, frame, [&](Cell cell) {
            return getEdgeCoverCode(cell) != old.getEdgeCoverCode(cell) ||
                   isExposed(cell) != old.isExposed(cell);
        });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const auto found = coverByCell_.find(cell);
        if (found == coverByCell_.end()) {
            return {};
        }
        if (!found->second) {
            return OverlayTr::tr("hidden from enemies");
        }
        if (*found->second == Cover::None) {
            return getEdgeCoverCode(cell) != 0 ? OverlayTr::tr("flanked")
                                               : OverlayTr::tr("no cover");
        }
        return *found->second == Cover::Half ? OverlayTr::tr("half cover")
                                             : OverlayTr::tr("full cover");
    }

private:
    static constexpr double minShieldCellPixels = 14;

    /// Whether `cell` was evaluated, and an enemy sees it past all of its cover.
    [[nodiscard]] bool isExposed(Cell cell) const {
        const auto found = coverByCell_.find(cell);
        return found != coverByCell_.end() && found->second == Cover::None;
    }

    /// Returns the covers of the edges of `cell` as the digits of a base-3 number. It is 0 if there
    /// is no cover, or if the cell is impassable and was not evaluated.
    [[nodiscard]] std::uint64_t getEdgeCoverCode(Cell cell) const {
        std::uint64_t code = 0;
        if (getBoard().contains(cell) &&
            (getBoard().rulebook().defaultMovement.costs[indexOf(getBoard().tile(cell).terrain)] !=
                 0 ||
             coverByCell_.contains(cell))) {
            getBoard().forEachSide(cell, [&](Side side) {
                code = (code * 3) + indexOf(getEdgeCover(getBoard(), side));
            });
        }
        return code;
    }

    void paintCell(QPainter& painter, const Frame& frame, Cell cell, double shieldSize) const {
        const bool isFlanked = isExposed(cell);
        const Vec centre = getGeometry().getCentre(cell);
        if (isFlanked) {
            const QPointF middle = frame.toPixels(centre);
            const double arm = shieldSize * 0.3;
            painter.setPen(createRoundPen(flankedColour, 2));
            painter.drawLine(middle - QPointF(arm, arm), middle + QPointF(arm, arm));
            painter.drawLine(middle - QPointF(arm, -arm), middle + QPointF(arm, -arm));
        }
        getBoard().forEachSide(cell, [&](Side side) {
            if (const Cover cover = getEdgeCover(getBoard(), side); cover != Cover::None) {
                getGeometry().forEachSegment(cell, side.neighbour, [&](Segment border) {
                    const Vec position =
                        border.getMidpoint() + ((centre - border.getMidpoint()) * 0.42);
                    drawShield(painter, frame.toPixels(position), shieldSize, cover, isFlanked);
                });
            }
        });
    }

    std::map<Cell, std::optional<Cover>> coverByCell_; ///< Nullopt for a hidden cell.
};

template <Cover cover, bool isFlanked>
void drawLegendShield(QPainter& painter, QPointF centre, double size) {
    drawShield(painter, centre, size, cover, isFlanked);
}

} // namespace

Layer createCoverLayer() {
    return {
        .overlay = "cover",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            return std::make_shared<CoverDrawing>(compiled, focus);
        },
        .dependsOnUnit = true};
}

Overlay createCoverOverlay() {
    return {"cover", OverlayTr::tr("Cover"), [](const Level& level) -> std::vector<LegendEntry> {
                constexpr auto symbol = LegendEntry::Mark::Symbol;
                const auto& tables = level.tables;
                if (tables.terrains.findKey([](const Terrain& terrain) {
                        return terrain.cover != Cover::None;
                    }) == TerrainKey::None &&
                    tables.fenceTypes.findKey([](const FenceType& type) {
                        return type.rule.cover != Cover::None;
                    }) == FenceTypeKey::None) {
                    return {{symbol,
                             {},
                             OverlayTr::tr("no terrain or fence type gives cover"),
                             drawLegendShield<Cover::Half, false>}};
                }
                return {
                    {symbol, {}, OverlayTr::tr("half cover"), drawLegendShield<Cover::Half, false>},
                    {symbol, {}, OverlayTr::tr("full cover"), drawLegendShield<Cover::Full, false>},
                    {symbol,
                     {},
                     OverlayTr::tr("flanked, in the unit's range"),
                     drawLegendShield<Cover::Full, true>}};
            }};
}

} // namespace hedgerow
