#include "app/render/art/art_painter.h"

#include "app/render/art/sprite_compositor.h"
#include "app/render/art/tile_sprites.h"
#include "app/render/isometric_blocks.h"

#include <QPainter>

namespace hedgerow {

namespace {

/// Below this size in pixels, a cell is painted as one colour.
constexpr double minTilePixels = 4;
constexpr double fadedOpacity = 0.3;

/// Returns the transform from art pixels to the pixels of `frame`, at height 0.
QTransform getArtTransform(const ArtSpace& space, const Frame& frame) {
    const auto toPixel = [&](Vec art) {
        const Vec at = space.toMap(art);
        return frame.projection ? IsometricProjection::toPixels(at, 0, frame.scale)
                                : frame.toPixels(at);
    };
    // A large baseline limits the rounding error across a large map.
    constexpr double distance = 65536;
    const QPointF origin = toPixel({});
    const QPointF across = (toPixel({distance, 0}) - origin) / distance;
    const QPointF down = (toPixel({0, distance}) - origin) / distance;
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

QRgb getTint(const ArtLayer& layer) {
    const QRgb tint = layer.tint ? static_cast<QRgb>(*layer.tint) : ~QRgb{};
    return qPremultiply(
        qRgba(qRed(tint), qGreen(tint), qBlue(tint), qRound(qAlpha(tint) * layer.opacity)));
}

class ArtPainter {
public:
    ArtPainter(QPainter& painter, const Frame& frame, const Level& level)
        : painter_(painter), frame_(frame), level_(level), space_(level),
          compositor_(QSize(qCeil(frame.pixels.width() * painter.deviceTransform().m11()),
                            qCeil(frame.pixels.height() * painter.deviceTransform().m22()))),
          frameToImage_(
              QTransform::fromTranslate(-frame.pixels.x(), -frame.pixels.y()) *
              QTransform::fromScale(1.0 * compositor_.size().width() / frame.pixels.width(),
                                    1.0 * compositor_.size().height() / frame.pixels.height())),
          artToImage_(getArtTransform(space_, frame) * frameToImage_),
          sprites_(level, space_, artToImage_) {}

    void paintAll() {
        if (level_.art.grid.background) {
            const auto [min, max] = toExtent(level_.bounds());
            painter_.setOpacity(frame_.fadesArt ? fadedOpacity : 1);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(QColor::fromRgba(static_cast<QRgb>(*level_.art.grid.background)));
            painter_.drawConvexPolygon(
                frame_.toPixels(Ring{min, {max.x, min.y}, max, {min.x, max.y}}));
            painter_.setOpacity(1);
        }
        if (frame_.projection && frame_.projection->getMaxHeight() > 0 &&
            IsometricProjection::getStepPixels(frame_.scale) > 0) {
            compositor_.setBlocks(renderBlockCodes());
        }
        if (level_.grid() && hasTerrainArt(level_)) {
            paintCells({},
                       [this](Coord at, std::size_t) { return sprites_.findTerrainSprite(at); });
        }
        for (const ArtLayer& layer : level_.art.layers) {
            const bool isReference = layer.kind == LayerKind::Reference;
            if (layer.visible && (!isReference || frame_.showsReferences)) {
                setGroupOpacity(frame_.fadesArt && !isReference ? fadedOpacity : 1);
                compositor_.setTint(getTint(layer));
                paintLayer(layer);
            }
        }
    }

    void paintPatch(const Patch& patch) {
        compositor_.setTint(qPremultiply(qRgba(255, 255, 255, 215)));
        for (const auto& [first, count, value] : patch.tiles) {
            const TileSprite* style = sprites_.findSprite(value.tile);
            for (Cell cell = first; style && cell < first + count; cell = cell + 1) {
                paintTile(*style, level_.grid()->coordOf(cell),
                          level_.art.find(value.layer)->offset);
            }
        }
    }

    void finish() {
        painter_.setOpacity(opacity_);
        painter_.drawImage(QRectF(frame_.pixels), compositor_.getImage());
        painter_.setOpacity(1);
    }

    static bool hasTerrainArt(const Level& level) {
        return level.tables.terrains.findKey([](const Terrain& element) {
            return element.art.has_value();
        }) != TerrainKey::None;
    }

private:
    /// Layers are faded as a group, since many translucent layers would add up to an opaque one.
    void setGroupOpacity(double opacity) {
        if (opacity != opacity_) {
            finish();
            compositor_.clear();
            opacity_ = opacity;
        }
    }

    /// Renders the encodeBlock() value of the isometric block at each pixel.
    [[nodiscard]] QImage renderBlockCodes() const {
        QImage image(compositor_.size(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.setTransform(frameToImage_);
        painter.setPen(Qt::NoPen);
        forEachBlock(frame_, *level_.grid(), [&](const Block& block) {
            const QPointF down(0, block.height * IsometricProjection::getStepPixels(frame_.scale));
            const QPolygonF& top = block.top;
            painter.setBrush(
                QColor(SpriteCompositor::encodeBlock(block.at.x + block.at.y, block.height)));
            painter.drawConvexPolygon(
                QPolygonF({top[3], top[0], top[1], top[1] + down, top[2] + down, top[3] + down}));
        });
        return image;
    }

    void paintLayer(const ArtLayer& layer) {
        const QTransform shifted =
            QTransform::fromTranslate(layer.offset.x, layer.offset.y) * artToImage_;
        if (layer.isImage()) {
            const QSize known = getImageSize(layer.image.path);
            const QSize size = known.isEmpty() ? QSize(64, 64) : known;
            paintPart(
                {layer.image, 0, 0, size.width(), size.height()},
                QTransform::fromScale(size.width() * layer.scale, size.height() * layer.scale) *
                    shifted);
        } else if (layer.kind == LayerKind::Tiles) {
            paintCells(layer.offset, [this, tiles = layer.tiles.view()](Coord, std::size_t cell) {
                return sprites_.findSprite(tiles[cell]);
            });
        }
        for (const Decal& decal : *layer.decals) {
            if (const TileSprite* style = sprites_.findSprite(decal.tile)) {
                const QTransform transform = getDecalTransform(decal, level_.art) * shifted;
                compositor_.draw(
                    style->sprite->getMipLevel(std::hypot(transform.m11(), transform.m12())),
                    transform);
            }
        }
    }

    void paintPart(const ImagePart& part, const QTransform& transform) {
        compositor_.draw(getSprite(part)->getMipLevel(std::hypot(transform.m11(), transform.m12())),
                         transform);
    }

    /// `getSpriteAt(coordinate, cellIndex)` returns null for an empty cell.
    void paintCells(ArtOffset offset, auto getSpriteAt) {
        if (frame_.scale < minTilePixels) {
            paintOverview(offset, getSpriteAt);
            return;
        }
        const GridShape shape = *level_.grid();
        const Vec shift = space_.toMap(toVec(offset)) - space_.toMap({});
        const auto [min, max] = frame_.getVisibleArea();
        const Vec overhang = Vec{1, 1} * getTileOverhang(level_);
        const auto [first, last] =
            space_.grid().findCoordRange({min - shift - overhang, max - shift + overhang});
        const auto paintAt = [&](Coord at) {
            if (const TileSprite* style = getSpriteAt(at, indexOf(shape.cellAt(at)))) {
                paintTile(*style, at, offset);
            }
        };
        const DrawOrder order =
            shape.isHex() || frame_.projection ? DrawOrder::RightDown : level_.art.grid.order;
        const bool upwards = order == DrawOrder::RightUp || order == DrawOrder::LeftUp;
        const bool leftwards = order == DrawOrder::LeftDown || order == DrawOrder::LeftUp;
        // Shifted columns are lower, so each row paints them in a second pass.
        const bool staggers = shape.isHex() && !shape.shiftsRows();
        for (int y = first.y; y <= last.y; ++y) {
            for (int pass = 0; pass < (staggers ? 2 : 1); ++pass) {
                for (int x = first.x; x <= last.x; ++x) {
                    if (!staggers || shape.isShifted({x, y}) == (pass == 1)) {
                        paintAt({leftwards ? first.x + last.x - x : x,
                                 upwards ? first.y + last.y - y : y});
                    }
                }
            }
        }
    }

    void paintTile(const TileSprite& style, Coord at, ArtOffset offset) {
        const Vec origin = space_.getTileOrigin(at) + toVec(offset);
        const QTransform& shape = style.transform;
        QPointF corner =
            artToImage_.map(QPointF(origin.x, origin.y)) + QPointF(shape.dx(), shape.dy());
        const int height =
            frame_.projection ? frame_.projection->getHeight({at.x + 0.5, at.y + 0.5}) : 0;
        corner.ry() -=
            height * IsometricProjection::getStepPixels(frame_.scale) * frameToImage_.m22();
        compositor_.draw(
            *style.image,
            {shape.m11(), shape.m12(), shape.m21(), shape.m22(), corner.x(), corner.y()},
            SpriteCompositor::encodeBlock(at.x + at.y, height));
    }

    void paintOverview(ArtOffset offset, auto getSpriteAt) {
        const GridShape shape = *level_.grid();
        const QTransform toArt = artToImage_.inverted();
        const auto toMapPosition = [&](double x, double y) {
            const QPointF art = toArt.map(QPointF(x + 0.5, y + 0.5));
            return space_.toMap(Vec{art.x(), art.y()} - toVec(offset));
        };
        const Vec step = toMapPosition(1, 0) - toMapPosition(0, 0);
        const Vec size = space_.grid().extent().max;
        for (int y = 0; y < compositor_.size().height(); ++y) {
            compositor_.drawRow(y, [&, start = toMapPosition(0, y)](int x) -> QRgb {
                const Vec transform = start + (step * x);
                if (transform.x < 0 || transform.y < 0 || transform.x >= size.x ||
                    transform.y >= size.y) {
                    return 0;
                }
                const Coord at = shape.isHex() ? space_.grid().findCoord(transform)
                                               : Coord{static_cast<int>(transform.x),
                                                       static_cast<int>(transform.y)};
                const TileSprite* style =
                    shape.contains(at) ? getSpriteAt(at, indexOf(shape.cellAt(at))) : nullptr;
                return style ? style->mean : 0;
            });
        }
    }

    QPainter& painter_;
    const Frame& frame_;
    const Level& level_;
    ArtSpace space_;
    SpriteCompositor compositor_;
    QTransform frameToImage_;
    QTransform artToImage_;
    TileSpriteCache sprites_;
    double opacity_ = 1;
};

} // namespace

bool hasVisibleTiles(const Level& level) {
    return std::ranges::any_of(
        level.art.layers, [](const ArtLayer& layer) { return layer.visible && !layer.isImage(); });
}

void paintArt(QPainter& painter, const Frame& frame, const Level& level) {
    if (!frame.pixels.isEmpty() && (!level.art.layers.empty() || level.art.grid.background ||
                                    ArtPainter::hasTerrainArt(level))) {
        ArtPainter art(painter, frame, level);
        art.paintAll();
        art.finish();
    }
}

void paintTilePreview(QPainter& painter, const Frame& frame, const Level& level,
                      const Patch& patch) {
    const GridGeometry grid(*level.grid());
    const Vec overhang = Vec{1, 1} * (getTileOverhang(level) + getLayerOverhang(level) + 1);
    QRectF bounds;
    for (const auto& run : patch.tiles) {
        bounds |= frame.getPixelBounds(
            {grid.getCentre(level.grid()->coordOf(run.first)) - overhang,
             grid.getCentre(level.grid()->coordOf(run.first + (run.count - 1))) + overhang});
    }
    Frame part = frame;
    part.pixels = (bounds & frame.pixels).toAlignedRect();
    if (!part.pixels.isEmpty()) {
        ArtPainter art(painter, part, level);
        art.paintPatch(patch);
        art.finish();
    }
}

double getArtAspectRatio(const Level& level, const Frame& frame) {
    if (!hasVisibleTiles(level) || frame.projection.has_value() != level.art.grid.isometric) {
        return 1;
    }
    const QTransform transform = getArtTransform(ArtSpace(level), frame);
    const double stretch = std::clamp(transform.m11() / transform.m22(), 0.125, 8.0);
    return std::abs(stretch - 1) < 1e-6 ? 1 : stretch;
}

void drawImagePart(QPainter& painter, const QRectF& box, const ImagePart& part) {
    QRectF target({}, QSizeF(part.width, part.height).scaled(box.size(), Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    const double width = target.width() * painter.deviceTransform().m11();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, width < part.width);
    painter.drawImage(target, getSprite(part)->getMipLevel(width * 1.3));
    painter.restore();
}

} // namespace hedgerow
