#pragma once

#include "core/base/executor.h"

#include <QObject>

#include <functional>

namespace hedgerow {

/// The part of CoalescingJob that does not depend on the result type.
class CoalescingJobBase {
public:
    /// Whether a result is still to be delivered.
    [[nodiscard]] bool isBusy() const { return (isRunning_ && !isCancelled_) || queued_; }
    /// Stops the running work and discards the queued work. Neither delivers a result.
    void cancel();

protected:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery()>;

    explicit CoalescingJobBase(JobPriority priority) : priority_(priority) {}

    void enqueue(std::function<Task()> createTask);

private:
    void startQueued();
    void finish(const Delivery& deliver);

    JobPriority priority_;
    std::function<Task()> queued_;
    bool isRunning_ = false;
    bool isCancelled_ = false;
    QObject receiver_; ///< Destroying it discards a delivery that is in the event queue.
    Job job_;          ///< Destroyed first, so that it never posts to a destroyed `receiver_`.
};

/// Coalesces requests: one job runs and at most one is queued. Destroying it cancels both.
/// Work must own all that it reads; if it throws, no result is delivered.
template <class Result> class CoalescingJob : public CoalescingJobBase {
public:
    using Work = std::function<Result()>;

    /// `onResult` is called on the GUI thread.
    explicit CoalescingJob(std::function<void(Result)> onResult,
                           JobPriority priority = JobPriority::Interactive)
        : CoalescingJobBase(priority), onResult_(std::move(onResult)) {}

    /// Replaces the queued work. The running work still delivers its result, so a view that is
    /// updated during a drag keeps following it.
    void start(Work work) {
        startLazily([work = std::move(work)]() mutable { return std::move(work); });
    }
    /// Cancels all earlier work, and starts `work` as soon as the running work has stopped.
    void restart(Work work) {
        cancel();
        start(std::move(work));
    }
    /// As start(), but calls `createWork` on the GUI thread once the previous result has been
    /// delivered. It may return null if there is nothing to do.
    void startLazily(std::function<Work()> createWork) {
        enqueue([this, createWork = std::move(createWork)]() -> Task {
            Work work = createWork();
            if (!work) {
                return nullptr;
            }
            return [this, work = std::move(work)]() -> Delivery {
                return [this, result = std::make_shared<Result>(work())] {
                    onResult_(std::move(*result));
                };
            };
        });
    }

private:
    std::function<void(Result)> onResult_;
};

} // namespace hedgerow
