#include "core/model/uid.h"

#include <QRandomGenerator>

#include <charconv>
#include <format>
#include <utility>

namespace hedgerow {

Uid deriveUid(std::string_view text, Uid seed) {
    // FNV-1a, then the finaliser of SplitMix64. Saved maps depend on every constant.
    std::uint64_t hash = 0xcbf29ce484222325U ^ std::to_underlying(seed);
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    hash = (hash ^ (hash >> 30U)) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ (hash >> 27U)) * 0x94d049bb133111ebU;
    return Uid{std::max<std::uint64_t>(hash ^ (hash >> 31U), 1)};
}

Uid generateUid() {
    return Uid{std::max<std::uint64_t>(QRandomGenerator::global()->generate64(), 1)};
}

std::string formatUid(Uid uid) {
    return std::format("{:016x}", std::to_underlying(uid));
}

Uid parseUid(std::string_view text) {
    std::uint64_t bits = 0;
    const char* const end = std::to_address(text.end());
    const bool isHexadecimal =
        text.size() == 16 &&
        std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr == end;
    return isHexadecimal && bits != 0 ? Uid{bits} : deriveUid(text);
}

} // namespace hedgerow
