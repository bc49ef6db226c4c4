#pragma once

#include "core/model/properties.h"

#include <optional>

namespace hedgerow {

inline constexpr int maxImageSide = 32768;

struct ImageFile {
    FilePath path;
    std::optional<Colour> transparent; ///< A colour that is not drawn.

    friend bool operator==(const ImageFile&, const ImageFile&) = default;
};

/// A rectangle of an image, in pixels.
struct ImagePart {
    ImageFile file;
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;

    friend bool operator==(const ImagePart&, const ImagePart&) = default;
};

/// The block of tiles that a terrain draws itself from.
enum class EdgeStyle : std::uint8_t {
    Plain,  ///< One tile.
    Box,    ///< 3×3: a middle with its sides and corners.
    Strips, ///< 4×4: the box, a column and a row one cell wide, and a lone cell.
    Inner,  ///< 5×3: the box, and to its right 2×2 inner corners around a hole.
};

/// It names an image and not a tileset, so that a ruleset can hold it.
struct TerrainArt {
    ImagePart first; ///< The top left tile of the block.
    int spacing = 0;
    EdgeStyle edges = EdgeStyle::Plain;

    friend bool operator==(const TerrainArt&, const TerrainArt&) = default;
};

} // namespace hedgerow
