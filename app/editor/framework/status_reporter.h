#pragma once

#include <QObject>

namespace hedgerow {

/// Carries transient messages to the status bar.
class StatusReporter : public QObject {
    Q_OBJECT

public:
    /// Shows `message` as plain text for a few seconds.
    void showStatusMessage(const QString& message) { emit messagePosted(message); }

signals:
    void messagePosted(const QString& message);
};

} // namespace hedgerow
