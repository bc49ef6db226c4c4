#pragma once

#include "core/formats/geo/import_source.h"
#include "core/formats/geo/outline_file.h"
#include "core/formats/geo/place_merge.h"
#include "core/model/compile/compiled_level.h"

namespace hedgerow {

struct ImportOptions {
    SourceSettings source; ///< How the place list was read. The map stores it.
    /// For a map that has none yet. Without a kind, one is chosen to suit the places.
    std::optional<ProjectionKind> projection;
    /// If there are any, they replace the outline of a Voronoi board.
    std::vector<Region> outline;
    bool addsGhosts = true; ///< Applies only to a map with no outline.
    bool addsSeaLinks = false;
    bool restoresDeleted = false; ///< Adds the places that the user deleted, too.
    ConflictPolicy conflictPolicy = ConflictPolicy::Report;
};

struct PlaceImport {
    CompiledLevel result;
    Patch patch; ///< The edit of the target map. Incomplete for a new map.
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t unchanged = 0;
    std::size_t deleted = 0; ///< Rows that are skipped because the user deleted their points.
    std::size_t filteredOut = 0;
    /// Those of the list, and places that the projection cannot show. In row order.
    std::vector<RejectedRow> rejected;
    std::vector<ImportConflict> conflicts; ///< In row order.
    /// Places that get no cell, lie off the board, have a distant namesake or left the list.
    QStringList warnings;
};

/// Makes a Voronoi map of `list`, or with `target` merges `list` into a map of any kind: a field
/// takes the list's value unless the user edited it since the last import. Throws UserError.
[[nodiscard]] PlaceImport importPlaces(const PlaceTable& table, const PlaceList& list,
                                       const ImportOptions& options, const Level* target = nullptr);

/// Such as `6 places added, 2 updated, 1 filtered out`.
[[nodiscard]] QString summarizeImport(const PlaceImport& import);

} // namespace hedgerow
