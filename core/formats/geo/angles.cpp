#include "core/formats/geo/angles.h"

#include "core/base/text.h"
#include "core/formats/geo/crs.h"

#include <QMap>
#include <QRegularExpression>

#include <cmath>
#include <format>

namespace hedgerow {

namespace {

const QMap<QString, Hemisphere>& getHemisphereWords() {
    static const QMap<QString, Hemisphere> words = [] {
        QMap<QString, Hemisphere> result;
        for (const auto& [hemisphere, list] :
             {std::pair(Hemisphere::North, "n nb north northern nord norte noord nordliche"),
              {Hemisphere::South, "s z zb south southern sud süd sur sul zuid sudliche"},
              {Hemisphere::East, "e l ø ö ol east eastern est este leste ost oost ostliche"},
              {Hemisphere::West, "w wl west western ouest oeste ovest westliche"},
              {Hemisphere::LetterO, "o"}}) {
            for (const QString& word : QString(list).split(' ')) {
                result.insert(word, hemisphere);
            }
        }
        return result;
    }();
    return words;
}

QRegularExpression compileAnchored(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

/// Splits DDMM or DDMMSS, in which a longitude has three digits of degrees. Returns false for
/// another digit count.
bool unpackDigits(QStringList& parts, GeoAxis axis) {
    const QString packed = parts[0];
    const qsizetype degreeDigits = axis == GeoAxis::Latitude ? 2 : 3;
    const qsizetype otherDigits = packed.section('.', 0, 0).size() - degreeDigits;
    if (otherDigits == 2) {
        parts = {packed.left(degreeDigits), packed.mid(degreeDigits), {}};
    } else if (otherDigits == 4) {
        parts = {packed.left(degreeDigits), packed.mid(degreeDigits, 2),
                 packed.mid(degreeDigits + 2)};
    }
    return otherDigits == 2 || otherDigits == 4;
}

std::optional<Angle> parseSexagesimal(const QString& text, AngleContext context) {
    enum Group : std::uint8_t {
        Prefix = 1,
        Sign,
        Degrees,
        Minutes,
        Seconds,
        SecondsAfterM,
        Suffix
    };
    static const QRegularExpression syntax = compileAnchored(
        QString(R"((%1)?\s*([-+−–]?)\s*(%2)\s*(?:(?:[°º˚:d]|deg|%3)\s*)"
                R"((?:(%2)\s*(?:(?:['′’‘´:]|min|%3)\s*(?:(%2)\s*(?:["″”“]|['′’´]{2}|sec)?)?)"
                R"(|m\s*(?:(%2)s?)?)?)?)?\s*(%1)?)")
            .arg(getHemisphereWords().keys().join('|'), R"(\d++(?:[.,]\d++)?+)",
                 R"((?<=\s)|(?<=\d)[-–](?=\d))"));
    static const QRegularExpression dashSeparator(R"(\d[-–]\d)");

    const QRegularExpressionMatch match = syntax.match(text);
    Angle angle{.hemisphere = parseHemisphere(match.captured(Prefix) + match.captured(Suffix))};
    const bool hasHemisphere = angle.hemisphere != Hemisphere::None;
    const bool isNegative = match.capturedLength(Sign) > 0 && match.captured(Sign) != "+";
    if (!match.hasMatch() ||
        (match.capturedLength(Prefix) > 0 && match.capturedLength(Suffix) > 0) ||
        (isNegative && hasHemisphere) ||
        (!hasHemisphere && context.axis == GeoAxis::Unknown && text.contains(dashSeparator))) {
        return std::nullopt;
    }
    QStringList parts{match.captured(Degrees), match.captured(Minutes),
                      match.captured(Seconds) + match.captured(SecondsAfterM)};
    parts.replaceInStrings(",", ".");
    if ((hasHemisphere || context.isPacked) && parts[1].isEmpty() &&
        parts[0].section('.', 0, 0).size() > 3 &&
        !unpackDigits(parts, hasHemisphere ? getAxis(angle.hemisphere) : context.axis)) {
        return std::nullopt;
    }
    double unit = 1;
    bool hasFraction = false;
    for (const QString& part : parts) {
        const double value = part.toDouble();
        if (!part.isEmpty() && (hasFraction || (unit < 1 && value > 60))) {
            return std::nullopt;
        }
        hasFraction = part.contains('.');
        angle.degrees += (isNegative ? -value : value) * unit;
        unit /= 60;
    }
    return angle;
}

PositionText formatPosition(GeoPoint point, const QString& altitude, const QString& measure = {}) {
    const auto formatAngle = [](double degrees, char positive, char negative) {
        return std::format("{:.10f} {}", std::abs(degrees), degrees < 0 ? negative : positive);
    };
    return {formatAngle(point.latitude, 'N', 'S'), formatAngle(point.longitude, 'E', 'W'),
            altitude.toStdString(), measure.toStdString()};
}

/// Parses the notations that a standard defines: OGC 06-103r4, ISO 6709 annex H and RFC 5870.
std::optional<PositionText> splitStandardPosition(const QString& text) {
    static const QString number = R"(([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?))";
    static const QRegularExpression wktPoint =
        compileAnchored(QString(R"((?:SRID=(\d+);\s*)?(?:MULTI)?POINT\s*(Z?M?)\s*[(\s]+)"
                                R"(%1\s+%1(?:\s+%1)?(?:\s+%1)?[)\s]+)")
                            .arg(number));
    static const QRegularExpression isoPoint =
        compileAnchored(R"(([-+])(\d+(?:\.\d+)?)([-+])(\d+(?:\.\d+)?)([-+][\d.]+)?)"
                        R"((?:CRS(?:WGS_?84|EPSG:?(?:4326|4979)))?/?)");
    static const QRegularExpression geoUri =
        compileAnchored(QString(R"(geo:%1,%1(?:,%1)?(?:;crs=wgs84)?)").arg(number));

    if (const QRegularExpressionMatch match = wktPoint.match(text); match.hasMatch()) {
        const std::optional<Crs> crs =
            match.capturedLength(1) > 0 ? findCrs("EPSG:" + match.captured(1)) : Crs();
        if (!crs) {
            return std::nullopt;
        }
        const GeoPoint point =
            crs->toDegrees(match.captured(3).toDouble(), match.captured(4).toDouble());
        return match.captured(2).toUpper() == "M"
                   ? formatPosition(point, {}, match.captured(5))
                   : formatPosition(point, match.captured(5), match.captured(6));
    }
    if (const QRegularExpressionMatch match = isoPoint.match(text); match.hasMatch()) {
        return PositionText{
            match.captured(2).toStdString() + (match.captured(1) == "-" ? 'S' : 'N'),
            match.captured(4).toStdString() + (match.captured(3) == "-" ? 'W' : 'E'),
            match.capturedLength(5) > 0 ? toText(match.captured(5).toDouble()).toStdString() : ""};
    }
    if (const QRegularExpressionMatch match = geoUri.match(text); match.hasMatch()) {
        return formatPosition({match.captured(2).toDouble(), match.captured(1).toDouble()},
                              match.captured(3));
    }
    return std::nullopt;
}

} // namespace

GeoAxis getAxis(Hemisphere hemisphere) {
    if (hemisphere == Hemisphere::North || hemisphere == Hemisphere::South) {
        return GeoAxis::Latitude;
    }
    return hemisphere == Hemisphere::None ? GeoAxis::Unknown : GeoAxis::Longitude;
}

Hemisphere parseHemisphere(const QString& word) {
    return getHemisphereWords().value(word.toLower(), Hemisphere::None);
}

std::optional<Angle> parseAngle(std::string_view text, AngleContext context) {
    if (text.size() > 64 || text.find_first_of("0123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double degrees =
        QByteArray(text.data(), std::ssize(text)).replace(',', '.').toDouble(&isNumber);
    if (isNumber && std::isfinite(degrees) && !context.isPacked) {
        return Angle{degrees};
    }
    return parseSexagesimal(toText(text).simplified(), context);
}

std::optional<PositionText> splitPosition(std::string_view text) {
    static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
    static const std::array separators{
        QRegularExpression(";"), QRegularExpression("/"), QRegularExpression(", "),
        QRegularExpression(" "), QRegularExpression(","), QRegularExpression(R"((?<=[NS])(?=\d))")};
    if (text.size() > 200 || parseAngle(text)) {
        return std::nullopt;
    }
    QString pair = toText(text);
    if (auto position = splitStandardPosition(pair)) {
        return position;
    }
    pair.remove(brackets);
    // Exactly one occurrence of a separator must leave two angles of the same notation.
    for (const QRegularExpression& separator : separators) {
        std::vector<std::pair<std::string, std::string>> splits;
        for (const QRegularExpressionMatch& match : separator.globalMatch(pair)) {
            std::pair halves(pair.left(match.capturedStart()).trimmed().toStdString(),
                             pair.mid(match.capturedEnd()).trimmed().toStdString());
            const std::optional<Angle> first = parseAngle(halves.first);
            const std::optional<Angle> second = parseAngle(halves.second);
            if (first && second &&
                (first->hemisphere == Hemisphere::None) ==
                    (second->hemisphere == Hemisphere::None) &&
                !std::ranges::contains(splits, halves)) {
                splits.push_back(std::move(halves));
            }
        }
        if (splits.size() == 1) {
            return PositionText{splits[0].first, splits[0].second};
        }
    }
    return std::nullopt;
}

} // namespace hedgerow
