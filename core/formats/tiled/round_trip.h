#pragma once

#include "core/formats/mapping/foreign_map.h"
#include "core/model/compile/compiled_level.h"

// The round-trip format that the Tiled writer and reader share. An export has native layers and
// objects, and embeds the map file, without its rows, in one property for the data that Tiled
// cannot represent. Where the two differ, the native data was edited and takes precedence.

namespace hedgerow {

/// On the map, its value is the map file. On a layer or a tileset, it is one of the roles below.
inline constexpr const char* metadataProperty = "hedgerow";
inline constexpr std::string_view terrainRole = "terrain";
inline constexpr std::string_view heightsRole = "heights";
inline constexpr std::string_view objectsRole = "objects";
inline constexpr std::string_view derivedRole = "derived"; ///< Not read back.

/// Returns an empty string for a user's layer or tileset.
[[nodiscard]] std::string getExportRole(const Properties& properties);

/// A Voronoi board is exported on a square grid. Returns its cells per map unit.
[[nodiscard]] double getVoronoiScale(const Level& level);

/// The units, points, zones and fences of a level as Tiled's objects, with ids from 1.
class ExportedObjects {
public:
    explicit ExportedObjects(const CompiledLevel& compiled);

    struct Entry {
        ForeignObject object;
        std::variant<UnitKey, PointKey, ZoneKey, Edge> objectKey;
    };
    [[nodiscard]] const std::vector<Entry>& getEntries() const { return entries_; }

    /// Converts choices to strings, and references to foreign references.
    [[nodiscard]] Properties toTiledProperties(Properties properties) const;
    /// Returns `builtIn` followed by `custom`. A conflicting custom name gets the suffix `_`.
    [[nodiscard]] static Properties mergeProperties(Properties builtIn, const Properties& custom);

private:
    void addZones(const CompiledLevel& compiled);

    std::vector<Entry> entries_;
    std::map<std::pair<ObjectKind, std::string>, std::string> ids_;
};

/// Voronoi cells, enclosures and links, with no ids yet.
[[nodiscard]] std::vector<ForeignObject> makeDerivedObjects(const CompiledLevel& compiled);

/// Sets `map.level` to the embedded level with the edits made in Tiled, and leaves only new or
/// modified objects in `map.objects`.
void restoreExportedLevel(ForeignMap& map);

/// Returns `read` in the order of `old`, with the choice types of `old` where the values are valid.
[[nodiscard]] Properties restorePropertyTypes(const Properties& read, const Properties& old);

} // namespace hedgerow
