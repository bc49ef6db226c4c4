#pragma once

#include <QByteArray>
#include <QString>

namespace hedgerow {

/// Returns decodeText() as UTF-8 with no byte order mark. Shares `bytes` if they are that already.
[[nodiscard]] QByteArray decodeToUtf8(const QByteArray& bytes, const QString& source,
                                      const QString& encoding, const QString& advice = {});

} // namespace hedgerow
