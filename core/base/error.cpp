#include "core/base/error.h"

#include <QStringList>

namespace hedgerow {

QString Error::toString() const {
    QStringList position{location.file};
    for (const qsizetype number : {location.line, location.column}) {
        if (number > 0) {
            position += QString::number(number);
        }
    }
    position.removeAll(QString());
    QStringList parts{position.join(':'), location.path, message};
    parts.removeAll(QString());
    return parts.join(": ");
}

UserError::UserError(Error error)
    : std::runtime_error(error.toString().toStdString()), error_(std::move(error)) {}

UserError::UserError(const QString& message, SourceLocation location)
    : UserError(Error{.message = message, .location = std::move(location)}) {}

} // namespace hedgerow
