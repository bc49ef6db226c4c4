#pragma once

#include "core/model/level.h"

namespace hedgerow {

/// Returns the absolute path of each image, with the name of the first object that uses it.
[[nodiscard]] inline std::map<std::string, std::string> getUsedImages(const Level& level) {
    std::map<std::string, std::string> images;
    const auto add = [&images](const ImageFile& file, const std::string& user) {
        if (!file.path.empty()) {
            images.emplace(file.path.absolute, user);
        }
    };
    for (const auto& [key, tileset] : level.art.tilesets) {
        add(tileset.image, tileset.name);
        for (const auto& [id, tile] : tileset.tiles) {
            add(tile.image.value_or(ImagePart()).file, tileset.name);
        }
    }
    for (const ArtLayer& layer : level.art.layers) {
        add(layer.image, layer.name);
    }
    for (const auto& [key, terrain] : level.tables.terrains) {
        add(terrain.art.value_or(TerrainArt()).first.file, terrain.name);
    }
    for (const auto& [key, type] : level.tables.unitTypes) {
        add(type.sprite.value_or(ImagePart()).file, type.name);
    }
    return images;
}

} // namespace hedgerow
