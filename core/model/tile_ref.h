#pragma once

#include <cstddef>
#include <cstdint>

namespace hedgerow {

enum class TilesetKey : std::uint16_t { None };

inline constexpr std::size_t maxTilesets = 1023;
inline constexpr int maxTilesInSet = 1 << 18;

/// A tile of a tileset, and which way it lies. The top four bits are flags, as in Tiled.
enum class TileRef : std::uint32_t { None };

namespace tileFlag {
inline constexpr std::uint32_t mirrorX = 1U << 31U;
inline constexpr std::uint32_t mirrorY = 1U << 30U;
/// Swaps x and y before mirroring. On a hex board it turns by 60° after mirroring.
inline constexpr std::uint32_t diagonal = 1U << 29U;
/// Turns by 120° on a hex board.
inline constexpr std::uint32_t hexTurn = 1U << 28U;
inline constexpr std::uint32_t all = 0xfU << 28U;
} // namespace tileFlag

constexpr TileRef makeTileRef(TilesetKey tileset, int id, std::uint32_t flags = 0) {
    return TileRef{flags | (static_cast<std::uint32_t>(tileset) << 18U) |
                   static_cast<std::uint32_t>(id)};
}
constexpr std::uint32_t getTileFlags(TileRef tile) {
    return static_cast<std::uint32_t>(tile) & tileFlag::all;
}
constexpr TilesetKey getTilesetKey(TileRef tile) {
    return static_cast<TilesetKey>((static_cast<std::uint32_t>(tile) & ~tileFlag::all) >> 18U);
}
constexpr int getTileId(TileRef tile) {
    return static_cast<int>(static_cast<std::uint32_t>(tile) % maxTilesInSet);
}

/// A quarter turn on a square board, and a sixth on a hex board.
enum class TileTransform : std::uint8_t { MirrorX, MirrorY, TurnClockwise };

/// The tile as it looks after the move. None stays None.
[[nodiscard]] TileRef moved(TileRef tile, TileTransform move, bool onHexes);

} // namespace hedgerow
