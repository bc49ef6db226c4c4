#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/analysis/incremental/updates.h"
#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

/// An arrow from each unit to each of its nearest enemies.
class NearestDrawing : public Drawing {
public:
    explicit NearestDrawing(const CompiledLevel& snapshot)
        : NearestDrawing(snapshot,
                         findNearestEnemies(snapshot.board(), {snapshot.board().rules().nearest},
                                            getCrew())) {}
    NearestDrawing(const CompiledLevel& snapshot, const NearestDrawing& earlier,
                   std::span<const Extent> dirty)
        : NearestDrawing(snapshot, updateNearestEnemies(snapshot, earlier.nearest_, dirty)) {}
    NearestDrawing(const CompiledLevel& snapshot, NearestEnemies nearest)
        : Drawing(snapshot), nearest_(std::move(nearest)), placements_(nearest_.keyLimit()) {
        for (const auto& [key, unit] : getBoard().units()) {
            placements_[indexOf(key)] = {getFootprintCentre(getGeometry(), unit.cell, unit.size),
                                         unit.team};
        }
    }

    [[nodiscard]] bool isBlank() const override { return getBoard().units().empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {

        const double token = getTokenSize(getGeometry().getUnitSize() * frame.scale);
        const bool plain = token < 8 || (isCrowded() && token < 20);
        const auto& teams = getLevel().tables.teams;
        std::vector<QList<QLineF>> lines(teams.keyLimit());
        const Extent area = frame.getVisibleArea(12);
        for (std::size_t i = 0; i < placements_.size(); ++i) {
            forEachArrow(i, [&](Segment line) {
                if (intersects(line, area)) {
                    lines[indexOf(placements_[i].team)].append(frame.toPixels(line));
                }
            });
        }
        painter.setRenderHint(QPainter::Antialiasing, !plain);
        for (const auto& [key, team] : teams) {
            const QColor colour = getStyle(team, key).colour.darker(112);
            if (plain) {
                painter.setPen(QPen(colour, 1));
                painter.drawLines(lines[indexOf(key)]);
                continue;
            }
            for (const QLineF& line : lines[indexOf(key)]) {
                // Offset sideways, so that the arrows of mutually nearest units do not overlap.
                const QPointF sideOffset = getOutwardNormal(line) * token * 0.12;
                const double trim = std::min(token * 0.5 / line.length(), 0.3);
                drawArrow(painter,
                          QPolygonF({line.pointAt(trim) + sideOffset,
                                     line.pointAt(1 - trim) + sideOffset}),
                          colour, std::clamp(token / 16, 1.2, 2.4));
            }
        }
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const NearestDrawing&>(earlier);
        if (isCrowded() != old.isCrowded()) {
            return std::nullopt;
        }
        const Extent view = frame.getVisibleArea(12);
        std::vector<Extent> areas;
        const auto add = [&](Segment line) {
            if (intersects(line, view)) {
                areas.push_back(makeExtent(line, 0));
            }
        };
        for (std::size_t i = 0; i < std::max(placements_.size(), old.placements_.size()); ++i) {
            if (!hasSameArrows(old, i)) {
                forEachArrow(i, add);
                old.forEachArrow(i, add);
            }
        }
        return areas;
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const UnitKey unit = getBoard().unitAt(cell);
        if (unit == UnitKey::None || !getBoard().units()[unit].isAlive()) {
            return {};
        }
        const std::optional<Cost> distance = nearest_.distanceOf(unit);
        return distance ? OverlayTr::tr("nearest enemy at %1").arg(toText(*distance))
                        : OverlayTr::tr("no enemy in reach");
    }

private:
    struct UnitPlacement {
        Vec at;
        TeamKey team = TeamKey::None;

        friend bool operator==(UnitPlacement, UnitPlacement) = default;
    };

    [[nodiscard]] bool isCrowded() const { return getBoard().units().size() > 2500; }

    void forEachArrow(std::size_t unit, auto visit) const {
        if (unit < placements_.size()) {
            for (const UnitKey enemy : nearest_.enemiesOf(static_cast<UnitKey>(unit))) {
                visit(Segment{placements_[unit].at, placements_[indexOf(enemy)].at});
            }
        }
    }

    [[nodiscard]] bool hasSameArrows(const NearestDrawing& other, std::size_t unit) const {
        const auto key = static_cast<UnitKey>(unit);
        const auto isSamePlacement = [&](UnitKey own, UnitKey others) {
            return placements_[indexOf(own)] == other.placements_[indexOf(others)];
        };
        return unit < std::min(placements_.size(), other.placements_.size()) &&
               isSamePlacement(key, key) &&
               std::ranges::equal(nearest_.enemiesOf(key), other.nearest_.enemiesOf(key),
                                  isSamePlacement);
    }

    static bool intersects(Segment line, Extent area) {
        if (std::max(line.from.x, line.to.x) < area.min.x ||
            std::min(line.from.x, line.to.x) > area.max.x ||
            std::max(line.from.y, line.to.y) < area.min.y ||
            std::min(line.from.y, line.to.y) > area.max.y) {
            return false;
        }
        const Vec along = line.to - line.from;
        const Vec half = (area.max - area.min) * 0.5;
        const Vec centre = area.min + half - line.from;
        return std::abs((along.x * centre.y) - (along.y * centre.x)) <=
               (std::abs(along.x) * half.y) + (std::abs(along.y) * half.x);
    }

    NearestEnemies nearest_;
    std::vector<UnitPlacement> placements_; ///< Indexed by UnitKey.
};

} // namespace

Layer createNearestLayer() {
    return {.overlay = "nearest",
            .draw = createDrawing<NearestDrawing>,
            .redraw = updateDrawing<NearestDrawing>};
}

Overlay createNearestOverlay() {
    return {"nearest", OverlayTr::tr("Nearest enemy"),
            [](const Level& level) -> std::vector<LegendEntry> {
                const bool byPath = level.tables.rules.nearest == Metric::Path;
                return {
                    {LegendEntry::Mark::Arrow, QColor(0xd55e00), OverlayTr::tr("nearest enemy")},
                    {LegendEntry::Mark::Line, QColor(0x7b2fbe),
                     byPath ? OverlayTr::tr("route to it") : OverlayTr::tr("search rings")}};
            }};
}

} // namespace hedgerow
