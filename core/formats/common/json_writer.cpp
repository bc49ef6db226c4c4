#include "core/formats/common/json_writer.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QLocale>

#include <charconv>

namespace hedgerow {

namespace {

bool needsEscape(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
}

std::string getEscapeSequence(char byte) {
    constexpr std::string_view named = "\"\\\n\r\t";
    if (const std::size_t found = named.find(byte); found != std::string_view::npos) {
        return {'\\', "\"\\nrt"[found]};
    }
    return "\\u00" + QByteArray(1, byte).toHex().toStdString();
}

} // namespace

JsonWriter& JsonWriter::writeKey(std::string_view name) {
    writeValue(name);
    text_ += ':';
    text_ += ' ';
    after_ = After::Key;
    return *this;
}

void JsonWriter::writeValue(std::string_view utf8) {
    writeSeparator();
    appendJsonString(text_, utf8);
}

void appendJsonString(std::string& output, std::string_view utf8) {
    output += '"';
    while (!utf8.empty()) {
        const auto plain =
            static_cast<std::size_t>(std::ranges::find_if(utf8, needsEscape) - utf8.begin());
        output += utf8.substr(0, plain);
        utf8.remove_prefix(plain);
        if (!utf8.empty()) {
            output += getEscapeSequence(utf8.front());
            utf8.remove_prefix(1);
        }
    }
    output += '"';
}

void JsonWriter::writeValue(double number) {
    if (!std::isfinite(number)) {
        throw UserError(FormatTr::tr("%1 is not a number that a file can hold").arg(number));
    }
    const std::string digits =
        QByteArray::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
    writeRaw(digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits);
}

void JsonWriter::writeNumber(double amount) {
    if (std::abs(amount) < 1e15 && amount == std::trunc(amount)) {
        writeInteger(std::llround(amount));
    } else {
        writeValue(amount);
    }
}

void JsonWriter::writeDecimal(double number, int decimalPlaces) {
    std::int64_t scale = 1;
    for (int i = 0; i < decimalPlaces; ++i) {
        scale *= 10;
    }
    const std::int64_t scaled = std::llround(number * static_cast<double>(scale));
    if (scaled < 0 && scaled > -scale) {
        writeRaw("-0");
    } else {
        writeInteger(scaled / scale);
    }
    // Formatting the double itself takes over twice as long. The leading 1 of `scale` keeps the
    // fraction's leading zeros.
    if (const std::int64_t fraction = std::abs(scaled % scale); fraction != 0) {
        std::array<char, 20> buffer{};
        const std::string_view digits(
            buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), scale + fraction).ptr);
        text_ += '.';
        text_ += digits.substr(1, digits.find_last_not_of('0'));
    }
}

QByteArray JsonWriter::finish() {
    text_ += '\n';
    return QByteArray::fromStdString(std::exchange(text_, {}));
}

JsonLayout JsonWriter::openContainer(char opener, JsonLayout layout) {
    writeSeparator();
    text_ += opener;
    after_ = After::Opener;
    indent_ += layout == JsonLayout::Lines ? 2 : 0;
    return std::exchange(layout_, layout);
}

void JsonWriter::closeContainer(char closer, JsonLayout outer) {
    if (layout_ == JsonLayout::Lines) {
        indent_ -= 2;
        if (after_ == After::Value) {
            writeLineBreak();
        }
    }
    text_ += closer;
    after_ = After::Value;
    layout_ = outer;
}

/// Writes what goes before a key or a value.
void JsonWriter::writeSeparator() {
    const After after = std::exchange(after_, After::Value);
    if (after == After::Value) {
        text_ += ',';
    }
    if (after != After::Key && layout_ == JsonLayout::Lines) {
        writeLineBreak();
    } else if (after == After::Value) {
        text_ += ' ';
    }
}

void JsonWriter::writeLineBreak() {
    text_ += '\n';
    text_.append(indent_, ' ');
}

void JsonWriter::writeRaw(std::string_view json) {
    writeSeparator();
    text_ += json;
}

void JsonWriter::writeInteger(std::int64_t number) {
    std::array<char, 20> digits{};
    writeRaw(
        {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

} // namespace hedgerow
