#pragma once

#include <QByteArrayView>
#include <QStringList>

// All output is UTF-8. Control characters in text are replaced, so a map cannot inject escape
// sequences.

namespace hedgerow {

// To standard output.
void printBytes(QByteArrayView bytes);
void printLine(const QString& line);
/// In columns. The last of each row may be of any length.
void printTable(const QList<QStringList>& rows);
/// Throws UserError if any of it could not be written.
void flushStandardOutput();

// To standard error.
void printProgress(const QString& message);
void printWarning(const QString& message);
void printError(const QString& message);

} // namespace hedgerow
