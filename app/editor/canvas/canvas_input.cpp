#include "app/editor/canvas/canvas.h"
#include "app/editor/framework/error_reporting.h"

#include <QKeyEvent>

namespace hedgerow {

namespace {

QPoint getArrowDirection(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

bool isEnter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

} // namespace

void Canvas::setTool(Tool* tool) {
    cancelGesture();
    tool_ = tool;
    onFocusChanged();
}

bool Canvas::cancelGesture() {
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::Tool) {
        session_.getDocument().cancel();
        tool_->onCancel();
    }
    setSpaceHeld(spaceHeld_);
    return drag != Drag::None;
}

void Canvas::setSpaceHeld(bool held) {
    spaceHeld_ = held;
    const Qt::CursorShape idleCursor = held ? Qt::OpenHandCursor : Qt::ArrowCursor;
    viewport()->setCursor(drag_ == Drag::Pan ? Qt::ClosedHandCursor : idleCursor);
    viewport()->update();
}

/// Tools index the document with the result and overlays index the preview level, so it must be
/// valid in both.
Cell Canvas::findCellAt(Vec position) const {
    const Cell cell = BoardGeometry(session_.getDocument().getCompiled()).cellAt(position);
    return !previewLevel_ || BoardGeometry(*previewLevel_).cellAt(position) == cell ? cell
                                                                                    : Cell::Outside;
}

void Canvas::movePointer(QPointF viewportPixel, Qt::KeyboardModifiers modifiers) {
    if (drag_ == Drag::Pan) {
        panBy(viewportPixel.toPoint() - pointerPixel_.toPoint());
    }
    pointerPixel_ = viewportPixel;
    Frame view = getFrame();
    if (drag_ == Drag::Tool && view.projection && pressedProjection_) {
        view.projection = pressedProjection_;
    }
    const Vec position = view.toMap(viewportPixel + view.pixels.topLeft());
    pointer_ = {position, findCellAt(position), modifiers, 1 / view.scale};
    if (drag_ == Drag::Tool) {
        tool_->onDrag(pressed_, PointerEvent(*pointer_));
    } else if (tool_) {
        tool_->onHover(drag_ == Drag::None ? pointer_ : std::nullopt);
    }
    onFocusChanged();
    emit statusChanged();
}

void Canvas::pointAt(Vec position) {
    centreOnPosition(position);
    movePointer(toViewport(position), Qt::NoModifier);
    setFocus();
}

/// Arrow keys move the pointer, so that every tool works without a mouse.
void Canvas::stepPointer(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const BoardGeometry geometry(getDisplayedLevel());
    Vec position = toMap(viewport()->rect().center());
    if (pointer_) {
        const double step = getDisplayedLevel().level().grid() ? 1 : geometry.cellSize() / 2;
        const double fine = modifiers.testFlag(Qt::AltModifier) ? 0.4 : 1;
        position = pointer_->position + (Vec{direction.x() * step, direction.y() * step} * fine);
    }
    if (const Cell cell = geometry.cellAt(position); getDisplayedLevel().level().grid() &&
                                                     cell != Cell::Outside &&
                                                     !modifiers.testFlag(Qt::AltModifier)) {
        position = geometry.getCentre(cell);
    }
    if (!viewport()->rect().contains(toViewport(position).toPoint())) {
        centreOnPosition(position);
    }
    movePointer(toViewport(position), modifiers);
}

void Canvas::beginDrag(Drag drag) {
    if (drag_ != Drag::None || !pointer_ || (drag != Drag::Pan && !tool_)) {
        return;
    }
    drag_ = drag;
    pressed_ = *pointer_;
    pressedProjection_ = getFrame().projection;
    if (drag == Drag::Tool) {
        tool_->onPress(pressed_);
    }
    setSpaceHeld(spaceHeld_);
}

void Canvas::endDrag() {
    const Drag drag = std::exchange(drag_, Drag::None);
    const PointerEvent pointer = pointer_.value_or(pressed_);
    if (drag == Drag::Tool) {
        runAndReportErrors(this, [&] { tool_->onRelease(pressed_, pointer); });
    } else if (drag == Drag::Pick) {
        tool_->onRightClick(pressed_, pointer);
    }
    setSpaceHeld(spaceHeld_);
    emit statusChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && cancelGesture()) {
        return;
    }
    movePointer(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton || spaceHeld_) {
        beginDrag(Drag::Pan);
    } else if (event->button() == Qt::LeftButton) {
        beginDrag(Drag::Tool);
    } else if (event->button() == Qt::RightButton) {
        beginDrag(Drag::Pick);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    movePointer(event->position(), event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->position() != pointerPixel_) {
        movePointer(event->position(), event->modifiers());
    }
    if (event->buttons() == Qt::NoButton) {
        endDrag();
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (const QPoint direction = getArrowDirection(event->key()); !direction.isNull()) {
        stepPointer(direction, event->modifiers());
    } else if (tool_ && tool_->onKeyPress(*event)) {
        viewport()->update();
    } else if (isEnter(*event)) {
        beginDrag(Drag::Tool);
    } else if (event->modifiers() != Qt::NoModifier && pointer_) {
        movePointer(pointerPixel_, event->modifiers());
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setSpaceHeld(false);
    } else if (isEnter(*event)) {
        endDrag();
    } else if (pointer_ && drag_ == Drag::None) {
        movePointer(pointerPixel_, event->modifiers());
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    setSpaceHeld(false);
    ZoomView::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent*) {
    if (drag_ == Drag::None) {
        pointer_.reset();
        if (tool_) {
            tool_->onHover(std::nullopt);
        }
        onFocusChanged();
        emit statusChanged();
    }
}

} // namespace hedgerow
