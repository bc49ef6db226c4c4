#include "core/formats/geo/geojson.h"

#include "core/base/executor.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace hedgerow {

namespace {

/// Reads the `crs` member of GeoJSON 2008, which applies to all objects below `node`.
Crs readCrs(JsonNode node, Crs inherited) {
    const auto member = node.find("crs");
    if (!member || member->isNull()) {
        return inherited;
    }
    const std::optional<Crs> crs = findCrs(toText(member->json()));
    if (!crs) {
        member->fail(
            FormatTr::tr("the coordinates are not longitude and latitude; save them as WGS 84"));
    }
    return *crs;
}

struct FeatureWalker {
    const std::function<void(const GeoFeature&)>& visit;
    const std::function<void(std::string_view)>& onOmitted;

    void reportOmitted(std::string_view key) const {
        if (onOmitted && key != "type" && key != "crs") {
            onOmitted(key);
        }
    }

    void collectShapes(JsonNode geometry, Crs inherited, GeoFeature& feature) const {
        if (geometry.isNull()) {
            return;
        }
        const Crs crs = readCrs(geometry, inherited);
        geometry.forEachMember([&](std::string_view key, JsonNode member) {
            if (key == "geometries") {
                member.forEachItem([&](JsonNode part) { collectShapes(part, crs, feature); });
            } else if (key == "coordinates") {
                feature.shapes.push_back({geometry["type"].text(), member, crs});
            } else {
                reportOmitted(key);
            }
        });
    }

    void walk(JsonNode node, Crs inherited) const {
        throwIfCancelled();
        if (node.isArray()) {
            node.forEachItem([&](JsonNode item) { walk(item, inherited); });
            return;
        }
        const Crs crs = readCrs(node, inherited);
        if (node.find("features")) {
            node.forEachMember([&](std::string_view key, JsonNode member) {
                key == "features" ? walk(member, crs) : reportOmitted(key);
            });
            return;
        }
        GeoFeature feature;
        node.forEachMember([&](std::string_view key, JsonNode member) {
            if (member.isNull()) {
                return;
            }
            if (key == "id") {
                feature.id = member;
            } else if (key == "properties" && member.isObject()) {
                feature.properties = member;
            } else if (key == "geometry") {
                collectShapes(member, crs, feature);
            } else if (key == "geometries") {
                member.forEachItem([&](JsonNode part) { collectShapes(part, crs, feature); });
            } else if (key == "coordinates" && !node.find("geometry")) {
                feature.shapes.push_back({node["type"].text(), member, crs});
            } else if (key == "type" || key == "crs" || key == "bbox") {
                reportOmitted(key);
            } else if (!member.isArray() || member.size() > 0) {
                feature.foreignMembers.emplace_back(key, member);
            }
        });
        visit(feature);
    }
};

constexpr char recordSeparator = '\x1E';

/// Rewrites top-level objects and arrays as one array with the same line numbers. Returns nothing
/// if anything but white space and record separators lies between them.
std::optional<QByteArray> joinJsonTexts(const QByteArray& utf8,
                                        std::vector<qsizetype>& lineNumbers) {
    QByteArray array = "[";
    array.reserve(utf8.size());
    qsizetype line = 1;
    qsizetype depth = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char byte : utf8) {
        line += byte == '\n' ? 1 : 0;
        if (isInString) {
            isInString = isEscaped || byte != '"';
            isEscaped = !isEscaped && byte == '\\';
        } else if (byte == '{' || byte == '[') {
            if (depth++ == 0) {
                array += lineNumbers.empty() ? "" : ",";
                lineNumbers.push_back(line);
            }
        } else if (depth > 0) {
            isInString = byte == '"';
            depth -= byte == '}' || byte == ']' ? 1 : 0;
        } else if (byte == recordSeparator) {
            continue;
        } else if (!std::string_view(" \t\r\n").contains(byte)) {
            return std::nullopt;
        }
        array += byte;
    }
    return array + ']';
}

} // namespace

bool isGeoJson(JsonNode root) {
    if (root.isArray()) {
        return root.size() > 0 && root.item(0).isObject() && isGeoJson(root.item(0));
    }
    const auto type = root.isObject() ? root.find("type") : std::nullopt;
    static const QRegularExpression geoJsonType(
        "^(Feature|(Feature|Geometry)Collection|(Multi)?(Point|LineString|Polygon))$");
    return type && type->isText() && toText(type->text()).contains(geoJsonType);
}

void forEachFeature(JsonNode root, const std::function<void(const GeoFeature&)>& visit,
                    const std::function<void(std::string_view)>& onOmitted) {
    FeatureWalker{visit, onOmitted}.walk(root, {});
}

std::string formatJsonValue(JsonNode value) {
    if (value.isNumber() && !value.isInteger()) {
        const std::string number =
            QByteArray::number(value.number(), 'g', QLocale::FloatingPointShortest).toStdString();
        return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
    }
    return value.isText() ? std::string(value.text()) : value.json();
}

JsonSequence parseJsonSequence(const QByteArray& utf8, const QString& source) {
    try {
        return {std::make_unique<JsonDocument>(utf8, source)};
    } catch (const UserError&) {
        std::vector<qsizetype> lineNumbers;
        const std::optional<QByteArray> array = joinJsonTexts(utf8, lineNumbers);
        if (!array || (lineNumbers.size() < 2 && !utf8.startsWith(recordSeparator))) {
            throw;
        }
        return {std::make_unique<JsonDocument>(*array, source), std::move(lineNumbers)};
    }
}

} // namespace hedgerow
