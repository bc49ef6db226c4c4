#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/styles.h"
#include "core/analysis/incremental/updates.h"
#include "core/analysis/teams/teams.h"
#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/runtime/tactics/threat.h"

namespace hedgerow {

namespace {

const QColor threatColour(0xc2, 0x18, 0x4b);
constexpr std::uint32_t threatShadeCount = 4;

QColor getThreatShade(std::uint32_t enemies) {
    return withAlpha(threatColour,
                     24 + (static_cast<int>(std::min(enemies, threatShadeCount)) * 22));
}

class ThreatDrawing : public Drawing {
public:
    ThreatDrawing(const CompiledLevel& snapshot, TeamKey team)
        : Drawing(snapshot), team_(team),
          threats_(getBoard(), getAlliance(getLevel(), team), getCrew()) {}
    ThreatDrawing(const CompiledLevel& snapshot, const ThreatDrawing& earlier,
                  std::span<const Extent> dirty)
        : Drawing(snapshot), team_(earlier.team_),
          threats_(updateThreats(snapshot, earlier.getBoard(), earlier.threats_, dirty)) {}

    [[nodiscard]] bool isBlank() const override { return getBoard().units().empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this, [this](Cell cell) {
            return threats_.at(cell) > 0 ? getThreatShade(threats_.at(cell)).rgba() : 0;
        });
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        if (getCellPixels(frame) < 30) {
            return;
        }
        for (const Cell cell : getGeometry().findCells(frame.getVisibleArea())) {
            if (threats_.at(cell) > 1 && !getBoard().tile(cell).occupied) {
                labels.add(frame.toPixels(getGeometry().getCentre(cell)),
                           QString::number(threats_.at(cell)),
                           {threatColour.darker(220), Qt::transparent});
            }
        }
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const ThreatDrawing&>(earlier);
        return findChangedAreas(*this, old, frame, [&](Cell cell) {
            return threats_.at(cell) != old.threats_.at(cell);
        });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const auto count = static_cast<int>(threats_.at(cell));
        return (count == 0 ? OverlayTr::tr("safe for %1")
                           : OverlayTr::tr("%n threat(s) to %1", nullptr, count))
            .arg(toText(getLevel().tables.teams[team_].id));
    }

private:
    TeamKey team_;
    Threats threats_;
};

std::shared_ptr<const Drawing> drawThreats(const CompiledLevel& compiled, Focus focus) {
    const TeamKey team = focus.resolveTeam(compiled.level());
    return team == TeamKey::None ? nullptr : std::make_shared<ThreatDrawing>(compiled, team);
}

} // namespace

Layer createThreatLayer() {
    return {.overlay = "threat",
            .draw = drawThreats,
            .dependsOnTeam = true,
            .redraw = updateDrawing<ThreatDrawing>};
}

Overlay createThreatOverlay() {
    return {"threat", OverlayTr::tr("Threat"), [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Area, getThreatShade(1),
                         OverlayTr::tr("one enemy threatens the chosen team")},
                        {LegendEntry::Mark::Area, getThreatShade(threatShadeCount),
                         OverlayTr::tr("%1 or more").arg(threatShadeCount)}};
            }};
}

} // namespace hedgerow
