#include "app/editor/framework/panel_registry.h"

#include <QMainWindow>
#include <QPointer>

namespace hedgerow {

Panel PanelRegistry::addPanel(const QString& id, const QString& title, QWidget* content,
                              PanelArea area) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(id);
    dock->setWidget(content);
    content->setAccessibleName(title);
    content->setMinimumWidth(290);
    window_.addDockWidget(
        area == PanelArea::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
    if (const auto [first, inserted] = firstDocks_.emplace(area, dock); !inserted) {
        window_.tabifyDockWidget(first->second, dock);
        first->second->raise();
    }
    if (area == PanelArea::Bottom) {
        dock->hide();
    }
    const auto onVisibilityChanged = [this, area, dock = QPointer(dock)](bool visible) {
        if (dock && visible && area == PanelArea::Bottom) {
            limitHeight(dock);
        }
        hideTabbedTitleBars();
        emit visibilityChanged();
    };
    connect(dock, &QDockWidget::visibilityChanged, this, onVisibilityChanged, Qt::QueuedConnection);
    return {dock, commands_.addCommand({id + "-panel", title, Menu::Window}, [dock] {
                dock->show();
                dock->raise();
                dock->widget()->setFocus();
            })};
}

void PanelRegistry::applyDefaultSizes() {
    const QList docks{firstDocks_.at(PanelArea::Palette), firstDocks_.at(PanelArea::Details)};
    window_.resizeDocks(docks, {300, 300}, Qt::Horizontal);
    window_.resizeDocks(docks, {window_.height() * 2 / 5, window_.height() / 2}, Qt::Vertical);
}

/// Qt gives a dock that is shown for the first time most of the window's height.
void PanelRegistry::limitHeight(QDockWidget* dock) {
    if (!dock->isFloating() && window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea &&
        dock->height() > window_.height() / 2) {
        window_.resizeDocks({dock}, {window_.height() / 4}, Qt::Vertical);
    }
}

/// The title bar of a tabbed dock would repeat the text of its tab.
void PanelRegistry::hideTabbedTitleBars() {
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        const bool tabbed =
            std::ranges::any_of(window_.tabifiedDockWidgets(dock),
                                [](const QWidget* other) { return !other->isHidden(); });
        if (QWidget* placeholder = dock->titleBarWidget(); tabbed != (placeholder != nullptr)) {
            dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
            delete placeholder;
        }
    }
}

} // namespace hedgerow
