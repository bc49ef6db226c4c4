#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace hedgerow {

/// Calls `action`. If it throws UserError or std::bad_alloc, shows the message in a dialog above
/// `parent`, with `advice` below it, and returns false.
bool runAndReportErrors(QWidget* parent, const std::function<void()>& action,
                        const QString& advice = {});

} // namespace hedgerow
