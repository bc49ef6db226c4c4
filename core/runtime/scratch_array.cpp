#include "core/runtime/scratch_array.h"

#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace hedgerow {

void* allocateZeroed(std::size_t count, std::size_t size,
                     [[maybe_unused]] AccessPattern accessPattern) {
    void* const memory = std::calloc(count, size);
    if (!memory) {
        throw std::bad_alloc();
    }
#if defined(MADV_HUGEPAGE)
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    // Smaller blocks come from the heap, whose pages are mapped already.
    constexpr std::size_t minBytesForHugePages = 16 * hugePage;
    void* first = memory;
    if (std::size_t bytes = count * size; accessPattern == AccessPattern::Wide &&
                                          bytes >= minBytesForHugePages &&
                                          std::align(hugePage, hugePage, first, bytes)) {
        madvise(first, bytes - (bytes % hugePage), MADV_HUGEPAGE);
    }
#endif
    return memory;
}

} // namespace hedgerow
