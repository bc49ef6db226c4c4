#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/product/desktop.h"
#include "tests/bench/product/maps.h"
#include "tests/bench/product/tiled_map.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hedgerow::bench {

namespace {

/// The median processor time of a zoom step with the whole map in view.
double zoomStepOf(const Desktop& desktop, const QString& program, const QString& map) {
    QProcess editor;
    desktop.open(editor, program, map);
    untilIdle(editor);
    desktop.xdotool({"key", "ctrl+slash", "ctrl+minus"});
    std::vector<double> steps(7);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const double before = untilIdle(editor);
        desktop.xdotool({"key", step % 2 == 0 ? "ctrl+minus" : "ctrl+equal"});
        steps[step] = untilIdle(editor) - before;
    }
    editor.kill();
    editor.waitForFinished();
    std::ranges::sort(steps);
    return steps[steps.size() / 2];
}

int megabytesOf(const QProcess& process, const QString& field) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    if (!status.open(QFile::ReadOnly)) {
        throw UserError(process.program() + " has ended");
    }
    const QRegularExpression line(field + R"(:\s*(\d+))");
    return line.match(QString::fromUtf8(status.readAll())).captured(1).toInt() / 1024;
}

} // namespace

void benchCanvas(Bench& bench) {
    const QTemporaryDir directory;
    const QString tmx = writeLargeTiledMap(QDir(directory.path()), bench.seed);
    const QString hedge = directory.filePath("large.hedge");
    QProcess::execute(programNamed("hedgerow-cli"), {"export", tmx, "-o", hedge});
    const Desktop desktop(directory.path());
    bench.record({"canvas", "zoom step, 2048x2048, processor time", "Tiled",
                  zoomStepOf(desktop, programNamed("hedgerow"), hedge),
                  zoomStepOf(desktop, "tiled", tmx)});
}

void benchStart(Bench& bench) {
    const QTemporaryDir directory;
    const Desktop desktop(directory.path());
    const auto start = [&](const QString& workload, const Level& level) {
        const QString map = directory.filePath("opened.hedge");
        writeFile(map, writeMap(level));
        QProcess editor;
        QElapsedTimer timer;
        timer.start();
        desktop.open(editor, programNamed("hedgerow"), map);
        bench.record(
            {"start", workload + ", until it is open", {}, static_cast<double>(timer.elapsed())});
        const double used = untilIdle(editor);
        bench.record({"start",
                      QString("%1, processor time, %2 MB, at most %3 MB")
                          .arg(workload)
                          .arg(megabytesOf(editor, "VmRSS"))
                          .arg(megabytesOf(editor, "VmHWM")),
                      {},
                      used});
        editor.kill();
        editor.waitForFinished();
    };
    start("128x128", countryside(128, bench.seed));
    start("4096x4096, no units", countryside(4096, bench.seed, 0));
    start("4096x4096", countryside(4096, bench.seed));
    start("100000 points", provinces(100'000, bench.seed));
}

} // namespace hedgerow::bench
