#include "core/base/text.h"
#include "core/formats/geo/geojson.h"
#include "core/formats/geo/readers.h"

namespace hedgerow {

namespace {

class JsonPlaceReader {
public:
    JsonPlaceReader(const JsonSequence& sequence, PlaceTable& table)
        : root_(sequence.document->root()), lineNumbers_(sequence.lineNumbers), table_(table) {}

    void read() {
        table_.isNumberedByRecord = lineNumbers_.empty();
        if (isGeoJson(root_)) {
            readFeatures();
        } else {
            readRecords();
        }
        table_.reportOmitted(omitted_);
    }

private:
    /// Calls `visit(item, number)` with each item's line number in a sequence, or else its index.
    void forEachNumberedItem(JsonNode array, const auto& visit) const {
        std::size_t index = 0;
        array.forEachItem([&](JsonNode item) {
            visit(item,
                  lineNumbers_.empty() ? static_cast<qint64>(index) + 1 : lineNumbers_[index]);
            ++index;
        });
    }

    /// Members of nested objects get columns such as `location.lat`.
    void addFields(JsonNode value, const QString& header, PlaceRow& row) {
        if (value.isObject()) {
            value.forEachMember([&](std::string_view key, JsonNode member) {
                addFields(member, header.isEmpty() ? toText(key) : header + '.' + toText(key), row);
            });
        } else if (!value.isNull()) {
            table_.addField(row, header,
                            {formatJsonValue(value), value.isText() || value.isArray()});
        }
    }

    static std::optional<JsonNode> findIdProperty(const GeoFeature& feature) {
        const auto property = feature.properties ? feature.properties->find("id") : std::nullopt;
        return property && !property->isNull() ? property : std::nullopt;
    }

    /// RFC 7946 keeps a feature's id apart from a property of that name. They share a column unless
    /// they differ in some feature.
    const QString& getFeatureIdHeader() {
        if (featureIdHeader_.isEmpty()) {
            featureIdHeader_ = "id";
            forEachFeature(root_, [this](const GeoFeature& feature) {
                if (const auto property = findIdProperty(feature);
                    feature.id && property &&
                    formatJsonValue(*property) != formatJsonValue(*feature.id)) {
                    featureIdHeader_ = "feature id";
                }
            });
        }
        return featureIdHeader_;
    }

    void readFeatures() {
        table_.addPositionColumns();
        qint64 featureCount = 0;
        const auto readText = [&](JsonNode text, qint64 line) {
            forEachFeature(
                text,
                [&](const GeoFeature& feature) {
                    addFeature(feature, line > 0 ? line : ++featureCount);
                },
                [this](std::string_view key) { ++omitted_['"' + toText(key) + '"']; });
        };
        lineNumbers_.empty() ? readText(root_, 0) : forEachNumberedItem(root_, readText);
    }

    /// Adds a row for each point of the feature.
    void addFeature(const GeoFeature& feature, qint64 number) {
        PlaceRow row{.number = number};
        if (feature.id && (getFeatureIdHeader() != "id" || !findIdProperty(feature))) {
            addFields(*feature.id, getFeatureIdHeader(), row);
        }
        if (feature.properties) {
            addFields(*feature.properties, {}, row);
        }
        for (const auto& [key, member] : feature.foreignMembers) {
            addFields(member, toText(key), row);
        }
        const std::size_t firstRow = table_.rows.size();
        QStringList otherShapes;
        for (const GeoShape& shape : feature.shapes) {
            const auto addPoint = [&](JsonNode position) {
                setPosition(position, shape.crs, table_.addRow(number) = row);
            };
            if (shape.type == "Point") {
                addPoint(shape.coordinates);
            } else if (shape.type == "MultiPoint") {
                shape.coordinates.forEachItem(addPoint);
            } else {
                otherShapes << toText(shape.type);
            }
        }
        if (table_.rows.size() > firstRow) {
            for (const QString& type : otherShapes) {
                ++omitted_[type];
            }
            return;
        }
        row.error = otherShapes.empty()
                        ? FormatTr::tr("it has no geometry")
                        : FormatTr::tr("it is a %1, not a point").arg(otherShapes[0]);
        table_.addRow(number) = row;
    }

    void setPosition(JsonNode position, Crs crs, PlaceRow& row) {
        if (!position.isArray() || position.size() < 2) {
            return;
        }
        if (crs == Crs()) {
            row.set(table_.longitude, {formatJsonValue(position.item(0))});
            row.set(table_.latitude, {formatJsonValue(position.item(1))});
        } else {
            const GeoPoint point =
                crs.toDegrees(position.item(0).number(), position.item(1).number());
            row.set(table_.longitude, {toText(point.longitude).toStdString()});
            row.set(table_.latitude, {toText(point.latitude).toStdString()});
        }
        for (std::size_t i = 2; i < position.size(); ++i) {
            addFields(position.item(i), i == 2 ? "altitude" : "measure", row);
        }
    }

    void addRecord(JsonNode record, qint64 number, std::optional<std::string_view> name = {}) {
        PlaceRow& row = table_.addRow(number);
        if (name) {
            table_.addField(row, record.isObject() && record.find("name") ? "key" : "name",
                            {std::string(*name), true});
        }
        if (record.isObject()) {
            addFields(record, {}, row);
        } else if (record.isArray()) {
            int columnNumber = name ? 1 : 0;
            record.forEachItem([&](JsonNode item) {
                addFields(item, QString("column %1").arg(++columnNumber), row);
            });
        } else {
            row.error = FormatTr::tr("it is not a record");
        }
    }

    static std::size_t countRecords(JsonNode node) {
        return node.isArray() && node.size() > 0 &&
                       (node.item(0).isObject() || node.item(0).isArray())
                   ? node.size()
                   : 0;
    }

    /// Collects the values below `node` that are not objects, each with its path.
    static void collectLeaves(JsonNode node, const QString& path,
                              std::vector<std::pair<JsonNode, QString>>& leaves) {
        if (!node.isObject()) {
            leaves.emplace_back(node, path);
            return;
        }
        node.forEachMember([&](std::string_view key, JsonNode member) {
            collectLeaves(member, path.isEmpty() ? toText(key) : path + '.' + toText(key), leaves);
        });
    }

    /// Reads the longest array of records, or else the root as records by name or as one record.
    void readRecords() {
        std::vector<std::pair<JsonNode, QString>> leaves;
        collectLeaves(root_, {}, leaves);
        const auto longest = std::ranges::max_element(
            leaves, {}, [](const auto& leaf) { return countRecords(leaf.first); });
        if (longest != leaves.end() && countRecords(longest->first) > 0) {
            forEachNumberedItem(longest->first, [this](JsonNode record, qint64 number) {
                addRecord(record, number);
            });
            leaves.erase(longest);
            for (const auto& [node, path] : leaves) {
                ++omitted_['"' + path + '"'];
            }
        } else if (root_.isObject()) {
            bool isKeyedByName = true; // As in {"Rome": {"lat": 41.9, "lon": 12.48}}.
            root_.forEachMember([&](std::string_view, JsonNode member) {
                isKeyedByName = isKeyedByName && (member.isObject() || member.isArray());
            });
            if (isKeyedByName) {
                root_.forEachMember([this](std::string_view name, JsonNode record) {
                    addRecord(record, std::ssize(table_.rows) + 1, name);
                });
            } else {
                addRecord(root_, 1);
            }
        }
    }

    JsonNode root_;
    const std::vector<qsizetype>& lineNumbers_;
    PlaceTable& table_;
    OmittedCounts omitted_;
    QString featureIdHeader_; ///< Computed on first use.
};

} // namespace

void readJsonPlaces(const QByteArray& utf8, PlaceTable& table) {
    JsonPlaceReader(parseJsonSequence(utf8, table.source), table).read();
}

} // namespace hedgerow
