#pragma once

#include "core/geometry/projection.h"
#include "core/model/properties.h"

namespace hedgerow {

/// Selects the rows whose `column` has one of `values`.
struct ColumnCondition {
    std::string column;
    std::vector<std::string> values;

    friend bool operator==(const ColumnCondition&, const ColumnCondition&) = default;
};

/// A place list and the settings of its last import. Columns are identified by header; an empty
/// header means that the user chose none.
struct ImportSource {
    std::string name; ///< Unique in the map. Derived from the file name at the first import.
    std::string latitudeColumn;
    std::string longitudeColumn;
    std::string nameColumn;
    std::string keyColumn;
    std::string decimalMark; ///< `point`, `comma` or empty.
    std::string letterO;     ///< The hemisphere that O denotes: `east`, `west` or empty.
    std::vector<ColumnCondition> conditions;
    std::string rankColumn;
    std::size_t maxCount = 0; ///< 0 means no limit.
    double minSpacing = 0;    ///< In kilometres.

    friend bool operator==(const ImportSource&, const ImportSource&) = default;
};

/// The values that a place had in its source at the last import: the base of the next three-way
/// merge. The record outlives its point, which is how a deleted place stays deleted.
struct ImportedPlace {
    std::string pointId; ///< At the last import. A hint, not a live reference.
    std::string source;  ///< ImportSource::name of the list that added it.
    std::string name;
    std::string key;
    GeoPoint geo;
    Properties properties;
    /// Fields with an unresolved conflict: `name`, `position` or `properties.NAME`.
    std::vector<std::string> conflicts;

    friend bool operator==(const ImportedPlace&, const ImportedPlace&) = default;
};

/// What a map stores about the place lists that were imported into it.
struct ImportHistory {
    std::vector<ImportSource> sources;
    std::vector<ImportedPlace> places;

    friend bool operator==(const ImportHistory&, const ImportHistory&) = default;
};

} // namespace hedgerow
