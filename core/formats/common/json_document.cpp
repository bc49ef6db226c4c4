#include "core/base/text.h"
#include "core/formats/common/encoding.h"
#include "core/formats/common/json_reader.h"

#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

namespace hedgerow {

namespace {

constexpr std::size_t maxJsonDepth = 64;

/// Records the parser's events as tokens. The methods have the names that RapidJSON calls.
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
struct JsonTokenizer : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTokenizer> {
    const rapidjson::InsituStringStream& stream;
    std::vector<JsonToken>& tokens;
    std::vector<std::size_t> openContainers; ///< Indices into `tokens`.

    bool Null() { return addToken(JsonType::Null, stream.src_ - 4, 4); }
    bool Bool(bool value) {
        const unsigned size = value ? 4 : 5;
        return addToken(JsonType::Boolean, stream.src_ - size, size);
    }
    bool RawNumber(const char* digits, unsigned size, bool) {
        return addToken(JsonType::Number, digits, size);
    }
    bool String(const char* text, unsigned size, bool) {
        // An escaped low surrogate with no high one decodes to invalid UTF-8.
        return (!std::string_view(text, size).contains('\xED') ||
                QByteArrayView(text, size).isValidUtf8()) &&
               addToken(JsonType::String, text, size);
    }
    bool StartObject() { return openContainer(JsonType::Object); }
    bool StartArray() { return openContainer(JsonType::Array); }
    bool EndObject(unsigned size) { return EndArray(size); }
    bool EndArray(unsigned size) {
        const std::size_t index = openContainers.back();
        tokens[index].size = static_cast<std::uint32_t>(tokens.size() - index);
        tokens[index + 1].size = size;
        openContainers.pop_back();
        return true;
    }

    bool addToken(JsonType type, const char* start, unsigned size) {
        tokens.push_back(JsonToken{static_cast<std::uint32_t>(start - stream.head_), size, type});
        return true;
    }
    bool openContainer(JsonType type) {
        openContainers.push_back(tokens.size());
        addToken(type, stream.src_ - 1, 0);
        tokens.emplace_back();
        return openContainers.size() <= maxJsonDepth;
    }
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

/// Names the mistakes of hand editing, and otherwise returns the parser's message.
QString describeSyntaxError(std::string_view text, rapidjson::ParseResult error) {
    constexpr std::string_view whitespace = " \t\r\n";
    const std::string delimiters = std::string(whitespace) + ",:[]{}";
    const std::string_view before = text.substr(0, error.Offset());
    const std::string_view rest = text.substr(before.size());
    if (text.find_first_not_of(whitespace) == std::string_view::npos) {
        return FormatTr::tr("the file is empty");
    }
    if (rest.starts_with("<<<<<<<")) {
        return FormatTr::tr("git has left a merge conflict here");
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return FormatTr::tr("it cannot hold comments");
    }
    if ((rest.starts_with(']') || rest.starts_with('}')) &&
        before.substr(0, before.find_last_not_of(whitespace) + 1).ends_with(',')) {
        return FormatTr::tr("no comma may come before this bracket");
    }
    if (rest.empty()) {
        return FormatTr::tr("the file ends before the document does");
    }
    std::string_view literal = text.substr(before.find_last_of(delimiters) + 1, 40);
    literal = literal.substr(0, literal.find_first_of(delimiters));
    if (!literal.empty() && (error.Code() == rapidjson::kParseErrorValueInvalid ||
                             error.Code() == rapidjson::kParseErrorObjectMissName)) {
        return FormatTr::tr("invalid literal \"%1\"").arg(toText(literal));
    }
    if (error.Code() == rapidjson::kParseErrorStringEscapeInvalid && !rest.starts_with('\\')) {
        return FormatTr::tr("a closing quote is missing, or a control character is not escaped");
    }
    return rapidjson::GetParseError_En(error.Code() == rapidjson::kParseErrorTermination
                                           ? rapidjson::kParseErrorStringUnicodeSurrogateInvalid
                                           : error.Code());
}

} // namespace

JsonDocument::JsonDocument(const QByteArray& bytes, QString source)
    : source_(std::move(source)), utf8_(decodeToUtf8(bytes, source_, "UTF-8")) {
    if (utf8_.size() > maxFileSize) { // The size of a token has 29 bits.
        throw UserError(Error{ErrorCode::LimitExceeded,
                              FormatTr::tr("the text is larger than the limit of 512 MiB"),
                              {source_}});
    }
    const auto size = static_cast<std::size_t>(utf8_.size());
    constexpr std::size_t simdPadding = 16; // The parser reads whole aligned blocks.
    buffer_.reserve(size + simdPadding);
    buffer_.append(utf8_.constData(), size);
    tokens_.reserve((size / 2) + 2);
    rapidjson::InsituStringStream stream(buffer_.data());
    JsonTokenizer tokenizer{{}, stream, tokens_};
    rapidjson::ParseResult result =
        rapidjson::Reader()
            .Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag>(stream,
                                                                                        tokenizer);
    if (result && stream.Tell() < size) { // The parser stops at a null byte.
        result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    }
    if (tokenizer.openContainers.size() > maxJsonDepth) {
        throw UserError(Error{
            ErrorCode::LimitExceeded,
            FormatTr::tr("this is nested deeper than the limit of %1 levels").arg(maxJsonDepth),
            getLocation(result.Offset())});
    }
    if (result.IsError()) {
        throw UserError(FormatTr::tr("this is not valid JSON: %1")
                            .arg(describeSyntaxError({utf8_.begin(), utf8_.end()}, result)),
                        getLocation(result.Offset()));
    }
}

SourceLocation JsonDocument::getLocation(std::size_t offset) const {
    const std::string_view before = std::string_view(utf8_.begin(), utf8_.end()).substr(0, offset);
    return {.file = source_,
            .line = std::ranges::count(before, '\n') + 1,
            .column = toText(before.substr(before.rfind('\n') + 1)).size() + 1};
}

} // namespace hedgerow
