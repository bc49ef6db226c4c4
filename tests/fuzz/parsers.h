#pragma once

#include <QString>

namespace hedgerow::test {

/// Reads any bytes as a file of a kind: `places`, `hbin`, or the extension of a map. Returns
/// whether they were accepted. Throws if what was accepted cannot be saved and opened again.
bool feedParser(const QString& kind, const QByteArray& bytes);

} // namespace hedgerow::test
