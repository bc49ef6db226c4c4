#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/model/level.h"

namespace hedgerow {

/// Converts between map units and the pixels of a map's art, which lie as Tiled shows them.
class ArtSpace {
public:
    explicit ArtSpace(const Level& level);

    [[nodiscard]] Vec toArt(Vec at) const { return origin_ + (xAxis_ * at.x) + (yAxis_ * at.y); }
    [[nodiscard]] Vec toMap(Vec pixel) const;
    /// Where a tile's bottom left corner stands on a cell of a grid.
    [[nodiscard]] Vec getTileOrigin(Coord at) const {
        return toArt(grid_.getCentre(at)) + tileOriginOffset_;
    }
    /// In square pixels.
    [[nodiscard]] double getCellArea() const;
    [[nodiscard]] const GridGeometry& grid() const { return grid_; }

private:
    GridGeometry grid_;
    Vec origin_;
    Vec xAxis_;
    Vec yAxis_;
    Vec tileOriginOffset_;
};

constexpr Vec toVec(ArtOffset offset) {
    return {offset.x, offset.y};
}

/// How many cells away from its own a tile of the map can show, and how many more by its layer's
/// offset.
[[nodiscard]] double getTileOverhang(const Level& level);
[[nodiscard]] double getLayerOverhang(const Level& level);

/// The part of its block that a terrain shows on a cell, from the cells around that one.
[[nodiscard]] Coord getEdgeTile(const Level& level, Coord at, EdgeStyle style);
[[nodiscard]] ImagePart getBlockTile(const TerrainArt& art, Coord tile);
/// Columns and rows.
[[nodiscard]] Coord getBlockSize(EdgeStyle style);

} // namespace hedgerow
