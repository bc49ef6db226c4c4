#pragma once

#include "app/render/drawing.h"

#include <QBitArray>
#include <QFontMetricsF>

namespace hedgerow {

/// Places labels greedily in call order, and omits any that would overlap an earlier one.
class LabelPlacer {
public:
    struct Style {
        QColor text{0x22, 0x27, 0x2b};
        QColor background{255, 255, 255, 215};
    };

    LabelPlacer(QPainter& painter, const Frame& frame);

    /// False outside the frame, and once the label limit is reached.
    [[nodiscard]] bool isInView(QPointF centre) const;
    /// A cheap test to call before formatting the text. False if isInView() is false.
    [[nodiscard]] bool isFree(QPointF centre) const;
    /// Returns false, and draws nothing, if the label would overlap another.
    bool add(QPointF centre, const QString& text, const Style& style);
    /// Excludes `area` from later labels.
    void reserve(const QRectF& area);

private:
    [[nodiscard]] QRect getGridRange(const QRectF& area) const;

    QPainter& painter_;
    QRect pixels_;
    QSize gridSize_;
    QBitArray occupied_;
    QFont font_;
    QFontMetricsF metrics_;
    int count_ = 0;
};

/// `drawings` are in z-order, the lowest first. Labels of higher drawings take priority.
void paintAnnotations(QPainter& painter, const Frame& frame,
                      std::span<const std::shared_ptr<const Drawing>> drawings);

} // namespace hedgerow
