#pragma once

#include "app/editor/canvas/tool.h"

#include <QLabel>
#include <QPointer>

namespace hedgerow {

/// A read-only tool that computes a result from the map and keeps it up to date.
class QueryTool : public Tool {
public:
    QueryTool(const ToolServices& services, ToolInfo info);

    [[nodiscard]] bool modifiesMap() const override { return false; }

protected:
    /// Called when the level or the game state changes while the tool is active.
    virtual void onLevelChanged() = 0;
    virtual void onSelectionChanged() { onLevelChanged(); }

    /// Appends the label for showResultText() to `bar`.
    void addResultLabel(OptionsBar& bar);
    /// Also repaints the canvas.
    void showResultText(const QString& text);
    [[nodiscard]] const QString& getResultText() const { return result_; }
    [[nodiscard]] const CompiledLevel& getLevelInState() const {
        return getSession().getLevelInState();
    }
    /// None unless exactly one unit is selected.
    [[nodiscard]] UnitKey getSelectedUnit() const;

private:
    QObject connectionScope_;
    QPointer<QLabel> resultLabel_;
    QString result_;
};

} // namespace hedgerow
