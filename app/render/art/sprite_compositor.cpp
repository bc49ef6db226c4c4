#include "app/render/art/sprite_compositor.h"

#include <algorithm>
#include <cmath>

namespace hedgerow {

SpriteCompositor::SpriteCompositor(QSize size)
    : size_(size), image_(size, QImage::Format_ARGB32_Premultiplied),
      bits_(reinterpret_cast<QRgb*>(image_.bits())) {
    if (image_.isNull()) {
        throw std::bad_alloc();
    }
    clear();
}

void SpriteCompositor::clear() {
    std::fill(getScanLine(0), getScanLine(size_.height()), QRgb{});
}

QRgb SpriteCompositor::applyTint(QRgb colour) const {
    const auto mix = [&](int (*channel)(QRgb)) { return channel(colour) * channel(tint_) / 255; };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha));
}

void SpriteCompositor::draw(const QImage& sprite, const QTransform& transform, QRgb block) {
    const double area = (transform.m11() * transform.m22()) - (transform.m12() * transform.m21());
    if (!std::isnormal(area)) {
        return;
    }
    // Slightly off the pixel centre, so that a sample on a sprite's border rounds consistently.
    constexpr QPointF centre(0.5003, 0.5007);
    const auto getPixelRange = [](double start, double a, double b, int limit) {
        const auto pixel = [limit](double at) {
            return static_cast<int>(std::ceil(std::clamp(at, 0.0, static_cast<double>(limit))));
        };
        return std::pair(pixel(start + std::min(a, 0.0) + std::min(b, 0.0)),
                         pixel(start + std::max(a, 0.0) + std::max(b, 0.0)));
    };
    const QPointF corner = QPointF(transform.dx(), transform.dy()) - centre;
    const auto [left, right] =
        getPixelRange(corner.x(), transform.m11(), transform.m21(), size_.width());
    const auto [top, bottom] =
        getPixelRange(corner.y(), transform.m12(), transform.m22(), size_.height());

    const int width = sprite.width();
    const int height = sprite.height();
    const QPointF across(transform.m22() * width / area, -transform.m12() * height / area);
    const QPointF down(-transform.m21() * width / area, transform.m11() * height / area);
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    for (int y = top; y < bottom; ++y) {
        QRgb* line = getScanLine(y);
        const auto* codes =
            blocks_.isNull() ? nullptr : reinterpret_cast<const QRgb*>(blocks_.constScanLine(y));
        QPointF at = (across * (left - corner.x())) + (down * (y - corner.y()));
        for (int x = left; x < right; ++x, at += across) {
            const bool hidden =
                codes && (codes[x] & RGB_MASK) > block && qBlue(codes[x]) > qBlue(block);
            if (at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height && !hidden) {
                blend(line[x],
                      source[(static_cast<int>(at.y()) * width) + static_cast<int>(at.x())]);
            }
        }
    }
}

} // namespace hedgerow
