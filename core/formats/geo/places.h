#pragma once

#include "core/formats/geo/columns.h"
#include "core/geometry/projection.h"
#include "core/model/properties.h"

namespace hedgerow {

struct Place {
    std::size_t row = 0; ///< Index into PlaceTable::rows.
    std::string name;
    std::string key; ///< Such as `geonameid=3169070`; empty where the table has no key.
    GeoPoint geo;
    Properties properties;
};

/// Selects the rows whose `column` equals one of `values`, case-insensitively.
struct ValueFilter {
    Column column = noColumn;
    QStringList values;
};

/// Values apply first, then the spacing, and the count last.
struct PlaceFilter {
    std::vector<ValueFilter> where;
    /// Higher values take priority for `count` and `spacing`. With noColumn, earlier rows do.
    Column rankColumn = noColumn;
    std::size_t count = 0; ///< 0 keeps all.
    double spacing = 0;    ///< The minimum distance between two places, in kilometres.
};

struct RejectedRow {
    std::size_t row = 0;
    QString reason;
};

/// Every row of the table is a place, rejected or filtered out.
struct PlaceList {
    std::vector<Place> places; ///< In the order of their rows.
    std::vector<RejectedRow> rejected;
    std::size_t filteredOut = 0;
    QStringList warnings; ///< Assumptions that the user should verify.
};

/// `columns` must have a position. Throws UserError with ErrorCode::AmbiguousInput if a value has
/// two readings that `columns` must select between.
[[nodiscard]] PlaceList readPlaces(const PlaceTable& table, const PlaceColumns& columns,
                                   const PlaceFilter& filter = {});

} // namespace hedgerow
