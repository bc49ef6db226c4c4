#pragma once

#include "core/formats/geo/places.h"
#include "core/model/import_history.h"

// Conversion between the settings of an import and the ImportSource that a map stores.

namespace hedgerow {

/// How places are read from a table.
struct SourceSettings {
    PlaceColumns columns;       ///< Those in effect, whether chosen or recognised.
    PlaceColumns chosenColumns; ///< Those that the user chose, now or at an earlier import.
    PlaceFilter filter;
    /// `filter` is that of the last import. It then limits which places are added, but not which
    /// are updated.
    bool isFilterStored = false;
    std::string sourceName; ///< Of the ImportSource that the table is a version of, or empty.
};

struct StoredSettings {
    SourceSettings settings; ///< Without `columns`.
    /// Headers that the stored filter needs and the table lacks. The filter is then empty.
    QStringList missingColumns;
};

/// Finds the source in `history` of which `table` is a new version, and returns its settings.
/// A source is recognised by its content, so that it may be renamed, and two lists may share a
/// file name. Columns set in `chosenColumns` override the stored ones.
[[nodiscard]] StoredSettings findStoredSettings(const ImportHistory& history,
                                                const PlaceTable& table,
                                                PlaceColumns chosenColumns = {});

/// Adds or replaces the source that `settings` describes, and returns its name.
std::string storeSettings(ImportHistory& history, const PlaceTable& table,
                          const SourceSettings& settings);

/// Returns `.` for `point`, `,` for `comma`, and otherwise 0.
[[nodiscard]] char parseDecimalMark(std::string_view keyword);
[[nodiscard]] bool isFilterEmpty(const PlaceFilter& filter);
/// Such as `country = JP, largest 40 by population`.
[[nodiscard]] QString describeFilter(const PlaceTable& table, const PlaceFilter& filter);

} // namespace hedgerow
