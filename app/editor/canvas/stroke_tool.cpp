#include "app/editor/canvas/stroke_tool.h"

#include "app/editor/canvas/highlights.h"
#include "app/editor/framework/options_bar.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

void StrokeTool::addOptions(OptionsBar& bar) {
    bar.addNumber(EditorTr::tr("Size"), size_, 1, 64);
}

CellSet StrokeTool::getStrokeCells(Segment stroke) const {
    return clipToSelection(getCellsAlongStroke(getDocument().getGestureBase(), stroke, size_));
}

void StrokeTool::onPress(const PointerEvent& pointer) {
    warnIfUnselected(pointer);
    start_ = pointer.hasShift() ? last_.value_or(pointer.position) : pointer.position;
    last_ = pointer.position;
    covered_ = getStrokeCells({start_, pointer.position});
    getDocument().stroke(createPatch(getCompiledLevel(), covered_, pointer));
}

void StrokeTool::onDrag(const PointerEvent& pressed, const PointerEvent& pointer) {
    if (pressed.hasShift()) {
        if (pointer.exceedsDragThreshold(pressed)) {
            start_ = pressed.position;
        }
        getDocument().restroke(createPatch(getDocument().getGestureBase(),
                                           getStrokeCells({start_, pointer.position}), pressed));
    } else if (const CellSet added = getStrokeCells({*last_, pointer.position}) - covered_;
               !added.empty()) {
        covered_ = covered_ | added;
        getDocument().stroke(createPatch(getCompiledLevel(), added, pressed));
    }
    last_ = pointer.position;
}

void StrokeTool::onRelease(const PointerEvent&, const PointerEvent&) {
    getDocument().commit(getUndoText());
}

CellSet StrokeTool::getPreviewCells(const PointerEvent& pointer) const {
    const bool continuesLine = pointer.hasShift() && last_ && !getDocument().isInGesture();
    return getStrokeCells({continuesLine ? *last_ : pointer.position, pointer.position});
}

void StrokeTool::paintPreview(QPainter& painter, const Frame& frame,
                              const PointerEvent& pointer) const {
    highlightCells(painter, frame, getCompiledLevel(), getPreviewCells(pointer),
                   getPreviewColour());
}

} // namespace hedgerow
