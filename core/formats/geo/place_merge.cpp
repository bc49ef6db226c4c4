#include "core/formats/geo/place_merge.h"

#include "core/base/text.h"
#include "core/formats/common/property_text.h"
#include "core/model/labels.h"

#include <format>

namespace hedgerow {

namespace {

constexpr std::string_view propertyFieldPrefix = "properties.";

std::optional<std::string> formatProperty(const PropertyValue* value) {
    return value ? std::optional(formatPropertyValue(*value)) : std::nullopt;
}

std::string formatGeoPoint(std::optional<GeoPoint> geo) {
    return geo ? std::format("{:.9g}, {:.9g}", geo->latitude, geo->longitude) : std::string();
}

/// Ignores the type, which is inferred per column and so changes when another row does.
bool isEquivalent(const PropertyValue* first, const PropertyValue* second) {
    if (!first || !second || first->index() == second->index()) {
        return first && second ? *first == *second : first == second;
    }
    const auto* integer =
        std::get_if<std::int64_t>(first->index() < second->index() ? first : second);
    const auto* real = std::get_if<double>(first->index() < second->index() ? second : first);
    return integer && real ? static_cast<double>(*integer) == *real
                           : formatPropertyValue(*first) == formatPropertyValue(*second);
}

void assignProperty(Properties& properties, const std::string& name, const PropertyValue* value) {
    if (value) {
        setProperty(properties, {name, *value});
    } else {
        std::erase_if(properties, [&](const Property& each) { return each.name == name; });
    }
}

QString describeConflict(const ImportConflict& conflict, const QString& pointLabel,
                         ConflictPolicy policy) {
    const auto quote = [](const std::optional<std::string>& value) {
        return value ? '"' + toText(*value) + '"' : FormatTr::tr("no value");
    };
    const QString field = conflict.field == "name" ? FormatTr::tr("the name")
                          : conflict.field == "position"
                              ? FormatTr::tr("the position")
                              : quote(conflict.field.substr(propertyFieldPrefix.size()));
    return (policy == ConflictPolicy::PreferSource
                ? FormatTr::tr(
                      "conflict in %1 of \"%2\": the map's %3 is replaced by the list's %4")
                : FormatTr::tr("conflict in %1 of \"%2\": the map keeps %3, and the list has %4"))
        .arg(field, pointLabel, quote(conflict.mapValue), quote(conflict.sourceValue));
}

} // namespace

struct PlaceMerger::MergeState {
    Point& point;
    const ImportedPlace* base;
    const Place& place;
    ImportedPlace nextBase;
};

PlaceMerger::PlaceMerger(const Level& level, const PlaceTable& table,
                         std::span<const PointKey> unrecordedPoints, ConflictPolicy policy)
    : geography_(level), policy_(policy) {
    for (const QString& header : table.headers) {
        columnNames_.insert(header.toStdString());
    }
    for (const PointKey key : unrecordedPoints) {
        for (const Property& property : level.points[key].properties) {
            unrecordedPropertyNames_.insert(property.name);
        }
    }
}

ImportedPlace PlaceMerger::mergePlace(Point& point, const ImportedPlace* base, const Place& place,
                                      Position position) {
    MergeState state{point, base, place, {point.id}};
    const std::string baseName = base ? base->name : point.importedName;
    point.importedName = place.name.empty() ? baseName : place.name;
    if (!place.name.empty() && place.name != point.name &&
        resolveField(state, {.field = "name", .mapValue = point.name, .sourceValue = place.name},
                     point.name != baseName, place.name != baseName)) {
        point.name = place.name;
    }
    if (position != point.at &&
        resolveField(state,
                     {.field = "position",
                      .mapValue = formatGeoPoint(geography_.getLocation(point)),
                      .sourceValue = formatGeoPoint(place.geo)},
                     geography_.wasMoved(point), point.geo != place.geo)) {
        point.at = position;
    }
    point.geo = place.geo;
    if (!place.key.empty()) {
        point.key = place.key;
    }

    ImportedPlace& next = state.nextBase;
    next.name = point.importedName;
    next.key = point.key;
    next.geo = place.geo;
    next.properties = base ? base->properties : Properties();
    if (base && base->conflicts.empty() && base->properties == place.properties) {
        return std::move(next);
    }
    for (const Property& property : place.properties) {
        mergeProperty(state, property.name);
    }
    if (base) {
        mergeAbsentProperties(state, *base);
    }
    return std::move(next);
}

void PlaceMerger::mergeAbsentProperties(MergeState& state, const ImportedPlace& base) {
    std::set<std::string> names;
    for (const Property& property : base.properties) {
        names.insert(property.name);
    }
    for (const std::string& field : base.conflicts) {
        if (field.starts_with(propertyFieldPrefix)) {
            names.insert(field.substr(propertyFieldPrefix.size()));
        }
    }
    for (const std::string& name : names) {
        if (findProperty(state.place.properties, name)) {
            continue;
        }
        // An empty cell removes the value, but a table that lacks the column says nothing about it.
        if (columnNames_.contains(name)) {
            mergeProperty(state, name);
        } else if (std::string field = std::string(propertyFieldPrefix) + name;
                   std::ranges::contains(base.conflicts, field)) {
            state.nextBase.conflicts.push_back(std::move(field));
        }
    }
}

void PlaceMerger::mergeProperty(MergeState& state, const std::string& name) {
    const PropertyValue* baseValue =
        state.base ? findProperty(state.base->properties, name) : nullptr;
    const PropertyValue* mapValue = findProperty(state.point.properties, name);
    const PropertyValue* sourceValue = findProperty(state.place.properties, name);
    // With no base, a missing property was possibly deleted, unless its column is new to the map.
    const bool mapChanged =
        state.base ? (mapValue && baseValue ? *mapValue != *baseValue : mapValue != baseValue)
                   : unrecordedPropertyNames_.contains(name);
    if (isEquivalent(mapValue, sourceValue)
            ? !mapChanged
            : resolveField(state,
                           {.field = std::string(propertyFieldPrefix) + name,
                            .mapValue = formatProperty(mapValue),
                            .sourceValue = formatProperty(sourceValue)},
                           mapChanged, !isEquivalent(baseValue, sourceValue))) {
        assignProperty(state.point.properties, name, sourceValue);
    }
    assignProperty(state.nextBase.properties, name, sourceValue);
}

bool PlaceMerger::resolveField(MergeState& state, ImportConflict field, bool mapChanged,
                               bool sourceChanged) {
    const bool isUnresolved =
        state.base && std::ranges::contains(state.base->conflicts, field.field);
    if (!mapChanged || !(sourceChanged || isUnresolved)) {
        return !mapChanged;
    }
    if (policy_ == ConflictPolicy::Report) {
        state.nextBase.conflicts.push_back(field.field);
    }
    field.row = state.place.row;
    field.pointId = state.point.id;
    field.message = describeConflict(field, getPointLabel(state.point), policy_);
    conflicts_.push_back(std::move(field));
    return policy_ == ConflictPolicy::PreferSource;
}

} // namespace hedgerow
