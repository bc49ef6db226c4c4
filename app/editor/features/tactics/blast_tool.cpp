#include "app/editor/canvas/highlights.h"
#include "app/editor/features/tactics/query_tool.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/styles.h"
#include "app/render/tactics/route_symbols.h"
#include "core/analysis/teams/teams.h"
#include "core/runtime/tactics/area_search.h"
#include "core/runtime/tactics/blast.h"

#include <QDoubleSpinBox>

namespace hedgerow {

namespace {

const QColor blastColour(0x9a, 0x4d, 0x00);
const QColor bestCentreColour(0xff, 0xc8, 0x00, 150);

QString formatHitCounts(std::uint32_t enemies, std::uint32_t allies) {
    return EditorTr::tr("%1 hostile, %2 friendly").arg(enemies).arg(allies);
}

class BlastTool : public QueryTool {
public:
    explicit BlastTool(const ToolServices& services)
        : QueryTool(services,
                    {"blast", EditorTr::tr("Area Effect"), Qt::Key_A,
                     EditorTr::tr("Gold cells are best. Click a unit to aim as it, or the "
                                  "ground to aim anywhere for the chosen team."),
                     PaintTarget::Teams}) {}

    void addOptions(OptionsBar& bar) override {
        auto* box =
            static_cast<QDoubleSpinBox*>(bar.addNumber(EditorTr::tr("Radius"), radius_, 0, 50));
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [this] { onLevelChanged(); });
        addResultLabel(bar);
        onLevelChanged();
    }

    void deactivate() override {
        job_.cancel();
        bestCentres_ = {};
        showResultText({});
    }

    void onPress(const PointerEvent& pointer) override {
        getSession().setSelection(
            {.objects = ObjectSet::of(getLevelInState().board().unitAt(pointer.cell))});
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        highlightCells(painter, frame, getLevelInState(), bestCentres_, bestCentreColour);
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (pointer.cell == Cell::Outside) {
            return;
        }
        const Board& board = getLevelInState().board();
        const Alliance side = getAlliance(getLevel(), getCasterTeam());
        std::vector<Cell> cells;
        Blast hits;
        AreaSearch(board).run(pointer.cell, Depths::rings(0, radius_), [&](const Reach& reach) {
            cells.push_back(reach.cell);
            if (const Alliance occupant = board.tile(reach.cell).alliance;
                occupant != Alliance::None) {
                ++(occupant == side ? hits.allies : hits.enemies);
            }
            return Visit::Continue;
        });
        highlightCells(painter, frame, getLevelInState(), CellSet::fromCells(std::move(cells)),
                       withAlpha(blastColour, 60));
        drawCallout(painter, frame.pixels, frame.toPixels(getGeometry().getCentre(pointer.cell)),
                    formatHitCounts(hits.enemies, hits.allies), blastColour);
    }

private:
    struct BlastResult {
        CellSet centres;
        QString text;
    };

    /// Null unless a living unit is selected.
    [[nodiscard]] const BoardUnit* getCaster() const {
        const BoardUnit* unit = getLevelInState().board().units().find(getSelectedUnit());
        return unit && unit->isAlive() ? unit : nullptr;
    }
    [[nodiscard]] TeamKey getCasterTeam() const {
        return getCaster() ? getCaster()->team : getChoices().team;
    }

    void onLevelChanged() override {
        if (getCasterTeam() == TeamKey::None) {
            deactivate();
            return;
        }
        const QString name = toText(getCaster() ? getLevel().units[getSelectedUnit()].id
                                                : getLevel().tables.teams[getCasterTeam()].id);
        job_.start([board = getLevelInState().board(),
                    side = getAlliance(getLevel(), getCasterTeam()), name,
                    unit = getCaster() ? std::optional(*getCaster()) : std::nullopt,
                    radius = radius_] {
            const Blast blast =
                unit ? findBestBlast(board, *unit, radius) : findBestBlast(board, side, radius);
            return BlastResult{CellSet::fromCells(blast.centres),
                               blast.centres.empty()
                                   ? EditorTr::tr("%1 can catch no enemy").arg(name)
                                   : EditorTr::tr("Best for %1: %2")
                                         .arg(name, formatHitCounts(blast.enemies, blast.allies))};
        });
    }

    int radius_ = 1;
    CellSet bestCentres_;
    CoalescingJob<BlastResult> job_{[this](BlastResult aim) {
        bestCentres_ = std::move(aim.centres);
        showResultText(aim.text);
    }};
};

} // namespace

std::unique_ptr<Tool> createBlastTool(const ToolServices& services) {
    return std::make_unique<BlastTool>(services);
}

} // namespace hedgerow
