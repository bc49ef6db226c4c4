#include "core/formats/common/encoding.h"

#include "core/base/files.h"

#include <QStringConverter>

namespace hedgerow {

QByteArray decodeToUtf8(const QByteArray& bytes, const QString& source, const QString& encoding,
                        const QString& advice) {
    if (encoding == "UTF-8" && !QStringConverter::encodingForData(bytes) && bytes.isValidUtf8()) {
        return bytes;
    }
    return decodeText(bytes, source, encoding, advice).toUtf8();
}

} // namespace hedgerow
