#include "app/editor/framework/options_bar.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "core/base/text.h"

#include <QActionGroup>
#include <QCheckBox>

namespace hedgerow {

OptionsBar::OptionsBar() {
    setObjectName("options");
    setAccessibleName(EditorTr::tr("Tool options"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    setFixedHeight(fontMetrics().height() + 22);
}

void OptionsBar::reset(const QString& title) {
    for (QAction* action : actions()) {
        removeAction(action);
        action->deleteLater();
        if (QActionGroup* group = action->actionGroup()) {
            group->deleteLater();
        }
    }
    addText(title)->setProperty("heading", true);
    addSeparator();
}

QLabel* OptionsBar::addText(const QString& text) {
    QLabel* label = createPlainLabel(text);
    label->setContentsMargins(6, 0, 2, 0);
    addWidget(label);
    return label;
}

QWidget* OptionsBar::addLabelled(const QString& label, QWidget* control) {
    addText(label)->setBuddy(control);
    control->setAccessibleName(label);
    addWidget(control);
    return control;
}

QWidget* OptionsBar::addNumber(const QString& label, int& value, int min, int max) {
    auto* box = new NumberBox(value, min, max, 0);
    box->setKeyboardTracking(true);
    connect(box, &NumberBox::valueChanged, box, [&value](double input) { value = qRound(input); });
    return addLabelled(label, box);
}

QWidget* OptionsBar::addNumber(const QString& label, double& value, double min, double max) {
    auto* box = new NumberBox(value, min, max, 3);
    box->setKeyboardTracking(true);
    connect(box, &NumberBox::valueChanged, box, [&value](double input) { value = input; });
    return addLabelled(label, box);
}

QWidget* OptionsBar::addFlag(const QString& label, bool& value) {
    auto* box = new QCheckBox(label);
    box->setChecked(value);
    box->setAccessibleName(label);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on; });
    addWidget(box);
    return box;
}

void OptionsBar::addModes(const QStringList& names, int current,
                          const std::function<void(int)>& onChanged) {
    auto* group = new QActionGroup(this);
    for (int index = 0; index < names.size(); ++index) {
        QAction* mode =
            group->addAction(addButton({}, names[index], [onChanged, index] { onChanged(index); }));
        mode->setCheckable(true);
        mode->setChecked(index == current);
    }
}

QWidget* OptionsBar::addChoice(const QString& label, const QStringList& names, int current,
                               const std::function<void(int)>& onChanged) {
    auto* box = new ChoiceBox(names, current);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QComboBox::currentIndexChanged, box, onChanged);
    return addLabelled(label, box);
}

QAction* OptionsBar::addButton(const QString& icon, const QString& text,
                               const std::function<void()>& handler) {
    QAction* action = addAction(loadIcon(icon), text);
    connect(action, &QAction::triggered, action, handler);
    widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    widgetForAction(action)->setAccessibleName(text);
    return action;
}

} // namespace hedgerow
