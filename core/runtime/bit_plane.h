#pragma once

#include "core/runtime/shared_array.h"
#include "core/runtime/types.h"

namespace hedgerow {

/// One bit for each cell, so that 64 cells can be compared at once.
class BitPlane {
public:
    BitPlane() = default;
    explicit BitPlane(std::size_t bitCount) : words_((bitCount / 64) + 2) {}

    [[nodiscard]] bool test(Cell cell) const {
        return ((words_[indexOf(cell) / 64] >> (indexOf(cell) % 64)) & 1U) != 0;
    }
    /// Writes only if the bit changes, so that sharesWith() detects changes.
    void set(Cell cell, bool on) {
        if (test(cell) != on) {
            words_.edit(indexOf(cell) / 64) ^= std::uint64_t{1} << (indexOf(cell) % 64);
        }
    }

    [[nodiscard]] std::uint64_t word(std::size_t index) const { return words_[index]; }
    /// Returns the 64 bits that start at index `bit`.
    [[nodiscard]] std::uint64_t wordFrom(std::size_t bit) const {
        const std::size_t shift = bit % 64;
        return (words_[bit / 64] >> shift) | ((words_[(bit / 64) + 1] << 1U) << (63 - shift));
    }

    [[nodiscard]] bool sharesWith(const BitPlane& other) const {
        return words_.sharesWith(other.words_);
    }

private:
    SharedArray<std::uint64_t, 11> words_;
};

} // namespace hedgerow
