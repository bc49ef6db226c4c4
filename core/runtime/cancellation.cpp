#include "core/runtime/cancellation.h"

#include <atomic>

namespace hedgerow {

namespace {
std::atomic<CancellationHook> installedHook = nullptr;
} // namespace

CancellationHook setCancellationHook(CancellationHook hook) {
    return installedHook.exchange(hook);
}

void pollCancellation() {
    if (const CancellationHook hook = installedHook.load(std::memory_order_relaxed)) {
        hook();
    }
}

} // namespace hedgerow
