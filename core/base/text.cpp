#include "core/base/text.h"

#include <QLocale>

namespace hedgerow {

QString toText(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString toText(Cost cost) {
    return toText(cost.value());
}

} // namespace hedgerow
