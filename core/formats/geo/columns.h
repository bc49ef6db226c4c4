#pragma once

#include "core/formats/geo/headers.h"
#include "core/formats/geo/place_table.h"

namespace hedgerow {

/// The roles and notation of a table's columns. Columns with no role become properties.
struct PlaceColumns {
    Column latitude = noColumn;
    Column longitude = noColumn;
    Column name = noColumn;
    Column key = noColumn;
    /// `.` or `,` for numbers such as `2.873` that have two readings. 0 infers it from the table.
    char decimalMark = 0;
    /// East or West for the hemisphere letter O. None infers it from the other longitudes.
    Hemisphere letterO = Hemisphere::None;

    [[nodiscard]] bool hasPosition() const {
        return latitude != noColumn && longitude != noColumn && latitude != longitude;
    }
};

struct DetectedColumns {
    PlaceColumns columns;
    /// Why no position was detected, or how one was inferred from the values. Otherwise empty.
    QString explanation;
    /// If no position was detected, the candidate columns in descending score.
    std::vector<Column> candidates;
};

/// Assigns the roles that `selected` leaves unset. An ambiguous position stays unset.
[[nodiscard]] DetectedColumns detectColumns(const PlaceTable& table, PlaceColumns selected = {});

/// Matches a header case-insensitively, or a number from 1. Throws UserError if there is no match.
[[nodiscard]] Column findColumn(const PlaceTable& table, const QString& headerOrNumber);

/// If one column contains both coordinates, appends a column for each.
void splitPairColumn(PlaceTable& table);

} // namespace hedgerow
