#include "app/editor/framework/controls.h"

#include "app/editor/framework/icons.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextDocument>
#include <QToolButton>
#include <QWheelEvent>

namespace hedgerow {

QLabel* createPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString escapeToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

QString escapeMnemonics(QString text) {
    // In a menu, a tab character would start the shortcut column.
    return text.replace('&', "&&").replace('\t', ' ');
}

bool isExposed(const QWidget& panel) {
    return !panel.visibleRegion().isEmpty();
}

QToolButton* createIconButton(const QString& icon, const QString& text, const QString& owner) {
    auto* button = new QToolButton;
    button->setIcon(loadIcon(icon));
    button->setToolTip(text);
    button->setAccessibleName(owner + ": " + text);
    return button;
}

bool isTextInputFocused() {
    const QWidget* focused = QApplication::focusWidget();
    return qobject_cast<const QLineEdit*>(focused) ||
           qobject_cast<const QAbstractSpinBox*>(focused);
}

void commitTextInput() {
    if (isTextInputFocused()) {
        QApplication::focusWidget()->clearFocus();
    }
}

NumberBox::NumberBox(double value, double min, double max, int decimals) {
    QLocale ungrouped = locale();
    ungrouped.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    setLocale(ungrouped);
    setDecimals(decimals);
    setRange(min, max);
    setValue(value);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000") + 26, QDoubleSpinBox::sizeHint().height()};
}

QString NumberBox::textFromValue(double value) const {
    return locale().toString(value, 'f', QLocale::FloatingPointShortest);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

ChoiceBox::ChoiceBox(const QStringList& names, int current) {
    addItems(names);
    setCurrentIndex(current);
    setFocusPolicy(Qt::StrongFocus);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace hedgerow
