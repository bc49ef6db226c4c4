#pragma once

#include "core/model/images.h"
#include "core/model/tile_ref.h"
#include "core/model/uid.h"
#include "core/runtime/field.h"
#include "core/runtime/slot_map.h"

#include <map>

// What a map looks like in the game. It changes no rule.

namespace hedgerow {

enum class LayerKey : std::uint32_t { None };

inline constexpr std::size_t maxArtLayers = 1000;
inline constexpr double maxArtOffset = 1e9;

struct AnimationFrame {
    int tile = 0;
    int milliseconds = 0;

    friend bool operator==(AnimationFrame, AnimationFrame) = default;
};

/// The metadata of one tile.
struct TileInfo {
    std::optional<ImagePart> image;        ///< Only in a collection.
    TerrainKey terrain = TerrainKey::None; ///< Painted along with the tile.
    std::vector<AnimationFrame> animation; ///< Kept for the game; the editor shows the tile itself.
    Properties properties;

    friend bool operator==(const TileInfo&, const TileInfo&) = default;
};

/// In pixels of the art, y down.
struct ArtOffset {
    double x = 0;
    double y = 0;

    friend bool operator==(ArtOffset, ArtOffset) = default;
};

/// One image cut into tiles row by row, or a collection, whose tiles each have an image. Its sizes
/// are kept here so that they are known if the image is missing.
struct Tileset {
    std::string name;
    ImageFile image; ///< No path in a collection.
    int tileWidth = 1;
    int tileHeight = 1;
    int margin = 0;
    int spacing = 0;
    int columns = 1;
    int count = 0; ///< More than the id of any tile in use.
    ArtOffset offset;
    std::map<int, TileInfo> tiles;
    Properties properties;

    [[nodiscard]] bool isCollection() const { return image.path.empty(); }
    /// Nothing for a gap in a collection.
    [[nodiscard]] std::optional<ImagePart> imageOf(int id) const;

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// A tile that is not bound to a cell.
struct Decal {
    TileRef tile = TileRef::None;
    ArtOffset at; ///< Its bottom left corner, which is the centre of its rotation.
    double width = 1;
    double height = 1;
    double degrees = 0; ///< Clockwise.

    friend bool operator==(const Decal&, const Decal&) = default;
};

enum class LayerKind : std::uint8_t {
    Tiles,
    Decals,
    Image,
    Reference, ///< An image to trace over, which pictures and game data leave out.
};
template <>
inline constexpr auto keywords<LayerKind> = std::to_array<Keyword<LayerKind>>({
    {LayerKind::Tiles, "tiles"},
    {LayerKind::Decals, "decals"},
    {LayerKind::Image, "image"},
    {LayerKind::Reference, "reference"},
});

struct ArtLayer {
    LayerKey key = LayerKey::None; ///< Not saved: files identify a layer by its uid.
    std::string name;
    LayerKind kind = LayerKind::Tiles;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    ArtOffset offset;
    ArtOffset parallax{1, 1}; ///< Kept for the game.
    std::optional<AlphaColour> tint;
    Properties properties;

    SharedArray<TileRef> tiles; ///< By cell in a tile layer, which needs a grid. Else empty.
    CopyOnWrite<std::vector<Decal>> decals;
    ImageFile image;
    double scale = 1; ///< Of the image.
    Uid uid = Uid::None;

    [[nodiscard]] bool isImage() const {
        return kind == LayerKind::Image || kind == LayerKind::Reference;
    }
};

/// The order in which the tiles of a square board are drawn, which shows where they overlap.
enum class DrawOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

/// How the board lies in the pixels of the art. A tile stands on the bottom left of its cell's box.
struct ArtGrid {
    int cellWidth = 32;
    int cellHeight = 32;
    int hexSide = 0;        ///< The length of a hex's two sides that run along an axis.
    bool isometric = false; ///< The cells of a square board are drawn as diamonds.
    DrawOrder order = DrawOrder::RightDown;
    std::optional<AlphaColour> background;

    friend bool operator==(const ArtGrid&, const ArtGrid&) = default;
};

/// Names are unique among tilesets and among layers, and every tile's tileset exists.
struct Art {
    ArtGrid grid;
    SlotMap<TilesetKey, Tileset> tilesets;
    std::vector<ArtLayer> layers; ///< From the bottom up.

    [[nodiscard]] bool empty() const { return tilesets.empty() && layers.empty(); }
    /// Null if there is none.
    [[nodiscard]] const ArtLayer* find(LayerKey key) const;
    [[nodiscard]] ArtLayer* find(LayerKey key);
    [[nodiscard]] const TileInfo* findTileInfo(TileRef tile) const;

    /// Puts a layer on top, with a new key and a unique name. `cellLimit` sizes a tile layer.
    ArtLayer& addLayer(ArtLayer layer, std::size_t cellLimit);
    /// Gives it a unique name. Returns None at the limit of maxTilesets.
    TilesetKey addTileset(Tileset tileset);
};

} // namespace hedgerow
