#pragma once

#include "core/formats/common/json_reader.h"
#include "core/formats/geo/crs.h"

#include <vector>

// The GeoJSON structure that the place reader and the outline reader share.

namespace hedgerow {

struct GeoShape {
    std::string_view type;
    JsonNode coordinates;
    Crs crs;
};

struct GeoFeature {
    std::optional<JsonNode> id;
    std::optional<JsonNode> properties;
    /// The feature's foreign members, which RFC 7946 permits beside its properties.
    std::vector<std::pair<std::string_view, JsonNode>> foreignMembers;
    std::vector<GeoShape> shapes; ///< Several for a geometry collection.
};

[[nodiscard]] bool isGeoJson(JsonNode root);

/// Visits a collection, an array of features, a feature or a bare geometry. Calls `onOmitted` with
/// the key of each other member of a collection or a geometry. Throws UserError for an unsupported
/// coordinate reference system.
void forEachFeature(JsonNode root, const std::function<void(const GeoFeature&)>& visit,
                    const std::function<void(std::string_view)>& onOmitted = {});

/// Returns a string without its quotes, and any other value as JSON.
[[nodiscard]] std::string formatJsonValue(JsonNode value);

/// One JSON text, or a sequence of them: JSON Lines, RFC 7464 or RFC 8142.
struct JsonSequence {
    /// For a sequence, the root is an array of its texts.
    std::unique_ptr<JsonDocument> document;
    std::vector<qsizetype> lineNumbers; ///< Of each text of a sequence. Empty for a single text.
};

/// Throws UserError for a syntax error.
[[nodiscard]] JsonSequence parseJsonSequence(const QByteArray& utf8, const QString& source);

} // namespace hedgerow
