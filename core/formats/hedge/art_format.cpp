#include "core/formats/hedge/art_format.h"

#include <charconv>

namespace hedgerow {

namespace {

constexpr std::uint32_t opaqueBits = 0xff000000U;
/// From the highest flag down.
constexpr std::string_view flagLetters = "xydt";

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

} // namespace

std::string formatColour(AlphaColour colour) {
    const QString digits = QString("%1").arg(indexOf(colour), 8, 16, QChar('0'));
    return '#' + digits.mid(digits.startsWith("ff") ? 2 : 0).toStdString();
}

std::string formatColour(Colour colour) {
    return formatColour(AlphaColour{static_cast<std::uint32_t>(colour) | opaqueBits});
}

std::optional<AlphaColour> parseColour(std::string_view text) {
    std::uint32_t bits = 0;
    const char* const end = std::to_address(text.end());
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(&text[1], end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    return AlphaColour{text.size() == 7 ? bits | opaqueBits : bits};
}

std::string formatTilesetPrefix(TilesetKey tileset) {
    std::string prefix;
    for (std::size_t rest = indexOf(tileset); rest > 0; rest = (rest - 1) / 26) {
        prefix.insert(prefix.begin(), static_cast<char>('a' + ((rest - 1) % 26)));
    }
    return prefix;
}

TilesetKey parsePrefix(std::string_view text) {
    std::size_t number = 0;
    for (const char letter : text) {
        number = (number * 26) + static_cast<std::size_t>(letter - 'a') + 1;
        if (!isSmallLetter(letter) || number > maxTilesets) {
            return TilesetKey::None;
        }
    }
    return static_cast<TilesetKey>(number);
}

void appendTile(std::string& text, TileRef tile) {
    if (tile == TileRef::None) {
        text += '.';
        return;
    }
    text += formatTilesetPrefix(getTilesetKey(tile));
    text += std::to_string(getTileId(tile));
    for (std::size_t i = 0; getTileFlags(tile) != 0 && i < flagLetters.size(); ++i) {
        if ((getTileFlags(tile) & (tileFlag::mirrorX >> i)) != 0) {
            text += flagLetters[i];
        }
    }
}

std::optional<TileRef> consumeTile(std::string_view& text) {
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        return TileRef::None;
    }
    const auto letters =
        static_cast<std::size_t>(std::ranges::find_if_not(text, isSmallLetter) - text.begin());
    const TilesetKey tileset = parsePrefix(text.substr(0, letters));
    unsigned id = 0;
    const auto [end, error] =
        std::from_chars(text.data() + letters, std::to_address(text.end()), id);
    if (tileset == TilesetKey::None || error != std::errc() || id >= maxTilesInSet) {
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    std::uint32_t flags = 0;
    for (std::size_t i = 0; i < flagLetters.size(); ++i) {
        if (text.starts_with(flagLetters[i])) {
            flags |= tileFlag::mirrorX >> i;
            text.remove_prefix(1);
        }
    }
    return makeTileRef(tileset, static_cast<int>(id), flags);
}

TileNumbers::TileNumbers(const Art& art) : firsts_(art.tilesets.keyLimit()) {
    std::uint32_t next = 1;
    for (const auto& [key, tileset] : art.tilesets) {
        firsts_[indexOf(key)] = next;
        next += static_cast<std::uint32_t>(std::max(tileset.count, 1));
    }
}

} // namespace hedgerow
