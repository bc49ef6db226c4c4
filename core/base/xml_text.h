#pragma once

#include <QRegularExpression>

namespace hedgerow {

/// Removes the characters that XML 1.0 cannot represent.
[[nodiscard]] inline QString removeInvalidXmlCharacters(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.remove(forbidden);
}

// For XML that is read back, control characters are encoded as the 32 Unicode noncharacters from
// U+FDD0.
inline constexpr char16_t firstNoncharacter = 0xfdd0;

[[nodiscard]] inline QString encodeControlCharacters(QString text) {
    for (QChar& each : text) {
        if (each < u' ' && each != u'\t' && each != u'\n' && each != u'\r') {
            each = QChar(firstNoncharacter + each.unicode());
        }
    }
    return removeInvalidXmlCharacters(text);
}

[[nodiscard]] inline QString decodeControlCharacters(QString text) {
    for (QChar& each : text) {
        if (each.unicode() >= firstNoncharacter && each.unicode() < firstNoncharacter + u' ') {
            each = QChar(each.unicode() - firstNoncharacter);
        }
    }
    return text;
}

} // namespace hedgerow
