#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"
#include "core/analysis/why_not/descriptions.h"
#include "core/runtime/range_search.h"

namespace hedgerow {

namespace {

const QColor unreachableColour(0xb3, 0x1b, 0x2c);

class WhyNotDrawing : public Drawing {
public:
    WhyNotDrawing(const CompiledLevel& snapshot, const BoardUnit& unit, Cell target,
                  RangeAnswer answer)
        : Drawing(snapshot), target_(target), result_(std::move(answer)),
          reason_(describeRangeAnswer(snapshot, unit, target, result_)) {}

    void paint(QPainter&, const Frame&) const override {}
    [[nodiscard]] std::optional<Extent> getBounds() const override { return Extent(); }

    void annotate(QPainter& painter, LabelPlacer&, const Frame& frame) const override {
        // The cursor may have moved since the job started.
        if (frame.cursor != target_) {
            return;
        }
        if (result_.route.size() > 1) {
            QPolygonF route = frame.toPixels(getRouteVertices(getGeometry(), result_.route));
            route[0] += (route[1] - route[0]) * 0.35;
            drawHaloedLine(painter, route, QPen(unreachableColour, 1.8, Qt::DashLine));
        }
        for (const Hindrance& step : result_.hindrances) {
            paintHindrance(painter, frame, step);
        }
        drawCallout(painter, frame.pixels, frame.toPixels(getGeometry().getCentre(target_)),
                    reason_, unreachableColour);
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        return cell == target_ ? reason_ : QString();
    }

private:
    void paintHindrance(QPainter& painter, const Frame& frame, Hindrance step) const {
        const auto bar = [&](const QLineF& line) {
            drawHaloedLine(painter, QPolygonF({line.p1(), line.p2()}),
                           createRoundPen(unreachableColour, 5));
        };
        if (getBoard().hasEdge(Edge::between(step.from, step.to))) {
            getGeometry().forEachSegment(step.from, step.to,
                                         [&](Segment border) { bar(frame.toPixels(border)); });
            return;
        }
        // A diagonal step or a link has no edge, so a bar is drawn across its midpoint.
        const QLineF line = frame.toPixels(
            Segment{getGeometry().getCentre(step.from), getGeometry().getCentre(step.to)});
        const QPointF half =
            getOutwardNormal(line) * std::clamp(getCellPixels(frame) / 3, 4.0, 16.0);
        bar({line.center() - half, line.center() + half});
    }

    Cell target_;
    RangeAnswer result_;
    QString reason_;
};

/// Whether the footprint of `unit` includes `cell` at any position in its range.
bool canCoverCell(const Board& board, const BoardUnit& unit, Cell cell) {
    RangeSearch search(board);
    return std::ranges::any_of(search.listDestinations(unit), [&](const Reach& reach) {
        return board.footprintCovers(reach.cell, unit.size, cell);
    });
}

std::shared_ptr<const Drawing> drawWhyNot(const CompiledLevel& compiled, Focus focus) {
    const Board& board = compiled.board();
    const BoardUnit* unit = board.units().find(focus.unit);
    if (!unit || !unit->isAlive() || !board.contains(focus.cursor) || focus.cursor == unit->cell) {
        return nullptr;
    }
    if (unit->size > 1 && canCoverCell(board, *unit, focus.cursor)) {
        return nullptr;
    }
    RangeAnswer answer = whyNot(board, *unit, focus.cursor);
    return answer.verdict == Verdict::InRange
               ? nullptr
               : std::make_shared<WhyNotDrawing>(compiled, *unit, focus.cursor, std::move(answer));
}

} // namespace

Layer createWhyNotLayer() {
    return {.overlay = "range", .draw = drawWhyNot, .dependsOnUnit = true, .dependsOnCursor = true};
}

} // namespace hedgerow
