#include "app/editor/features/view/view.h"
#include "app/render/layers.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace hedgerow {

namespace {

/// This many top-level overlays are enabled by default.
constexpr int defaultOverlayCount = 4;

/// A child overlay is enabled only if its parent is.
void applyOverlayToggles(CanvasTabs& canvases, const OverlayToggles& toggles) {
    const auto isOn = [&toggles](const QString& name) { return toggles.at(name)->isChecked(); };
    ViewOptions options = canvases.getViewOptions();
    options.overlays.clear();
    for (const Overlay& overlay : getAllOverlays()) {
        if (isOn(overlay.name) && (overlay.partOf.isEmpty() || isOn(overlay.partOf))) {
            options.overlays.insert(overlay.name);
        }
    }
    canvases.setViewOptions(options);
}

} // namespace

OverlayToggles addOverlayToggles(CanvasTabs& canvases, CommandRegistry& commands) {
    OverlayToggles toggles;
    auto* bar = commands.getToolBar();
    bar->addSeparator();
    commands.getMenu(Menu::View)->addSeparator();
    const auto getButton = [&](const QString& overlay) {
        return qobject_cast<QToolButton*>(bar->widgetForAction(toggles.at(overlay)));
    };
    int count = 0;
    for (const Overlay& overlay : getAllOverlays()) {
        const bool isTopLevel = overlay.partOf.isEmpty();
        count += isTopLevel ? 1 : 0;
        CommandSpec command{"overlay-" + overlay.name, overlay.title, Menu::View};
        if (isTopLevel && count <= 9) {
            command.shortcuts = {QKeySequence(QString::number(count))};
        }
        QAction* action = commands.addToggle(
            command, overlay.isEnabledByDefault || (isTopLevel && count <= defaultOverlayCount),
            [](bool) {});
        toggles[overlay.name] = action;
        if (isTopLevel) {
            bar->addAction(action);
            getButton(overlay.name)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            continue;
        }
        QToolButton* button = getButton(overlay.partOf);
        if (!button->menu()) {
            button->setMenu(new QMenu(button));
            button->setPopupMode(QToolButton::MenuButtonPopup);
        }
        button->menu()->addAction(action);
        QObject::connect(action, &QAction::triggered, button, [button](bool on) {
            button->defaultAction()->setChecked(on || button->isChecked());
        });
    }
    for (const auto& [name, action] : toggles) {
        QObject::connect(action, &QAction::toggled, &canvases,
                         [&canvases, toggles] { applyOverlayToggles(canvases, toggles); });
    }
    applyOverlayToggles(canvases, toggles);
    return toggles;
}

} // namespace hedgerow
