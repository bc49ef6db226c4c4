#pragma once

#include "core/operations/operation.h"

// Operations on tilesets and images. Those that take a tileset or a tile return
// ErrorCode::NotFound if the map has no such tileset.

namespace hedgerow {

/// Returns the columns and rows of whole tiles in an image of that size, in pixels.
[[nodiscard]] Coord countTiles(const Tileset& tileset, int imageWidth, int imageHeight);

/// The first tileset of a grid also sets the size of a cell, and adds a tile layer if there is
/// none.
[[nodiscard]] PatchResult addTileset(const Level& level, Tileset tileset);
[[nodiscard]] PatchResult editTileset(const Level& level, TilesetKey key,
                                      const Mutator<Tileset>& mutate);
/// Applies `mutate` to the TileInfo of each of `tiles`.
[[nodiscard]] PatchResult editTileInfo(const Level& level, std::span<const TileRef> tiles,
                                       const Mutator<TileInfo>& mutate);
/// Also erases its tiles and decals from all layers.
[[nodiscard]] PatchResult removeTileset(const Level& level, TilesetKey key);
/// Extends each tileset whose image has grown; every tile keeps its position in the image.
/// `getImageSize` returns pixels. The patch is empty if no image has grown.
[[nodiscard]] PatchResult growTilesets(const Level& level,
                                       const std::function<Coord(const FilePath&)>& getImageSize);

/// Returns each image that the map uses, once.
[[nodiscard]] std::vector<FilePath> getImagePaths(const Level& level);
/// Replaces the path of each use of an image with `mapPath(path)`.
[[nodiscard]] PatchResult relinkImages(const Level& level,
                                       const std::function<FilePath(const FilePath&)>& mapPath);

} // namespace hedgerow
