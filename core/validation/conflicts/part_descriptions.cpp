#include "core/validation/conflicts/part_descriptions.h"

#include "core/model/kinds.h"
#include "core/model/labels.h"
#include "core/validation/conflicts/field_labels.h"

namespace hedgerow {
namespace {

struct FieldChange {
    QString path;
    QString before;
    QString after;
};

/// A null pointer is an absent member.
void collectFieldChanges(std::vector<FieldChange>& changes, const PartId& id,
                         const std::string& path, const JsonValue* before, const JsonValue* after) {
    const JsonValue null;
    if ((!before || before->isObject()) && (!after || after->isObject())) {
        for (const std::string& key : getKeyUnion(before ? *before : null, after ? *after : null)) {
            collectFieldChanges(
                changes, id, path.empty() ? key : std::string(path).append(".").append(key),
                before ? before->find(key) : nullptr, after ? after->find(key) : nullptr);
        }
    } else if (!before || !after || *before != *after) {
        changes.push_back({describeFieldName(id, path), describeFieldValue(id, path, before),
                           describeFieldValue(id, path, after)});
    }
}

std::vector<FieldChange> getFieldChanges(const PartId& id, const JsonValue& before,
                                         const JsonValue& after) {
    std::vector<FieldChange> changes;
    collectFieldChanges(changes, id, {}, before.isNull() ? nullptr : &before,
                        after.isNull() ? nullptr : &after);
    return changes;
}

/// Describes a part that only one version has.
QString summarisePart(const PartId& id, const JsonValue& part) {
    const bool isPlaced = !part["at"].isNull() && id.key.starts_with('"');
    QStringList details;
    if (!isPlaced && !part["type"].isNull()) {
        details << describeValue(part["type"]);
    }
    for (const char* key : {"openedBy", "arrivalTurn"}) {
        if (const JsonValue* value = part.find(key)) {
            details << describeFieldName(id, key) + ' ' + describeValue(*value);
        }
    }
    const QString name =
        isPlaced ? MergeTr::tr("%1 at %2").arg(describePart(id), describeValue(part["at"]))
                 : describePart(id);
    return details.empty() ? name : QString("%1 (%2)").arg(name, details.join(", "));
}

std::map<std::string_view, Label> makeSectionLabels() {
    std::map<std::string_view, Label> labels{
        {"fences", makeLabel("Kind", "fence %1")},
        {"cellProperties", makeLabel("Kind", "cell %1")},
        {"expectations", makeLabel("Kind", "expectation %1")},
        {"importSources", makeLabel("Kind", "import settings of %1")},
        {"tilesets", makeLabel("Kind", "tileset %1")},
        {"layers", getKind(LayerKey()).label},
        {"tiles", getKind(LayerKey()).label},
    };
    forEachKind([&labels](const KindInfo& kind) { labels[kind.key] = kind.label; });
    return labels;
}

} // namespace

QString describeValue(const JsonValue& value) {
    constexpr qsizetype maxLength = 48;
    if (!value.isArray() && !value.isObject()) {
        return toText(value.getText());
    }
    QStringList items;
    for (std::size_t i = 0; i < value.getItems().size() && items.size() < maxLength; ++i) {
        if (const JsonValue& item = value.getItems()[i]; !item.isNull()) {
            items << (value.isObject() ? toText(value.getKeys()[i]) + ' ' : QString()) +
                         describeValue(item);
        }
    }
    const QString text = items.join(value[0].isNumber() ? "," : value.isObject() ? ", " : " ");
    return text.size() > maxLength ? text.left(maxLength) + "…" : text;
}

QString joinAbbreviated(QStringList items, const QString& separator) {
    if (constexpr qsizetype maxCount = 5; items.size() > maxCount) {
        items.resize(maxCount);
        items.back() = "…";
    }
    return items.join(separator);
}

QString describePart(const PartId& id) {
    static const std::map<std::string_view, Label> labels = makeSectionLabels();
    const JsonValue key = JsonValue::parse(id.key);
    const bool isPair = (id.section == "fences" || id.section == "links") && key.isArray() &&
                        key.getItems().size() == 2;
    const QString name = isPair         ? describeValue(key[0]) + " – " + describeValue(key[1])
                         : key.isNull() ? QString()
                                        : describeValue(key);
    if (const auto label = labels.find(id.section); label != labels.end()) {
        return toText(label->second).arg(name);
    }
    return id.section == "map" ? name : (toText(id.section) + ' ' + name).trimmed();
}

QString describeChange(const PartId& id, const JsonValue& before, const JsonValue& after) {
    if (id.section != "map" && (before.isNull() || after.isNull())) {
        return before.isNull() ? MergeTr::tr("%1 added").arg(summarisePart(id, after))
                               : MergeTr::tr("%1 removed").arg(summarisePart(id, before));
    }
    QStringList fields;
    for (const FieldChange& field : getFieldChanges(id, before, after)) {
        fields << QString("%1 %2 → %3").arg(field.path, field.before, field.after).trimmed();
    }
    return describePart(id) + (fields.empty() ? "" : ": ") + joinAbbreviated(fields, ", ");
}

QString describeVersion(const PartId& id, const JsonValue& version, const JsonValue& other) {
    QStringList fields;
    if (id.isPlane()) {
        for (const JsonValue& run : version.getItems()) {
            fields << (run[3].isNull() ? "–" : describeValue(run[3]));
        }
        fields.removeDuplicates();
    } else if (version.isNull()) {
        return MergeTr::tr("no %1").arg(describePart(id));
    } else if (other.isNull()) {
        return summarisePart(id, version);
    } else {
        for (const FieldChange& field : getFieldChanges(id, version, other)) {
            fields << (field.path + ' ' + field.before).trimmed();
        }
    }
    return (describePart(id) + ' ' + joinAbbreviated(fields, ", ")).trimmed();
}

} // namespace hedgerow
