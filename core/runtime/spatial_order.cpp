#include "core/runtime/spatial_order.h"

#include <array>
#include <bit>
#include <numeric>

namespace hedgerow {

namespace {

/// Moves bit i of the low 16 bits to bit 2i.
std::uint32_t spreadBits(std::uint32_t bits) {
    bits = (bits | (bits << 8U)) & 0x00FF00FFU;
    bits = (bits | (bits << 4U)) & 0x0F0F0F0FU;
    bits = (bits | (bits << 2U)) & 0x33333333U;
    return (bits | (bits << 1U)) & 0x55555555U;
}

} // namespace

std::vector<MortonEntry> sortByMortonCode(std::span<const Position> positions) {
    Box box = Box::empty();
    for (const Position at : positions) {
        box.include(at);
    }
    const auto extent = static_cast<std::uint64_t>(std::max(box.width(), box.height()));
    const auto precisionShift = std::bit_width(extent >> 16U);

    std::vector<MortonEntry> entries(positions.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
        const auto x = static_cast<std::uint32_t>(positions[i].x - box.min.x) >> precisionShift;
        const auto y = static_cast<std::uint32_t>(positions[i].y - box.min.y) >> precisionShift;
        entries[i] = {spreadBits(x) | (spreadBits(y) << 1U), i};
    }

    constexpr unsigned digitBits = 11;
    constexpr std::uint32_t digitMask = (1U << digitBits) - 1;
    std::vector<MortonEntry> sorted(entries.size());
    for (unsigned shift = 0; shift < 32; shift += digitBits) {
        std::array<std::uint32_t, digitMask + 1> next{};
        for (const MortonEntry entry : entries) {
            ++next[(entry.code >> shift) & digitMask];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const MortonEntry entry : entries) {
            sorted[next[(entry.code >> shift) & digitMask]++] = entry;
        }
        std::swap(entries, sorted);
    }
    return entries;
}

} // namespace hedgerow
