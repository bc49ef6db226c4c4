#include "core/formats/hedge/values.h"

#include "core/formats/common/decimals.h"
#include "core/formats/common/paths.h"

namespace hedgerow {

namespace {

[[noreturn]] void failColour(JsonNode node) {
    node.fail(FormatTr::tr("must be a colour such as \"#80c0ff\""));
}

} // namespace

Cost readCost(JsonNode node, Cost min, Cost max) {
    return Cost::nearest(node.decimal(min.value(), max.value(), mapDecimalPlaces));
}

std::int32_t readCoordinate(JsonNode node) {
    return static_cast<std::int32_t>(
        readCost(node, Cost{-maxCoordinate}, Cost{maxCoordinate}).thousandths);
}

GeoPoint readGeo(JsonNode node) {
    return {node.withSize(2).item(0).decimal(-180, 180, geoDecimalPlaces),
            node.item(1).decimal(-90, 90, geoDecimalPlaces)};
}

Colour readColour(JsonNode node) {
    if (node.text().size() != 7) {
        failColour(node);
    }
    return Colour{static_cast<std::uint32_t>(readAlphaColour(node)) & 0xffffffU};
}

AlphaColour readAlphaColour(JsonNode node) {
    const std::optional<AlphaColour> colour = parseColour(node.text());
    if (!colour) {
        failColour(node);
    }
    return *colour;
}

FilePath readPath(JsonNode node) {
    return resolvePath(node.source(), node.text());
}

std::string_view readNonEmptyText(JsonNode node) {
    if (node.text().empty()) {
        node.fail(FormatTr::tr("must not be empty"));
    }
    return node.text();
}

void checkVersion(JsonNode version) {
    if (version.number() > mapFormatVersion) {
        version.fail(
            FormatTr::tr("this map needs a newer Hedgerow: it has version %1, and this program "
                         "reads up to version %2")
                .arg(toText(version.json()), QString::number(mapFormatVersion)),
            ErrorCode::Unsupported);
    }
    std::ignore = version.integer(1, mapFormatVersion);
}

void requireMaxSize(JsonNode list, std::size_t maxCount) {
    if (list.size() > maxCount) {
        list.fail(FormatTr::tr("has more entries than the limit of %1").arg(maxCount),
                  ErrorCode::LimitExceeded);
    }
}

void failKeyword(JsonNode node, const std::vector<std::string>& words) {
    QStringList quoted;
    for (const std::string& word : words) {
        quoted << '"' + toText(word) + '"';
    }
    node.fail(FormatTr::tr("must be one of %1").arg(quoted.join(", ")));
}

void failDuplicate(JsonNode node, const QString& name) {
    node.fail(FormatTr::tr("\"%1\" is used twice").arg(name), ErrorCode::DuplicateName);
}

} // namespace hedgerow
