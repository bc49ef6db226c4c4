#include "app/render/art/tile_sprites.h"

namespace hedgerow {

namespace {

/// Maps the unit square to a tile of `size` whose bottom-left corner is the origin.
QTransform getTileTransform(std::uint32_t flags, QSizeF size, bool onHexes) {
    const auto has = [flags](std::uint32_t flag) { return (flags & flag) != 0; };
    QTransform transform =
        QTransform::fromTranslate(-0.5, -0.5) * QTransform::fromScale(size.width(), size.height());
    if (has(tileFlag::diagonal) && !onHexes) {
        transform *= QTransform(0, 1, 1, 0, 0, 0);
        size.transpose();
    }
    transform *=
        QTransform::fromScale(has(tileFlag::mirrorX) ? -1 : 1, has(tileFlag::mirrorY) ? -1 : 1);
    if (onHexes) {
        transform *= QTransform().rotate((has(tileFlag::diagonal) ? 60 : 0) +
                                         (has(tileFlag::hexTurn) ? 120 : 0));
    }
    return transform * QTransform::fromTranslate(size.width() / 2, -size.height() / 2);
}

} // namespace

TileSpriteCache::TileSpriteCache(const Level& level, const ArtSpace& space,
                                 const QTransform& artToPixels)
    : level_(level), space_(space),
      linear_(artToPixels.m11(), artToPixels.m12(), artToPixels.m21(), artToPixels.m22(), 0, 0),
      tiles_(level.art.tilesets.keyLimit()), terrains_(level.tables.terrains.keyLimit()) {}

const TileSprite* TileSpriteCache::addSprite(TileRef tile) {
    const Tileset& tileset = level_.art.tilesets[getTilesetKey(tile)];
    const ImagePart part =
        tileset.imageOf(getTileId(tile))
            .value_or(ImagePart{{}, 0, 0, level_.art.grid.cellWidth, level_.art.grid.cellHeight});
    auto& cached = tiles_[indexOf(getTilesetKey(tile))];
    cached.resize(std::max(cached.size(), getSlot(tile) + 1));
    return cached[getSlot(tile)] =
               addSprite(part, getTileTransform(getTileFlags(tile), QSizeF(part.width, part.height),
                                                level_.grid() && level_.grid()->isHex()) *
                                   QTransform::fromTranslate(tileset.offset.x, tileset.offset.y));
}

const TileSprite* TileSpriteCache::findTerrainSprite(Coord at) {
    const TerrainKey key = level_.terrain[indexOf(level_.grid()->cellAt(at))];
    const std::optional<TerrainArt>& art = level_.tables.terrains[key].art;
    if (!art) {
        return nullptr;
    }
    const Coord transform = getEdgeTile(level_, at, art->edges);
    const int slot = (transform.y * 5) + transform.x;
    const TileSprite*& style = terrains_[indexOf(key)].at(static_cast<std::size_t>(slot));
    if (!style) {
        // The tile fills its cell, even if the map shares the ruleset but has no tileset of that
        // size.
        const Vec foot = space_.getTileOrigin({}) - space_.toArt(space_.grid().getCentre({}));
        QSizeF size(-2 * foot.x, 2 * foot.y);
        if (level_.art.grid.isometric) {
            size.setHeight(size.width() * art->first.height / art->first.width);
        }
        style = addSprite(getBlockTile(*art, transform), getTileTransform(0, size, false));
    }
    return style;
}

const TileSprite* TileSpriteCache::addSprite(const ImagePart& part, const QTransform& inArt) {
    TileSprite& style =
        sprites_.emplace_back(TileSprite{getSprite(part), nullptr, inArt * linear_});
    style.image =
        &style.sprite->getMipLevel(std::hypot(style.transform.m11(), style.transform.m12()));
    const QRgb mean = *reinterpret_cast<const QRgb*>(style.sprite->mipLevels.back().constBits());
    const QRgb colour = qUnpremultiply(mean);
    const double cover = qAlpha(mean) * std::abs(inArt.determinant()) / space_.getCellArea();
    style.mean = qPremultiply(
        qRgba(qRed(colour), qGreen(colour), qBlue(colour), qRound(std::min(cover, 255.0))));
    return &style;
}

QTransform getDecalTransform(const Decal& decal, const Art& art) {
    const Tileset& tileset = art.tilesets[getTilesetKey(decal.tile)];
    const ImagePart part = tileset.imageOf(getTileId(decal.tile)).value_or(ImagePart());
    return getTileTransform(getTileFlags(decal.tile), {decal.width, decal.height}, false) *
           QTransform::fromTranslate(tileset.offset.x * decal.width / part.width,
                                     tileset.offset.y * decal.height / part.height) *
           QTransform().rotate(decal.degrees) * QTransform::fromTranslate(decal.at.x, decal.at.y);
}

} // namespace hedgerow
