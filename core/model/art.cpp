#include "core/model/art.h"

namespace hedgerow {

namespace {

std::string makeUniqueName(const std::string& stem, auto isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + ' ' + std::to_string(number);
    }
    return name;
}

std::uint32_t transformSquareFlags(std::uint32_t flags, TileTransform move) {
    using namespace tileFlag;
    if (move != TileTransform::TurnClockwise) {
        return flags ^ (move == TileTransform::MirrorX ? mirrorX : mirrorY);
    }
    return ((flags & (diagonal | hexTurn)) ^ diagonal) | ((flags & mirrorX) != 0 ? mirrorY : 0) |
           ((flags & mirrorY) != 0 ? 0 : mirrorX);
}

std::uint32_t transformHexFlags(std::uint32_t flags, TileTransform move) {
    using namespace tileFlag;
    int sixths = ((flags & diagonal) != 0 ? 1 : 0) + ((flags & hexTurn) != 0 ? 2 : 0);
    std::uint32_t mirrors = flags & (mirrorX | mirrorY);
    if (move == TileTransform::TurnClockwise) {
        ++sixths;
    } else {
        sixths = (6 - sixths) % 6;
        mirrors ^= move == TileTransform::MirrorX ? mirrorX : mirrorY;
    }
    if (sixths >= 3) { // Half a turn is the same as both mirrors.
        sixths -= 3;
        mirrors ^= mirrorX | mirrorY;
    }
    return mirrors | (sixths == 1 ? diagonal : 0) | (sixths == 2 ? hexTurn : 0);
}

} // namespace

TileRef moved(TileRef tile, TileTransform move, bool onHexes) {
    if (tile == TileRef::None) {
        return tile;
    }
    return makeTileRef(
        getTilesetKey(tile), getTileId(tile),
        (onHexes ? transformHexFlags : transformSquareFlags)(getTileFlags(tile), move));
}

std::optional<ImagePart> Tileset::imageOf(int id) const {
    if (isCollection()) {
        const auto found = tiles.find(id);
        return found == tiles.end() ? std::nullopt : found->second.image;
    }
    const auto getOffset = [this](std::int64_t index, int size) {
        return static_cast<int>(
            std::min<std::int64_t>(margin + (index * (size + spacing)), maxImageSide));
    };
    return ImagePart{image, getOffset(id % columns, tileWidth), getOffset(id / columns, tileHeight),
                     tileWidth, tileHeight};
}

const ArtLayer* Art::find(LayerKey key) const {
    const auto found = std::ranges::find(layers, key, &ArtLayer::key);
    return found == layers.end() ? nullptr : &*found;
}

ArtLayer* Art::find(LayerKey key) {
    const auto found = std::ranges::find(layers, key, &ArtLayer::key);
    return found == layers.end() ? nullptr : &*found;
}

const TileInfo* Art::findTileInfo(TileRef tile) const {
    const Tileset* tileset = tilesets.find(getTilesetKey(tile));
    if (!tileset) {
        return nullptr;
    }
    const auto found = tileset->tiles.find(getTileId(tile));
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

ArtLayer& Art::addLayer(ArtLayer layer, std::size_t cellLimit) {
    const LayerKey highest =
        layers.empty() ? LayerKey::None : std::ranges::max_element(layers, {}, &ArtLayer::key)->key;
    layer.key = static_cast<LayerKey>(indexOf(highest) + 1);
    layer.name =
        makeUniqueName(layer.name.empty() ? "layer" : layer.name, [this](const auto& name) {
            return std::ranges::find(layers, name, &ArtLayer::name) != layers.end();
        });
    if (layer.kind == LayerKind::Tiles) {
        layer.tiles.growTo(cellLimit);
    }
    return layers.emplace_back(std::move(layer));
}

TilesetKey Art::addTileset(Tileset tileset) {
    if (tilesets.size() >= maxTilesets) {
        return TilesetKey::None;
    }
    tileset.name =
        makeUniqueName(tileset.name.empty() ? "tiles" : tileset.name, [this](const auto& name) {
            return tilesets.findKey([&](const Tileset& each) { return each.name == name; }) !=
                   TilesetKey::None;
        });
    std::size_t index = 1;
    while (tilesets.find(static_cast<TilesetKey>(index))) {
        ++index;
    }
    tilesets.exchange(static_cast<TilesetKey>(index), std::move(tileset));
    return static_cast<TilesetKey>(index);
}

} // namespace hedgerow
