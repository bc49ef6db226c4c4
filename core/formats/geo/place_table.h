#pragma once

#include "core/base/files.h"

#include <QHash>
#include <QStringList>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hedgerow {

/// The contents of a file or the clipboard. `name` appears in messages.
struct PlaceSource {
    QString name;
    QByteArray bytes;
};

/// A column of a PlaceTable, counted from 0.
using Column = int;
inline constexpr Column noColumn = -1;

struct PlaceField {
    std::string text;
    bool isText = false; ///< The format declares a string, even if it parses as a number.
};

struct PlaceRow {
    qint64 number = 0; ///< Its line or record number, from 1.
    std::vector<PlaceField> fields;
    QString error; ///< Non-empty if the row is invalid for any choice of columns.

    /// Returns an empty field for noColumn, or past the last field.
    [[nodiscard]] const PlaceField& operator[](Column column) const;
    void set(Column column, PlaceField field);
};

/// The number of occurrences of each element or member that a reader does not import.
using OmittedCounts = std::map<QString, qsizetype>;

/// The common representation of all place formats, before column roles are assigned.
struct PlaceTable {
    QString source;
    QStringList headers; ///< Unique, and never empty.
    std::vector<PlaceRow> rows;
    bool isNumberedByRecord = false; ///< PlaceRow::number is a record number, not a line number.
    char separator = 0;              ///< Of a delimited file; otherwise 0.
    /// Set if the format defines the position columns.
    Column latitude = noColumn;
    Column longitude = noColumn;
    /// The column with both coordinates, which are split into the last two columns.
    Column pairColumn = noColumn;
    /// Describes the content that was not imported.
    QStringList notes;

    [[nodiscard]] Column getColumnCount() const { return static_cast<Column>(headers.size()); }
    /// Such as `towns.csv: line 4`.
    [[nodiscard]] QString formatRowLocation(std::size_t row) const;
    [[nodiscard]] SourceLocation getLocation(const PlaceRow& row) const;
    /// Returns true if the file gave `column` no header.
    [[nodiscard]] bool hasGeneratedHeader(Column column) const;

    /// Makes a missing or repeated header unique. Throws UserError past the limit on columns.
    Column addColumn(const QString& header);
    /// Returns the column named `header`, and adds it if necessary.
    Column findOrAddColumn(const QString& header);
    /// Returns the first of `header`, `header 2` and so on whose field in `row` is empty.
    [[nodiscard]] QString findFreeHeader(const PlaceRow& row, const QString& header) const;
    /// Stores `field` under findFreeHeader(), so that a repeated name loses no value.
    void addField(PlaceRow& row, const QString& header, PlaceField field);
    /// Adds a note that lists `omitted`, unless it is empty.
    void reportOmitted(const OmittedCounts& omitted);
    /// Adds the latitude and longitude columns. A field of the same name gets a separate column.
    void addPositionColumns();
    /// Throws UserError past the limit on points.
    PlaceRow& addRow(qint64 number);

private:
    QHash<QString, Column> columnsByName_;
};

/// Returns true if `predicate` holds for most non-empty fields of `column`, in a sample of rows.
[[nodiscard]] bool isMajority(const PlaceTable& table, Column column,
                              const std::function<bool(std::string_view)>& predicate);
/// Calls `visit` for the non-empty fields of `column` in about 500 evenly spaced rows.
void sampleColumn(const PlaceTable& table, Column column,
                  const std::function<void(std::string_view)>& visit);

/// Detects the format from the content. Throws UserError; `encodingAdvice` is appended to the
/// message if the bytes are invalid in `encoding`.
[[nodiscard]] PlaceTable readPlaceTable(const PlaceSource& source,
                                        const QString& encoding = "UTF-8",
                                        const QString& encodingAdvice = {});

/// Returns the file extensions of place lists, without the dot.
[[nodiscard]] QStringList getPlaceExtensions();

} // namespace hedgerow
