#pragma once

#include "core/formats/mapping/foreign_map.h"
#include "core/formats/tiled/tiled_node.h"

namespace hedgerow {

/// Reads tilesets into a map, and resolves Tiled's global tile ids (gids).
class TiledTilesets {
public:
    /// The tileset whose gids start at `first`.
    struct Range {
        std::uint32_t first = 0;
        TilesetKey key = TilesetKey::None;
    };
    /// Sorted by `first`.
    using Numbering = std::vector<Range>;

    /// `map` and `readImageSize` must outlive it.
    TiledTilesets(ForeignMap& map, const ImageSizeReader& readImageSize)
        : map_(map), readImageSize_(readImageSize) {}

    /// `owner` is a map or a template. Each tileset file is read once.
    [[nodiscard]] Numbering read(const TiledNode& owner);
    /// Throws UserError at `errorNode` if no tileset contains the gid.
    [[nodiscard]] TileRef resolveGid(std::uint32_t number, const Numbering& numbering,
                                     const TiledNode& errorNode);
    /// Returns the anchor of a tile object, from 0,0 at its top left to 1,1 at its bottom right.
    [[nodiscard]] Vec getAnchor(TilesetKey key) const;

private:
    TilesetKey add(const TiledNode& node);
    TilesetKey add(Tileset tileset, const TiledNode& errorNode);
    TilesetKey addFile(const TiledNode& reference);
    void readAtlasImage(const TiledNode& node, Tileset& tileset);
    void readTile(const TiledNode& node, int id, Tileset& tileset);
    void readTiles(const TiledNode& node, Tileset& tileset);

    ForeignMap& map_;
    const ImageSizeReader& readImageSize_;
    std::map<std::string, TilesetKey> files_;
    std::map<TilesetKey, std::string> alignments_;
};

} // namespace hedgerow
