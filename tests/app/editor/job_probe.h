#pragma once

#include "core/base/executor.h"

#include <QThread>

#include <atomic>

namespace hedgerow::test {

/// Holds jobs in block(), and counts how they leave it.
struct JobProbe {
    std::atomic<bool> isReleased = false;
    std::atomic<int> startCount = 0;
    std::atomic<int> cancelCount = 0;

    /// Returns once `isReleased` is set. Throws JobCancelled if the job is cancelled before that.
    void block() {
        ++startCount;
        while (!isReleased) {
            if (getStopToken().stop_requested()) {
                ++cancelCount;
                throwIfCancelled();
            }
            QThread::msleep(1);
        }
    }
};

} // namespace hedgerow::test
