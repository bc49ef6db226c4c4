

#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace hedgerow {

QWidget* createSymmetrySelector(const EditingServices& services) {
    const std::vector<std::pair<QString, QString>> kinds{
        {"none", EditorTr::tr("No Symmetry")},
        {"left-right", EditorTr::tr("Mirror Left and Right")},
        {"top-bottom", EditorTr::tr("Mirror Top and Bottom")},
        {"both", EditorTr::tr("Mirror Both Ways")},
        {"half-turn", EditorTr::tr("Repeat Turned by 180°")},
        {"quarter-turn", EditorTr::tr("Repeat Turned by 90°")}};
    QMenu* menu = services.commands.getMenu(Menu::Map)->addMenu(EditorTr::tr("S&ymmetry"));
    auto* group = new QActionGroup(menu);
    for (const auto& [name, title] : kinds) {
        const auto symmetry = static_cast<Symmetry>(group->actions().size());
        QAction* action = services.commands.addCommand(
            {"symmetry-" + name, title, Menu::Map, {}, nullptr},
            [&services, symmetry] { services.sessions.getDocument()->setSymmetry(symmetry); });
        services.commands.getMenu(Menu::Map)->removeAction(action);
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
    }

    auto* button = new QToolButton;
    button->setAccessibleName(menu->menuAction()->iconText());
    button->setIcon(loadIcon("symmetry"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    const auto updateButton = [&services, group, button] {
        const Document* document = services.sessions.getDocument();
        for (Symmetry symmetry{}; QAction* action : group->actions()) {
            action->setEnabled(document && hasSymmetry(document->getLevel(), symmetry));
            if (document && document->getSymmetry() == symmetry) {
                action->setChecked(true);
                button->setText(action->text());
            }
            symmetry = static_cast<Symmetry>(indexOf(symmetry) + 1);
        }
    };
    QObject::connect(&services.sessions, &SessionManager::editStateChanged, button, updateButton);
    QObject::connect(group, &QActionGroup::triggered, button, updateButton, Qt::QueuedConnection);
    updateButton();

    auto* bar = new QToolBar;
    bar->setObjectName("symmetry");
    bar->setIconSize({18, 18});
    bar->addWidget(button);
    QObject::connect(&services.tools, &ToolManager::activeToolChanged, bar,
                     [bar](const Tool* tool) { bar->setVisible(tool->modifiesMap()); });
    return bar;
}

} // namespace hedgerow
