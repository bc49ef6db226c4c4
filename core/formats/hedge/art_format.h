#pragma once

#include "core/formats/common/keywords.h"
#include "core/model/art.h"

#include <QString>

// The notation of colours and tiles in files.

namespace hedgerow {

template <>
inline constexpr auto keywords<DrawOrder> = std::to_array<Keyword<DrawOrder>>({
    {DrawOrder::RightDown, "right-down"},
    {DrawOrder::RightUp, "right-up"},
    {DrawOrder::LeftDown, "left-down"},
    {DrawOrder::LeftUp, "left-up"},
});
template <>
inline constexpr auto keywords<EdgeStyle> = std::to_array<Keyword<EdgeStyle>>({
    {EdgeStyle::Plain, "none"},
    {EdgeStyle::Box, "3x3"},
    {EdgeStyle::Strips, "4x4"},
    {EdgeStyle::Inner, "5x3"},
});
template <>
inline constexpr auto keywords<ObjectKind> = std::to_array<Keyword<ObjectKind>>({
    {ObjectKind::Unit, "unit"},
    {ObjectKind::Point, "point"},
    {ObjectKind::Zone, "zone"},
});

/// `#rrggbb`, or `#aarrggbb` unless it is opaque.
[[nodiscard]] std::string formatColour(AlphaColour colour);
[[nodiscard]] std::string formatColour(Colour colour);
/// Either of those forms.
[[nodiscard]] std::optional<AlphaColour> parseColour(std::string_view text);

/// `a` to `z`, then `aa`. A map file keeps it, so that other tilesets do not affect the rows.
[[nodiscard]] std::string formatTilesetPrefix(TilesetKey tileset);
/// None unless it is a prefix.
[[nodiscard]] TilesetKey parsePrefix(std::string_view text);

/// Such as `a12` or `b7xd`; a dot for none.
void appendTile(std::string& text, TileRef tile);
/// Takes one tile off the front of the text. Nothing if that is not how it starts.
[[nodiscard]] std::optional<TileRef> consumeTile(std::string_view& text);

/// Numbers the tiles of all tilesets in one series from 1, as Tiled and game data do.
class TileNumbers {
public:
    explicit TileNumbers(const Art& art);

    [[nodiscard]] std::uint32_t getFirstNumber(TilesetKey tileset) const {
        return firsts_[indexOf(tileset)];
    }
    /// With its flags; 0 for none.
    [[nodiscard]] std::uint32_t getNumber(TileRef tile) const {
        return (getFirstNumber(getTilesetKey(tile)) + static_cast<std::uint32_t>(getTileId(tile))) |
               getTileFlags(tile);
    }

private:
    std::vector<std::uint32_t> firsts_;
};

} // namespace hedgerow
