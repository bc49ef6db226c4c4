#include "app/editor/framework/coalescing_job.h"

namespace hedgerow {

void CoalescingJobBase::cancel() {
    queued_ = nullptr;
    isCancelled_ = true;
    job_.requestStop();
}

void CoalescingJobBase::enqueue(std::function<Task()> createTask) {
    queued_ = std::move(createTask);
    startQueued();
}

void CoalescingJobBase::startQueued() {
    Task task = !isRunning_ && queued_ ? std::exchange(queued_, nullptr)() : nullptr;
    if (!task) {
        return;
    }
    isRunning_ = true;
    isCancelled_ = false;
    const auto delivery = std::make_shared<Delivery>();
    job_ = Job([delivery, task = std::move(task)] { *delivery = task(); },
               [this, delivery](const std::exception_ptr&) {
                   QMetaObject::invokeMethod(
                       &receiver_, [this, deliver = std::move(*delivery)] { finish(deliver); },
                       Qt::QueuedConnection);
               },
               priority_);
}

void CoalescingJobBase::finish(const Delivery& deliver) {
    isRunning_ = false;
    if (deliver && !isCancelled_) {
        deliver();
    }
    startQueued();
}

} // namespace hedgerow
