#pragma once

#include "core/runtime/types.h"

#include <QByteArray>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace hedgerow {

/// Appends `utf8` in quotes, with the escapes that JSON needs.
void appendJsonString(std::string& output, std::string_view utf8);

/// Whether the members of an object or array share a line or each get their own.
enum class JsonLayout : std::uint8_t { Inline, Lines };

/// Writes JSON in the order that it is given, the same on every machine and in every locale.
class JsonWriter {
public:
    /// `fill()` writes the members.
    template <class Fill> void writeObject(Fill fill, JsonLayout layout = JsonLayout::Inline) {
        writeContainer('{', '}', layout, fill);
    }
    template <class Fill> void writeArray(Fill fill, JsonLayout layout = JsonLayout::Inline) {
        writeContainer('[', ']', layout, fill);
    }
    /// An array with what `write(item)` writes for each item.
    template <class Write>
    void writeList(const auto& items, Write write, JsonLayout layout = JsonLayout::Inline) {
        writeArray(
            [&] {
                for (const auto& item : items) {
                    write(item);
                }
            },
            layout);
    }
    void writeTuple(const auto&... values) {
        writeArray([&] { (writeValue(values), ...); });
    }

    /// Its value must be written next.
    JsonWriter& writeKey(std::string_view name);
    void writeField(std::string_view name, const auto& content) {
        writeKey(name).writeValue(content);
    }

    void writeNull() { writeRaw("null"); }
    /// A value, or several with commas between them, that is JSON already.
    void writeRaw(std::string_view json);
    void writeValue(std::string_view utf8);
    template <std::integral T> void writeValue(T number) {
        if constexpr (std::same_as<T, bool>) {
            writeRaw(number ? "true" : "false");
        } else {
            writeInteger(static_cast<std::int64_t>(number));
        }
    }
    void writeValue(Cost cost) { writeDecimal(cost.value(), 3); }
    void writeValue(Position at) { writeTuple(Cost{at.x}, Cost{at.y}); }
    template <class T> void writeValue(const std::optional<T>& content) {
        content ? writeValue(*content) : writeNull();
    }
    /// Reads back as the same double, and never as a whole number. Throws UserError unless finite.
    void writeValue(double number);
    /// The same, but a whole number has no decimal point.
    void writeNumber(double amount);
    /// Rounded, with no trailing zeros. It must have at most 18 digits.
    void writeDecimal(double number, int decimalPlaces);

    /// The text, with a line break at its end.
    [[nodiscard]] QByteArray finish();

private:
    template <class Fill>
    void writeContainer(char opener, char closer, JsonLayout layout, Fill& fill) {
        const JsonLayout outer = openContainer(opener, layout);
        fill();
        closeContainer(closer, outer);
    }
    JsonLayout openContainer(char opener, JsonLayout layout);
    void closeContainer(char closer, JsonLayout outer);
    void writeSeparator();
    void writeLineBreak();

    void writeInteger(std::int64_t number);

    enum class After : std::uint8_t { Opener, Key, Value };

    std::string text_;
    JsonLayout layout_ = JsonLayout::Inline;
    After after_ = After::Opener;
    std::size_t indent_ = 0;
};

} // namespace hedgerow
