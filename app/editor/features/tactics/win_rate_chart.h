#pragma once

#include "core/analysis/battle/win_rate.h"

#include <QWidget>

namespace hedgerow {

/// A horizontal bar for each outcome of a battle, with its confidence interval as an error bar.
class WinRateChart : public QWidget {
public:
    struct Row {
        QString name;
        QColor colour;
        WinRate rate;
    };

    WinRateChart();

    /// Also lists `rows` in the accessible description.
    void setRows(std::vector<Row> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int getRowHeight() const { return fontMetrics().height() + 16; }

    std::vector<Row> rows_;
};

} // namespace hedgerow
