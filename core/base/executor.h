#pragma once

#include "core/runtime/crew.h"

#include <cstdint>
#include <exception>
#include <memory>
#include <stop_token>

// Background jobs and parallel loops. A job's stop token and progress belong to the threads that
// run it, so code at any depth can poll them with no extra parameter.

namespace hedgerow {

/// Every job yields to the GUI thread. An idle job also yields to other jobs, and uses one core.
enum class JobPriority : std::uint8_t { Interactive, Idle };

/// Unwinds a job that was cancelled.
struct JobCancelled : std::exception {};

struct Progress {
    std::int64_t done = 0;
    std::int64_t total = 0; ///< 0 while it is unknown.
};

/// A handle to work on a background thread. Destroying it cancels the work, without waiting.
class Job {
public:
    Job() = default;
    /// Starts `work`, which must own all that it reads. Afterwards the same thread calls
    /// `onFinished` with the exception that ended it, or null; not after cancel() has returned.
    Job(std::move_only_function<void()> work,
        std::move_only_function<void(std::exception_ptr)> onFinished,
        JobPriority priority = JobPriority::Interactive);
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept;
    ~Job() { cancel(); }

    /// Makes the work's next throwIfCancelled() throw. `onFinished` is still called.
    void requestStop();
    /// As requestStop(), but `onFinished` is not called.
    void cancel();
    /// Whether the work and `onFinished` have returned. True for a default-constructed handle.
    [[nodiscard]] bool isFinished() const;
    /// Blocks until isFinished().
    void wait() const;
    [[nodiscard]] Progress getProgress() const;

    struct State;

private:
    std::shared_ptr<State> state_;
};

/// Blocks until no job runs, cancelled ones included.
void waitForAllJobs();

/// Returns the stop token of the calling thread's job. Outside a job, no stop is ever requested.
[[nodiscard]] std::stop_token getStopToken();
/// Throws JobCancelled if the calling thread's job was cancelled.
void throwIfCancelled();
/// Publishes the progress of the calling thread's job, and then calls throwIfCancelled().
void reportProgress(Progress progress);

/// Returns a crew with a thread for each core, which inherit the caller's job. It may be nested.
[[nodiscard]] const Crew& getCrew();
/// Runs `tasks` on getCrew(), and returns when all are done.
void runConcurrently(std::initializer_list<std::function<void()>> tasks);

} // namespace hedgerow
