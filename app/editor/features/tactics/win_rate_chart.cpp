#include "app/editor/features/tactics/win_rate_chart.h"

#include "core/base/text.h"

#include <QLocale>
#include <QPainter>

namespace hedgerow {

namespace {

QString formatWinRate(WinRate rate) {
    const auto toPercent = [](double value) { return QLocale().toString(value * 100, 'f', 1); };
    return EditorTr::tr("%1% (%2–%3)")
        .arg(toPercent(rate.value), toPercent(rate.min), toPercent(rate.max));
}

} // namespace

WinRateChart::WinRateChart() {
    setAccessibleName(EditorTr::tr("Win rates"));
    setToolTip(
        EditorTr::tr("The error bars and the figures in brackets are 95% confidence intervals."));
    setRows({});
}

void WinRateChart::setRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    QStringList lines;
    for (const Row& row : rows_) {
        lines << row.name + ' ' + formatWinRate(row.rate);
    }
    setAccessibleDescription(lines.join('\n'));
    setFixedHeight(static_cast<int>(rows_.size()) * getRowHeight());
    update();
}

void WinRateChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QColor textColour = palette().color(QPalette::Active, QPalette::WindowText);
    QRect line(1, 0, width() - 2, fontMetrics().height());
    for (const Row& row : rows_) {
        const QString figures = formatWinRate(row.rate);
        const int nameWidth = line.width() - fontMetrics().horizontalAdvance(figures) - 8;
        painter.setPen(QPen(textColour, 1.2));
        painter.drawText(line, Qt::AlignLeft,
                         fontMetrics().elidedText(row.name, Qt::ElideRight, nameWidth));
        painter.drawText(line, Qt::AlignRight, figures);

        const QRectF track(line.left(), line.bottom() + 2, line.width(), 10);
        const auto toX = [&track](double rate) { return track.left() + (track.width() * rate); };
        painter.fillRect(track, palette().color(QPalette::Mid));
        painter.fillRect(QRectF(track.topLeft(), QPointF(toX(row.rate.value), track.bottom())),
                         row.colour);
        const double middle = track.center().y();
        painter.drawLine(QLineF(toX(row.rate.min), middle, toX(row.rate.max), middle));
        for (const double end : {row.rate.min, row.rate.max}) {
            painter.drawLine(QLineF(toX(end), track.top(), toX(end), track.bottom()));
        }
        line.translate(0, getRowHeight());
    }
}

} // namespace hedgerow
