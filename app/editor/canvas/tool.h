#pragma once

#include "app/editor/framework/map_session.h"
#include "app/render/drawing.h"
#include "core/base/text.h"

#include <QKeySequence>

class QKeyEvent;

namespace hedgerow {

class Canvas;
class CanvasTabs;
class OptionsBar;
class SessionManager;
class StatusReporter;
class ToolManager;

struct PointerEvent {
    Vec position; ///< In map units.
    Cell cell = Cell::Outside;
    Qt::KeyboardModifiers modifiers;
    double unitsPerPixel = 1;

    [[nodiscard]] bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }
    /// Whether the distance from `pressed` makes this a drag instead of a click.
    [[nodiscard]] bool exceedsDragThreshold(const PointerEvent& pressed) const {
        return Segment{pressed.position, position}.length() > 5 * unitsPerPixel;
    }
};

/// What a tool paints, which selects the page of the palette.
enum class PaintTarget : std::uint8_t { None, Terrain, Fences, Teams };

enum class Reorientation : std::uint8_t {
    FlipHorizontal,
    FlipVertical,
    RotateClockwise,
    RotateAnticlockwise
};

struct ToolInfo {
    QString id; ///< See CommandSpec::id.
    QString title;
    QKeySequence shortcut;
    QString hint; ///< One line for the status bar.
    PaintTarget paintTarget = PaintTarget::None;
};

struct ToolServices {
    SessionManager& sessions;
    CanvasTabs& canvases;
    ToolManager& tools;
    StatusReporter& status;
};

/// Handles the pointer and keyboard on the canvas. One instance serves all open maps, and its
/// virtual functions are called only while a map is open. A gesture is onPress(), any number of
/// onDrag(), then onRelease() or onCancel(). Only onRelease() may throw UserError or run a modal
/// job.
class Tool {
public:
    Tool(const ToolServices& services, ToolInfo info)
        : services_(services), info_(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    [[nodiscard]] const ToolInfo& getInfo() const { return info_; }
    /// The tool is disabled for a level that it does not support.
    [[nodiscard]] virtual bool supportsLevel(const Level&) const { return true; }
    /// Whether overlays may annotate the hovered cell, which would obscure a brush.
    [[nodiscard]] virtual bool allowsCursorOverlays() const { return false; }
    /// False for a tool that only queries the map or simulates on a copy.
    [[nodiscard]] virtual bool modifiesMap() const { return true; }
    [[nodiscard]] virtual bool supportsReadOnly() const { return !modifiesMap(); }
    /// Whether Select All selects cells instead of objects.
    [[nodiscard]] virtual bool selectsCells() const { return false; }
    /// Called whenever the options bar is rebuilt for this tool.
    virtual void addOptions(OptionsBar&) {}
    /// Called before another tool or map becomes active, or the map closes.
    virtual void deactivate() {}

    /// The pointer moved outside a gesture; nullopt if it left the canvas.
    virtual void onHover(const std::optional<PointerEvent>&) {}
    virtual void onPress(const PointerEvent&) {}
    virtual void onDrag(const PointerEvent& /*pressed*/, const PointerEvent&) {}
    virtual void onRelease(const PointerEvent& /*pressed*/, const PointerEvent&) {}
    /// The document has already reverted the gesture.
    virtual void onCancel() {}
    /// Captures a stamp after a drag across several cells; otherwise calls onPick().
    void onRightClick(const PointerEvent& pressed, const PointerEvent& pointer);
    /// By default, copies the terrain, tile, team or fence type under `pointer` to the choices.
    virtual void onPick(const PointerEvent& pressed, const PointerEvent& pointer);
    /// Returns whether the tool consumed the key.
    virtual bool onKeyPress(const QKeyEvent&) { return false; }
    /// Returns whether the tool flipped or rotated its own content.
    virtual bool onReorient(Reorientation) { return false; }
    /// Escape was pressed outside a gesture. Returns whether the tool had state to discard.
    virtual bool onEscape() { return false; }

    /// PaintTarget above the map on every repaint.
    virtual void paint(QPainter&, const Frame&) const {}
    /// PaintTarget the effect that a click at the pointer would have.
    virtual void paintPreview(QPainter&, const Frame&, const PointerEvent&) const {}

protected:
    [[nodiscard]] const ToolServices& getServices() const { return services_; }
    /// Whether this is the active tool and a map is open.
    [[nodiscard]] bool isActive() const;
    [[nodiscard]] Canvas& getCanvas() const;
    [[nodiscard]] MapSession& getSession() const;
    [[nodiscard]] Document& getDocument() const { return getSession().getDocument(); }
    [[nodiscard]] const CompiledLevel& getCompiledLevel() const {
        return getDocument().getCompiled();
    }
    [[nodiscard]] const Level& getLevel() const { return getDocument().getLevel(); }
    [[nodiscard]] BoardGeometry getGeometry() const { return BoardGeometry(getCompiledLevel()); }
    [[nodiscard]] const ToolChoices& getChoices() const { return getSession().getChoices(); }
    void showStatusMessage(const QString& message) const;
    /// See ToolManager::refreshToolOptions().
    void refreshOptions() const;

    /// The unit, point or fence under `pointer`.
    [[nodiscard]] ObjectSet findObjectAt(const PointerEvent& pointer) const;
    /// On a grid, the centre of the cell that contains `pointer`, even outside the board.
    [[nodiscard]] Vec snapToCell(const PointerEvent& pointer) const;
    /// Shows a status message if the selection excludes the cell under `pointer`.
    void warnIfUnselected(const PointerEvent& pointer) const;
    /// Intersects `cells` with the selected cells, if there are any.
    [[nodiscard]] CellSet clipToSelection(const CellSet& cells) const;

private:
    ToolServices services_;
    ToolInfo info_;
};

} // namespace hedgerow
