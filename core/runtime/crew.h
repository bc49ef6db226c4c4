#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>

namespace hedgerow {

/// A thread pool supplied by the host. The runtime starts no threads, and results do not depend on
/// the thread count.
struct Crew {
    using Work = std::function<void(std::size_t part)>;

    /// Calls `work` once for each part index below `count`, on any threads, and returns when all
    /// calls have returned. If empty, the parts run on the calling thread.
    std::function<void(std::size_t count, const Work& work)> run;

    void forEach(std::size_t count, const Work& work) const {
        if (run && count > 1) {
            run(count, work);
            return;
        }
        for (std::size_t part = 0; part < count; ++part) {
            work(part);
        }
    }

    /// Calls `work(span)` for consecutive batches of `items`, each of at least `minBatchSize` items
    /// if there are that many.
    template <class T>
    void share(std::span<T> items, std::size_t minBatchSize, const auto& work) const {
        constexpr std::size_t maxBatchCount = 32;
        const std::size_t count =
            items.empty() ? 0
                          : std::clamp<std::size_t>(items.size() / minBatchSize, 1, maxBatchCount);
        forEach(count, [&](std::size_t part) {
            const std::size_t first = items.size() * part / count;
            work(items.subspan(first, (items.size() * (part + 1) / count) - first));
        });
    }
};

} // namespace hedgerow
