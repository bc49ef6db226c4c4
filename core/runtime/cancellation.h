#pragma once

#include <cstdint>

namespace hedgerow {

/// Cancels the query that runs on the calling thread by throwing, or returns to let it continue.
using CancellationHook = void (*)();

/// Installs `hook`, which may be null, for all threads, and returns the previous one. A cancelled
/// query leaves its board unchanged and its search object reusable.
CancellationHook setCancellationHook(CancellationHook hook);

/// Calls the installed hook.
void pollCancellation();

/// Calls pollCancellation() periodically from an inner loop.
class CancellationPoller {
public:
    static constexpr std::uint32_t interval = 4096;

    void tick() {
        if (--countdown_ == 0) [[unlikely]] {
            countdown_ = interval;
            pollCancellation();
        }
    }

private:
    std::uint32_t countdown_ = interval;
};

} // namespace hedgerow
