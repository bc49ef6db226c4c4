#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace hedgerow {

enum class Cancellation : std::uint8_t { Allowed, Forbidden };

/// Runs the slow steps of a document's I/O, and rethrows what they throw. The window's runner uses
/// a background job and shows `text`. It returns false if the user cancels; `work` may then still
/// be running, so with Cancellation::Allowed it owns all that it accesses.
using JobRunner =
    std::function<bool(const QString& text, std::function<void()> work, Cancellation)>;

/// The JobRunner for callers that may block.
inline bool runInline(const QString&, const std::function<void()>& work, Cancellation) {
    work();
    return true;
}

/// Returns the result of `work`, or nullopt if it is cancelled.
template <class Work>
auto runCancellable(const JobRunner& runner, const QString& text, const Work& work) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    const bool isFinished =
        runner(text, [result, work] { result->emplace(work()); }, Cancellation::Allowed);
    return isFinished ? std::move(*result) : std::nullopt;
}

} // namespace hedgerow
