#include "app/render/label_placer.h"

#include "app/render/glyph_cache.h"

namespace hedgerow {

namespace {

constexpr int gridCellSize = 4;
constexpr int maxLabelCount = 400;

QFont createLabelFont() {
    QFont font;
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

LabelPlacer::LabelPlacer(QPainter& painter, const Frame& frame)
    : painter_(painter), pixels_(frame.pixels),
      gridSize_((pixels_.width() / gridCellSize) + 1, (pixels_.height() / gridCellSize) + 1),
      occupied_(qsizetype{gridSize_.width()} * gridSize_.height()), font_(createLabelFont()),
      metrics_(font_) {}

QRect LabelPlacer::getGridRange(const QRectF& area) const {
    const QRect local = (area & pixels_).translated(-pixels_.topLeft()).toRect();
    return QRect(QPoint(local.left() / gridCellSize, local.top() / gridCellSize),
                 QPoint(local.right() / gridCellSize, local.bottom() / gridCellSize)) &
           QRect({}, gridSize_);
}

bool LabelPlacer::isInView(QPointF centre) const {
    return count_ < maxLabelCount && QRectF(pixels_).contains(centre);
}

bool LabelPlacer::isFree(QPointF centre) const {
    if (!isInView(centre)) {
        return false;
    }
    const QPoint local = centre.toPoint() - pixels_.topLeft();
    return !occupied_[(local.y() / gridCellSize * gridSize_.width()) + (local.x() / gridCellSize)];
}

void LabelPlacer::reserve(const QRectF& area) {
    const QRect gridCells = getGridRange(area);
    for (qsizetype y = gridCells.top(); y <= gridCells.bottom(); ++y) {
        const qsizetype first = (y * gridSize_.width()) + gridCells.left();
        occupied_.fill(true, first, first + gridCells.width());
    }
}

bool LabelPlacer::add(QPointF centre, const QString& text, const Style& style) {
    if (!isFree(centre)) {
        return false;
    }
    const QString line = metrics_.elidedText(text.simplified(), Qt::ElideRight, 160);
    QRectF background(0, 0, std::ceil(metrics_.horizontalAdvance(line)) + 8, 15);
    background.moveCenter(centre);
    // Clamps the label to the viewport, so that its text is not clipped.
    const QRectF viewport(pixels_);
    background.moveLeft(std::max(std::min(background.left(), viewport.right() - background.width()),
                                 viewport.left()));
    background.moveTop(std::max(std::min(background.top(), viewport.bottom() - background.height()),
                                viewport.top()));
    const QRect gridCells = getGridRange(background);
    for (int y = gridCells.top(); y <= gridCells.bottom(); ++y) {
        for (int x = gridCells.left(); x <= gridCells.right(); ++x) {
            if (occupied_[(y * gridSize_.width()) + x]) {
                return false;
            }
        }
    }
    reserve(background);
    ++count_;
    const GlyphKey key{GlyphKind::Label, style.background.rgba(), style.text.rgba(), line};
    drawCachedGlyph(painter_, background.center(), background.size().toSize(), key,
                    [&](QPainter& painter, const QRectF& box) {
                        painter.setPen(Qt::NoPen);
                        painter.setBrush(style.background);
                        painter.drawRoundedRect(box, 4, 4);
                        painter.setFont(font_);
                        painter.setPen(style.text);
                        painter.drawText(box, Qt::AlignCenter, line);
                    });
    return true;
}

void paintAnnotations(QPainter& painter, const Frame& frame,
                      std::span<const std::shared_ptr<const Drawing>> drawings) {
    LabelPlacer labels(painter, frame);
    for (std::size_t i = drawings.size(); i-- > 0;) {
        painter.save();
        drawings[i]->annotate(painter, labels, frame);
        painter.restore();
    }
}

} // namespace hedgerow
