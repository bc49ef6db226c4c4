#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/features/drawing/ground_paint.h"
#include "app/editor/framework/options_bar.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

namespace {

class ShapeTool : public Tool {
public:
    explicit ShapeTool(const ToolServices& services)
        : Tool(services, {"shapes", EditorTr::tr("Shapes"), Qt::Key_P,
                          EditorTr::tr("Drag to paint a shape. Shift: a square or circle."),
                          PaintTarget::Terrain}) {}

    void addOptions(OptionsBar& bar) override {
        bar.addModes({EditorTr::tr("Rectangle"), EditorTr::tr("Ellipse"), EditorTr::tr("Line")},
                     shape_);
        bar.addSeparator();
        bar.addFlag(EditorTr::tr("Filled"), filled_);
    }

    void onPress(const PointerEvent& pointer) override {
        warnIfLayerUnwritable(getSession(), getServices().status);
        warnIfUnselected(pointer);
        onDrag(pointer, pointer);
    }

    bool onReorient(Reorientation reorientation) override {
        return reorientTiles(getSession(), reorientation);
    }

    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override {
        Vec size = pointer.position - pressed.position;
        if (pointer.hasShift() && shape_ != Shape::Line) {
            const double longer = std::max(std::abs(size.x), std::abs(size.y));
            const double side = getLevel().isSquare() ? std::round(longer) : longer;
            size = {std::copysign(side, size.x), std::copysign(side, size.y)};
        }
        const Vec corner = makeExtent({pressed.position, pressed.position + size}).min;
        const Coord origin =
            getLevel().grid() ? GridGeometry(*getLevel().grid()).findCoord(corner) : Coord();
        getDocument().restroke(createPaintPatch(
            getSession(),
            clipToSelection(getShapeCells({pressed.position, pressed.position + size})), origin));
    }

    void onRelease(const PointerEvent&, const PointerEvent&) override {
        getDocument().commit(EditorTr::tr("Paint Shape"));
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        highlightCells(painter, frame, getCompiledLevel(), CellSet::fromCells({pointer.cell}),
                       getPaintColour(getSession()));
    }

private:
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Line };

    [[nodiscard]] CellSet getShapeCells(Segment diagonal) const {
        if (shape_ == Shape::Line) {
            return getCellsAlongStroke(getCompiledLevel(), diagonal);
        }
        const CellSet area = shape_ == Shape::Rectangle
                                 ? getCellsInRectangle(getCompiledLevel(), diagonal)
                                 : getCellsInEllipse(getCompiledLevel(), diagonal);
        return filled_ ? area : getBoundaryCells(getCompiledLevel().board(), area);
    }

    Shape shape_ = Shape::Rectangle;
    bool filled_ = true;
};

} // namespace

std::unique_ptr<Tool> createShapeTool(const ToolServices& services) {
    return std::make_unique<ShapeTool>(services);
}

} // namespace hedgerow
