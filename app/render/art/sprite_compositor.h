#pragma once

#include <QImage>
#include <QTransform>

namespace hedgerow {

/// Composites many small sprites into an image. QPainter needs several microseconds to set up each
/// scaled image, which is too slow for a viewport full of tiles.
class SpriteCompositor {
public:
    /// The image is initially transparent.
    explicit SpriteCompositor(QSize size);

    [[nodiscard]] const QImage& getImage() const { return image_; }
    [[nodiscard]] QSize size() const { return size_; }

    /// Multiplies all subsequent drawing by the premultiplied colour `tint`.
    void setTint(QRgb tint) { tint_ = tint; }
    void clear();

    /// Encodes a block of the isometric view. `depth` increases towards the viewer.
    static constexpr QRgb encodeBlock(int depth, int height) {
        return static_cast<QRgb>((depth * 256) + height);
    }
    /// Sets the encodeBlock() value of each pixel. A nearer and higher block occludes a sprite.
    void setBlocks(QImage codes) { blocks_ = std::move(codes); }

    /// `transform` maps the unit square onto the sheet. Sprites that meet leave no seam.
    void draw(const QImage& sprite, const QTransform& transform, QRgb block = RGB_MASK);

    /// Blends the premultiplied colour `colourAt(x)` into each pixel of row `y`.
    void drawRow(int y, auto colourAt) {
        QRgb* line = getScanLine(y);
        for (int x = 0; x < size_.width(); ++x) {
            blend(line[x], colourAt(x));
        }
    }

private:
    [[nodiscard]] QRgb* getScanLine(int y) const {
        return bits_ + (std::ptrdiff_t{y} * size_.width());
    }

    void blend(QRgb& under, QRgb over) const {
        if (tint_ != ~QRgb{}) {
            over = applyTint(over);
        }
        if (const auto clear = static_cast<QRgb>(255 - qAlpha(over)); clear == 0) {
            under = over;
        } else if (over != 0) {
            // Blends two channels per multiplication.
            constexpr QRgb pairs = 0x00ff00ffU;
            const QRgb weight = clear + 1;
            under = over + ((((under & pairs) * weight) >> 8U) & pairs) +
                    ((((under >> 8U) & pairs) * weight) & ~pairs);
        }
    }
    [[nodiscard]] QRgb applyTint(QRgb colour) const;

    QSize size_;
    QImage image_;
    QRgb* bits_;
    QImage blocks_;
    QRgb tint_ = ~QRgb{};
};

} // namespace hedgerow
