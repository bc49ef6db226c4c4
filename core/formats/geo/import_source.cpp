#include "core/formats/geo/import_source.h"

#include "core/base/text.h"

#include <QFileInfo>

#include <format>
#include <map>
#include <set>
#include <unordered_set>

namespace hedgerow {

namespace {

constexpr std::array<std::pair<Column PlaceColumns::*, std::string ImportSource::*>, 4>
    storedColumns{{{&PlaceColumns::latitude, &ImportSource::latitudeColumn},
                   {&PlaceColumns::longitude, &ImportSource::longitudeColumn},
                   {&PlaceColumns::name, &ImportSource::nameColumn},
                   {&PlaceColumns::key, &ImportSource::keyColumn}}};

std::string getSourceFileName(const PlaceTable& table) {
    return QFileInfo(table.source).fileName().toStdString();
}

/// Returns `noColumn` if `table` lacks `header`.
Column findStoredColumn(const PlaceTable& table, const std::string& header) {
    const auto found = std::ranges::find_if(table.headers, [&](const QString& each) {
        return each.compare(toText(header), Qt::CaseInsensitive) == 0;
    });
    return found == table.headers.end() ? noColumn
                                        : static_cast<Column>(found - table.headers.begin());
}

StoredSettings resolveSettings(const ImportSource& source, const PlaceTable& table,
                               PlaceColumns chosenColumns) {
    for (const auto& [column, header] : storedColumns) {
        if (chosenColumns.*column == noColumn) {
            chosenColumns.*column = findStoredColumn(table, source.*header);
        }
    }
    if (chosenColumns.decimalMark == 0) {
        chosenColumns.decimalMark = parseDecimalMark(source.decimalMark);
    }
    if (chosenColumns.letterO == Hemisphere::None) {
        chosenColumns.letterO = parseHemisphere(toText(source.letterO));
    }
    StoredSettings stored{{.chosenColumns = chosenColumns, .sourceName = source.name}};
    const auto requireColumn = [&](const std::string& header) {
        const Column column = findStoredColumn(table, header);
        if (column == noColumn && !header.empty()) {
            stored.missingColumns << toText(header);
        }
        return column;
    };
    PlaceFilter filter{.rankColumn = requireColumn(source.rankColumn),
                       .count = source.maxCount,
                       .spacing = source.minSpacing};
    for (const auto& [column, values] : source.conditions) {
        ValueFilter& condition = filter.where.emplace_back(requireColumn(column));
        for (const std::string& value : values) {
            condition.values << toText(value);
        }
    }
    if (stored.missingColumns.empty() && !isFilterEmpty(filter)) {
        stored.settings.filter = std::move(filter);
        stored.settings.isFilterStored = true;
    }
    return stored;
}

/// The names and positions in a table.
class TableContent {
public:
    TableContent(const PlaceTable& table, const PlaceColumns& chosenColumns) {
        const PlaceColumns columns = detectColumns(table, chosenColumns).columns;
        if (!columns.hasPosition()) {
            return;
        }
        try {
            for (Place& place : readPlaces(table, columns).places) {
                names_.insert(std::move(place.name));
                positions_.emplace(place.geo.longitude, place.geo.latitude);
            }
            names_.erase(std::string());
        } catch (const UserError&) {
            names_.clear(); // Ambiguous with these settings, so they are not this table's.
        }
    }

    [[nodiscard]] bool contains(const ImportedPlace& place) const {
        return names_.contains(place.name) ||
               positions_.contains({place.geo.longitude, place.geo.latitude});
    }

private:
    std::unordered_set<std::string> names_;
    std::set<std::pair<double, double>> positions_;
};

} // namespace

StoredSettings findStoredSettings(const ImportHistory& history, const PlaceTable& table,
                                  PlaceColumns chosenColumns) {
    StoredSettings best{{.chosenColumns = chosenColumns}};
    std::pair<bool, std::size_t> bestScore;
    std::map<std::array<int, 5>, TableContent> contentByColumns;
    for (const ImportSource& source : history.sources) {
        StoredSettings stored = resolveSettings(source, table, chosenColumns);
        const PlaceColumns& columns = stored.settings.chosenColumns;
        const TableContent& content =
            contentByColumns
                .try_emplace({columns.latitude, columns.longitude, columns.name,
                              columns.decimalMark, std::to_underlying(columns.letterO)},
                             table, columns)
                .first->second;
        std::size_t placeCount = 0;
        std::size_t sharedCount = 0;
        for (const ImportedPlace& place : history.places) {
            if (place.source == source.name) {
                ++placeCount;
                sharedCount += content.contains(place) ? 1 : 0;
            }
        }
        const bool hasSameName = source.name == getSourceFileName(table);
        const bool isSameList = hasSameName ? sharedCount > 0 || placeCount == 0
                                            : sharedCount > 0 && sharedCount * 2 >= placeCount &&
                                                  stored.missingColumns.empty();
        if (const std::pair score(hasSameName, sharedCount); isSameList && score > bestScore) {
            bestScore = score;
            best = std::move(stored);
        }
    }
    return best;
}

std::string storeSettings(ImportHistory& history, const PlaceTable& table,
                          const SourceSettings& settings) {
    const auto getHeader = [&table](Column column) {
        return table.headers.value(column).toStdString();
    };
    const auto findSource = [&history](const std::string& name) {
        return std::ranges::find(history.sources, name, &ImportSource::name);
    };
    ImportSource source{.name = settings.sourceName,
                        .rankColumn = getHeader(settings.filter.rankColumn),
                        .maxCount = settings.filter.count,
                        .minSpacing = settings.filter.spacing};
    for (const auto& [column, header] : storedColumns) {
        source.*header = getHeader(settings.chosenColumns.*column);
    }
    if (const char mark = settings.chosenColumns.decimalMark; mark != 0) {
        source.decimalMark = mark == ',' ? "comma" : "point";
    }
    if (const Hemisphere side = settings.chosenColumns.letterO; side != Hemisphere::None) {
        source.letterO = side == Hemisphere::East ? "east" : "west";
    }
    for (const ValueFilter& filter : settings.filter.where) {
        ColumnCondition& condition = source.conditions.emplace_back(getHeader(filter.column));
        for (const QString& value : filter.values) {
            condition.values.push_back(value.toStdString());
        }
    }
    if (source.name.empty()) {
        source.name = getSourceFileName(table);
        for (int number = 2; findSource(source.name) != history.sources.end(); ++number) {
            source.name = std::format("{} ({})", getSourceFileName(table), number);
        }
    }
    const auto existing = findSource(source.name);
    (existing == history.sources.end() ? history.sources.emplace_back() : *existing) = source;
    return source.name;
}

char parseDecimalMark(std::string_view keyword) {
    if (keyword == "comma") {
        return ',';
    }
    return keyword == "point" ? '.' : '\0';
}

bool isFilterEmpty(const PlaceFilter& filter) {
    return filter.where.empty() && filter.count == 0 && filter.spacing <= 0;
}

QString describeFilter(const PlaceTable& table, const PlaceFilter& filter) {
    QStringList parts;
    for (const ValueFilter& condition : filter.where) {
        parts << table.headers[condition.column] + " = " + condition.values.join(" | ");
    }
    if (filter.spacing > 0) {
        parts << FormatTr::tr("at least %1 km apart").arg(filter.spacing);
    }
    if (filter.count > 0) {
        parts << FormatTr::tr("the largest %1 by %2")
                     .arg(QString::number(filter.count), table.headers.value(filter.rankColumn));
    }
    return parts.join(", ");
}

} // namespace hedgerow
