#include "core/formats/common/json_value.h"

#include "core/formats/common/json_writer.h"

namespace hedgerow {

namespace {

const JsonValue& getJsonNull() {
    static const JsonValue null;
    return null;
}

} // namespace

JsonValue::JsonValue(JsonNode node) : type_(node.getType()), scalar_() {
    if (isArray()) {
        items_.reserve(node.size());
        node.forEachItem([this](JsonNode item) { items_.emplace_back(item); });
    } else if (isObject()) {
        node.forEachMember([this](std::string_view key, JsonNode value) {
            keys_.emplace_back(key);
            items_.emplace_back(value);
        });
    } else {
        scalar_ = isString() ? std::string(node.text()) : node.json();
    }
}

JsonValue JsonValue::parse(std::string_view json) {
    return JsonValue(
        JsonDocument(QByteArray::fromRawData(json.data(), std::ssize(json)), {}).root());
}

JsonValue JsonValue::makeArray(std::vector<JsonValue> items) {
    JsonValue array{std::string()};
    array.type_ = JsonType::Array;
    array.items_ = std::move(items);
    return array;
}

JsonValue JsonValue::makeObject() {
    JsonValue object{std::string()};
    object.type_ = JsonType::Object;
    return object;
}

std::optional<int> JsonValue::getInteger(int min, int max) const {
    bool isValid = false;
    const int value = QByteArrayView(scalar_).toInt(&isValid);
    return isNumber() && isValid && value >= min && value <= max ? std::optional(value)
                                                                 : std::nullopt;
}

const JsonValue* JsonValue::find(std::string_view key) const {
    const auto found = std::ranges::find(keys_, key);
    return found == keys_.end() ? nullptr
                                : &items_[static_cast<std::size_t>(found - keys_.begin())];
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
    const JsonValue* member = find(key);
    return member ? *member : getJsonNull();
}

const JsonValue& JsonValue::operator[](std::size_t index) const {
    return isArray() && index < items_.size() ? items_[index] : getJsonNull();
}

void JsonValue::set(std::string_view key, JsonValue value) {
    if (const JsonValue* member = find(key)) {
        items_[static_cast<std::size_t>(member - items_.data())] = std::move(value);
    } else if (isObject()) {
        keys_.emplace_back(key);
        items_.push_back(std::move(value));
    }
}

void JsonValue::erase(std::string_view key) {
    if (const JsonValue* member = find(key)) {
        const std::ptrdiff_t index = member - items_.data();
        keys_.erase(keys_.begin() + index);
        items_.erase(items_.begin() + index);
    }
}

std::string JsonValue::serialise() const {
    if (!isArray() && !isObject()) {
        return isString() ? quoteJson(scalar_) : scalar_;
    }
    std::string json = isArray() ? "[" : "{";
    for (std::size_t i = 0; i < items_.size(); ++i) {
        json += i > 0 ? "," : "";
        json += isObject() ? quoteJson(keys_[i]) + ':' : "";
        json += items_[i].serialise();
    }
    return json + (isArray() ? ']' : '}');
}

std::string quoteJson(std::string_view text) {
    std::string json;
    appendJsonString(json, text);
    return json;
}

} // namespace hedgerow
