#include "core/formats/hedge/values.h"

#include <set>

namespace hedgerow {

namespace {

Choice readChoice(JsonFields& fields) {
    Choice choice{std::string(fields["choice"].text())};
    fields["options"].forEachItem([&](JsonNode each) { choice.options.emplace_back(each.text()); });
    if (!std::ranges::contains(choice.options, choice.value)) {
        failKeyword(fields["choice"], choice.options);
    }
    return choice;
}

PropertyValue readTypedValue(JsonFields& fields) {
    if (const auto colour = fields.find("color")) {
        return readAlphaColour(*colour);
    }
    if (const auto file = fields.find("file")) {
        return readPath(*file);
    }
    if (fields.find("choice")) {
        return readChoice(fields);
    }
    for (const auto& kind : keywords<ObjectKind>) {
        if (const auto id = fields.find(kind.word)) {
            return ObjectRef{kind.value, std::string(id->isNull() ? "" : id->text())};
        }
    }
    fields.node().fail(
        FormatTr::tr("must have one of the keys %1").arg("color, choice, file, unit, point, zone"));
}

PropertyValue readPropertyValue(JsonNode node) {
    switch (node.getType()) {
    case JsonType::Object:
        return JsonFields::read(node, readTypedValue);
    case JsonType::Boolean:
        return node.boolean();
    case JsonType::Number:
        return node.isInteger() ? PropertyValue(node.integer()) : node.number();
    case JsonType::String:
        return std::string(node.text());
    default:
        node.fail(FormatTr::tr("must be true, false, a number or text"));
    }
}

} // namespace

Properties readProperties(JsonFields& owner, PropertyReferences* references) {
    Properties properties;
    if (const auto node = owner.find("properties")) {
        std::set<std::string_view> names;
        node->forEachMember([&](std::string_view name, JsonNode value) {
            if (!names.insert(name).second) {
                value.fail(FormatTr::tr("this key is given twice"));
            }
            properties.push_back({std::string(name), readPropertyValue(value)});
            const auto* target = std::get_if<ObjectRef>(&properties.back().value);
            if (references && target && !target->id.empty()) {
                references->emplace_back(value, *target);
            }
        });
    }
    return properties;
}

} // namespace hedgerow
