#pragma once

#include "core/formats/tiled/tiled_node.h"
#include "core/model/art.h"

namespace hedgerow {

/// Returns the gids of a layer or chunk in row-major order. `encodingNode` declares their encoding.
/// Throws UserError unless there are exactly `count`, and stops decompressing just past that.
[[nodiscard]] std::vector<std::uint32_t> readGids(const TiledNode& dataNode,
                                                  const TiledNode& encodingNode, std::size_t count);

/// Class members are flattened to `name.member`, and object references become foreign references.
[[nodiscard]] Properties readTiledProperties(const TiledNode& owner);
/// Reads the legacy JSON form, in which `values` and the optional `types` are keyed by name.
[[nodiscard]] Properties readLegacyProperties(const TiledNode& owner, JsonNode values,
                                              std::optional<JsonNode> types);
/// `class`, or `type` as some versions call it.
[[nodiscard]] std::string getClassName(const TiledNode& node);
/// Adds the property `class`, unless the name is empty.
[[nodiscard]] Properties withClass(Properties properties, const std::string& name);

[[nodiscard]] std::optional<AlphaColour> readTiledColour(const TiledNode& node, const char* name);

struct TiledImage {
    ImageFile file; ///< No path if there is no image.
    int width = 0;  ///< 0 if undeclared.
    int height = 0;
    bool embedded = false;
};
[[nodiscard]] TiledImage readTiledImage(const TiledNode& owner);

} // namespace hedgerow
