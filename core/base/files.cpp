#include "core/base/files.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace hedgerow {

QByteArray readFile(const QString& path) {
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe has no size, so the limit is checked as it is read too.
        while (std::max(file.size(), qint64{bytes.size()}) <= maxFileSize) {
            const QByteArray more = file.read(std::max(file.size() - bytes.size(), qint64{65536}));
            if (more.isEmpty()) {
                break;
            }
            bytes += more;
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw UserError(Error{ErrorCode::ReadFailed,
                              DocumentTr::tr("cannot be read: %1").arg(file.errorString()),
                              {path}});
    }
    if (std::max(file.size(), qint64{bytes.size()}) > maxFileSize) {
        throw UserError(Error{ErrorCode::LimitExceeded,
                              DocumentTr::tr("is larger than the limit of 512 MiB"),
                              {path}});
    }
    return bytes;
}

FileStamp readFileStamp(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.lastModified().toMSecsSinceEpoch(), file.size()}
                         : FileStamp();
}

QByteArray computeFingerprint(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool read = QFileInfo(path).isFile() && file.size() <= maxFileSize &&
                      file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex() : QByteArray();
}

QString decodeText(const QByteArray& bytes, const QString& source, const QString& encoding,
                   const QString& advice) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name =
        marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toLatin1();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) {
        throw UserError(Error{ErrorCode::InvalidArgument,
                              DocumentTr::tr("\"%1\" is not a known encoding").arg(encoding)});
    }
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw UserError(DocumentTr::tr("this line is not valid %1. %2")
                            .arg(QString::fromLatin1(name), advice)
                            .trimmed(),
                        {source, line});
    }
    return text;
}

} // namespace hedgerow
