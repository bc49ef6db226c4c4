#include "app/editor/canvas/tool_manager.h"

#include <QActionGroup>

namespace hedgerow {

ToolManager::ToolManager(SessionManager& sessions, CanvasTabs& canvases, CommandRegistry& commands)
    : sessions_(sessions), canvases_(canvases), commands_(commands),
      actionGroup_(new QActionGroup(this)) {
    connect(&sessions, &SessionManager::currentAboutToChange, this, &ToolManager::detachActiveTool);
    connect(&sessions, &SessionManager::currentChanged, this, [this] {
        attachActiveTool();
        updateAvailability();
    });
    connect(&sessions, &SessionManager::titleChanged, this, &ToolManager::updateAvailability);
    connect(&sessions, &SessionManager::opened, this,
            [this] { activateToolFor(PaintTarget::Terrain); });
    connect(&commands, &CommandRegistry::gestureCancelRequested, this, [this] {
        if (Canvas* canvas = canvases_.getCurrent()) {
            canvas->cancelGesture();
        }
    });
}

QAction* ToolManager::addTool(std::unique_ptr<Tool> tool) {
    const ToolInfo& info = tool->getInfo();
    QAction* action = commands_.addCommand(
        {info.id, info.title, Menu::Tools, {info.shortcut}, nullptr}, [this, added = tool.get()] {
            setActiveTool(added);
            canvases_.getCurrent()->setFocus();
        });
    action->setCheckable(true);
    action->setEnabled(isAvailable(*tool));
    entries_.push_back({std::move(tool), actionGroup_->addAction(action)});
    if (!activeTool_) {
        setActiveTool(entries_.back().tool.get());
    }
    return action;
}

void ToolManager::attachActiveTool() {
    if (Canvas* canvas = canvases_.getCurrent()) {
        canvas->setTool(activeTool_);
    }
}

void ToolManager::detachActiveTool() {
    if (Canvas* canvas = canvases_.getCurrent(); canvas && activeTool_) {
        canvas->setTool(nullptr);
        activeTool_->deactivate();
    }
}

void ToolManager::setActiveTool(Tool* tool) {
    if (tool == activeTool_) {
        return;
    }
    detachActiveTool();
    activeTool_ = tool;
    attachActiveTool();
    std::ranges::find(entries_, tool, [](const Entry& entry) {
        return entry.tool.get();
    })->action->setChecked(true);
    emit activeToolChanged(tool);
}

void ToolManager::activateToolFor(PaintTarget target) {
    const auto matches = [&](const Entry& entry) {
        return entry.tool->getInfo().paintTarget == target && isAvailable(*entry.tool);
    };
    if (const auto found = std::ranges::find_if(entries_, matches);
        found != entries_.end() && activeTool_->getInfo().paintTarget != target) {
        setActiveTool(found->tool.get());
    }
}

bool ToolManager::isAvailable(const Tool& tool) const {
    const Document* document = sessions_.getDocument();
    return document && tool.supportsLevel(document->getLevel()) &&
           (!document->isReadOnly() || tool.supportsReadOnly());
}

void ToolManager::updateAvailability() {
    for (const auto& [tool, action] : entries_) {
        action->setEnabled(isAvailable(*tool));
    }
    if (sessions_.getCurrent() && !isAvailable(*activeTool_)) {
        setActiveTool(std::ranges::find_if(entries_, [this](const Entry& entry) {
                          return isAvailable(*entry.tool);
                      })->tool.get());
    }
}

} // namespace hedgerow
