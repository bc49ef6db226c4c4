#include "app/render/layers.h"

#include "app/editor/features/view/view.h"
#include "app/render/symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

constexpr int markWidth = 26;
constexpr int legendMargin = 8;

void drawLegendMark(QPainter& painter, const QRectF& box, const LegendEntry& entry) {
    painter.setPen(Qt::NoPen);
    // Overlay colours are designed for a terrain background, in both themes.
    painter.setBrush(QColor(0xdfe9d2));
    painter.drawRoundedRect(box, 3, 3);
    const QLineF line(box.left() + 3, box.center().y(), box.right() - 3, box.center().y());
    switch (entry.mark) {
    case LegendEntry::Mark::Area:
        painter.setBrush(entry.colour);
        painter.drawRoundedRect(box, 3, 3);
        break;
    case LegendEntry::Mark::Symbol:
        entry.drawSymbol(painter, box.center(), box.height() + 2);
        break;
    case LegendEntry::Mark::Line:
        painter.setPen(createRoundPen(entry.colour, 2));
        painter.drawLine(line);
        break;
    case LegendEntry::Mark::Arrow:
        drawArrow(painter, QPolygonF({line.p1(), line.p2()}), entry.colour, 1.6);
        break;
    }
}

/// Wraps onto further lines if the entries do not fit.
class Legend : public QWidget {
public:
    Legend();

    void setEntries(std::vector<LegendEntry> entries);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> layOutEntries() const;
    void updateHeight();

    std::vector<LegendEntry> entries_;
};

Legend::Legend() {
    setAccessibleName(EditorTr::tr("Legend"));
    updateHeight();
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    entries_ = std::move(entries);
    updateHeight();
    update();
}

std::vector<QRect> Legend::layOutEntries() const {
    const int lineHeight = fontMetrics().height() + 6;
    std::vector<QRect> result;
    QPoint next(legendMargin, 2);
    for (const LegendEntry& entry : entries_) {
        const int length = markWidth + fontMetrics().horizontalAdvance(entry.text) + 16;
        if (next.x() > legendMargin && next.x() + length > width()) {
            next = {legendMargin, next.y() + lineHeight};
        }
        result.emplace_back(next, QSize(length, lineHeight));
        next.rx() += length;
    }
    return result;
}

void Legend::updateHeight() {
    const std::vector<QRect> result = layOutEntries();
    setFixedHeight(result.empty() ? fontMetrics().height() + 10 : result.back().bottom() + 3);
}

void Legend::resizeEvent(QResizeEvent*) {
    updateHeight();
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> result = layOutEntries();
    for (std::size_t i = 0; i < result.size(); ++i) {
        const QRectF mark(result[i].left(), QRectF(result[i]).center().y() - 6, markWidth - 5, 12);
        drawLegendMark(painter, mark, entries_[i]);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(result[i].adjusted(markWidth, 0, 0, 0), Qt::AlignVCenter,
                         entries_[i].text);
    }
}

} // namespace

QWidget* createLegend(const SessionManager& sessions, const CanvasTabs& canvases) {
    auto* legend = new Legend;
    const auto updateEntries = [legend, &sessions, &canvases] {
        std::vector<LegendEntry> entries;
        for (const Overlay& overlay : getAllOverlays()) {
            if (sessions.getCurrent() &&
                canvases.getViewOptions().overlays.contains(overlay.name)) {
                std::ranges::move(overlay.legend(sessions.getCurrent()->getLevel()),
                                  std::back_inserter(entries));
            }
        }
        legend->setEntries(std::move(entries));
    };
    QObject::connect(&canvases, &CanvasTabs::viewOptionsChanged, legend, updateEntries);
    QObject::connect(&sessions, &SessionManager::tablesChanged, legend, updateEntries);
    return legend;
}

} // namespace hedgerow
