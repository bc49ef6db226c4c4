#pragma once

#include <QDir>

#include <cstdint>

namespace hedgerow::bench {

/// Writes a TMX map of 2048×2048 cells with two CSV layers, and its tileset. Returns its path.
QString writeLargeTiledMap(const QDir& directory, std::uint64_t seed);

} // namespace hedgerow::bench
