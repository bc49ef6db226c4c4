#include "core/operations/art/tile_block.h"

#include "core/operations/ground.h"
#include "core/operations/selection/flood_fill.h"

namespace hedgerow {

namespace {

int wrapIndex(int value, int size) {
    return ((value % size) + size) % size;
}

std::expected<void, Error> requireWritableLayer(const Level& level, LayerKey key) {
    const ArtLayer* layer = level.art.find(key);
    if (!layer || layer->kind != LayerKind::Tiles) {
        return makeError(ErrorCode::NotFound, ModelTr::tr("The map has no such tile layer."));
    }
    if (layer->locked) {
        return makeError(ErrorCode::ReadOnly,
                         ModelTr::tr("The layer \"%1\" is locked.").arg(toText(layer->name)));
    }
    return {};
}

} // namespace

TileRef TileBlock::at(Coord position) const {
    const int index = (wrapIndex(position.y, height()) * width) + wrapIndex(position.x, width);
    return tiles[static_cast<std::size_t>(index)];
}

TileRef TileBlock::first() const {
    const auto found =
        std::ranges::find_if(tiles, [](TileRef tile) { return tile != TileRef::None; });
    return found == tiles.end() ? TileRef::None : *found;
}

Coord TileBlock::getOriginAt(Coord cursor) const {
    return {cursor.x - ((width - 1) / 2), cursor.y - ((height() - 1) / 2)};
}

TileBlock TileBlock::transform(TileTransform move, bool onHexes) const {
    const bool isRotated = move == TileTransform::TurnClockwise && !onHexes && !tiles.empty();
    TileBlock result{isRotated ? height() : width, {}, random};
    for (int i = 0; i < std::ssize(tiles); ++i) {
        const Coord to{i % result.width, i / result.width};
        const Coord from = isRotated ? Coord{to.y, -1 - to.x}
                                     : Coord{move == TileTransform::MirrorX ? -1 - to.x : to.x,
                                             move == TileTransform::MirrorY ? -1 - to.y : to.y};
        result.tiles.push_back(moved(at(from), move, onHexes));
    }
    return result;
}

PatchResult paintTiles(const Level& level, LayerKey layer, const CellSet& cells,
                       const TileBlock& block, Coord origin, std::uint64_t seed) {
    if (const auto writable = requireWritableLayer(level, layer); !writable) {
        return std::unexpected(writable.error());
    }
    if (block.width < 1 || std::ssize(block.tiles) % block.width != 0) {
        return makeError(ErrorCode::InvalidArgument,
                         ModelTr::tr("The tiles must form a rectangle."));
    }
    std::vector<TileRef> mix = block.tiles;
    std::erase(mix, TileRef::None);
    Patch patch;
    if (mix.empty()) {
        return patch;
    }
    cells.forEach([&](Cell cell) {
        const Coord at = level.grid()->coordOf(cell);
        const TileRef tile = block.random ? mix[hashInteger(seed + indexOf(cell)) % mix.size()]
                                          : block.at({at.x - origin.x, at.y - origin.y});
        if (tile == TileRef::None) {
            return;
        }
        appendCell(patch.tiles, cell, LayerTile{layer, tile});
        if (const TileInfo* info = level.art.findTileInfo(tile);
            info && info->terrain != TerrainKey::None) {
            appendCell(patch.terrain, cell, info->terrain);
        }
    });
    return checkPatch(level, std::move(patch));
}

PatchResult eraseTiles(const Level& level, LayerKey layer, const CellSet& cells) {
    Patch patch;
    cells.forEachRun([&](Cell first, std::uint32_t count) {
        patch.tiles.push_back({first, count, {layer, TileRef::None}});
    });
    return requireWritableLayer(level, layer).and_then([&] {
        return checkPatch(level, std::move(patch));
    });
}

CellSet expandToBlocks(GridShape grid, const CellSet& cells, const TileBlock& block, Coord origin) {
    std::set<std::pair<int, int>> corners;
    cells.forEach([&](Cell cell) {
        const Coord at = grid.coordOf(cell);
        corners.emplace(at.x - wrapIndex(at.x - origin.x, block.width),
                        at.y - wrapIndex(at.y - origin.y, block.height()));
    });
    std::vector<Cell> covered;
    for (const auto& [left, top] : corners) {
        for (int i = 0; i < std::ssize(block.tiles); ++i) {
            if (const Coord at{left + (i % block.width), top + (i / block.width)};
                grid.contains(at)) {
                covered.push_back(grid.cellAt(at));
            }
        }
    }
    return CellSet::fromCells(std::move(covered));
}

CellSet getCellsWithSameTile(const CompiledLevel& compiled, LayerKey layer, Cell start) {
    const auto tiles = compiled.level().art.find(layer)->tiles.view();
    const Board& board = compiled.board();
    return floodFill(board, start, [&, startTile = tiles[indexOf(start)]](Cell, Side side) {
        return tiles[indexOf(side.neighbour)] == startTile && board.contains(side.neighbour);
    });
}

} // namespace hedgerow
