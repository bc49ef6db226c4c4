#include "app/editor/features/tactics/query_tool.h"

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/options_bar.h"

namespace hedgerow {

QueryTool::QueryTool(const ToolServices& services, ToolInfo info)
    : Tool(services, std::move(info)) {
    const auto whileActive = [this](void (QueryTool::*handler)()) {
        return [this, handler] {
            if (isActive()) {
                (this->*handler)();
            }
        };
    };
    QObject::connect(&services.sessions, &SessionManager::levelChanged, &connectionScope_,
                     whileActive(&QueryTool::onLevelChanged));
    QObject::connect(&services.sessions, &SessionManager::gameStateChanged, &connectionScope_,
                     whileActive(&QueryTool::onLevelChanged));
    QObject::connect(&services.sessions, &SessionManager::selectionChanged, &connectionScope_,
                     whileActive(&QueryTool::onSelectionChanged));
}

void QueryTool::addResultLabel(OptionsBar& bar) {
    resultLabel_ = bar.addText(result_);
    resultLabel_->setAccessibleName(EditorTr::tr("Answer"));
    resultLabel_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void QueryTool::showResultText(const QString& text) {
    result_ = text;
    if (resultLabel_) {
        resultLabel_->setText(text);
    }
    getCanvas().viewport()->update();
}

UnitKey QueryTool::getSelectedUnit() const {
    const std::set<UnitKey>& units = getSession().getSelection().objects.get<UnitKey>();
    return units.size() == 1 ? *units.begin() : UnitKey::None;
}

} // namespace hedgerow
