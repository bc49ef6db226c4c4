#include "app/cli/console.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <cstdio>

namespace hedgerow {

namespace {

void writeBytes(std::FILE* stream, QByteArrayView bytes) {
    if (!bytes.isEmpty()) {
        std::fwrite(bytes.data(), 1, static_cast<std::size_t>(bytes.size()), stream);
    }
}

void writeLine(std::FILE* stream, QString line) {
    std::ranges::replace_if(
        line, [](QChar each) { return each.category() == QChar::Other_Control; },
        QChar(QChar::ReplacementCharacter));
    writeBytes(stream, line.toUtf8() + '\n');
}

} // namespace

void printBytes(QByteArrayView bytes) {
    writeBytes(stdout, bytes);
}

void printLine(const QString& line) {
    writeLine(stdout, line);
}

void printTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i + 1 < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size() + 2);
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            line += row[i].leftJustified(widths[i]);
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        printLine(line);
    }
}

void flushStandardOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw UserError(CommandLineTr::tr("The result could not be written to standard output."));
    }
}

void printProgress(const QString& message) {
    writeLine(stderr, message);
}

void printWarning(const QString& message) {
    writeLine(stderr, CommandLineTr::tr("warning: %1").arg(message));
}

void printError(const QString& message) {
    // Indented, so that a name with a line break in it cannot pass for a message of its own.
    for (const QString& line :
         CommandLineTr::tr("error: %1").arg(message).replace('\n', "\n  ").split('\n')) {
        writeLine(stderr, line);
    }
}

} // namespace hedgerow
