#include "app/editor/shell/toolbox.h"

#include <QGridLayout>
#include <QToolButton>

namespace hedgerow {

Toolbox::Toolbox(QMenu* toolsMenu) : QToolBar(EditorTr::tr("Tools")), toolsMenu_(toolsMenu) {
    setObjectName("tools");
    setMovable(false);
}

void Toolbox::addGroup(const QList<QAction*>& actions) {
    constexpr int columnCount = 2;
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (int index = 0; index < actions.size(); ++index) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[index]);
        button->setIconSize({22, 22});
        button->setAccessibleName(actions[index]->text());
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, index / columnCount, index % columnCount);
    }
    grid->setColumnStretch(columnCount, 1);
    buttons->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (!QToolBar::actions().isEmpty()) {
        addSeparator();
    }
    addWidget(buttons);
    toolsMenu_->addSeparator();
}

OptionsBar* createOptionsBar(const SessionManager& sessions, const ToolManager& tools) {
    auto* bar = new OptionsBar;
    const auto rebuild = [bar, &sessions, &tools] {
        bar->reset(tools.getActiveTool()->getInfo().title);
        if (sessions.getCurrent()) {
            tools.getActiveTool()->addOptions(*bar);
        }
    };
    QObject::connect(&tools, &ToolManager::activeToolChanged, bar, rebuild);
    QObject::connect(&sessions, &SessionManager::tablesChanged, bar, rebuild);
    // The unit brush shows the chosen unit type among its options.
    QObject::connect(&sessions, &SessionManager::selectionChanged, bar,
                     [&sessions, rebuild, shownType = UnitTypeKey::None]() mutable {
                         const MapSession* session = sessions.getCurrent();
                         if (session && std::exchange(shownType, session->getChoices().unitType) !=
                                            session->getChoices().unitType) {
                             rebuild();
                         }
                     });
    rebuild();
    return bar;
}

} // namespace hedgerow
