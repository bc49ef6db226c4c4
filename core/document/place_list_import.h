#pragma once

#include "core/base/error.h"
#include "core/formats/geo/columns.h"
#include "core/formats/geo/place_import.h"

#include <functional>

// The two steps of importing a place list. Between them, the caller may adjust the settings.

namespace hedgerow {

struct OpenedPlaceList {
    PlaceTable table;
    /// What the target map remembers of this list, with the columns that are in effect.
    StoredSettings stored;
    DetectedColumns recognised;
};

/// Returns the columns that the user names, once the table is known.
using ColumnChooser = std::function<PlaceColumns(const PlaceTable&)>;

/// Reads `source`, and finds its settings in `history`. An error about `encoding` ends with
/// `encodingAdvice`. Throws UserError.
[[nodiscard]] OpenedPlaceList openPlaceList(const PlaceSource& source, const QString& encoding,
                                            const QString& encodingAdvice,
                                            const ImportHistory& history,
                                            const ColumnChooser& chooseColumns = {});

struct PlaceListImport {
    PlaceList list;
    std::expected<PlaceImport, Error> result = std::unexpected(Error());

    /// Returns the rejected rows, which are known even if the import failed.
    [[nodiscard]] const std::vector<RejectedRow>& getRejectedRows() const {
        return result ? result->rejected : list.rejected;
    }
};

/// Imports `table` into `target`, or with a null `target` into a new map. It is an error if no
/// place is left, unless `table` is default-constructed to import only an outline.
[[nodiscard]] PlaceListImport importPlaceList(const PlaceTable& table, const ImportOptions& options,
                                              const Level* target);

} // namespace hedgerow
