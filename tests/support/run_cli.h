#pragma once

#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace hedgerow::test {

struct CliRun {
    int status = -1; ///< -1 if it crashed or did not start.
    QString output;
    QString errors;

    [[nodiscard]] QJsonValue json() const {
        return QJsonDocument::fromJson(output.toUtf8()).object();
    }
};

/// Runs the real program, as on a server whose settings ask for a display that it does not have.
inline CliRun runCli(const QStringList& arguments,
                     const std::function<void(QProcess&)>& prepare = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}) {
        environment.remove(name);
    }
    environment.insert("QT_QPA_PLATFORM", "xcb");
    QProcess process;
    process.setProcessEnvironment(environment);
    if (prepare) {
        prepare(process);
    }
    process.start(QCoreApplication::applicationDirPath() + "/hedgerow-cli", arguments);
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace hedgerow::test
