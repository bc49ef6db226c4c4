#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

class QToolButton;

namespace hedgerow {

/// Creates a label that never interprets `text` as rich text.
[[nodiscard]] QLabel* createPlainLabel(const QString& text = {});
/// Converts plain `text` to rich text, since a tooltip detects markup automatically.
[[nodiscard]] QString escapeToolTip(const QString& text);
/// Escapes `&` in `text` for a menu item, tab or button.
[[nodiscard]] QString escapeMnemonics(QString text);

/// Unlike QWidget::isVisible(), false for a panel in an inactive tab.
[[nodiscard]] bool isExposed(const QWidget& panel);
/// `owner` is the title of the containing panel, and prefixes the accessible name.
[[nodiscard]] QToolButton* createIconButton(const QString& icon, const QString& text,
                                            const QString& owner);

/// Whether a text or number field has the keyboard focus.
[[nodiscard]] bool isTextInputFocused();
/// Makes the focused text or number field, if any, commit its value.
void commitTextInput();

/// A spin box without trailing zeros. It ignores wheel events unless focused, so that scrolling a
/// panel does not edit the map.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double value, double min, double max, int decimals);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] QString textFromValue(double value) const override;
    void wheelEvent(QWheelEvent* event) override;
};

class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const QStringList& names, int current);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace hedgerow
