#include "core/formats/geo/columns.h"

#include "core/base/executor.h"
#include "core/base/text.h"

#include <ranges>
#include <unordered_set>

namespace hedgerow {

namespace {

struct ColumnProfile {
    HeaderInfo header;
    int valueCount = 0;
    int numberCount = 0;
    int angleCount = 0; ///< Numbers within 180.
    int fractionCount = 0;
    int above90Count = 0;
    int latitudeLetterCount = 0;
    int longitudeLetterCount = 0;
    int hemisphereWordCount = 0;

    ColumnProfile(const PlaceTable& table, Column column)
        : header(classifyHeader(table.headers[column])) {
        sampleColumn(table, column, [this](std::string_view text) {
            ++valueCount;
            const std::optional<Angle> angle = parseAngle(text);
            numberCount += angle ? 1 : 0;
            hemisphereWordCount +=
                !angle && parseHemisphere(toText(text)) != Hemisphere::None ? 1 : 0;
            if (angle && std::abs(angle->degrees) <= 180) {
                ++angleCount;
                fractionCount += angle->degrees != std::floor(angle->degrees) ? 1 : 0;
                above90Count += std::abs(angle->degrees) > 90 ? 1 : 0;
                latitudeLetterCount += getAxis(angle->hemisphere) == GeoAxis::Latitude ? 1 : 0;
                longitudeLetterCount += getAxis(angle->hemisphere) == GeoAxis::Longitude ? 1 : 0;
            }
        });
    }

    [[nodiscard]] bool isMajorityCount(int count) const { return count * 2 > valueCount; }
    [[nodiscard]] int getLatitudeScore() const {
        return getAxisScore(GeoAxis::Latitude, latitudeLetterCount);
    }
    [[nodiscard]] int getLongitudeScore() const {
        return getAxisScore(GeoAxis::Longitude, longitudeLetterCount);
    }
    [[nodiscard]] int getCoordinateScore() const {
        return isMajorityCount(angleCount)
                   ? 1 + (fractionCount > 0 ? 1 : 0) + (header.isXOrY ? 2 : 0)
                   : 0;
    }
    /// A single outlier may be a typing error.
    [[nodiscard]] bool cannotBeLatitude() const {
        return above90Count >= std::min(2, angleCount) && above90Count * 10 >= angleCount;
    }

private:
    [[nodiscard]] int getAxisScore(GeoAxis axis, int hemisphereCount) const {
        const int headerScore = header.axis != axis ? 0 : header.namesOnlyAxis ? 4 : 2;
        return headerScore == 4 || numberCount > 0
                   ? headerScore + (isMajorityCount(hemisphereCount) ? 1 : 0)
                   : 0;
    }
};

using Profiles = std::vector<ColumnProfile>;

Profiles profileColumns(const PlaceTable& table) {
    Profiles profiles;
    profiles.reserve(static_cast<std::size_t>(table.getColumnCount()));
    for (Column column = 0; column < table.getColumnCount(); ++column) {
        profiles.emplace_back(table, column);
    }
    return profiles;
}

/// Returns the columns with a positive score, and their scores, in descending order.
template <class Scorer>
std::vector<std::pair<Column, int>> rankColumns(const Profiles& profiles, Scorer scorer) {
    std::vector<std::pair<Column, int>> columns;
    for (Column column = 0; const ColumnProfile& profile : profiles) {
        if (const int score = std::invoke(scorer, profile); score > 0) {
            columns.emplace_back(column, score);
        }
        ++column;
    }
    std::ranges::stable_sort(columns, std::greater(), &std::pair<Column, int>::second);
    return columns;
}

template <class Scorer> Column findUniqueBest(const Profiles& profiles, Scorer scorer) {
    const auto columns = rankColumns(profiles, scorer);
    return columns.size() == 1 || (!columns.empty() && columns[0].second > columns[1].second)
               ? columns[0].first
               : noColumn;
}

/// The fallback if headers and hemisphere letters do not determine both axes.
void inferPositionFromValues(const PlaceTable& table, const Profiles& profiles,
                             DetectedColumns& detected) {
    const auto columns = rankColumns(profiles, &ColumnProfile::getCoordinateScore);
    for (const auto& [column, score] : columns) {
        detected.candidates.push_back(column);
    }
    if (columns.size() < 2) {
        detected.explanation =
            FormatTr::tr("Found no latitude and longitude in degrees among the columns: %1.")
                .arg(table.headers.join(", "));
        return;
    }
    Column first = columns[0].first;
    Column second = columns[1].first;
    const auto profile = [&](Column column) { return profiles[static_cast<std::size_t>(column)]; };
    detected.explanation = FormatTr::tr("Either \"%1\" or \"%2\" could be the latitude.")
                               .arg(table.headers[first], table.headers[second]);
    if (columns.size() > 2 && columns[2].second == columns[1].second) {
        detected.explanation =
            FormatTr::tr("Several columns could be the latitude and the longitude: %1.")
                .arg(table.headers.join(", "));
        return;
    }
    PlaceColumns& roles = detected.columns;
    if (roles.latitude == second || roles.longitude == first ||
        (roles.latitude != first && roles.longitude != second && profile(first).above90Count > 0)) {
        std::swap(first, second);
    }
    const bool isUndetermined = roles.latitude == noColumn && roles.longitude == noColumn;
    if (isUndetermined ? profile(first).above90Count == 0 && profile(second).cannotBeLatitude()
                       : roles.latitude == first || roles.longitude == second) {
        roles.latitude = first;
        roles.longitude = second;
        detected.explanation =
            (isUndetermined
                 ? FormatTr::tr("Took \"%1\" as the latitude, since \"%2\" goes past 90°.")
                 : FormatTr::tr("Took \"%1\" as the latitude and \"%2\" as the longitude."))
                .arg(table.headers[first], table.headers[second]);
    }
}

bool isUniqueKey(const PlaceTable& table, Column column) {
    std::unordered_set<std::string_view> seen(table.rows.size());
    return std::ranges::all_of(table.rows, [&](const PlaceRow& row) {
        return row[column].text.empty() ? !row.error.isEmpty()
                                        : seen.insert(row[column].text).second;
    });
}

} // namespace

DetectedColumns detectColumns(const PlaceTable& table, PlaceColumns selected) {
    const Profiles profiles = profileColumns(table);
    DetectedColumns detected{selected};
    PlaceColumns& roles = detected.columns;
    if (table.pairColumn != noColumn && roles.latitude == table.pairColumn &&
        roles.longitude == table.pairColumn) {
        roles.latitude = roles.longitude = noColumn; // The two halves are recognized below.
    }
    const auto assignIfUnset = [&roles](Column& role, Column column) {
        if (role == noColumn && column != roles.latitude && column != roles.longitude) {
            role = column;
        }
    };
    assignIfUnset(roles.latitude, table.latitude);
    assignIfUnset(roles.longitude, table.longitude);
    assignIfUnset(roles.latitude, findUniqueBest(profiles, &ColumnProfile::getLatitudeScore));
    assignIfUnset(roles.longitude, findUniqueBest(profiles, &ColumnProfile::getLongitudeScore));
    if (roles.latitude == noColumn || roles.longitude == noColumn) {
        inferPositionFromValues(table, profiles, detected);
    } else if (roles.latitude == roles.longitude) {
        detected.explanation =
            FormatTr::tr("The latitude and the longitude cannot be the same column.");
    }

    // Formats that define a position also define the name, so other text columns do not qualify.
    const bool acceptsAnyText = table.latitude == noColumn;
    for (const auto& [column, score] :
         rankColumns(profiles, [acceptsAnyText](const ColumnProfile& profile) {
             const bool isText =
                 acceptsAnyText &&
                 !profile.isMajorityCount(profile.numberCount + profile.hemisphereWordCount);
             return profile.valueCount > 0 ? (profile.header.nameScore * 2) + (isText ? 1 : 0) : 0;
         })) {
        assignIfUnset(roles.name, column == table.pairColumn ? noColumn : column);
    }
    for (const auto& [column, score] : rankColumns(
             profiles, [](const ColumnProfile& profile) { return profile.header.keyScore; })) {
        if (roles.key == noColumn && isUniqueKey(table, column)) {
            roles.key = column;
        }
    }
    return detected;
}

Column findColumn(const PlaceTable& table, const QString& headerOrNumber) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (Column column = 0; column < table.getColumnCount(); ++column) {
            if (table.headers[column].compare(headerOrNumber.trimmed(), sensitivity) == 0) {
                return column;
            }
        }
    }
    const Column number = headerOrNumber.toInt();
    if (number < 1 || number > table.getColumnCount()) {
        throw UserError(Error{ErrorCode::NotFound,
                              FormatTr::tr("has no column \"%1\". Its columns are: %2.")
                                  .arg(headerOrNumber, table.headers.join(", ")),
                              {table.source}});
    }
    return number - 1;
}

void splitPairColumn(PlaceTable& table) {
    if (std::ranges::any_of(table.headers, [](const QString& header) {
            const HeaderInfo info = classifyHeader(header);
            return info.axis == GeoAxis::Latitude && info.namesOnlyAxis;
        })) {
        return;
    }
    for (Column column = 0; column < table.getColumnCount() && table.pairColumn == noColumn;
         ++column) {
        if (isMajority(table, column,
                       [](std::string_view text) { return splitPosition(text).has_value(); })) {
            table.pairColumn = column;
        }
    }
    if (table.pairColumn == noColumn) {
        return;
    }
    const QString header = table.headers[table.pairColumn];
    const GeoAxis firstAxis = classifyHeader(header).firstAxisOfPair;
    QStringList halves{header + " 1", header + " 2"};
    if (firstAxis != GeoAxis::Unknown) {
        halves = firstAxis == GeoAxis::Latitude ? QStringList{"latitude", "longitude"}
                                                : QStringList{"longitude", "latitude"};
    }
    std::vector<PositionText> positions;
    positions.reserve(table.rows.size());
    for (PlaceRow& row : table.rows) {
        throwIfCancelled();
        // A field that cannot be split is copied whole, so that the row's error quotes it.
        const std::string text = row[table.pairColumn].text;
        PositionText& position =
            positions.emplace_back(splitPosition(text).value_or(PositionText{text}));
        for (const auto& [name, value] :
             {std::pair("altitude", position.altitude), {"measure", position.measure}}) {
            if (!value.empty()) {
                table.addField(row, name, {value});
            }
        }
    }
    const Column first = table.addColumn(halves[0]);
    const Column second = table.addColumn(halves[1]);
    for (auto&& [row, position] : std::views::zip(table.rows, positions)) {
        row.set(first, {std::move(position.first)});
        row.set(second, {std::move(position.second)});
    }
}

} // namespace hedgerow
