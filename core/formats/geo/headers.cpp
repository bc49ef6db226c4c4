#include "core/formats/geo/headers.h"

#include <QRegularExpression>

namespace hedgerow {

namespace {

GeoAxis parseAxis(const QString& word) {
    static const QStringList latitudes = splitWords(
        "lat latitude latitud latitudine lattitude breite breitengrad breedtegraad szerokość "
        "enlem широта 緯度 纬度 위도");
    static const QStringList longitudes =
        splitWords("lon lng long longitude longitud longitudine longtitude länge laenge längengrad "
                   "laengengrad lengtegraad długość boylam долгота 経度 经度 經度 경도");
    if (latitudes.contains(word)) {
        return GeoAxis::Latitude;
    }
    return longitudes.contains(word) ? GeoAxis::Longitude : GeoAxis::Unknown;
}

qsizetype countWords(const QStringList& words, const QStringList& vocabulary) {
    return std::ranges::count_if(words,
                                 [&](const QString& word) { return vocabulary.contains(word); });
}

const QStringList& getUnitWords() {
    static const QStringList units = splitWords(
        "d deg degree degrees degrés grad grados gradi graus dd decimal dec wgs84 wgs 84 n e");
    return units;
}

/// Also splits compounds such as `latlng` and `LATMIN`, and spells out the minute and second signs.
QStringList splitCoordinateWords(QString header) {
    static const QRegularExpression secondSign(R"((?<=^|[ (\[])(?:["″]|'')(?=[)\] \d]*$))");
    static const QRegularExpression minuteSign(R"((?<=^|[ (\[])['′](?=[)\] \d]*$))");
    static const QRegularExpression compound(
        R"(\b(lat|lon|lng|long)(lat|lon|lng|long|[dms]|dd|deg|min|sec|hem|dir|ns|ew|ref)\b)");
    static const QRegularExpression acronymEnd(R"((?<=\p{Lu})(?=L(at|on|ng)))"); // GPSLatitude
    header.replace(acronymEnd, " ").replace(secondSign, "sec").replace(minuteSign, "min");
    return splitWords(header)
        .join(' ')
        .replace(compound, R"(\1 \2)")
        .split(' ', Qt::SkipEmptyParts);
}

CoordinatePart findPart(const QStringList& words, bool hasAxis) {
    static const QStringList minutes =
        splitWords("m min mins minute minutes minuten minutos minuti");
    static const QStringList seconds =
        splitWords("s sec secs sek second seconds secondes sekunden segundos secondi");
    static const QStringList hemispheres = splitWords("hem hemi hemisphere hemisferio ns ew eo ow");
    static const QRegularExpression directions(R"(\b(n s|north south|e [wo]|o w|east west)\b)");
    if (countWords(words, hemispheres) > 0 || words.join(' ').contains(directions)) {
        return CoordinatePart::Hemisphere;
    }
    // A repeated header ends in a number, as in `min 2`.
    if (!hasAxis && words.size() > (words.value(1).toInt() > 0 ? 2 : 1)) {
        return CoordinatePart::Unknown;
    }
    if (countWords(words, minutes) > 0) {
        return CoordinatePart::Minutes;
    }
    return countWords(words, seconds) > 0 ? CoordinatePart::Seconds : CoordinatePart::Unknown;
}

/// Accepts `Site latitude (°S)`, `West longitude` and `lon, positive west`. Rejects
/// `Longitude (E/W)` and `Longitude (west is negative)`.
Hemisphere findHeaderHemisphere(const QString& header) {
    static const QRegularExpression unitSuffix(
        R"([(\[°]\s*(?:(?:decimal )?deg[a-z]*[ ._]*)?\p{L}+\s*[)\]]?$|\bpositive\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression negation(R"([^\p{L} ] ?[-−]|[-−]\W|\b(?:neg|minus))",
                                             QRegularExpression::CaseInsensitiveOption);
    QList<Hemisphere> hemispheres;
    bool hasOtherWords = false;
    for (const QString& word : splitWords(header)) {
        if (const Hemisphere hemisphere = parseHemisphere(word); hemisphere != Hemisphere::None) {
            hemispheres << hemisphere;
        } else if (parseAxis(word) == GeoAxis::Unknown && !getUnitWords().contains(word)) {
            hasOtherWords = true;
        }
    }
    return hemispheres.size() == 1 && !header.contains(negation) &&
                   (!hasOtherWords || header.contains(unitSuffix))
               ? hemispheres[0]
               : Hemisphere::None;
}

} // namespace

QStringList splitWords(const QString& text) {
    QString spaced;
    QChar previous;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD)) {
        const bool isAccent = character.unicode() >= 0x300 && character.unicode() < 0x370;
        if (isAccent) {
            continue;
        }
        if (previous.isLower() && character.isUpper()) {
            spaced += ' ';
        }
        spaced += character.isLetterOrNumber() || character.isMark() ? character.toLower() : ' ';
        previous = character;
    }
    return spaced.normalized(QString::NormalizationForm_C).split(' ', Qt::SkipEmptyParts);
}

HeaderInfo classifyHeader(const QString& header) {
    static const QStringList names =
        splitWords("name nome nom nombre naam nazwa название 名前 名称");
    static const QStringList places = splitWords(
        "city town place title label placename cityname settlement village station ville "
        "città comune ciudad cidade stadt ort город");
    static const QStringList otherNameOwners = splitWords("country author");
    static const QStringList keys = splitWords("id key uid uuid guid geonameid");

    // The ordinal indicator is often typed for the degree sign, and would normalize to a letter.
    const QString text = QString(header).replace(u'º', u'°');
    const QStringList words = splitCoordinateWords(text);
    QList<GeoAxis> axes;
    std::ranges::transform(words, std::back_inserter(axes), parseAxis);
    axes.removeAll(GeoAxis::Unknown);

    HeaderInfo info{.part = findPart(words, axes.size() == 1),
                    .hemisphere = findHeaderHemisphere(text),
                    .isXOrY = words.contains("x") || words.contains("y")};
    if (axes.size() == 1) {
        info.axis = axes[0];
        info.namesOnlyAxis = countWords(words, getUnitWords()) + 1 == words.size();
    } else if (axes.size() == 2 && axes[0] != axes[1]) {
        info.firstAxisOfPair = axes[0];
    }
    const qsizetype nameCount = countWords(words, names);
    if (nameCount + countWords(words, places) == words.size() && !words.isEmpty()) {
        info.nameScore = nameCount > 0 ? 3 : 2;
    } else if (nameCount > 0 && countWords(words, otherNameOwners) == 0) {
        info.nameScore = 1;
    }
    if (countWords(words, keys) > 0) {
        info.keyScore = words.size() == 1 ? 2 : 1;
    }
    return info;
}

} // namespace hedgerow
