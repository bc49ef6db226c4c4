#pragma once

#include "core/formats/mapping/foreign_map.h"

// Rules that convert the layers, tiles and objects of a foreign map to game data.

namespace hedgerow {

/// In precedence for a cell: tile, then property, then layer.
enum class SourceKind : std::uint8_t {
    Objects,  ///< The objects of a class, or a layer's objects that have no class.
    Value,    ///< Of an IntGrid layer: `Collisions/1`.
    Layer,    ///< Every cell with a tile.
    Property, ///< Tiles that have it: `solid=true`.
    Tile,     ///< `desert/30`.
};

struct MappingSource {
    SourceKind kind = SourceKind::Objects;
    std::string name;

    friend auto operator<=>(const MappingSource&, const MappingSource&) = default;
};

enum class ObjectRole : std::uint8_t { ByShape, Unit, Point, Zone, Fence, Skip };

/// An empty field has no effect.
struct MappingRule {
    std::string terrain; ///< Created if the map does not define it.
    std::optional<int> height;
    ObjectRole role = ObjectRole::ByShape;
    std::string team; ///< For units with no property `team`.

    friend bool operator==(const MappingRule&, const MappingRule&) = default;
};

struct Mapping {
    FilePath ruleset;                           ///< Optional; supplies the map's definitions.
    std::map<MappingSource, MappingRule> rules; ///< Other sources use their default rule.
};

/// Throws UserError.
[[nodiscard]] Mapping readMapping(const QString& path);
[[nodiscard]] QByteArray writeMapping(const Mapping& mapping, const QString& path);

struct MappableSource {
    MappingSource source;
    MappingRule defaultRule; ///< Inferred from its name and properties.
    std::optional<ImagePart> image;
};

/// Returns every source, sorted by kind. `withTiles` adds each used tile, which scans all cells.
[[nodiscard]] std::vector<MappableSource>
listMappableSources(const ForeignMap& map, const GameDefinitions& tables, bool withTiles);
/// Adds the default rules of `sources`, so that a saved mapping does not depend on inference.
[[nodiscard]] Mapping withDefaultRules(Mapping mapping, const std::vector<MappableSource>& sources);
[[nodiscard]] GameDefinitions resolveDefinitions(const ForeignMap& map, const Mapping& mapping);

struct ImportedMap {
    Level level;
    QStringList report;
    QStringList files; ///< The source file's dependencies.
};

/// Throws UserError.
[[nodiscard]] ImportedMap applyMapping(const ForeignMap& map, const Mapping& mapping);

} // namespace hedgerow
