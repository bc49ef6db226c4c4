#include "app/editor/canvas/highlights.h"
#include "app/editor/features/tactics/query_tool.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/render/label_placer.h"
#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"
#include "core/analysis/teams/teams.h"
#include "core/runtime/paths/path_search.h"

namespace hedgerow {

namespace {

const QColor measureColour(0x0b, 0x57, 0x5e);

/// Stores positions instead of cells, which an edit may remove before the next repaint.
struct Measurement {
    Ring route;
    Ring turnEnds;
    Segment ends;
    QString text;
};

Measurement measureRoute(const CompiledLevel& compiled, UnitKey key, Cell from, Cell to) {
    const BoardUnit unit = getUnitOrDefault(compiled, key);
    const BoardGeometry geometry(compiled);
    const Route route = PathSearch(compiled.board(), Mover::of(unit)).find(from, to);
    Measurement measurement{getRouteVertices(geometry, route),
                            {},
                            {geometry.getCentre(from), geometry.getCentre(to)},
                            EditorTr::tr("No route")};
    if (const auto ends = turnEndsAlong(compiled.board(), route, unit)) {
        for (const std::size_t end : *ends) {
            measurement.turnEnds.push_back(measurement.route[end]);
        }
        measurement.text =
            EditorTr::tr("Cost %1, %n turn(s)", nullptr, static_cast<int>(ends->size()))
                .arg(toText(*getCost(route)));
    } else if (!route.empty()) {
        measurement.text = EditorTr::tr("Cost %1, but part of it is too long for one turn")
                               .arg(toText(*getCost(route)));
    }
    measurement.text =
        unit.cell == Cell::Outside
            ? EditorTr::tr("%1 (default abilities)").arg(measurement.text)
            : EditorTr::tr("%1 (%2)").arg(measurement.text, toText(compiled.level().units[key].id));
    return measurement;
}

class MeasureTool : public QueryTool {
public:
    explicit MeasureTool(const ToolServices& services)
        : QueryTool(services,
                    {"measure", EditorTr::tr("Measure"), Qt::Key_M,
                     EditorTr::tr("Drag, or click two cells. It moves as the unit that it "
                                  "starts on, or else the selected one.")}) {}

    void addOptions(OptionsBar& bar) override { addResultLabel(bar); }
    void deactivate() override { onEscape(); }
    void onCancel() override { onEscape(); }
    bool onEscape() override {
        job_.cancel();
        measurement_.reset();
        showResultText({});
        to_ = Cell::Outside;
        return std::exchange(from_, Cell::Outside) != Cell::Outside;
    }

    void onPress(const PointerEvent& pointer) override {
        if (from_ != Cell::Outside && to_ == from_) {
            onDrag(pointer, pointer);
            return;
        }
        from_ = to_ = pointer.cell;
        onLevelChanged();
    }

    void onDrag(const PointerEvent&, const PointerEvent& pointer) override {
        if (pointer.cell != Cell::Outside && std::exchange(to_, pointer.cell) != pointer.cell) {
            onLevelChanged();
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        if (!measurement_) {
            return;
        }
        const QLineF ends = frame.toPixels(measurement_->ends);
        if (measurement_->route.size() > 1) {
            drawHaloedLine(painter, frame.toPixels(measurement_->route),
                           createRoundPen(measureColour, 3));
        } else {
            drawHaloedLine(painter, QPolygonF({ends.p1(), ends.p2()}),
                           QPen(measureColour, 1.5, Qt::DotLine));
        }
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(measureColour);
        painter.drawEllipse(ends.p1(), 5, 5);
        LabelPlacer labels(painter, frame);
        for (int turn = 1; const Vec end : measurement_->turnEnds) {
            labels.add(frame.toPixels(end), QString::number(turn++), {Qt::white, measureColour});
        }
        if (to_ != from_) {
            drawCallout(painter, frame.pixels, ends.p2(), measurement_->text, measureColour);
        }
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        highlightCells(painter, frame, getLevelInState(), CellSet::fromCells({pointer.cell}),
                       withAlpha(measureColour, 30));
    }

private:
    void onLevelChanged() override {
        const Board& board = getLevelInState().board();
        if (!board.contains(from_) || !board.contains(to_)) {
            onEscape();
            return;
        }
        const UnitKey unit =
            board.tile(from_).alliance == Alliance::None ? getSelectedUnit() : board.unitAt(from_);
        job_.start([snapshot = getLevelInState(), unit, from = from_, to = to_] {
            return measureRoute(snapshot, unit, from, to);
        });
    }

    Cell from_ = Cell::Outside;
    Cell to_ = Cell::Outside;
    std::optional<Measurement> measurement_;
    CoalescingJob<Measurement> job_{[this](Measurement measurement) {
        measurement_ = std::move(measurement);
        showResultText(measurement_->text);
    }};
};

} // namespace

std::unique_ptr<Tool> createMeasureTool(const ToolServices& services) {
    return std::make_unique<MeasureTool>(services);
}

} // namespace hedgerow
