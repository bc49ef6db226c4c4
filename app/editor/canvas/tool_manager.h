#pragma once

#include "app/editor/canvas/canvas_tabs.h"
#include "app/editor/framework/command_registry.h"
#include "core/operations/arranging/clip.h"

namespace hedgerow {

/// A pasted clip is placed once; a captured stamp, any number of times.
enum class StampMode : std::uint8_t { Once, Repeated };

/// Owns the tools, attaches the active one to the current canvas, and enables only those that
/// support the current map.
class ToolManager : public QObject {
    Q_OBJECT

public:
    ToolManager(SessionManager& sessions, CanvasTabs& canvases, CommandRegistry& commands);

    /// Returns the checkable command that activates `tool`. The first tool is initially active.
    QAction* addTool(std::unique_ptr<Tool> tool);

    [[nodiscard]] Tool* getActiveTool() const { return activeTool_; }
    void setActiveTool(Tool* tool);
    /// Activates the first tool for `target`, unless the active tool already paints it.
    void activateToolFor(PaintTarget target);
    /// Rebuilds the options bar. A tool calls this after it changes its own options.
    void refreshToolOptions() { emit activeToolChanged(activeTool_); }
    /// Passes `clip` to the tool that places clips.
    void requestStamp(const Clip& clip, StampMode mode) { emit stampRequested(clip, mode); }

signals:
    void activeToolChanged(hedgerow::Tool* tool);
    void stampRequested(const hedgerow::Clip& clip, hedgerow::StampMode mode);

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        QAction* action;
    };

    void attachActiveTool();
    void detachActiveTool();
    [[nodiscard]] bool isAvailable(const Tool& tool) const;
    void updateAvailability();

    SessionManager& sessions_;
    CanvasTabs& canvases_;
    CommandRegistry& commands_;
    QActionGroup* actionGroup_;
    std::vector<Entry> entries_;
    Tool* activeTool_ = nullptr;
};

} // namespace hedgerow
