#pragma once

#include "app/editor/canvas/zoom_view.h"

#include "app/editor/canvas/tool.h"

#include <QSet>

namespace hedgerow {

class LayerItem;

struct ViewOptions {
    QSet<QString> overlays;
    bool showsGrid = true;
    bool isometric = false; ///< Applies to square boards only.
};

/// Displays one session, which must outlive it, and forwards input to the active tool.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    explicit Canvas(MapSession& session);
    ~Canvas() override;

    [[nodiscard]] MapSession& getSession() const { return session_; }
    /// The preview level if one is set, otherwise MapSession::getLevelInState().
    [[nodiscard]] const CompiledLevel& getDisplayedLevel() const;
    /// Displays `level` instead of the document's level, which is not modified; nullopt ends the
    /// preview. `dirtied` holds the differences from the previously displayed level, or is null if
    /// they are unknown.
    void setPreviewLevel(std::optional<CompiledLevel> level, const Patch* dirtied = nullptr);

    void setTool(Tool* tool);
    void setOptions(ViewOptions options);
    /// Reverts the active gesture. Returns false if there is none.
    bool cancelGesture();

    /// Nullopt while the pointer is outside the canvas.
    [[nodiscard]] const std::optional<PointerEvent>& getPointer() const { return pointer_; }
    /// Centres the view on `position` and moves the pointer there.
    void pointAt(Vec position);
    /// Focus::unit is the only selected unit, or else the hovered unit.
    [[nodiscard]] Focus getFocus() const { return focus_; }
    /// In z-order, the lowest first.
    [[nodiscard]] std::vector<std::shared_ptr<const Drawing>> getDrawings() const;
    /// Whether a job for any layer is pending.
    [[nodiscard]] bool isBusy() const;

signals:
    /// The pointer moved, or the content under it may have changed.
    void statusChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Pick, Pan };

    void onLevelChanged(const Patch* dirtied);
    void updateAppearance();
    void updateFocus();
    void onFocusChanged();
    [[nodiscard]] bool isLayerVisible(const LayerItem& item) const;
    [[nodiscard]] Cell findCellAt(Vec position) const;
    void movePointer(QPointF viewportPixel, Qt::KeyboardModifiers modifiers);
    void stepPointer(QPoint direction, Qt::KeyboardModifiers modifiers);
    void beginDrag(Drag drag);
    void endDrag();
    void setSpaceHeld(bool held);

    MapSession& session_;
    std::optional<CompiledLevel> previewLevel_;
    std::vector<LayerItem*> items_;
    BoardShape shape_;
    SlotMap<UnitKey, PendingArrival> arrivals_; ///< Of the displayed level.
    double cellSize_ = 1;
    std::shared_ptr<const PointCells> cells_;
    ViewOptions options_;
    Focus focus_;
    Tool* tool_ = nullptr;
    std::optional<PointerEvent> pointer_;
    QPointF pointerPixel_;
    PointerEvent pressed_;
    /// Frozen during a drag, so that raising the ground does not shift the pointer's cell.
    std::optional<IsometricProjection> pressedProjection_;
    Drag drag_ = Drag::None;
    bool spaceHeld_ = false;
};

} // namespace hedgerow
