#pragma once

#include "core/formats/mapping/mapping.h"

namespace hedgerow {

[[nodiscard]] MappingSource getSource(const ForeignObject& object);
[[nodiscard]] MappingSource getSource(const Property& property);
[[nodiscard]] MappingSource getSource(const Tileset& tileset, int id);
[[nodiscard]] MappingSource getSource(const IntGridLayer& grid, int value);

/// Returns true if `name` contains a word such as `wall` or `collisions`.
[[nodiscard]] bool isSolidName(std::string_view name);

/// The rule of every source of one map.
using MappingRules = std::map<MappingSource, MappingRule>;

/// Throws UserError if the terrain is new and the table is full.
TerrainKey findOrAddTerrain(GameDefinitions& tables, const std::string& name,
                            std::optional<Colour> colour = {});

void convertObjects(const ForeignMap& map, const MappingRules& rules, Level& level,
                    ImportReport& report);

} // namespace hedgerow
