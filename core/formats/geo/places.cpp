#include "core/formats/geo/places.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/geo/column_types.h"
#include "core/formats/geo/position_reader.h"
#include "core/geometry/globe.h"

namespace hedgerow {

namespace {

bool hasValue(const PlaceRow& row, const ValueFilter& filter) {
    const QString text = toText(row[filter.column].text).normalized(QString::NormalizationForm_C);
    return std::ranges::any_of(filter.values, [&text](const QString& value) {
        return text.compare(value.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) ==
                   0 ||
               text == value + ".0";
    });
}

/// Returns the rank of each row. Rejects the places whose rank is not a number. An empty rank is
/// the lowest.
std::vector<double> readRanks(PlaceList& list, const PlaceTable& table, const PlaceColumns& columns,
                              Column rankColumn) {
    std::vector<double> ranks(table.rows.size(), std::numeric_limits<double>::lowest());
    const auto type =
        ColumnType::infer(table, rankColumn, columns, ColumnType::Purpose::Ranking, list.warnings);
    std::erase_if(list.places, [&](const Place& place) {
        const PlaceField& field = table.rows[place.row][rankColumn];
        if (field.text.empty()) {
            return false;
        }
        const std::optional<double> rank = type.parseNumber(field);
        if (!rank) {
            list.rejected.push_back(
                {place.row,
                 FormatTr::tr("\"%1\" in column \"%2\" is not a number, so it cannot be ranked")
                     .arg(toText(field.text).left(60), table.headers[rankColumn])});
        }
        ranks[place.row] = rank.value_or(0);
        return !rank;
    });
    std::ranges::sort(list.rejected, {}, &RejectedRow::row);
    return ranks;
}

/// Applies PlaceFilter::spacing and PlaceFilter::count.
void applyRankFilters(PlaceList& list, const PlaceTable& table, const PlaceColumns& columns,
                      const PlaceFilter& filter) {
    const std::size_t maxCount = filter.count == 0 ? list.places.size() : filter.count;
    if (list.places.size() <= maxCount && filter.spacing <= 0) {
        return;
    }
    const std::vector<double> ranks = readRanks(list, table, columns, filter.rankColumn);
    std::ranges::stable_sort(list.places, std::greater(),
                             [&ranks](const Place& place) { return ranks[place.row]; });
    std::vector<Place> selected;
    SpacingFilter spacing(filter.spacing);
    for (Place& place : list.places) {
        throwIfCancelled();
        if (selected.size() < maxCount && spacing.tryInsert(place.geo)) {
            selected.push_back(std::move(place));
        } else if (filter.rankColumn != noColumn &&
                   table.rows[place.row][filter.rankColumn].text.empty()) {
            list.warnings
                << table.formatRowLocation(place.row) + ": " +
                       FormatTr::tr(
                           "column \"%1\" is empty, so the row is ranked last and filtered out")
                           .arg(table.headers[filter.rankColumn]);
        }
    }
    std::ranges::sort(selected, {}, &Place::row);
    list.places = std::move(selected);
}

void addProperties(PlaceList& list, const PlaceTable& table, const PlaceColumns& columns,
                   const PositionReader& positions) {
    const bool usesPairs =
        std::min(columns.latitude, columns.longitude) == table.getColumnCount() - 2;
    for (Column column = 0; column < table.getColumnCount(); ++column) {
        if (positions.usesColumn(column) || column == columns.name ||
            (column == table.pairColumn && usesPairs)) {
            continue;
        }
        const auto type =
            ColumnType::infer(table, column, columns, ColumnType::Purpose::Property, list.warnings);
        const std::string name = table.headers[column].toStdString();
        for (Place& place : list.places) {
            if (const PlaceField& field = table.rows[place.row][column]; !field.text.empty()) {
                place.properties.push_back({name, type.parseValue(field)});
            }
        }
    }
}

} // namespace

PlaceList readPlaces(const PlaceTable& table, const PlaceColumns& columns,
                     const PlaceFilter& filter) {
    const PositionReader positions(table, columns);
    PlaceList list;
    for (const QString& warning : positions.getWarnings()) {
        list.warnings << table.source + ": " + warning;
    }
    const std::string keyPrefix = table.headers.value(columns.key).toLower().toStdString() + '=';
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        throwIfCancelled();
        const PlaceRow& row = table.rows[i];
        if (!row.error.isEmpty()) {
            list.rejected.push_back({i, row.error});
            continue;
        }
        if (!std::ranges::all_of(filter.where,
                                 [&row](const ValueFilter& each) { return hasValue(row, each); })) {
            continue;
        }
        const std::expected<GeoPoint, QString> position = positions.readPosition(row);
        if (!position) {
            list.rejected.push_back({i, position.error()});
            continue;
        }
        // Data frame libraries convert an integer column with missing values to floating point.
        std::string key = row[columns.key].text;
        if (key.ends_with(".0") && key.find_first_not_of("0123456789") == key.size() - 2) {
            key.resize(key.size() - 2);
        }
        list.places.push_back({i,
                               toText(row[columns.name].text)
                                   .simplified()
                                   .normalized(QString::NormalizationForm_C)
                                   .toStdString(),
                               key.empty() ? key : keyPrefix + key, *position});
    }
    applyRankFilters(list, table, columns, filter);
    addProperties(list, table, columns, positions);
    list.warnings.removeDuplicates();
    list.filteredOut = table.rows.size() - list.places.size() - list.rejected.size();
    return list;
}

} // namespace hedgerow
