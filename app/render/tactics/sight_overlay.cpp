#include "app/render/cell_painting.h"
#include "app/render/layers.h"
#include "core/analysis/teams/teams.h"
#include "core/analysis/visibility/visibility.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

const QColor fogColour(0x14, 0x1a, 0x2e, 140);

class SightDrawing : public Drawing {
public:
    SightDrawing(const CompiledLevel& snapshot, TeamKey team)
        : Drawing(snapshot), team_(team),
          visible_(findVisibleCells(getBoard(), getAlliance(getLevel(), team))) {}

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this,
                  [this](Cell cell) { return visible_.contains(cell) ? 0 : fogColour.rgba(); });
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const SightDrawing&>(earlier);
        return findChangedAreas(*this, old, frame, [&](Cell cell) {
            return visible_.contains(cell) != old.visible_.contains(cell);
        });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        return (visible_.contains(cell) ? OverlayTr::tr("seen by %1")
                                        : OverlayTr::tr("not seen by %1"))
            .arg(toText(getLevel().tables.teams[team_].id));
    }

private:
    TeamKey team_;
    CellSet visible_;
};

} // namespace

Layer createSightLayer() {
    return {
        .overlay = "sight",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            const TeamKey team = focus.resolveTeam(compiled.level());
            return team == TeamKey::None ? nullptr : std::make_shared<SightDrawing>(compiled, team);
        },
        .dependsOnTeam = true,
        .isSlow = true};
}

Overlay createSightOverlay() {
    return {"sight", OverlayTr::tr("Sight"), [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Area, fogColour,
                         OverlayTr::tr("not seen by the chosen team")}};
            }};
}

} // namespace hedgerow
