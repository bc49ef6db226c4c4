#include "core/base/text.h"
#include "core/formats/common/csv_reader.h"
#include "core/formats/geo/headers.h"
#include "core/formats/geo/readers.h"
#include "core/model/level.h"

#include <map>
#include <span>

namespace hedgerow {

namespace {

/// The number of leading rows from which titles, the header and the separator are detected.
constexpr std::size_t sampleRowCount = 60;

std::string trimField(std::string_view text) {
    constexpr QByteArrayView noBreakSpace = "\xC2\xA0";
    QByteArrayView field = QByteArrayView(text.data(), std::ssize(text)).trimmed();
    while (field.endsWith(noBreakSpace)) {
        field = field.chopped(noBreakSpace.size()).trimmed();
    }
    while (field.startsWith(noBreakSpace)) {
        field = field.sliced(noBreakSpace.size()).trimmed();
    }
    return {field.begin(), field.end()};
}

/// Returns the first `maxRowCount` rows that have a non-empty field.
std::vector<PlaceRow> splitRows(std::string_view text, CsvDialect dialect,
                                std::size_t maxRowCount) {
    std::vector<PlaceRow> rows;
    for (CsvReader reader(text, dialect); rows.size() < maxRowCount && reader.readRecord();) {
        PlaceRow row{.number = reader.getLineNumber()};
        row.fields.reserve(reader.getFieldCount());
        for (std::size_t i = 0; i < reader.getFieldCount(); ++i) {
            row.fields.push_back({trimField(reader.getField(i))});
        }
        if (reader.hasUnclosedQuote()) {
            row.error = FormatTr::tr("a quote is never closed");
        }
        if (!std::ranges::all_of(row.fields, &std::string::empty, &PlaceField::text)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

int countNonEmptyFields(const PlaceRow& row) {
    return static_cast<int>(std::ranges::count_if(
        row.fields, [](const PlaceField& field) { return !field.text.empty(); }));
}

int countAngles(const PlaceRow& row) {
    int count = 0;
    for (const PlaceField& field : row.fields) {
        count += parseAngle(field.text) ? 1 : splitPosition(field.text) ? 2 : 0;
    }
    return count;
}

bool namesBothAxes(const PlaceRow& row) {
    bool latitude = false;
    bool longitude = false;
    for (const PlaceField& field : row.fields) {
        if (field.text.starts_with('#') && std::ranges::count(field.text, ' ') > 2) {
            return false; // A sentence in a comment.
        }
        const GeoAxis axis = classifyHeader(toText(field.text.substr(0, 100))).axis;
        latitude = latitude || axis == GeoAxis::Latitude;
        longitude = longitude || axis == GeoAxis::Longitude;
    }
    return latitude && longitude;
}

/// Returns the separator that gives the most rows of equal width with two coordinates. Commas and
/// spaces have the lowest priority, since they also occur in numbers and names.
char detectSeparator(std::string_view text) {
    // If no row has coordinates, the first line decides, so that errors list the real columns.
    const std::string_view firstLine = text.substr(0, text.find('\n'));
    const std::size_t fallback = firstLine.find_first_of("\t;|");
    char best = fallback == std::string_view::npos ? ',' : firstLine[fallback];
    int bestScore = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::map<std::size_t, int> rowCountByWidth;
        int score = 0;
        int header = 0;
        std::size_t headerWidth = 0;
        for (const PlaceRow& row :
             splitRows(text.substr(0, 1 << 18), {separator}, sampleRowCount)) {
            if (row.fields.size() > 1 && countAngles(row) >= 2) {
                // A preceding row of the same width breaks a tie.
                const int bonus = row.fields.size() == headerWidth ? 1 : 0;
                score = std::max(score, (2 * ++rowCountByWidth[row.fields.size()]) + bonus);
            } else if (score == 0) {
                headerWidth = row.fields.size();
                header = separator != ' ' && namesBothAxes(row) ? 2 * sampleRowCount : header;
            }
        }
        if (score + header > bestScore && (separator != ' ' || bestScore == 0)) {
            best = separator;
            bestScore = score + header;
        }
    }
    return best;
}

bool isGeoNamesDump(std::string_view text) {
    const std::vector<PlaceRow> rows = splitRows(text, {'\t', false}, 1);
    return !rows.empty() && rows[0].fields.size() == 19 && parseAngle(rows[0][0].text) &&
           parseAngle(rows[0][4].text) && parseAngle(rows[0][5].text) &&
           rows[0][6].text.size() <= 1 && !parseAngle(rows[0][6].text);
}

struct TableStart {
    std::size_t firstRow = 0; ///< Earlier rows are titles.
    bool isHeader = false;
};

TableStart findTableStart(std::span<const PlaceRow> rows) {
    rows = rows.first(std::min(rows.size(), sampleRowCount));
    const auto findFirstIndex = [&rows](auto predicate) {
        return static_cast<std::size_t>(std::ranges::find_if(rows, predicate) - rows.begin());
    };
    const std::size_t axisHeaderIndex = findFirstIndex(namesBothAxes);
    const std::size_t firstDataIndex =
        findFirstIndex([](const PlaceRow& row) { return countAngles(row) >= 2; });
    for (std::size_t i = firstDataIndex; i-- > 0;) {
        const bool namesPair =
            classifyHeader(toText(rows[i][0].text)).firstAxisOfPair != GeoAxis::Unknown;
        const bool isWide = countNonEmptyFields(rows[i]) >= 2 && countAngles(rows[i]) == 0;
        if (axisHeaderIndex < firstDataIndex
                ? namesBothAxes(rows[i])
                : firstDataIndex < rows.size() && (isWide || namesPair)) {
            return {i, true};
        }
    }
    if (axisHeaderIndex < rows.size() || firstDataIndex == rows.size()) {
        return {axisHeaderIndex < rows.size() ? axisHeaderIndex : 0,
                true}; // Years in a header look like data.
    }
    return {std::min(firstDataIndex, findFirstIndex([](const PlaceRow& row) {
                         return countNonEmptyFields(row) >= 2;
                     }))};
}

/// A row with more fields than the header is rejected, since its columns may be shifted.
void addRows(std::span<PlaceRow> rows, const PlaceRow* header, PlaceTable& table) {
    for (PlaceRow& row : rows) {
        const bool isComment = row[0].text.starts_with('#') && countAngles(row) < 2;
        if (isComment || (header && std::ranges::equal(row.fields, header->fields, {},
                                                       &PlaceField::text, &PlaceField::text))) {
            table.notes
                << FormatTr::tr("Line %1 is a comment or a repeated header.").arg(row.number);
            continue;
        }
        while (std::ssize(row.fields) > table.getColumnCount() && row.fields.back().text.empty()) {
            row.fields.pop_back();
        }
        if (std::ssize(row.fields) > table.getColumnCount() && row.error.isEmpty()) {
            row.error =
                FormatTr::tr("it has %1 fields where the table has %2; a field that holds the "
                             "separator needs quotes")
                    .arg(row.fields.size())
                    .arg(table.getColumnCount());
        }
        PlaceRow& added = table.addRow(row.number);
        added = std::move(row);
    }
}

} // namespace

void readDelimited(std::string_view text, PlaceTable& table) {
    constexpr std::size_t rowLimit = maxPoints + sampleRowCount + 1;
    if (isGeoNamesDump(text)) {
        for (const char* header :
             {"geonameid", "name", "asciiname", "alternatenames", "latitude", "longitude",
              "feature class", "feature code", "country code", "cc2", "admin1 code", "admin2 code",
              "admin3 code", "admin4 code", "population", "elevation", "dem", "timezone",
              "modification date"}) {
            table.addColumn(header);
        }
        std::vector<PlaceRow> rows = splitRows(text, {'\t', false}, rowLimit);
        for (PlaceRow& row : rows) {
            for (std::size_t code = 10; code < 14 && code < row.fields.size(); ++code) {
                row.fields[code].isText = true;
            }
        }
        addRows(rows, nullptr, table);
        return;
    }

    const bool isSeparatorDeclared = text.starts_with("sep=") && text.size() > 4;
    table.separator = isSeparatorDeclared ? text[4] : detectSeparator(text);
    std::vector<PlaceRow> rows = splitRows(text, {table.separator}, rowLimit);
    const std::span<PlaceRow> all = std::span(rows).subspan(isSeparatorDeclared ? 1 : 0);
    if (all.empty()) {
        return;
    }
    const auto [first, isHeader] = findTableStart(all);
    for (const PlaceRow& title : all.first(first)) {
        table.notes << FormatTr::tr("Line %1 is a title.").arg(title.number);
    }
    const std::span<PlaceRow> body = all.subspan(first + (isHeader ? 1 : 0));
    std::map<std::size_t, int> rowCountByWidth;
    for (const PlaceRow& row : isHeader ? all.subspan(first, 1) : body) {
        ++rowCountByWidth[row.fields.size()];
    }
    const std::size_t width = std::ranges::max_element(rowCountByWidth, {}, [](auto entry) {
                                  return entry.second;
                              })->first;
    for (Column column = 0; std::cmp_less(column, width); ++column) {
        table.addColumn(isHeader ? toText(all[first][column].text).simplified() : QString());
    }
    addRows(body, isHeader ? &all[first] : nullptr, table);
}

} // namespace hedgerow
