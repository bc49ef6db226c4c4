#include "app/editor/framework/form.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/swatches.h"

#include <QApplication>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace hedgerow {

QWidget* Form::addRow(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(field, 1);
    QLabel* name = createPlainLabel();
    name->setText(name->fontMetrics().elidedText(label, Qt::ElideRight, 150));
    name->setToolTip(escapeToolTip(label));
    layout_.addRow(name, row);
    return field;
}

void Form::addHeading(const QString& text) {
    QLabel* label = createPlainLabel(text);
    label->setProperty("heading", true);
    label->setWordWrap(true);
    label->setContentsMargins(0, layout_.rowCount() > 0 ? 8 : 0, 0, 0);
    layout_.addRow(label);
}

void Form::addNote(const QString& text) {
    QLabel* label = createPlainLabel(text);
    label->setProperty("faint", true);
    label->setWordWrap(true);
    layout_.addRow(label);
}

QWidget* Form::addText(const QString& label, const std::string& value,
                       const Setter<std::string>& set) {
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setText(toText(value));
    line->setCursorPosition(0);
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, set, run = run_] {
        if (line->isModified()) {
            line->setModified(false);
            run([&] { set(line->text().toStdString()); }, false);
        }
    });
    return addRow(label, line);
}

QWidget* Form::addFlag(const QString& label, bool value, const Setter<bool>& set) {
    auto* box = new QCheckBox;
    box->setChecked(value);
    QObject::connect(box, &QCheckBox::toggled, box,
                     [set, run = run_](bool on) { run([&] { set(on); }, true); });
    return addRow(label, box);
}

QWidget* Form::addNumber(const QString& label, std::optional<double> value,
                         const NumberRange& range, const Setter<std::optional<double>>& set) {
    const double lowerBound = range.none.isEmpty() ? range.min : std::ceil(range.min) - 1;
    auto* box = new NumberBox(value.value_or(lowerBound), lowerBound, range.max, range.decimals);
    box->setSpecialValueText(range.none);
    QObject::connect(box, &NumberBox::valueChanged, box, [=, run = run_](double input) {
        const bool none = !range.none.isEmpty() && input == lowerBound;
        run([&] { set(none ? std::nullopt : std::optional(std::max(input, range.min))); },
            !none && input < range.min);
    });
    return addRow(label, box);
}

QWidget* Form::addCost(const QString& label, Cost value, Cost min, Cost max,
                       const Setter<Cost>& set) {
    return addNumber(label, value.value(), {min.value(), max.value()},
                     [set](std::optional<double> input) { set(Cost::nearest(*input)); });
}

QWidget* Form::addChoice(const QString& label, const QStringList& names, int value,
                         const Setter<int>& set) {
    auto* box = new ChoiceBox(names, value);
    QObject::connect(box, &QComboBox::activated, box,
                     [set, run = run_](int index) { run([&] { set(index); }, true); });
    return addRow(label, box);
}

QWidget* Form::addColour(const QString& label, const QColor& current, bool isOverridden,
                         const Setter<std::optional<Colour>>& set) {
    QPushButton* button = addLabelledButton(label, current.name(), [=] {
        const QColor picked = QColorDialog::getColor(current, QApplication::activeWindow(), label);
        if (picked.isValid()) {
            set(static_cast<Colour>(picked.rgb() & RGB_MASK));
        }
    });
    button->setIcon(createSwatch(current));
    if (isOverridden) {
        addSideButton(button, "reset", EditorTr::tr("Use the usual colour"), true,
                      [set] { set(std::nullopt); });
    }
    return button;
}

QWidget* Form::addButton(const QString& text, const std::function<void()>& handler) {
    auto* button = new QPushButton(escapeMnemonics(text));
    button->setAccessibleName(text);
    QObject::connect(button, &QPushButton::clicked, button,
                     [handler, run = run_] { run(handler, true); });
    layout_.addRow(button);
    return button;
}

QPushButton* Form::addLabelledButton(const QString& label, const QString& text,
                                     const std::function<void()>& handler) {
    auto* button = new QPushButton(escapeMnemonics(text));
    QObject::connect(button, &QPushButton::clicked, button,
                     [handler, run = run_] { run(handler, true); });
    addRow(label, button);
    return button;
}

void Form::addSideButton(QWidget* field, const QString& icon, const QString& tip, bool enabled,
                         const std::function<void()>& handler) {
    auto* button = new QToolButton;
    button->setIcon(loadIcon(icon));
    button->setIconSize({14, 14});
    button->setToolTip(escapeToolTip(tip));
    button->setAccessibleName(field->accessibleName() + ": " + tip);
    button->setEnabled(enabled);
    QObject::connect(button, &QToolButton::clicked, button,
                     [handler, run = run_] { run(handler, true); });
    if (auto* box = qobject_cast<QDoubleSpinBox*>(field)) {
        QObject::connect(box, &NumberBox::valueChanged, button,
                         [button] { button->setEnabled(true); });
    }
    for (int row = 0; row < layout_.rowCount(); ++row) {
        QLayoutItem* item = layout_.itemAt(row, QFormLayout::FieldRole);
        if (item && item->layout() && item->layout()->indexOf(field) >= 0) {
            item->layout()->addWidget(button);
        }
    }
}

} // namespace hedgerow
