#pragma once

#include "core/formats/common/json_reader.h"
#include "core/formats/mapping/foreign_map.h"

namespace hedgerow {

/// Returns nothing if the member is absent or null.
[[nodiscard]] std::optional<JsonNode> findNonNull(JsonNode object, std::string_view key);

/// The definitions that the levels of an LDtk project share.
class LdtkProject {
public:
    explicit LdtkProject(const QString& path);

    [[nodiscard]] JsonNode root() const { return document_.root(); }
    /// Returns each level with its name, which has its world as a prefix if there are several.
    [[nodiscard]] std::vector<std::pair<QString, JsonNode>> getLevels() const;
    /// Returns the entry of `defs[list]` with that `uid`. Throws UserError at `uid` if there is
    /// none.
    [[nodiscard]] JsonNode getDefinition(std::string_view list, JsonNode uid) const;

    /// The tileset has no image if its atlas is built into LDtk.
    [[nodiscard]] Tileset tileset(JsonNode uid) const;
    /// The items of an array become `name.0`, `name.1` and so on.
    [[nodiscard]] Properties readFields(JsonNode owner, ImportReport& report) const;
    [[nodiscard]] FilePath resolveProjectPath(JsonNode relative) const;

private:
    void addField(Properties& properties, const std::string& name, std::string_view type,
                  JsonNode value, ImportReport& report) const;
    [[nodiscard]] Choice readChoice(std::string_view enumName, JsonNode value) const;

    QString path_;
    JsonDocument document_;
};

} // namespace hedgerow
