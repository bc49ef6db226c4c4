#include "core/model/compile/art_space.h"

#include <cmath>

namespace hedgerow {

namespace {

double getMaxComponent(ArtOffset offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

/// Diamonds and hexes lie closer together than their boxes.
double pixelsToCells(const Level& level, double pixels) {
    const ArtGrid& grid = level.art.grid;
    return pixels / std::min(grid.cellWidth, grid.cellHeight) *
           (level.isSquare() && !grid.isometric ? 1 : 2);
}

} // namespace

ArtSpace::ArtSpace(const Level& level) : grid_(level.grid() ? *level.grid() : GridShape()) {
    const ArtGrid& art = level.art.grid;
    const GridShape* shape = level.grid();
    Vec cell{static_cast<double>(art.cellWidth), static_cast<double>(art.cellHeight)};
    xAxis_ = {cell.x, 0};
    yAxis_ = {0, cell.y};
    if (shape && shape->isHex()) {
        // Hexes interlock by half a cell, so Tiled rounds their sizes to whole halves.
        const auto roundDownToEven = [](int size) { return std::max(size - (size % 2), 2); };
        const auto getPitch = [&](int size) {
            const int slope = (roundDownToEven(size) - art.hexSide) / 2;
            return std::max(slope + art.hexSide, 1) / grid_.getCellArea();
        };
        cell = {static_cast<double>(roundDownToEven(art.cellWidth)),
                static_cast<double>(roundDownToEven(art.cellHeight))};
        xAxis_.x = shape->shiftsRows() ? cell.x : getPitch(art.cellWidth);
        yAxis_.y = shape->shiftsRows() ? getPitch(art.cellHeight) : cell.y;
        const Vec shift = shape->shiftsRows() ? Vec{cell.x / 2, 0} : Vec{0, cell.y / 2};
        origin_ =
            (cell * 0.5) + (shape->isShifted({}) ? shift : Vec()) - toArt(grid_.getCentre({}));
    } else if (shape && art.isometric) {
        xAxis_ = cell * 0.5;
        yAxis_ = {-xAxis_.x, xAxis_.y};
        origin_ = {shape->height * xAxis_.x, 0};
    }
    tileOriginOffset_ = {-cell.x / 2, cell.y / 2};
}

Vec ArtSpace::toMap(Vec pixel) const {
    const Vec at = pixel - origin_;
    const double area = (xAxis_.x * yAxis_.y) - (xAxis_.y * yAxis_.x);
    return {((at.x * yAxis_.y) - (at.y * yAxis_.x)) / area,
            ((xAxis_.x * at.y) - (xAxis_.y * at.x)) / area};
}

double ArtSpace::getCellArea() const {
    return ((xAxis_.x * yAxis_.y) - (xAxis_.y * yAxis_.x)) * grid_.getCellArea();
}

double getTileOverhang(const Level& level) {
    double pixels = std::max(level.art.grid.cellWidth, level.art.grid.cellHeight);
    for (const auto& [key, tileset] : level.art.tilesets) {
        pixels = std::max(pixels, std::max(tileset.tileWidth, tileset.tileHeight) +
                                      getMaxComponent(tileset.offset));
    }
    return pixelsToCells(level, pixels);
}

double getLayerOverhang(const Level& level) {
    double pixels = 0;
    for (const ArtLayer& layer : level.art.layers) {
        pixels =
            std::max(pixels, layer.kind == LayerKind::Tiles ? getMaxComponent(layer.offset) : 0);
    }
    return pixelsToCells(level, pixels);
}

Coord getEdgeTile(const Level& level, Coord at, EdgeStyle style) {
    if (style == EdgeStyle::Plain) {
        return {};
    }
    const GridShape& shape = *level.grid();
    const TerrainKey own = level.terrain[indexOf(shape.cellAt(at))];
    // The terrain runs on beyond the rim.
    const auto hasSameTerrain = [&](int dx, int dy) {
        const Coord other{std::clamp(at.x + dx, 0, shape.width - 1),
                          std::clamp(at.y + dy, 0, shape.height - 1)};
        return shape.isHex() || level.terrain[indexOf(shape.cellAt(other))] == own;
    };
    const auto getAxisIndex = [style](bool before, bool after) {
        if (before != after) {
            return before ? 2 : 0;
        }
        return !before && style == EdgeStyle::Strips ? 3 : 1;
    };
    if (style == EdgeStyle::Inner && hasSameTerrain(-1, 0) && hasSameTerrain(1, 0) &&
        hasSameTerrain(0, -1) && hasSameTerrain(0, 1)) {
        for (const Coord corner : {Coord{1, 1}, Coord{-1, 1}, Coord{1, -1}, Coord{-1, -1}}) {
            if (!hasSameTerrain(corner.x, corner.y)) {
                return {corner.x > 0 ? 3 : 4, corner.y > 0 ? 0 : 1};
            }
        }
    }
    return {getAxisIndex(hasSameTerrain(-1, 0), hasSameTerrain(1, 0)),
            getAxisIndex(hasSameTerrain(0, -1), hasSameTerrain(0, 1))};
}

ImagePart getBlockTile(const TerrainArt& art, Coord tile) {
    ImagePart part = art.first;
    part.x += tile.x * (part.width + art.spacing);
    part.y += tile.y * (part.height + art.spacing);
    return part;
}

Coord getBlockSize(EdgeStyle style) {
    return std::array<Coord, 4>{{{1, 1}, {3, 3}, {4, 4}, {5, 3}}}.at(indexOf(style));
}

} // namespace hedgerow
