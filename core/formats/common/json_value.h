#pragma once

#include "core/formats/common/json_reader.h"

#include <concepts>

namespace hedgerow {

/// An editable JSON tree that owns its data. Members keep their order, and numbers their digits, so
/// `1` and `1.0` are not equal.
class JsonValue {
public:
    JsonValue() = default;
    explicit JsonValue(JsonNode node);
    explicit JsonValue(std::string text) : type_(JsonType::String), scalar_(std::move(text)) {}
    explicit JsonValue(std::integral auto number)
        : type_(JsonType::Number), scalar_(std::to_string(number)) {}

    /// Throws UserError unless `json` is valid.
    [[nodiscard]] static JsonValue parse(std::string_view json);
    [[nodiscard]] static JsonValue makeArray(std::vector<JsonValue> items = {});
    [[nodiscard]] static JsonValue makeObject();

    [[nodiscard]] bool isNull() const { return type_ == JsonType::Null; }
    [[nodiscard]] bool isNumber() const { return type_ == JsonType::Number; }
    [[nodiscard]] bool isString() const { return type_ == JsonType::String; }
    [[nodiscard]] bool isArray() const { return type_ == JsonType::Array; }
    [[nodiscard]] bool isObject() const { return type_ == JsonType::Object; }

    /// The content of a string, or the text of a number or literal. Empty for a container.
    [[nodiscard]] const std::string& getText() const { return scalar_; }
    /// Returns nothing unless it is an integer from `min` to `max`.
    [[nodiscard]] std::optional<int> getInteger(int min, int max) const;
    /// The items of an array, or the member values of an object.
    [[nodiscard]] const std::vector<JsonValue>& getItems() const { return items_; }
    [[nodiscard]] std::vector<JsonValue>& getItems() { return items_; }
    /// The keys of an object, in the order of getItems().
    [[nodiscard]] const std::vector<std::string>& getKeys() const { return keys_; }

    /// Returns null if there is no such member.
    [[nodiscard]] const JsonValue* find(std::string_view key) const;
    /// Both return a JSON null if there is no such member or item.
    const JsonValue& operator[](std::string_view key) const;
    const JsonValue& operator[](std::size_t index) const;
    /// Replaces or appends a member. Does nothing unless this is an object.
    void set(std::string_view key, JsonValue value);
    void erase(std::string_view key);

    /// Returns compact JSON.
    [[nodiscard]] std::string serialise() const;

    friend bool operator==(const JsonValue&, const JsonValue&) = default;

private:
    JsonType type_ = JsonType::Null;
    std::string scalar_ = "null";
    std::vector<std::string> keys_;
    std::vector<JsonValue> items_;
};

/// Returns `text` as a JSON string.
[[nodiscard]] std::string quoteJson(std::string_view text);

} // namespace hedgerow
