#include "core/formats/geo/place_table.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/common/encoding.h"
#include "core/formats/common/xml_document.h"
#include "core/formats/geo/columns.h"
#include "core/formats/geo/readers.h"

namespace hedgerow {

namespace {

constexpr Column maxPlaceColumns = 1000;

void readByContent(const QByteArray& utf8, PlaceTable& table) {
    const std::string_view text(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos) {
        return;
    }
    if (text[start] == '<') {
        readXmlPlaces(utf8, table);
        return;
    }
    if (text[start] == '{' || text[start] == '[' || text[start] == '\x1E') {
        try {
            readJsonPlaces(utf8, table);
            return;
        } catch (const UserError&) {
            // Source code starts with a bracket too.
            if (table.source.endsWith("json", Qt::CaseInsensitive) || table.getColumnCount() > 0 ||
                utf8.contains("\"Feature") || !looksLikeSourceCode(text)) {
                throw;
            }
        }
    }
    if (!looksLikeSourceCode(text)) {
        readDelimited(text, table);
    } else if (utf8.contains("\"Feature") && utf8.contains("\"coordinates\"")) {
        readJsonPlaces(utf8, table); // Reports the text that precedes the GeoJSON.
    } else {
        readSourceRecords(text, table);
    }
}

} // namespace

const PlaceField& PlaceRow::operator[](Column column) const {
    static const PlaceField empty;
    return column >= 0 && column < std::ssize(fields) ? fields[static_cast<std::size_t>(column)]
                                                      : empty;
}

void PlaceRow::set(Column column, PlaceField field) {
    const auto index = static_cast<std::size_t>(column);
    fields.resize(std::max(fields.size(), index + 1));
    fields[index] = std::move(field);
}

QString PlaceTable::formatRowLocation(std::size_t row) const {
    return (isNumberedByRecord ? FormatTr::tr("%1: record %2") : FormatTr::tr("%1: line %2"))
        .arg(source, QString::number(rows[row].number));
}

SourceLocation PlaceTable::getLocation(const PlaceRow& row) const {
    return isNumberedByRecord
               ? SourceLocation{.file = source, .path = FormatTr::tr("record %1").arg(row.number)}
               : SourceLocation{source, row.number};
}

bool PlaceTable::hasGeneratedHeader(Column column) const {
    return headers[column] == QString("column %1").arg(column + 1);
}

Column PlaceTable::addColumn(const QString& header) {
    if (getColumnCount() == maxPlaceColumns) {
        throw UserError(
            Error{ErrorCode::LimitExceeded,
                  FormatTr::tr("has more columns than the limit of %1").arg(maxPlaceColumns),
                  {source}});
    }
    // Headers become the names of properties, so they are not translated.
    const QString baseName =
        header.isEmpty() ? QString("column %1").arg(getColumnCount() + 1) : header;
    QString unique = baseName;
    for (int suffix = 2; headers.contains(unique); ++suffix) {
        unique = baseName + ' ' + QString::number(suffix);
    }
    headers.append(unique);
    return getColumnCount() - 1;
}

Column PlaceTable::findOrAddColumn(const QString& header) {
    const auto known = columnsByName_.constFind(header);
    return known != columnsByName_.cend() ? *known
                                          : *columnsByName_.insert(header, addColumn(header));
}

QString PlaceTable::findFreeHeader(const PlaceRow& row, const QString& header) const {
    QString candidate = header;
    for (int suffix = 2; !row[columnsByName_.value(candidate, noColumn)].text.empty(); ++suffix) {
        candidate = header + ' ' + QString::number(suffix);
    }
    return candidate;
}

void PlaceTable::addField(PlaceRow& row, const QString& header, PlaceField field) {
    const Column column = findOrAddColumn(header);
    if (!field.text.empty()) {
        row.set(row[column].text.empty() ? column : findOrAddColumn(findFreeHeader(row, header)),
                std::move(field));
    }
}

void PlaceTable::reportOmitted(const OmittedCounts& omitted) {
    QStringList items;
    for (const auto& [name, count] : omitted) {
        items << (count == 1 ? name : QString("%1 (%2)").arg(name, QString::number(count)));
    }
    if (!items.isEmpty()) {
        notes << FormatTr::tr("Not imported: %1.").arg(items.join(", "));
    }
}

void PlaceTable::addPositionColumns() {
    latitude = addColumn("latitude");
    longitude = addColumn("longitude");
}

PlaceRow& PlaceTable::addRow(qint64 number) {
    throwIfCancelled();
    if (rows.size() == maxPoints) {
        throw UserError(Error{ErrorCode::LimitExceeded,
                              FormatTr::tr("has more rows than the limit of %1").arg(maxPoints),
                              {source}});
    }
    return rows.emplace_back(PlaceRow{.number = number});
}

void sampleColumn(const PlaceTable& table, Column column,
                  const std::function<void(std::string_view)>& visit) {
    for (std::size_t i = 0; i < table.rows.size(); i += (table.rows.size() / 500) + 1) {
        if (const std::string& text = table.rows[i][column].text; !text.empty()) {
            visit(text);
        }
    }
}

bool isMajority(const PlaceTable& table, Column column,
                const std::function<bool(std::string_view)>& predicate) {
    int balance = 0;
    sampleColumn(table, column,
                 [&](std::string_view text) { balance += predicate(text) ? 1 : -1; });
    return balance > 0;
}

PlaceTable readPlaceTable(const PlaceSource& source, const QString& encoding,
                          const QString& encodingAdvice) {
    if (source.bytes.startsWith("PK\x03\x04") || source.bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw UserError(Error{
            ErrorCode::Unsupported,
            FormatTr::tr(
                "is a workbook or an archive. Save the sheet as CSV, or unpack the file inside."),
            {source.name}});
    }
    PlaceTable table;
    table.source = source.name;
    const QString effectiveEncoding =
        encoding == "UTF-8" ? getDeclaredEncoding(source.bytes, encoding) : encoding;
    readByContent(decodeToUtf8(source.bytes, source.name, effectiveEncoding, encodingAdvice),
                  table);
    if (table.rows.empty()) {
        throw UserError((QStringList{FormatTr::tr("holds no places.")} + table.notes).join(' '),
                        {source.name});
    }
    splitPairColumn(table);
    return table;
}

QStringList getPlaceExtensions() {
    return {"csv",      "tsv",  "tab",   "txt",    "geojson", "geojsonl",
            "geojsons", "json", "jsonl", "ndjson", "gpx",     "kml"};
}

} // namespace hedgerow
