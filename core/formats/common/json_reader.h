#pragma once

#include "core/base/files.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

class JsonDocument;

enum class JsonType : std::uint32_t { Null, Boolean, Number, String, Array, Object };

/// A value or a key of a document. A container has two tokens, followed by those of its children.
struct JsonToken {
    std::uint32_t offset; ///< Of its first byte; in a string, of that after the quote.
    /// The byte count of a scalar. In a container's first token, its count of tokens with those of
    /// its descendants; in its second, its count of children.
    std::uint32_t size : 29;
    JsonType type : 3;

    /// Returns the token after this value and its descendants.
    [[nodiscard]] const JsonToken* skip() const {
        return this + (type < JsonType::Array ? 1 : size);
    }
};

/// A value in a JsonDocument, which must outlive it and its strings. Cheap to copy. An accessor of
/// the wrong type throws a UserError such as `map.hedge:12:7: units[3].team: must be a number`.
class JsonNode {
public:
    JsonNode(const JsonDocument& document, const JsonToken* token)
        : document_(&document), token_(token) {}

    [[nodiscard]] JsonType getType() const { return token_->type; }
    [[nodiscard]] bool isNull() const { return getType() == JsonType::Null; }
    [[nodiscard]] bool isBool() const { return getType() == JsonType::Boolean; }
    [[nodiscard]] bool isNumber() const { return getType() == JsonType::Number; }
    /// Whether it is a number with no decimal point and no exponent, of any length.
    [[nodiscard]] bool isInteger() const;
    [[nodiscard]] bool isText() const { return getType() == JsonType::String; }
    [[nodiscard]] bool isArray() const { return getType() == JsonType::Array; }
    [[nodiscard]] bool isObject() const { return getType() == JsonType::Object; }

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::int64_t integer() const;
    [[nodiscard]] int integer(int min, int max) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double min, double max) const;
    /// Also rejects a number with more than `decimalPlaces`.
    [[nodiscard]] double decimal(double min, double max, int decimalPlaces) const;

    /// The length of an array.
    [[nodiscard]] std::size_t size() const;
    /// Takes time in proportion to `index`.
    [[nodiscard]] JsonNode item(std::size_t index) const;
    /// Returns this node, which must be an array of `count` items.
    [[nodiscard]] JsonNode withSize(std::size_t count) const;
    template <class Visitor> void forEachItem(Visitor visit) const {
        const JsonToken* item = token_ + 2;
        for (std::size_t left = size(); left > 0; --left, item = item->skip()) {
            visit(JsonNode(*document_, item));
        }
    }

    /// Returns the first member of an object with this key.
    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
    /// The member must exist.
    JsonNode operator[](std::string_view key) const;
    /// Calls `visit(key, node)`, for repeated keys too.
    template <class Visitor> void forEachMember(Visitor visit) const {
        const JsonToken* key = token_ + 2;
        for (std::size_t left = getMemberCount(); left > 0; --left, key = key[1].skip()) {
            visit(getBytes(key), JsonNode(*document_, key + 1));
        }
    }

    /// Returns the value as compact JSON. Numbers have exactly the digits of the source.
    [[nodiscard]] std::string json() const;
    /// The file that it came from.
    [[nodiscard]] const QString& source() const;
    /// Takes time in proportion to the size of the document.
    [[nodiscard]] SourceLocation getLocation() const;
    [[noreturn]] void fail(const QString& message, ErrorCode code = ErrorCode::InvalidInput) const;

private:
    friend class JsonFields;
    [[nodiscard]] std::size_t getMemberCount() const;
    [[nodiscard]] std::string_view getBytes(const JsonToken* token) const;
    /// Returns the token of the value of `key`, or null. `memberIndex` gets its position.
    const JsonToken* findMember(std::string_view key, std::size_t& memberIndex) const;
    void appendJson(std::string& output) const;

    const JsonDocument* document_;
    const JsonToken* token_;
};

/// Reads an object strictly: a key that is repeated, or that nothing asks for, is an error.
class JsonFields {
public:
    /// Returns `read(fields)`. An object with more than 64 members is an error.
    template <class Reader> static auto read(JsonNode node, Reader read) {
        JsonFields fields(node);
        if constexpr (std::is_void_v<decltype(read(fields))>) {
            read(fields);
            fields.rejectUnreadKeys();
        } else {
            auto result = read(fields);
            fields.rejectUnreadKeys();
            return result;
        }
    }

    [[nodiscard]] JsonNode node() const { return node_; }
    std::optional<JsonNode> find(std::string_view key);
    /// The member must exist.
    JsonNode operator[](std::string_view key);
    /// Sets `target` to `convert(member)`, or leaves it unchanged when there is no such member.
    template <class T, class Convert>
    void readInto(T& target, std::string_view key, const Convert& convert) {
        if (const auto member = find(key)) {
            target = std::invoke(convert, *member);
        }
    }

private:
    explicit JsonFields(JsonNode node) : node_(node) {}
    void rejectUnreadKeys() const;

    JsonNode node_;
    std::uint64_t readMask_ = 0; ///< A bit for each member, by position.
};

/// A parsed JSON text, nested at most 64 levels deep.
class JsonDocument {
public:
    /// Throws UserError with `source`, the line and the column.
    JsonDocument(const QByteArray& bytes, QString source);
    Q_DISABLE_COPY_MOVE(JsonDocument)

    [[nodiscard]] JsonNode root() const { return {*this, tokens_.data()}; }

private:
    friend class JsonNode;
    [[nodiscard]] SourceLocation getLocation(std::size_t offset) const;

    QString source_;
    QByteArray utf8_;
    std::string buffer_; ///< A copy of the text, with its strings unescaped in place.
    std::vector<JsonToken> tokens_;
};

inline std::string_view JsonNode::getBytes(const JsonToken* token) const {
    return {document_->buffer_.data() + token->offset, token->size};
}

} // namespace hedgerow
