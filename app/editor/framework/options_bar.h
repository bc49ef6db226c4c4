#pragma once

#include <QLabel>
#include <QToolBar>

#include <functional>

namespace hedgerow {

/// The active tool's options, above the canvas. Each control is bound to a member of the tool.
class OptionsBar : public QToolBar {
public:
    OptionsBar();

    /// Removes all controls, and shows `title`.
    void reset(const QString& title);

    QWidget* addNumber(const QString& label, int& value, int min, int max);
    QWidget* addNumber(const QString& label, double& value, double min, double max);
    QWidget* addFlag(const QString& label, bool& value);
    /// Adds an exclusive group with a button for each of `names`.
    void addModes(const QStringList& names, int current, const std::function<void(int)>& onChanged);
    template <class Enum> void addModes(const QStringList& names, Enum& value) {
        addModes(names, static_cast<int>(value),
                 [&value](int index) { value = static_cast<Enum>(index); });
    }
    QWidget* addChoice(const QString& label, const QStringList& names, int current,
                       const std::function<void(int)>& onChanged);
    QAction* addButton(const QString& icon, const QString& text,
                       const std::function<void()>& handler);
    /// Adds a plain-text label.
    QLabel* addText(const QString& text);

private:
    QWidget* addLabelled(const QString& label, QWidget* control);
};

} // namespace hedgerow
