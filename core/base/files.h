#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QStringList>

namespace hedgerow {

inline constexpr qint64 maxFileSize = qint64{512} << 20;

/// Throws UserError, also for a file past the limit.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Changes when a file does, and is cheap to read.
struct FileStamp {
    qint64 modificationTime = 0; ///< In milliseconds since the epoch.
    qint64 size = -1;            ///< -1 if the file does not exist.

    friend bool operator==(FileStamp, FileStamp) = default;
};

[[nodiscard]] FileStamp readFileStamp(const QString& path);

/// Returns a hexadecimal hash of the file's bytes, or nothing if it cannot be read.
[[nodiscard]] QByteArray computeFingerprint(const QString& path);

/// Decodes as the byte order mark says, or else in the named encoding. For bytes that are not
/// valid, throws UserError with `source`, the line and `advice`.
[[nodiscard]] QString decodeText(const QByteArray& bytes, const QString& source,
                                 const QString& encoding = "UTF-8", const QString& advice = {});

} // namespace hedgerow
