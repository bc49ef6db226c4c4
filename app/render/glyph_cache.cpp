#include "app/render/glyph_cache.h"

#include <QCache>
#include <QImage>
#include <QPaintEngine>

namespace hedgerow {

namespace {

struct SizedGlyph {
    GlyphKey key;
    QSize pixels;

    friend bool operator==(const SizedGlyph&, const SizedGlyph&) = default;
};

std::size_t qHash(const SizedGlyph& sized, std::size_t seed) {
    return qHashMulti(seed, static_cast<int>(sized.key.kind), sized.key.colour, sized.key.variant,
                      sized.key.text, sized.pixels.width());
}

} // namespace

void drawCachedGlyph(QPainter& painter, QPointF centre, QSize size, const GlyphKey& key,
                     const std::function<void(QPainter&, const QRectF&)>& draw) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.save();
        painter.translate(centre - (QPointF(size.width(), size.height()) / 2));
        painter.setPen(QPen());
        painter.setBrush(Qt::NoBrush);
        draw(painter, QRectF({}, size));
        painter.restore();
        return;
    }
    thread_local QCache<SizedGlyph, QImage> cache(qsizetype{16} << 20);
    const qreal pixelRatio = painter.device()->devicePixelRatioF();
    const SizedGlyph sized{key, size * pixelRatio};
    const QPoint corner = (centre - QPointF(size.width(), size.height()) / 2).toPoint();
    if (const QImage* cached = cache.object(sized)) {
        painter.drawImage(corner, *cached);
        return;
    }
    QImage image(sized.pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return;
    }
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    {
        QPainter inner(&image);
        inner.setRenderHint(QPainter::Antialiasing);
        draw(inner, QRectF({}, size));
    }
    painter.drawImage(corner, image);
    cache.insert(sized, new QImage(image), image.sizeInBytes());
}

} // namespace hedgerow
