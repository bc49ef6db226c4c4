#pragma once

#include "core/formats/mapping/foreign_map.h"
#include "core/formats/tiled/tiled_output.h"
#include "core/model/compile/compiled_level.h"

namespace hedgerow {

/// The tileset that an export generates for terrain and heights.
struct TerrainAtlas {
    static constexpr int columns = 8;
    struct Entry {
        TerrainKey terrain = TerrainKey::None; ///< None for a height.
        Coord position;                        ///< The tile's coordinates in an autotile block.
        int height = 0;
    };

    /// Has no tiles for a Voronoi board, or for a map with art, no heights and only the first
    /// terrain.
    explicit TerrainAtlas(const Level& level);

    /// Returns the atlas image's path for an export to `path`.
    [[nodiscard]] static QString getImagePath(const QString& path);
    [[nodiscard]] QSize getImageSize() const;

    ArtGrid grid; ///< The exported map's grid, which sets the tile size.
    std::vector<Entry> tiles;
    std::vector<int> firstTileByTerrain; ///< By key.
    int firstHeightTile = 0; ///< The tile of height 1, or 0 if heights are not exported.
};

[[nodiscard]] QByteArray writeTiled(const CompiledLevel& compiled, TiledSyntax syntax,
                                    const QString& path, const ImageSizeReader& readImageSize);

} // namespace hedgerow
