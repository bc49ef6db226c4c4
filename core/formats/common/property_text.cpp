#include "core/formats/common/property_text.h"

#include "core/formats/hedge/art_format.h"

#include <QLocale>

namespace hedgerow {

std::string formatPropertyValue(const PropertyValue& value) {
    return std::visit(Overloaded{[](bool flag) { return std::string(flag ? "true" : "false"); },
                                 [](std::int64_t number) { return std::to_string(number); },
                                 [](double number) {
                                     return QByteArray::number(number, 'g',
                                                               QLocale::FloatingPointShortest)
                                         .toStdString();
                                 },
                                 [](const std::string& text) { return text; },
                                 [](AlphaColour colour) { return formatColour(colour); },
                                 [](const Choice& choice) { return choice.value; },
                                 [](const ObjectRef& target) { return target.id; },
                                 [](const FilePath& path) { return path.absolute; }},
                      value);
}

} // namespace hedgerow
