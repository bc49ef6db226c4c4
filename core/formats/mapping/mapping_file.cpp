#include "core/base/files.h"
#include "core/formats/common/json_writer.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/values.h"
#include "core/formats/mapping/mapping.h"

namespace hedgerow {

template <>
inline constexpr auto keywords<SourceKind> = std::to_array<Keyword<SourceKind>>({
    {SourceKind::Objects, "objects"},
    {SourceKind::Value, "value"},
    {SourceKind::Layer, "layer"},
    {SourceKind::Property, "property"},
    {SourceKind::Tile, "tile"},
});
template <>
inline constexpr auto keywords<ObjectRole> = std::to_array<Keyword<ObjectRole>>({
    {ObjectRole::ByShape, "shape"},
    {ObjectRole::Unit, "unit"},
    {ObjectRole::Point, "point"},
    {ObjectRole::Zone, "zone"},
    {ObjectRole::Fence, "fence"},
    {ObjectRole::Skip, "nothing"},
});

namespace {

constexpr std::string_view mappingFormatName = "hedgerow-mapping";

std::pair<MappingSource, MappingRule> readMappingRule(JsonFields& fields) {
    for (const auto& keyword : keywords<SourceKind>) {
        const SourceKind kind = keyword.value;
        if (const auto name = fields.find(keyword.word)) {
            MappingRule rule;
            if (kind == SourceKind::Objects) {
                fields.readInto(rule.role, "as", readKeyword<ObjectRole>);
                fields.readInto(rule.team, "team", &JsonNode::text);
            } else {
                fields.readInto(rule.terrain, "terrain", &JsonNode::text);
                fields.readInto(rule.height, "height",
                                [](JsonNode node) { return node.integer(0, maxHeight); });
            }
            return {{kind, std::string(name->text())}, rule};
        }
    }
    fields.node().fail(
        FormatTr::tr("must have one of the keys %1").arg("objects, value, layer, property, tile"));
}

} // namespace

Mapping readMapping(const QString& path) {
    const JsonDocument document(readFile(path), path);
    return JsonFields::read(document.root(), [](JsonFields& fields) {
        if (fields["format"].text() != mappingFormatName) {
            failKeyword(fields["format"], {std::string(mappingFormatName)});
        }
        checkVersion(fields["version"]);
        Mapping mapping;
        fields.readInto(mapping.ruleset, "ruleset", readPath);
        fields["rules"].forEachItem([&mapping](JsonNode item) {
            const auto entry = JsonFields::read(item, readMappingRule);
            if (!mapping.rules.insert(entry).second) {
                item.fail(FormatTr::tr("\"%1\" is used twice").arg(toText(entry.first.name)));
            }
        });
        return mapping;
    });
}

QByteArray writeMapping(const Mapping& mapping, const QString& path) {
    JsonWriter out;
    const auto writeRule = [&out](const auto& entry) {
        out.writeObject([&] {
            const auto& [source, rule] = entry;
            out.writeField(getKeyword(source.kind), source.name);
            if (source.kind == SourceKind::Objects) {
                out.writeField("as", getKeyword(rule.role));
            }
            if (!rule.team.empty()) {
                out.writeField("team", rule.team);
            }
            if (!rule.terrain.empty()) {
                out.writeField("terrain", rule.terrain);
            }
            if (rule.height) {
                out.writeField("height", *rule.height);
            }
        });
    };
    const auto writeFields = [&] {
        out.writeField("format", mappingFormatName);
        out.writeField("version", mapFormatVersion);
        if (!mapping.ruleset.empty()) {
            out.writeField("ruleset", getRelativePath(path, mapping.ruleset));
        }
        out.writeKey("rules").writeList(mapping.rules, writeRule, JsonLayout::Lines);
    };
    out.writeObject(writeFields, JsonLayout::Lines);
    return out.finish();
}

} // namespace hedgerow
