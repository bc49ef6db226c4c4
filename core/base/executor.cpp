#include "core/base/executor.h"

#include "core/runtime/cancellation.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QThreadPool>

#include <array>
#include <atomic>
#include <future>
#include <mutex>
#include <utility>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace hedgerow {

struct Job::State {
    std::move_only_function<void()> work;
    std::move_only_function<void(std::exception_ptr)> onFinished;
    JobPriority priority = JobPriority::Interactive;
    std::stop_source stopSource;
    std::atomic<std::int64_t> done = 0;
    std::atomic<std::int64_t> total = 0;
    std::recursive_mutex finishMutex; ///< Orders `onFinished` and cancel().
    bool isDetached = false;          ///< Guarded by `finishMutex`.
    std::atomic<bool> isFinished = false;
};

namespace {

thread_local Job::State* currentJob = nullptr;

/// Each pool has a thread for every job, so that a slow job never delays a quick one.
QThreadPool& getThreadPool(JobPriority priority) {
    static auto* const pools = [] {
        auto* created = new std::array<QThreadPool, 2>;
        for (QThreadPool& pool : *created) {
            pool.setMaxThreadCount(32);
        }
        // Jobs paint with fonts, which are destroyed with the application object.
        qAddPostRoutine(waitForAllJobs);
        setCancellationHook(throwIfCancelled);
        return created;
    }();
    return pools->at(std::to_underlying(priority));
}

void lowerThreadPriority(JobPriority priority) {
    thread_local bool isLowered = false;
    if (!std::exchange(isLowered, true)) {
        const bool isIdle = priority == JobPriority::Idle;
        QThread::currentThread()->setPriority(isIdle ? QThread::LowestPriority
                                                     : QThread::LowPriority);
#ifdef Q_OS_LINUX
        // Linux ignores those priorities, but has a niceness for each thread.
        std::ignore = nice(isIdle ? 12 : 6);
#endif
    }
}

void runJob(Job::State& job) {
    lowerThreadPriority(job.priority);
    std::exception_ptr exception;
    try {
        const QScopedValueRollback scope(currentJob, &job);
        auto work = std::exchange(job.work, nullptr); // Frees its captures on this thread.
        throwIfCancelled();
        work();
    } catch (...) {
        exception = std::current_exception();
    }
    const std::scoped_lock lock(job.finishMutex);
    if (job.onFinished && !job.isDetached) {
        job.onFinished(exception);
    }
    job.isFinished = true;
    job.isFinished.notify_all();
}

/// Uses new threads, which inherit the caller's priority and never queue behind a slower job.
void runOnAllCores(std::size_t partCount, const Crew::Work& work) {
    std::atomic<std::size_t> nextPart = 0;
    const auto runParts = [&, job = currentJob] {
        const QScopedValueRollback scope(currentJob, job);
        for (std::size_t part = nextPart++; part < partCount; part = nextPart++) {
            throwIfCancelled();
            work(part);
        }
    };
    const bool isIdle = currentJob && currentJob->priority == JobPriority::Idle;
    const auto coreCount = static_cast<std::size_t>(isIdle ? 1 : QThread::idealThreadCount());
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min(partCount, coreCount)) {
        workers.push_back(std::async(std::launch::async, runParts));
    }
    runParts();
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

} // namespace

Job::Job(std::move_only_function<void()> work,
         std::move_only_function<void(std::exception_ptr)> onFinished, JobPriority priority)
    : state_(std::make_shared<State>(std::move(work), std::move(onFinished), priority)) {
    getThreadPool(priority).start([state = state_] { runJob(*state); });
}

Job& Job::operator=(Job&& other) noexcept {
    cancel();
    state_ = std::move(other.state_);
    return *this;
}

void Job::requestStop() {
    if (state_) {
        state_->stopSource.request_stop();
    }
}

void Job::cancel() {
    if (state_) {
        const std::scoped_lock lock(state_->finishMutex);
        state_->isDetached = true;
    }
    requestStop();
}

bool Job::isFinished() const {
    return !state_ || state_->isFinished;
}

void Job::wait() const {
    if (state_) {
        state_->isFinished.wait(false);
    }
}

Progress Job::getProgress() const {
    return state_ ? Progress{state_->done, state_->total} : Progress();
}

void waitForAllJobs() {
    getThreadPool(JobPriority::Interactive).waitForDone();
    getThreadPool(JobPriority::Idle).waitForDone();
}

std::stop_token getStopToken() {
    return currentJob ? currentJob->stopSource.get_token() : std::stop_token();
}

void throwIfCancelled() {
    if (currentJob && currentJob->stopSource.stop_requested()) {
        throw JobCancelled();
    }
}

void reportProgress(Progress progress) {
    if (currentJob) {
        currentJob->total = progress.total;
        currentJob->done = progress.done;
    }
    throwIfCancelled();
}

const Crew& getCrew() {
    static const Crew crew{runOnAllCores};
    return crew;
}

void runConcurrently(std::initializer_list<std::function<void()>> tasks) {
    getCrew().forEach(tasks.size(), [&](std::size_t index) { std::data(tasks)[index](); });
}

} // namespace hedgerow
