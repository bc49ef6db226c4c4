#include "tests/bench/product/desktop.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QThread>

#include <ctime>

namespace hedgerow::bench {

Desktop::Desktop(const QString& home) : environment_(QProcessEnvironment::systemEnvironment()) {
    server_.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"});
    if (!server_.waitForReadyRead()) {
        throw UserError("Xvfb did not start");
    }
    environment_.insert("DISPLAY", ':' + server_.readAll().trimmed());
    environment_.insert("QT_QPA_PLATFORM", "xcb");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        environment_.insert(name, home);
    }
}

Desktop::~Desktop() {
    server_.terminate();
    server_.waitForFinished();
}

void Desktop::open(QProcess& editor, const QString& program, const QString& map) const {
    editor.setProcessEnvironment(environment_);
    editor.start(program, {map});
    editor.waitForStarted();
    const QStringList search{"search", "--onlyvisible", "--name", QFileInfo(map).fileName()};
    // With --sync, xdotool looks only twice a second.
    QProcess finder;
    finder.setProcessEnvironment(environment_);
    do {
        if (editor.waitForFinished(10)) {
            throw UserError(program + " has ended");
        }
        finder.start("xdotool", search);
    } while (finder.waitForFinished() && finder.exitCode() != 0);
    xdotool(search +
            QStringList{"windowmove", "0", "0", "windowsize", "1920", "1080", "windowfocus"});
}

void Desktop::xdotool(const QStringList& arguments) const {
    QProcess tool;
    tool.setProcessEnvironment(environment_);
    tool.start("xdotool", arguments);
    if (!tool.waitForFinished(120'000) || tool.exitCode() != 0) {
        throw UserError("xdotool failed: " + tool.readAllStandardError());
    }
}

double untilIdle(const QProcess& process) {
    clockid_t clock{};
    if (clock_getcpuclockid(static_cast<pid_t>(process.processId()), &clock) != 0) {
        throw UserError(process.program() + " has ended");
    }
    for (double last = -1e9;; QThread::msleep(700)) {
        timespec used{};
        clock_gettime(clock, &used);
        const double now =
            (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
        // Tiled never uses less than about 1% of a core.
        if (now - std::exchange(last, now) < 20) {
            return now;
        }
    }
}

} // namespace hedgerow::bench
