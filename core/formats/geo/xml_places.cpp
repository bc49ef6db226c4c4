#include "core/base/text.h"
#include "core/formats/common/xml_document.h"
#include "core/formats/geo/readers.h"

#include <QRegularExpression>

#include <sstream>

namespace hedgerow {

namespace {

constexpr int maxXmlDepth = 64;

bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, name);
}

/// Returns the trimmed character data of `element`. `keepsMarkup` includes its child elements.
std::string getContent(pugi::xml_node element, bool keepsMarkup = false) {
    std::string content;
    for (const pugi::xml_node child : element.children()) {
        if (child.type() != pugi::node_element) {
            content += child.value();
        } else if (keepsMarkup) {
            std::ostringstream markup;
            child.print(markup, "", pugi::format_raw);
            content += markup.view();
        }
    }
    return toText(content).trimmed().toStdString();
}

/// Reads GPX 1.0 and 1.1, and KML 2.2. Each element becomes a field, or is reported as omitted.
class XmlPlaceReader {
public:
    XmlPlaceReader(const XmlDocument& document, PlaceTable& table)
        : document_(document), table_(table) {}

    void read() {
        table_.addPositionColumns();
        // Concatenated files have several roots.
        forEachChild(document_.getRoot().parent(),
                     [this](pugi::xml_node root, std::string_view name) {
                         if (name == "gpx") {
                             collectGpxPoints(root);
                         } else if (name == "kml" || name == "Document") {
                             readKmlContainer(root, {});
                         } else {
                             throw UserError(FormatTr::tr("this XML is neither GPX nor KML"),
                                             document_.getLocation(root));
                         }
                     });
        // Waypoints are the places. A file with none gives its routes, or else its tracks.
        for (const std::vector<pugi::xml_node>& points : gpxPoints_) {
            const bool isUsed = table_.rows.empty();
            for (const pugi::xml_node point : points) {
                isUsed ? readGpxPoint(point) : omit(point);
            }
        }
        table_.reportOmitted(omitted_);
    }

private:
    void forEachChild(pugi::xml_node parent,
                      const std::function<void(pugi::xml_node, std::string_view)>& visit) {
        if (++depth_ > maxXmlDepth) {
            throw UserError(Error{
                ErrorCode::LimitExceeded,
                FormatTr::tr("this is nested deeper than the limit of %1 levels").arg(maxXmlDepth),
                document_.getLocation(parent)});
        }
        for (const pugi::xml_node child : parent.children()) {
            if (child.type() == pugi::node_element) {
                visit(child, getLocalName(child));
            }
        }
        --depth_;
    }

    void omit(pugi::xml_node element) { ++omitted_['<' + toText(getLocalName(element)) + '>']; }

    void addField(PlaceRow& row, const QString& header, std::string value) {
        static const QStringList textHeaders{"name",   "desc",        "description", "cmt",
                                             "folder", "phoneNumber", "snippet",     "Snippet"};
        if (!value.empty()) {
            table_.addField(row, header, {std::move(value), textHeaders.contains(header)});
        }
    }

    /// Adds the attributes of `element` as `prefix` + name, apart from `skipped` ones.
    void addAttributes(pugi::xml_node element, const QString& prefix, PlaceRow& row,
                       std::initializer_list<std::string_view> skipped) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            if (!name.starts_with("xmlns") && !isAnyOf(name, skipped)) {
                addField(row, prefix + toText(getLocalName(attribute)),
                         toText(attribute.value()).trimmed().toStdString());
            }
        }
    }

    /// Flattens `element` into fields such as `link`, `link.text` and `link 2`.
    void addElement(pugi::xml_node element, const QString& name, PlaceRow& row) {
        const bool isProse = name == "desc" || name == "description" || name == "cmt";
        const std::string link = element.attribute("href").value();
        const std::string content = getContent(element, isProse);
        const QString header =
            link.empty() && content.empty() ? name : table_.findFreeHeader(row, name);
        addField(row, header, toText(link.empty() ? content : link).toStdString());
        addField(row, header + ".text", link.empty() ? "" : content);
        addAttributes(element, header + '.', row, {"href"});
        if (!isProse) {
            forEachChild(element, [&](pugi::xml_node child, std::string_view childName) {
                addElement(child, header + '.' + toText(childName), row);
            });
        }
    }

    /// Starts a row with the element's own name, so that no extension's `name` takes that column.
    PlaceRow startRow(pugi::xml_node element) {
        PlaceRow row{.number = document_.getLocation(element).line};
        const std::string_view tag = element.name();
        ownName_ = element.child((std::string(tag.substr(0, tag.find(':') + 1)) + "name").c_str());
        addField(row, "name", getContent(ownName_, true));
        return row;
    }

    void collectGpxPoints(pugi::xml_node parent) {
        constexpr std::array<std::string_view, 3> pointTags{"wpt", "rtept", "trkpt"};
        forEachChild(parent, [&](pugi::xml_node child, std::string_view name) {
            if (const auto* tag = std::ranges::find(pointTags, name); tag != pointTags.end()) {
                gpxPoints_[static_cast<std::size_t>(tag - pointTags.begin())].push_back(child);
            } else if (isAnyOf(name, {"rte", "trk", "trkseg"})) {
                collectGpxPoints(child);
            } else {
                ++omitted_[QString("<%1><%2>").arg(toText(getLocalName(parent)), toText(name))];
            }
        });
    }

    void readGpxPoint(pugi::xml_node point) {
        PlaceRow row = startRow(point);
        row.set(table_.latitude, {toText(point.attribute("lat").value()).trimmed().toStdString()});
        row.set(table_.longitude, {toText(point.attribute("lon").value()).trimmed().toStdString()});
        addAttributes(point, {}, row, {"lat", "lon"});
        const auto addChild = [&](pugi::xml_node child, std::string_view name) {
            addElement(child, toText(name), row);
        };
        forEachChild(point, [&](pugi::xml_node child, std::string_view name) {
            if (name == "extensions") {
                forEachChild(child, addChild);
            } else if (child != ownName_) {
                addChild(child, name);
            }
        });
        table_.addRow(row.number) = row;
    }

    /// `folderPath` joins the names of the enclosing folders.
    void readKmlContainer(pugi::xml_node container, const std::string& folderPath) {
        forEachChild(container, [&](pugi::xml_node child, std::string_view name) {
            if (name == "Placemark") {
                readPlacemark(child, folderPath);
            } else if (name == "Folder") {
                const std::string folderName = getContent(child.find_child(
                    [](pugi::xml_node each) { return getLocalName(each) == "name"; }));
                readKmlContainer(child, folderPath +
                                            (folderPath.empty() || folderName.empty() ? "" : "/") +
                                            folderName);
            } else if (name == "Document") {
                readKmlContainer(child, folderPath);
            } else if (name != "name" || getLocalName(container) != "Folder") {
                omit(child);
            }
        });
    }

    struct Placemark {
        PlaceRow row;
        QStringList points;
        bool hasOtherGeometry = false;
    };

    void readPlacemarkChildren(pugi::xml_node parent, Placemark& placemark) {
        forEachChild(parent, [&](pugi::xml_node child, std::string_view name) {
            if (getLocalName(parent) == "ExtendedData" && !isAnyOf(name, {"Data", "SchemaData"})) {
                addElement(child, toText(name), placemark.row);
                return;
            }
            if (isAnyOf(name, {"Point", "MultiGeometry", "ExtendedData", "SchemaData", "Data",
                               "TimeStamp", "TimeSpan", "Metadata"})) {
                readPlacemarkChildren(child, placemark);
            } else if (name == "coordinates" && getLocalName(parent) == "Point") {
                placemark.points << toText(getContent(child));
            } else if (name == "value" && getLocalName(parent) == "Data") {
                addField(placemark.row, parent.attribute("name").value(), getContent(child, true));
            } else if (name == "SimpleData") {
                addField(placemark.row, child.attribute("name").value(), getContent(child, true));
            } else if (isAnyOf(name, {"LineString", "LinearRing", "Polygon", "Track", "MultiTrack",
                                      "Model"})) {
                placemark.hasOtherGeometry = true;
                omit(child);
            } else if (isAnyOf(name, {"Style", "StyleMap", "LookAt", "Camera", "Region",
                                      "displayName"})) {
                omit(child);
            } else if (child != ownName_) {
                addElement(child, toText(name), placemark.row);
            }
        });
    }

    /// Adds a row for each point. A placemark with no geometry at all gets a row without position.
    void readPlacemark(pugi::xml_node element, const std::string& folderPath) {
        // Decimal commas, or a second tuple, would be read as a wrong position.
        static const QRegularExpression tuple(R"(^[^,\s]*(\s*,\s*[^,\s]*){0,2},?$)");
        Placemark placemark{startRow(element)};
        addAttributes(element, {}, placemark.row, {});
        readPlacemarkChildren(element, placemark);
        addField(placemark.row, "folder", folderPath);
        if (placemark.points.isEmpty() && !placemark.hasOtherGeometry) {
            placemark.points << "";
        }
        for (const QString& point : placemark.points) {
            PlaceRow& row = table_.addRow(placemark.row.number) = placemark.row;
            const auto getPart = [&point](int index) {
                return point.section(',', index, index).trimmed().toStdString();
            };
            row.set(table_.longitude, {getPart(0)});
            row.set(table_.latitude, {getPart(1)});
            addField(row, "altitude", getPart(2));
            if (!point.contains(tuple)) {
                row.error = FormatTr::tr("\"%1\" is not longitude,latitude with decimal points")
                                .arg(point.left(60));
            }
        }
    }

    const XmlDocument& document_;
    PlaceTable& table_;
    OmittedCounts omitted_;
    std::array<std::vector<pugi::xml_node>, 3> gpxPoints_; ///< Of waypoints, routes and tracks.
    pugi::xml_node ownName_;                               ///< Of the current row.
    int depth_ = 0;
};

} // namespace

void readXmlPlaces(const QByteArray& utf8, PlaceTable& table) {
    XmlPlaceReader(XmlDocument(utf8, table.source), table).read();
}

} // namespace hedgerow
