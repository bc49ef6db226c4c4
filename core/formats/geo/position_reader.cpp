#include "core/formats/geo/position_reader.h"

#include "core/base/text.h"
#include "core/formats/common/decimals.h"

#include <QRegularExpression>

#include <ranges>

namespace hedgerow {

namespace {

bool startsWithMinus(std::string_view text) {
    return text.starts_with('-') || text.starts_with("−") || text.starts_with("–");
}

/// Also accepts a quadrant such as `SW`. Returns None for a hemisphere of the other axis.
Hemisphere parseHemisphereField(std::string_view field, GeoAxis axis) {
    static const QRegularExpression quadrant("^[NS][EWO]$");
    QString text = toText(field);
    if (text.size() == 2 && text.contains(quadrant)) {
        text = text.mid(axis == GeoAxis::Latitude ? 0 : 1, 1);
    }
    const Hemisphere hemisphere = parseHemisphere(text);
    return getAxis(hemisphere) == axis ? hemisphere : Hemisphere::None;
}

/// Parses a count of minutes or seconds, which may have its unit sign and a hemisphere.
std::optional<Angle> parseSexagesimalPart(std::string_view text) {
    static const QRegularExpression unitSigns(R"(['"′″’”]|min\w*|sec\w*|m$)");
    const std::optional<Angle> part = parseAngle(toText(text).remove(unitSigns).toStdString());
    return part && part->degrees >= 0 && part->degrees <= 60 ? part : std::nullopt;
}

bool isWholeDegree(std::string_view text) {
    const std::optional<Angle> angle = parseAngle(text);
    return angle && angle->degrees == std::trunc(angle->degrees);
}

} // namespace

PositionReader::PositionReader(const PlaceTable& table, const PlaceColumns& columns)
    : table_(table),
      axes_{{{{GeoAxis::Latitude}, columns.latitude}, {{GeoAxis::Longitude}, columns.longitude}}},
      letterO_(columns.letterO) {
    if (columns.latitude == table.latitude && columns.longitude == table.longitude) {
        return; // The format defines the position, so every other column is a property.
    }
    std::ranges::transform(table.headers, std::back_inserter(headers_), classifyHeader);
    for (AxisLayout& axis : axes_) {
        axis.hasNegativeValues = std::ranges::any_of(table.rows, [&](const PlaceRow& row) {
            return startsWithMinus(row[axis.degrees].text);
        });
    }
    findMinuteColumns();
    findHemisphereColumns();
    detectPackedDigits();
    for (AxisLayout& axis : axes_) {
        findHeaderHemisphere(axis);
    }
}

bool PositionReader::usesColumn(Column column) const {
    return std::ranges::any_of(axes_, [column](const AxisLayout& axis) {
        return std::ranges::contains(
            std::array{axis.degrees, axis.minutes, axis.seconds, axis.hemisphere}, column);
    });
}

/// A column matches by its header, or by following the previous part under a blank or generic one.
/// The latter must hold for both axes.
void PositionReader::findMinuteColumns() {
    const auto findColumnOf = [this](CoordinatePart part, GeoAxis axis, Column previous) {
        for (Column offset = 1; offset < table_.getColumnCount(); ++offset) {
            const Column column = (previous + offset) % table_.getColumnCount();
            const HeaderInfo& header = headers_[static_cast<std::size_t>(column)];
            const bool isNext = column == previous + 1 && header.axis == GeoAxis::Unknown;
            const bool isImplied = isNext &&
                                   (header.part == part || table_.hasGeneratedHeader(column)) &&
                                   isMajority(table_, column, [](std::string_view text) {
                                       return parseSexagesimalPart(text).has_value();
                                   });
            if (!usesColumn(column) &&
                (isImplied || (header.part == part && header.axis == axis))) {
                return column;
            }
        }
        return noColumn;
    };
    // In a bounding box, `lat_min` is a minimum.
    static const QRegularExpression maximum("(lat|lon|lng).*max|max.*(lat|lon|lng)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (table_.headers.join('\n').contains(maximum)) {
        return;
    }
    for (AxisLayout& axis : axes_) {
        if (isMajority(table_, axis.degrees, isWholeDegree)) {
            axis.minutes = findColumnOf(CoordinatePart::Minutes, axis.context.axis, axis.degrees);
        }
    }
    const bool hasBothAxes = !std::ranges::contains(axes_, noColumn, &AxisLayout::minutes);
    for (AxisLayout& axis : axes_) {
        if (axis.minutes == noColumn) {
            continue;
        }
        if (hasBothAxes ||
            headers_[static_cast<std::size_t>(axis.minutes)].axis != GeoAxis::Unknown) {
            axis.seconds = findColumnOf(CoordinatePart::Seconds, axis.context.axis, axis.minutes);
        } else {
            axis.minutes = noColumn;
        }
    }
}

/// A column of hemisphere letters applies if its header says so, or if the coordinates are
/// unsigned and both axes have one. Otherwise it may be a region or a bearing.
void PositionReader::findHemisphereColumns() {
    std::array<Column, 2> candidates{noColumn, noColumn};
    for (auto&& [axis, candidate] : std::views::zip(axes_, candidates)) {
        const GeoAxis direction = axis.context.axis;
        const Column last = std::max({axis.degrees, axis.minutes, axis.seconds});
        // Prefers a matching header, then the nearest column, then the one to the right.
        std::tuple best(true, table_.getColumnCount(), true);
        for (Column column = 0; const HeaderInfo& header : headers_) {
            const bool isNamed =
                header.part == CoordinatePart::Hemisphere || header.axis == direction;
            const std::tuple rank(!isNamed, std::max(axis.degrees - column, column - last),
                                  column < last);
            if (rank < best && isMajority(
                                   table_, column,
                                   [direction](std::string_view text) {
                                       return parseHemisphereField(text, direction) !=
                                              Hemisphere::None;
                                   })) {
                best = rank;
                candidate = column;
                axis.hemisphere = isNamed ? column : noColumn;
            }
            ++column;
        }
    }
    const bool isPair = !std::ranges::contains(candidates, noColumn) &&
                        candidates[0] != candidates[1] &&
                        std::ranges::none_of(axes_, &AxisLayout::hasNegativeValues);
    for (auto&& [axis, candidate] : std::views::zip(axes_, candidates)) {
        if (isPair) {
            axis.hemisphere = candidate;
        } else if (axis.hemisphere != candidate && !axis.hasNegativeValues) {
            warnings_ << FormatTr::tr("Column \"%1\" is not applied to \"%2\". If it contains the "
                                      "hemisphere, rename it to \"hemisphere\".")
                             .arg(table_.headers[candidate], table_.headers[axis.degrees]);
        }
    }
}

/// ISO 6709 writes `+4230`, and NMEA writes `4230.5` beside a hemisphere column.
void PositionReader::detectPackedDigits() {
    static const std::array syntaxes{QRegularExpression(R"(^[-+]?\d{4}(\d\d)?([.,]\d+)?$)"),
                                     QRegularExpression(R"(^[-+]?\d{5}(\d\d)?([.,]\d+)?$)")};
    bool hasEvidence = false;
    for (const auto& [axis, syntax] : std::views::zip(axes_, syntaxes)) {
        if (!isMajority(table_, axis.degrees,
                        [&](std::string_view text) { return toText(text).contains(syntax); })) {
            return;
        }
        hasEvidence = hasEvidence || axis.hemisphere != noColumn ||
                      std::ranges::any_of(table_.rows, [&](const PlaceRow& row) {
                          const std::string& text = row[axis.degrees].text;
                          return text.starts_with('+') || text.starts_with("-0");
                      });
    }
    axes_[0].context.isPacked = axes_[1].context.isPacked = hasEvidence;
}

void PositionReader::findHeaderHemisphere(AxisLayout& axis) {
    const Hemisphere hemisphere = headers_[static_cast<std::size_t>(axis.degrees)].hemisphere;
    // With both `west_lon` and `east_lon`, the words name the sides of a bounding box.
    const bool hasOpposite = std::ranges::any_of(headers_, [&](const HeaderInfo& other) {
        return other.axis == axis.context.axis && getAxis(other.hemisphere) == other.axis &&
               other.hemisphere != hemisphere && other.part == CoordinatePart::Unknown;
    });
    if (getAxis(hemisphere) != axis.context.axis || hemisphere == Hemisphere::North ||
        hemisphere == Hemisphere::East || hasOpposite || axis.hemisphere != noColumn) {
        return;
    }
    axis.headerHemisphere = hemisphere;
    if (axis.hasNegativeValues && hemisphere != Hemisphere::LetterO) {
        axis.isSignRedundant = std::ranges::none_of(table_.rows, [&](const PlaceRow& row) {
            return parseAngle(row[axis.degrees].text, axis.context).value_or(Angle()).degrees > 0;
        });
        warnings_
            << (axis.isSignRedundant
                    ? FormatTr::tr("All values of \"%1\" are negative. They are read as lying in "
                                   "the hemisphere that the header names.")
                    : FormatTr::tr("The negative values of \"%1\" are read as lying opposite the "
                                   "hemisphere that the header names."))
                   .arg(table_.headers[axis.degrees]);
    }
}

/// O is the opposite of the other letter that the longitudes use.
Hemisphere PositionReader::inferLetterO() const {
    const AxisLayout& axis = axes_[1];
    bool hasEast = false;
    bool hasWest = false;
    for (const PlaceRow& row : table_.rows) {
        const std::string text = row[axis.degrees].text + row[axis.hemisphere].text;
        if (text.find_first_of("Oo") == std::string::npos) { // O may abbreviate Ost or Ouest.
            const Hemisphere hemisphere = parseAngle(text).value_or(Angle()).hemisphere;
            hasEast = hasEast || hemisphere == Hemisphere::East;
            hasWest = hasWest || hemisphere == Hemisphere::West;
        }
    }
    if (hasEast == hasWest) {
        return Hemisphere::None;
    }
    return hasEast ? Hemisphere::West : Hemisphere::East;
}

std::expected<double, QString> PositionReader::readDegrees(const PlaceRow& row,
                                                           const AxisLayout& axis) const {
    const bool isLatitude = axis.context.axis == GeoAxis::Latitude;
    if (row[axis.degrees].text.empty()) {
        return std::unexpected(isLatitude ? FormatTr::tr("it has no latitude")
                                          : FormatTr::tr("it has no longitude"));
    }
    const auto reject = [&](const QString& format) {
        QStringList fields;
        for (const Column column : {axis.degrees, axis.minutes, axis.seconds, axis.hemisphere}) {
            fields << toText(row[column].text);
        }
        return std::unexpected(format.arg(fields.join(' ').simplified().left(60)));
    };
    std::optional<Angle> angle = parseAngle(row[axis.degrees].text, axis.context);
    for (const auto& [column, divisor] : {std::pair(axis.minutes, 60), {axis.seconds, 3600}}) {
        if (!angle || row[column].text.empty()) {
            continue;
        }
        const std::optional<Angle> part = parseSexagesimalPart(row[column].text);
        if (part && isWholeDegree(row[axis.degrees].text)) {
            // The sign of the degrees applies to all parts, also in `-0`.
            angle->degrees +=
                (startsWithMinus(row[axis.degrees].text) ? -1 : 1) * part->degrees / divisor;
            angle->hemisphere = std::max(angle->hemisphere, part->hemisphere);
        } else {
            angle.reset();
        }
    }
    const std::string& letter = row[axis.hemisphere].text;
    const Hemisphere fromColumn =
        letter.empty() ? Hemisphere::None : parseHemisphereField(letter, axis.context.axis);
    if (!angle || (!letter.empty() && fromColumn == Hemisphere::None) ||
        (angle->hemisphere != Hemisphere::None &&
         (getAxis(angle->hemisphere) != axis.context.axis ||
          (!letter.empty() && fromColumn != angle->hemisphere)))) {
        return reject(isLatitude ? FormatTr::tr("\"%1\" is not a latitude")
                                 : FormatTr::tr("\"%1\" is not a longitude"));
    }

    Hemisphere hemisphere = letter.empty() ? angle->hemisphere : fromColumn;
    if (hemisphere == Hemisphere::None && !axis.isSignRedundant) {
        hemisphere = axis.headerHemisphere;
    }
    if (hemisphere == Hemisphere::LetterO) {
        hemisphere = letterO_ = letterO_ == Hemisphere::None ? inferLetterO() : letterO_;
        if (hemisphere == Hemisphere::None) {
            throw UserError(Error{
                ErrorCode::AmbiguousInput,
                reject(FormatTr::tr(
                           "longitude \"%1\" has the hemisphere O, which is east in German and "
                           "Dutch but west in French, Italian, Portuguese and Spanish. Set "
                           "\"Letter O means\" (--letter-o) to east or west."))
                    .error(),
                table_.getLocation(row)});
        }
    }
    const bool isNegated = hemisphere == Hemisphere::South || hemisphere == Hemisphere::West;
    if (!letter.empty() && angle->degrees < 0) {
        if (!isNegated) {
            return reject(FormatTr::tr("the sign of \"%1\" contradicts its hemisphere"));
        }
        angle->degrees = -angle->degrees;
    }
    if (axis.hemisphere != noColumn && hemisphere == Hemisphere::None && angle->degrees > 0 &&
        !axis.hasNegativeValues) {
        return reject(FormatTr::tr("\"%1\" has no hemisphere"));
    }
    const double degrees = roundTo(isNegated ? -angle->degrees : angle->degrees, geoDecimalPlaces);
    if (std::abs(degrees) > (isLatitude ? 90 : 180)) {
        return reject(isLatitude ? FormatTr::tr("latitude %1 is not between -90 and 90")
                                 : FormatTr::tr("longitude %1 is not between -180 and 180"));
    }
    return degrees;
}

std::expected<GeoPoint, QString> PositionReader::readPosition(const PlaceRow& row) const {
    return readDegrees(row, axes_[0]).and_then([&](double latitude) {
        return readDegrees(row, axes_[1]).transform([latitude](double longitude) {
            return GeoPoint{longitude, latitude};
        });
    });
}

} // namespace hedgerow
