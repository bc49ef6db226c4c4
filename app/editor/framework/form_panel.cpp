#include "app/editor/framework/form_panel.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/session_manager.h"
#include "core/base/files.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace hedgerow {

FormPanel::FormPanel(const SessionManager& sessions, Builder build)
    : sessions_(sessions), build_(std::move(build)), error_(createPlainLabel()),
      area_(new QScrollArea) {
    error_->setProperty("error", true);
    error_->setWordWrap(true);
    area_->setWidgetResizable(true);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(area_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(error_);
    layout->addWidget(area_);
    error_->hide();

    // Deferred, since the field that caused the change is still handling its event.
    rebuildTimer_.setSingleShot(true);
    connect(&rebuildTimer_, &QTimer::timeout, this, &FormPanel::rebuild);
    connect(&sessions, &SessionManager::editStateChanged, this, &FormPanel::invalidate);
    connect(&sessions, &SessionManager::selectionChanged, this, &FormPanel::invalidate);
    connect(&sessions, &SessionManager::gameStateChanged, this, &FormPanel::invalidate);
}

/// Escape in a field discards the input and keeps the selection.
bool FormPanel::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_Escape || !isTextInputFocused() || !sessions_.getCurrent()) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        session_ = nullptr;
        sessions_.getCurrent()->requestCanvasFocus();
        invalidate();
    }
    event->accept();
    return true;
}

void FormPanel::showEvent(QShowEvent*) {
    invalidate();
}

void FormPanel::invalidate() {
    if (!isApplying_) {
        rebuildTimer_.start();
    }
}

void FormPanel::applySetter(const std::function<void()>& set, bool rebuilds) {
    if (!session_) {
        return;
    }
    const QScopedValueRollback applying(isApplying_, true);
    error_->hide();
    try {
        set();
    } catch (const UserError& failure) {
        error_->setText(failure.message());
        error_->show();
        keepsErrorVisible_ = rebuilds = true;
    }
    if (rebuilds) {
        rebuildTimer_.start();
    }
}

void FormPanel::rebuild() {
    if (!isVisible() || isApplying_) {
        return;
    }
    error_->setVisible(std::exchange(keepsErrorVisible_, false));
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->accessibleName() : QString();
    const int scrollPosition = area_->verticalScrollBar()->value();
    session_ = nullptr; // Fields that lose the focus during destruction must not apply edits.
    delete area_->widget();
    session_ = sessions_.getCurrent();

    // Reparenting a page would apply the style sheet to each of its fields again.
    auto* page = new QWidget(area_->viewport());
    auto* layout = new QFormLayout(page);
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (session_) {
        Form form(
            *layout, *session_,
            [this](const auto& set, bool rebuilds) { applySetter(set, rebuilds); },
            [this] { rebuildTimer_.start(); });
        build_(form, session_->getDocument());
    }
    page->setEnabled(!session_ || !session_->getDocument().isReadOnly());
    area_->setWidget(page);
    area_->verticalScrollBar()->setValue(scrollPosition);
    for (QWidget* field : page->findChildren<QWidget*>()) {
        if (!focusedName.isEmpty() && field->accessibleName() == focusedName) {
            field->setFocus();
        }
    }
}

} // namespace hedgerow
