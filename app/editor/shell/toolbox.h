#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/options_bar.h"

namespace hedgerow {

/// The toolbar of tool buttons, in groups of two columns.
class Toolbox : public QToolBar {
public:
    /// `toolsMenu` gets a separator after each group.
    explicit Toolbox(QMenu* toolsMenu);

    /// `actions` are results of ToolManager::addTool().
    void addGroup(const QList<QAction*>& actions);

private:
    QMenu* toolsMenu_;
};

/// Creates a bar that always shows the options of the active tool.
[[nodiscard]] OptionsBar* createOptionsBar(const SessionManager& sessions,
                                           const ToolManager& tools);

} // namespace hedgerow
