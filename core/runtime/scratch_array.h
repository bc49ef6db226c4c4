#pragma once

#include "core/runtime/types.h"

#include <cstdlib>
#include <memory>

namespace hedgerow {

/// Prefetches `value` into the cache, if the compiler supports it.
inline void prefetch([[maybe_unused]] const auto& value) {
#if defined(__GNUC__)
    __builtin_prefetch(&value);
    asm volatile(""); // Otherwise GCC treats the caller as pure, and removes the call.
#endif
}

/// How much of a board a search is expected to touch. Wide requests huge pages, which are faster
/// for a whole-board search and much slower for a local one.
enum class AccessPattern : std::uint8_t { Local, Wide };

/// Returns memory to release with std::free(). Throws std::bad_alloc.
[[nodiscard]] void* allocateZeroed(std::size_t count, std::size_t size,
                                   AccessPattern accessPattern);

/// A zeroed value for each cell. It comes from calloc, so the system provides only the pages that
/// are touched, and a small search costs no more on a huge board.
template <class T>
    requires std::is_trivial_v<T>
class ScratchArray {
public:
    explicit ScratchArray(std::size_t cellLimit, AccessPattern accessPattern = AccessPattern::Local)
        : values_(static_cast<T*>(allocateZeroed(cellLimit, sizeof(T), accessPattern))) {}

    T& operator[](Cell cell) { return values_.get()[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return values_.get()[indexOf(cell)]; }

private:
    struct Free {
        void operator()(T* values) const { std::free(values); }
    };
    std::unique_ptr<T, Free> values_;
};

} // namespace hedgerow
