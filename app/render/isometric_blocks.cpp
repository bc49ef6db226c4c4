#include "app/render/isometric_blocks.h"

#include "app/render/styles.h"

#include <QImage>
#include <QtMath>

namespace hedgerow {

namespace {

void sampleBlocks(QImage& image, const QRect& pixels, double scale, GridShape shape,
                  const std::function<QRgb(Cell)>& colourOf) {
    for (int y = 0; y < pixels.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            const Vec at =
                IsometricProjection::toMap(pixels.topLeft() + QPointF(x + 0.5, y + 0.5), 0, scale);
            if (const Coord coord{qFloor(at.x), qFloor(at.y)}; shape.contains(coord)) {
                line[x] = qPremultiply(colourOf(shape.cellAt(coord)));
            }
        }
    }
}

} // namespace

void forEachBlock(const Frame& frame, GridShape shape,
                  const std::function<void(const Block&)>& visit) {
    const auto [first, last] = GridGeometry(shape).findCoordRange(frame.getVisibleArea(2));
    const QRectF view = QRectF(frame.pixels).adjusted(-2, -2, 2, 2);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec corner{static_cast<double>(x), static_cast<double>(y)};
            const int height = frame.projection->getHeight(corner);
            const auto project = [&](Vec offset) {
                return IsometricProjection::toPixels(corner + offset, height, frame.scale);
            };
            const double baseY =
                IsometricProjection::toPixels(corner + Vec{1, 1}, 0, frame.scale).y();
            if (project({1, 0}).x() >= view.left() && project({0, 1}).x() <= view.right() &&
                project({}).y() <= view.bottom() && baseY >= view.top()) {
                visit(
                    {shape.cellAt({x, y}),
                     {x, y},
                     height,
                     QPolygonF({project({}), project({1, 0}), project({1, 1}), project({0, 1})})});
            }
        }
    }
}

void fillBlocks(QPainter& painter, const Frame& frame, GridShape shape,
                const std::function<QRgb(Cell)>& colourOf) {
    const QRect pixels =
        frame.pixels & frame.getPixelBounds(GridGeometry(shape).extent()).toAlignedRect();
    if (pixels.isEmpty()) {
        return;
    }
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (IsometricProjection::getStepPixels(frame.scale) == 0) {
        sampleBlocks(image, pixels, frame.scale, shape, colourOf);
    } else {
        QPainter inner(&image);
        inner.translate(-pixels.topLeft());
        inner.setCompositionMode(QPainter::CompositionMode_Source);
        inner.setPen(Qt::NoPen);
        forEachBlock(frame, shape, [&](const Block& block) {
            const QPolygonF& top = block.top;
            if (const QPointF drop(0,
                                   block.height * IsometricProjection::getStepPixels(frame.scale));
                block.height > 0) {
                inner.setBrush(Qt::transparent);
                inner.drawConvexPolygon(QPolygonF(
                    {top[0], top[1], top[1] + drop, top[2] + drop, top[3] + drop, top[3]}));
            }
            if (const QRgb colour = colourOf(block.cell); colour != 0) {
                inner.setBrush(QColor::fromRgba(colour));
                inner.drawConvexPolygon(top);
            }
        });
    }
    painter.drawImage(pixels.topLeft(), image);
}

void paintBlockSides(QPainter& painter, const Frame& frame, const Block& block,
                     const QColor& colour) {
    const QPointF step(0, IsometricProjection::getStepPixels(frame.scale));
    const auto paintSide = [&](QPointF from, QPointF to, Vec inFront, int darkness) {
        const int steps = block.height - frame.projection->getHeight(inFront);
        if (steps <= 0) {
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour.darker(darkness));
        painter.drawConvexPolygon(QPolygonF({from, to, to + step * steps, from + step * steps}));
        painter.setPen(QPen(withAlpha(inkColour, 50), 1));
        for (int band = 1; band < steps; ++band) {
            painter.drawLine(from + step * band, to + step * band);
        }
    };
    paintSide(block.top[1], block.top[2], {block.at.x + 1.5, block.at.y + 0.5}, 165);
    paintSide(block.top[2], block.top[3], {block.at.x + 0.5, block.at.y + 1.5}, 130);
}

} // namespace hedgerow
