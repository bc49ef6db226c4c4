#pragma once

#include "core/base/error.h"
#include "core/base/executor.h"
#include "core/document/document.h"
#include "core/document/job_runner.h"

#include <functional>

class QWidget;

// Jobs that the user waits for. The window keeps painting but accepts no input, and a progress
// dialog with `text` appears after a delay. An exception from the work is rethrown to the caller.

namespace hedgerow {

/// Returns false if the user cancels. `work` then runs until its next throwIfCancelled(), so with
/// Cancellation::Allowed it must own all that it accesses.
bool runModalJob(QWidget* parent, const QString& text, std::function<void()> work,
                 Cancellation cancellation);

/// Returns a JobRunner that calls runModalJob().
[[nodiscard]] inline JobRunner makeModalRunner(QWidget* parent) {
    return std::bind_front(runModalJob, parent);
}

/// Whether a runModalJob() call is in progress. Timers still fire during one.
[[nodiscard]] bool isModalJobRunning();

/// Returns the result of `work`, or nullopt if the user cancels.
template <class Work> auto runWithProgress(QWidget* parent, const QString& text, const Work& work) {
    return runCancellable(makeModalRunner(parent), text, work);
}

/// In a job, calls `createPatch`, extends its patch by `symmetry` and applies it to a snapshot.
/// Then commits the result to `document` as the undo step `text`. Returns the patch, or nullopt if
/// the user cancels. Throws UserError if the operation fails.
std::optional<Patch>
editWithProgress(QWidget* parent, Document& document, const QString& text,
                 const std::function<PatchResult(const CompiledLevel&)>& createPatch,
                 Symmetry symmetry = Symmetry::None);

} // namespace hedgerow
