#include "app/editor/framework/background.h"

#include "app/editor/framework/controls.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>

namespace hedgerow {

namespace {

int modalJobCount = 0;

/// Returns when `loop` quits or, if that is allowed, the user cancels.
void showProgressDialog(QWidget* parent, const QString& text, const Job& job, QEventLoop& loop,
                        Cancellation cancellation) {
    constexpr int stepCount = 1000;
    QProgressDialog dialog(parent);
    dialog.setLabel(createPlainLabel(text));
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    dialog.setModal(true);
    QTimer pollTimer;
    pollTimer.callOnTimeout([&] {
        if (const auto [done, total] = job.getProgress(); total > 0) {
            dialog.setMaximum(stepCount);
            dialog.setValue(static_cast<int>(std::min(done, total) * stepCount / total));
        }
    });
    pollTimer.start(100);
    const bool cancellable = cancellation == Cancellation::Allowed;
    if (cancellable) {
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    } else {
        dialog.setCancelButton(nullptr);
    }
    dialog.show();
    loop.exec(cancellable ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
}

} // namespace

bool isModalJobRunning() {
    return modalJobCount > 0;
}

bool runModalJob(QWidget* parent, const QString& text, std::function<void()> work,
                 Cancellation cancellation) {
    constexpr std::chrono::milliseconds dialogDelay(400);
    const QScopedValueRollback counter(modalJobCount, modalJobCount + 1);
    QEventLoop loop;
    std::optional<std::exception_ptr> outcome;
    const Job job(std::move(work), [&](const std::exception_ptr& exception) {
        const auto finish = [&, exception] {
            outcome = exception;
            loop.quit();
        };
        QMetaObject::invokeMethod(&loop, finish, Qt::QueuedConnection);
    });
    QTimer delayTimer;
    delayTimer.callOnTimeout(&loop, &QEventLoop::quit);
    delayTimer.start(dialogDelay);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    delayTimer.stop();
    if (!outcome) {
        showProgressDialog(parent, text, job, loop, cancellation);
    }
    if (!outcome && cancellation == Cancellation::Forbidden) {
        // The application is quitting, which ends every event loop.
        job.wait();
        QCoreApplication::sendPostedEvents(&loop);
    }
    if (outcome && *outcome) {
        std::rethrow_exception(*outcome);
    }
    return outcome.has_value();
}

std::optional<Patch>
editWithProgress(QWidget* parent, Document& document, const QString& text,
                 const std::function<PatchResult(const CompiledLevel&)>& createPatch,
                 Symmetry symmetry) {
    document.cancel();
    auto edit =
        runWithProgress(parent, text, [snapshot = document.getCompiled(), createPatch, symmetry] {
            return PreparedEdit(
                snapshot,
                getOrThrow(applySymmetry(snapshot, getOrThrow(createPatch(snapshot)), symmetry)));
        });
    if (!edit) {
        return std::nullopt;
    }
    document.edit(text, *edit);
    return std::move(edit->patch);
}

} // namespace hedgerow
