#pragma once

#include "tests/support/review_maps.h"
#include "tests/support/run_cli.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace hedgerow::test {

/// A temporary working directory for the command line and for the tools that call it.
class CliFixture {
public:
    [[nodiscard]] QString getPath(const QString& name) const { return directory_.filePath(name); }
    [[nodiscard]] QByteArray read(const QString& name) const { return readFile(getPath(name)); }

    void write(const QString& name, const QByteArray& bytes) const {
        QFileInfo(getPath(name)).dir().mkpath(".");
        writeFile(getPath(name), bytes);
    }
    /// `fields` is JSON with single quotes.
    void writeMapFile(const QString& name, const QString& fields) const {
        write(name, makeMapBytes(fields));
    }

    /// Runs `hedgerow-cli` with the words of `commandLine`.
    CliRun run(const QString& commandLine) const {
        return runCli(QProcess::splitCommand(commandLine), [this](QProcess& process) {
            process.setWorkingDirectory(directory_.path());
        });
    }

    /// Runs `script` with `sh`. `hedgerow-cli` is on the path, and git reads no user's settings.
    CliRun runShell(const QString& script) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() +
                                       environment.value("PATH"));
        environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
        environment.insert("LC_ALL", "C.UTF-8");
        for (const char* name : {"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "MAKEFLAGS"}) {
            environment.remove(name);
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(directory_.path());
        process.start("sh", {"-c", script});
        return {process.waitForFinished(120'000) ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Returns the bytes of every file, and an empty value for every directory.
    [[nodiscard]] QMap<QString, QByteArray> takeSnapshot() const {
        QMap<QString, QByteArray> snapshot;
        for (QDirIterator entries(directory_.path(),
                                  QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            snapshot[entry.filePath()] = entry.isFile() ? readFile(entry.filePath()) : QByteArray();
        }
        return snapshot;
    }

    /// Verifies that `commandLine` ends with status 2, prints `expectedError` and changes nothing.
    void verifyRefused(const QString& commandLine, const QString& expectedError) const {
        const auto before = takeSnapshot();
        const CliRun result = run(commandLine);
        QVERIFY2(result.status == 2 && result.errors.contains(expectedError),
                 qPrintable(commandLine + ": " + result.errors));
        QVERIFY2(takeSnapshot() == before, qPrintable(commandLine));
    }

    void verifySucceeds(const QString& commandLine) const {
        const CliRun result = run(commandLine);
        QVERIFY2(result.status == 0, qPrintable(commandLine + ": " + result.errors));
    }

private:
    QTemporaryDir directory_;
};

} // namespace hedgerow::test

#define HEDGEROW_REQUIRE_PROGRAM(name)                                                             \
    if (QStandardPaths::findExecutable(name).isEmpty()) {                                          \
        QSKIP("A program that this test runs is not installed.");                                  \
    }
