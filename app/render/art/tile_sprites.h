#pragma once

#include "app/render/art/image_store.h"
#include "core/model/compile/art_space.h"

#include <QTransform>

#include <deque>

namespace hedgerow {

/// A tile, prepared for one view transform.
struct TileSprite {
    std::shared_ptr<const Sprite> sprite;
    const QImage* image = nullptr; ///< The mip level of `sprite` for the view's scale.
    /// Maps the unit square to pixels, relative to the tile origin of its cell.
    QTransform transform;
    QRgb mean = 0; ///< The tile's premultiplied contribution to the mean colour of its cell.
};

/// Creates each TileSprite once. `level` and `space` must outlive the cache.
class TileSpriteCache {
public:
    TileSpriteCache(const Level& level, const ArtSpace& space, const QTransform& artToPixels);

    /// Null for TileRef::None.
    const TileSprite* findSprite(TileRef tile) {
        if (tile == TileRef::None) {
            return nullptr;
        }
        const auto& cached = tiles_[indexOf(getTilesetKey(tile))];
        const std::size_t slot = getSlot(tile);
        return slot < cached.size() && cached[slot] ? cached[slot] : addSprite(tile);
    }
    /// Null if the terrain at `at` has no art.
    const TileSprite* findTerrainSprite(Coord at);

private:
    static std::size_t getSlot(TileRef tile) {
        return (static_cast<std::size_t>(getTileId(tile)) << 4U) | (getTileFlags(tile) >> 28U);
    }
    const TileSprite* addSprite(TileRef tile);
    const TileSprite* addSprite(const ImagePart& part, const QTransform& inArt);

    const Level& level_;
    const ArtSpace& space_;
    QTransform linear_; ///< The art-to-pixel transform without its translation.
    std::deque<TileSprite> sprites_;
    std::vector<std::vector<const TileSprite*>> tiles_; ///< Indexed by tileset, then by getSlot().
    std::vector<std::array<const TileSprite*, 20>>
        terrains_; ///< Indexed by terrain, then by position in its block.
};

/// Maps the unit square to the pixels of the decal's layer.
[[nodiscard]] QTransform getDecalTransform(const Decal& decal, const Art& art);

} // namespace hedgerow
