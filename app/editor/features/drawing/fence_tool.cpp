#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/symbols.h"
#include "core/operations/fences.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

class FenceTool : public Tool {
public:
    explicit FenceTool(const ToolServices& services)
        : Tool(services, {"fence", EditorTr::tr("Fence"), Qt::Key_G,
                          EditorTr::tr("Click an edge or drag along edges. Shift: straight. "
                                       "Ctrl: rectangle. X: reverse."),
                          PaintTarget::Fences}) {}

    void addOptions(OptionsBar& bar) override {
        bar.addFlag(EditorTr::tr("Reverse the facing (X)"), reversed_);
    }

    void onPress(const PointerEvent& pointer) override {
        edges_.clear();
        dragging_ = false;
        start_.reset();
        if (const auto nearest = findNearestEdge(pointer)) {
            const auto [from, to] = nearest->border;
            start_ = nearest->border;
            corner_ =
                Segment{from, pointer.position}.length() < Segment{to, pointer.position}.length()
                    ? from
                    : to;
            edges_ = {nearest->facing};
        }
        updateGesture();
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        if (!dragging_ && !pointer.exceedsDragThreshold(pressed)) {
            return;
        }
        if (!std::exchange(dragging_, true)) {
            beginEdgePath(pressed, pointer);
        }
        if (pressed.hasControl() || pointer.hasControl()) {
            const double tolerance = getLevel().grid() ? 0.25 : 0;
            const Extent area = makeExtent({pressed.position, pointer.position}, tolerance);
            edges_ = getBoundaryEdges(getCompiledLevel().board(),
                                      getCellsCentredIn(getCompiledLevel(), area));
        } else if (start_ && (pressed.hasShift() || pointer.hasShift())) {
            corner_ = firstCorner_;
            edges_ = traceEdges(getGeometry(), corner_, constrainToAxis(pointer.position));
        } else if (start_) {
            extendTo(pointer.position);
        }
        updateGesture();
    }

    void onRelease(const PointerEvent&, const PointerEvent&) override {
        getDocument().commit(EditorTr::tr("Place Fences"));
    }

    bool onReorient(Reorientation reorientation) override {
        if (reorientation != Reorientation::FlipHorizontal) {
            return false;
        }
        reversed_ = !reversed_;
        refreshOptions();
        if (getDocument().isInGesture()) {
            updateGesture();
        }
        return true;
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        const auto nearest = findNearestEdge(pointer);
        if (!nearest || getDocument().isInGesture()) {
            return;
        }
        const auto [from, to] = nearest->border;
        const bool turned = reversed_ && getCompiledLevel().board().contains(nearest->facing.to);
        const QLineF line = frame.toPixels(turned ? Segment{to, from} : nearest->border);
        painter.setPen(createRoundPen(QColor(255, 255, 255, 150), 9));
        painter.drawLine(line);
        drawFence(painter, line, std::max(getGeometry().cellSize() * frame.scale, 14.0),
                  getLevel().tables.fenceTypes[getChoices().fenceType]);
    }

private:
    [[nodiscard]] std::optional<EdgeHit> findNearestEdge(const PointerEvent& pointer) const {
        return hedgerow::findNearestEdge(getGeometry(), pointer.position,
                                         std::numeric_limits<double>::max());
    }

    /// Includes the initial edge if the drag starts near its midpoint.
    void beginEdgePath(const PointerEvent& pressed, const PointerEvent& pointer) {
        edges_.clear();
        if (start_ &&
            Segment{pressed.position, start_->getMidpoint()}.length() < start_->length() * 0.3) {
            const Vec along = start_->to - start_->from;
            const Vec moved = pointer.position - pressed.position;
            corner_ = (along.x * moved.x) + (along.y * moved.y) > 0 ? start_->from : start_->to;
        }
        firstCorner_ = corner_;
    }

    [[nodiscard]] Vec constrainToAxis(Vec goal) const {
        if (!getLevel().isSquare()) {
            return goal;
        }
        const Vec gap = goal - firstCorner_;
        return std::abs(gap.x) >= std::abs(gap.y) ? Vec{goal.x, firstCorner_.y}
                                                  : Vec{firstCorner_.x, goal.y};
    }

    /// Retracing the last edge removes it from the path.
    void extendTo(Vec goal) {
        for (const DirectedEdge step : traceEdges(getGeometry(), corner_, goal)) {
            if (!edges_.empty() && edges_.back().edge() == step.edge()) {
                edges_.pop_back();
            } else {
                edges_.push_back(step);
            }
        }
    }

    void updateGesture() {
        getDocument().restroke(
            placeFences(getDocument().getGestureBase(), edges_, getChoices().fenceType, reversed_));
    }

    bool reversed_ = false;
    bool dragging_ = false;
    std::optional<Segment> start_;
    Vec firstCorner_;
    Vec corner_;
    std::vector<DirectedEdge> edges_;
};

} // namespace

std::unique_ptr<Tool> createFenceTool(const ToolServices& services) {
    return std::make_unique<FenceTool>(services);
}

} // namespace hedgerow
