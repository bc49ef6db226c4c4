#pragma once

#include "core/formats/common/json_reader.h"
#include "core/formats/common/xml_document.h"

#include <functional>
#include <memory>
#include <variant>

// One interface to Tiled's XML and JSON formats, which mostly use the same names.

namespace hedgerow {

class TiledFile;

/// An XML element or a JSON object. A getter throws UserError with the location on a type mismatch.
class TiledNode {
public:
    TiledNode(const TiledFile& file, std::variant<pugi::xml_node, JsonNode> node)
        : file_(&file), node_(node) {}

    [[nodiscard]] const JsonNode* json() const { return std::get_if<JsonNode>(&node_); }
    /// Null in JSON.
    [[nodiscard]] pugi::xml_node xml() const {
        return json() ? pugi::xml_node() : std::get<pugi::xml_node>(node_);
    }
    [[nodiscard]] const QString& path() const;

    /// Returns true if the attribute, child or member exists and is not empty or false.
    [[nodiscard]] bool has(const char* name) const;
    [[nodiscard]] std::string text(const char* name, std::string_view defaultValue = {}) const;
    [[nodiscard]] double number(const char* name, double defaultValue = 0) const;
    /// The attribute is required if there is no `defaultValue`.
    [[nodiscard]] std::int64_t getInt64(const char* name, std::int64_t min, std::int64_t max,
                                        std::optional<std::int64_t> defaultValue = {}) const;
    [[nodiscard]] int integer(const char* name, int min, int max,
                              std::optional<int> defaultValue = {}) const {
        return static_cast<int>(getInt64(name, min, max, defaultValue));
    }
    [[nodiscard]] bool getBool(const char* name, bool defaultValue = false) const;

    [[nodiscard]] std::optional<TiledNode> child(const char* name) const;
    /// Visits the XML children named `tag`, or all if it is null, or the JSON items under `key`.
    void forEach(const char* tag, const char* key,
                 const std::function<void(const TiledNode&)>& visit) const;
    [[nodiscard]] TiledNode wrapNode(std::variant<pugi::xml_node, JsonNode> node) const {
        return {*file_, node};
    }

    [[noreturn]] void fail(const QString& reason) const;
    /// Reports an error in the attribute `name`.
    [[noreturn]] void fail(const char* name, const QString& reason) const;

private:
    [[nodiscard]] SourceLocation getXmlLocation(std::string_view attribute) const;

    const TiledFile* file_;
    std::variant<pugi::xml_node, JsonNode> node_;
};

class TiledFile {
public:
    explicit TiledFile(QString path);
    Q_DISABLE_COPY_MOVE(TiledFile)

    [[nodiscard]] TiledNode root() const;

private:
    friend class TiledNode;

    QString path_;
    std::unique_ptr<XmlDocument> xml_;
    std::unique_ptr<JsonDocument> json_;
};

/// Returns valid UTF-8, even if a character reference denoted an invalid code point.
[[nodiscard]] std::string sanitizeXmlText(const char* text);

} // namespace hedgerow
