#pragma once

#include <QPainter>

#include <functional>

namespace hedgerow {

enum class GlyphKind : std::uint8_t {
    Label,
    Pattern,
    Height,
    Token,
    Marker,
    Switch,
    Padlock,
    Shield,
    Control,
    Goal,
    Badge
};

/// All inputs of a glyph except its size.
struct GlyphKey {
    GlyphKind kind;
    QRgb colour = 0;
    std::uint32_t variant = 0;
    QString text;

    friend bool operator==(const GlyphKey&, const GlyphKey&) = default;
};

/// Draws a small recurring image from a bounded cache, since shapes and text are slow to rasterise.
/// On a cache miss, `draw` must fill the rectangle that it receives.
void drawCachedGlyph(QPainter& painter, QPointF centre, QSize size, const GlyphKey& key,
                     const std::function<void(QPainter&, const QRectF&)>& draw);

} // namespace hedgerow
