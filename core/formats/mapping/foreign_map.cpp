#include "core/formats/mapping/foreign_map.h"

#include "core/base/text.h"
#include "core/geometry/measure.h"

namespace hedgerow {

namespace {

/// The noncharacter U+FFFF, so that no object name collides with a foreign reference.
constexpr std::string_view foreignPrefix = "\xEF\xBF\xBF";

} // namespace

ObjectRef makeForeignReference(std::string_view id) {
    return {ObjectKind::Unit, std::string(foreignPrefix).append(id)};
}

std::optional<std::string> getForeignId(const ObjectRef& reference) {
    return reference.id.starts_with(foreignPrefix)
               ? std::optional(reference.id.substr(foreignPrefix.size()))
               : std::nullopt;
}

void ImportReport::add(const QString& heading, std::string_view name) {
    const auto found = std::ranges::find(sections_, heading, &Section::heading);
    Section& section = found == sections_.end() ? sections_.emplace_back(Section{heading}) : *found;
    if (section.uniqueNames.emplace(name).second) {
        section.names << toText(name);
    }
}

QStringList ImportReport::formatLines() const {
    QStringList lines;
    for (const Section& section : sections_) {
        lines << section.heading + ": " + section.names.join(", ");
    }
    return lines;
}

Vec ForeignObject::centre() const {
    const Extent extent = getExtent(corners);
    return shape == ObjectShape::Line ? corners.front() : (extent.min + extent.max) * 0.5;
}

std::string ForeignObject::label() const {
    const std::string& prefix = name.empty() ? kind : name;
    return (prefix.empty() ? layer : prefix) + " #" + id;
}

} // namespace hedgerow
