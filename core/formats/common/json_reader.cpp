#include "core/formats/common/json_reader.h"

#include "core/base/text.h"
#include "core/formats/common/decimals.h"
#include "core/formats/common/json_writer.h"

#include <bit>
#include <charconv>
#include <set>

namespace hedgerow {

namespace {

/// Returns nothing unless all of `digits` is a number in the range of the type.
template <class Number> std::optional<Number> parseJsonNumber(std::string_view digits) {
    Number value{};
    const char* const end = std::to_address(digits.end());
    const auto result = std::from_chars(std::to_address(digits.begin()), end, value);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace

bool JsonNode::isInteger() const {
    return isNumber() && getBytes(token_).find_first_of(".eE") == std::string_view::npos;
}

bool JsonNode::boolean() const {
    if (!isBool()) {
        fail(FormatTr::tr("must be true or false"));
    }
    return getBytes(token_).starts_with('t');
}

std::string_view JsonNode::text() const {
    if (!isText()) {
        fail(FormatTr::tr("must be text in quotes"));
    }
    return getBytes(token_);
}

std::int64_t JsonNode::integer() const {
    if (const auto value = parseJsonNumber<std::int64_t>(isNumber() ? getBytes(token_) : "")) {
        return *value;
    }
    // Scripts write 12.0 too.
    constexpr double exactLimit = 0x1p53;
    if (!isNumber() || number() != std::trunc(number()) || std::abs(number()) >= exactLimit) {
        fail(FormatTr::tr("must be a whole number that fits in 64 bits"));
    }
    return static_cast<std::int64_t>(number());
}

int JsonNode::integer(int min, int max) const {
    const double value = number(min, max);
    if (value != std::trunc(value)) {
        fail(FormatTr::tr("must be a whole number"));
    }
    return static_cast<int>(value);
}

double JsonNode::number() const {
    if (!isNumber()) {
        fail(FormatTr::tr("must be a number"));
    }
    const std::string_view digits = getBytes(token_);
    if (const auto value = parseJsonNumber<std::int64_t>(digits)) {
        return static_cast<double>(*value);
    }
    if (const auto value = parseJsonNumber<double>(digits)) {
        return *value;
    }
    if (!digits.contains("e-") && !digits.contains("E-")) {
        fail(FormatTr::tr("this number is too large"));
    }
    return 0; // Underflow.
}

double JsonNode::number(double min, double max) const {
    const double value = number();
    if (value < min || value > max) {
        fail(FormatTr::tr("must be from %1 to %2").arg(toText(min), toText(max)));
    }
    return value;
}

double JsonNode::decimal(double min, double max, int decimalPlaces) const {
    const double value = number(min, max);
    // Exact: parsing and dividing both give the double nearest to the decimal.
    if (roundTo(value, decimalPlaces) != value) {
        fail(FormatTr::tr("must have at most %n decimal place(s)", nullptr, decimalPlaces));
    }
    return value;
}

std::size_t JsonNode::size() const {
    if (!isArray()) {
        fail(FormatTr::tr("must be a list in [ ]"));
    }
    return token_[1].size;
}

std::size_t JsonNode::getMemberCount() const {
    if (!isObject()) {
        fail(FormatTr::tr("must be an object in { }"));
    }
    return token_[1].size;
}

JsonNode JsonNode::item(std::size_t index) const {
    if (index >= size()) {
        fail(FormatTr::tr("must have at least %n item(s)", nullptr, static_cast<int>(index + 1)));
    }
    const JsonToken* item = token_ + 2;
    for (; index > 0; --index) {
        item = item->skip();
    }
    return {*document_, item};
}

JsonNode JsonNode::withSize(std::size_t count) const {
    if (size() != count) {
        fail(FormatTr::tr("must have %n item(s), not %1", nullptr, static_cast<int>(count))
                 .arg(size()));
    }
    return *this;
}

const JsonToken* JsonNode::findMember(std::string_view key, std::size_t& memberIndex) const {
    const JsonToken* member = token_ + 2;
    for (std::size_t i = 0, count = getMemberCount(); i < count; ++i) {
        if (getBytes(member) == key) {
            memberIndex = i;
            return member + 1;
        }
        member = member[1].skip();
    }
    return nullptr;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    std::size_t memberIndex = 0;
    const JsonToken* value = findMember(key, memberIndex);
    return value ? std::optional(JsonNode(*document_, value)) : std::nullopt;
}

JsonNode JsonNode::operator[](std::string_view key) const {
    const auto found = find(key);
    if (!found) {
        fail(FormatTr::tr("\"%1\" is missing").arg(toText(key)));
    }
    return *found;
}

std::string JsonNode::json() const {
    std::string output;
    appendJson(output);
    return output;
}

void JsonNode::appendJson(std::string& output) const {
    const char* separator = "";
    if (isArray()) {
        output += '[';
        forEachItem(
            [&](JsonNode item) { item.appendJson(output += std::exchange(separator, ",")); });
        output += ']';
    } else if (isObject()) {
        output += '{';
        forEachMember([&](std::string_view key, JsonNode value) {
            appendJsonString(output += std::exchange(separator, ","), key);
            value.appendJson(output += ':');
        });
        output += '}';
    } else if (isText()) {
        appendJsonString(output, text());
    } else {
        output += getBytes(token_);
    }
}

const QString& JsonNode::source() const {
    return document_->source_;
}

SourceLocation JsonNode::getLocation() const {
    SourceLocation location = document_->getLocation(token_->offset - (isText() ? 1 : 0));
    for (const JsonToken* parent = document_->tokens_.data(); parent != token_;) {
        const int keyCount = parent->type == JsonType::Object ? 1 : 0;
        const JsonToken* child = parent + 2 + keyCount;
        std::size_t index = 0;
        for (; child->skip() <= token_; child = child->skip() + keyCount) {
            ++index;
        }
        location.path += keyCount == 0
                             ? QString("[%1]").arg(index)
                             : (location.path.isEmpty() ? "" : ".") + toText(getBytes(child - 1));
        parent = child;
    }
    return location;
}

void JsonNode::fail(const QString& message, ErrorCode code) const {
    throw UserError(Error{code, message, getLocation()});
}

std::optional<JsonNode> JsonFields::find(std::string_view key) {
    std::size_t memberIndex = 0;
    const JsonToken* value = node_.findMember(key, memberIndex);
    if (!value) {
        return std::nullopt;
    }
    readMask_ |= memberIndex < 64 ? std::uint64_t{1} << memberIndex : 0;
    return JsonNode(*node_.document_, value);
}

JsonNode JsonFields::operator[](std::string_view key) {
    const auto found = find(key);
    return found ? *found : node_[key];
}

void JsonFields::rejectUnreadKeys() const {
    const auto firstUnread = static_cast<std::size_t>(std::countr_one(readMask_));
    if (firstUnread == node_.getMemberCount()) {
        return;
    }
    std::set<std::string_view> earlierKeys;
    node_.forEachMember([&](std::string_view key, JsonNode member) {
        if (earlierKeys.size() == firstUnread) {
            member.fail(earlierKeys.contains(key) ? FormatTr::tr("this key is given twice")
                                                  : FormatTr::tr("this key is not known here"));
        }
        earlierKeys.insert(key);
    });
}

} // namespace hedgerow
