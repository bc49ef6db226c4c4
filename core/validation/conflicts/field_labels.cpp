#include "core/validation/conflicts/field_labels.h"

#include "core/model/fields.h"
#include "core/model/kinds.h"
#include "core/model/labels.h"
#include "core/validation/conflicts/part_descriptions.h"

namespace hedgerow {
namespace {

struct FieldLabels {
    Label name;
    std::map<std::string_view, Label> labelsByKeyword;
    std::optional<JsonValue> defaultValue;
};

/// By section and key. The rules have the section `rules`.
using FieldLabelTable = std::map<std::pair<std::string_view, std::string_view>, FieldLabels>;

template <class Object> void addFieldLabels(FieldLabelTable& table, std::string_view section) {
    const auto add = [&]<class Type, class Member>(const FieldInfo& info, const Type&,
                                                   [[maybe_unused]] const Member& member) {
        FieldLabels& labels = table[{section, info.key}];
        labels.name = info.label;
        if constexpr (isInstanceOf<Type, EnumType>) {
            for (const auto& keyword : keywords<typename Type::Value>) {
                labels.labelsByKeyword[keyword.word] = keyword.label;
                if constexpr (!OptionalMember<Member, Type>) {
                    if (keyword.value == member) {
                        labels.defaultValue = JsonValue(std::string(keyword.word));
                    }
                }
            }
        } else if constexpr (std::same_as<Member, bool>) {
            labels.defaultValue = JsonValue::parse(member ? "true" : "false");
        } else if constexpr (std::same_as<Member, int>) {
            labels.defaultValue = JsonValue(member);
        } else if constexpr (std::same_as<Member, CoverDefense>) {
            labels.defaultValue =
                JsonValue::makeArray({JsonValue(member.half), JsonValue(member.full)});
        }
    };
    const Object object{};
    forEachField<Object>(add, object);
}

const FieldLabels* findFieldLabels(const PartId& id, std::string_view key) {
    static const FieldLabelTable table = [] {
        FieldLabelTable all;
        forEachKind(
            [&]<class Kind>(Kind kind) { addFieldLabels<typename Kind::Object>(all, kind.key); });
        addFieldLabels<Fence>(all, "fences");
        addFieldLabels<Rules>(all, "rules");
        return all;
    }();
    const bool isRules = id.section == "map" && id.key == "\"rules\"";
    const auto found = table.find({isRules ? "rules" : std::string_view(id.section), key});
    return found == table.end() ? nullptr : &found->second;
}

/// English labels lose their initial capital. Other languages have their own rules for capitals.
QString toInlineText(Label label) {
    const QString text = toText(label);
    return text == label.text ? text.left(1).toLower() + text.mid(1) : text;
}

} // namespace

QString describeFieldName(const PartId& id, std::string_view key) {
    const FieldLabels* labels = findFieldLabels(id, key);
    return labels && labels->name ? toInlineText(labels->name) : toText(key);
}

QString describeFieldValue(const PartId& id, std::string_view key, const JsonValue* value) {
    const FieldLabels* labels = findFieldLabels(id, key);
    if (!value && labels && labels->defaultValue) {
        value = &*labels->defaultValue;
    }
    if (!value) {
        return "–";
    }
    if (labels && !value->isString() &&
        (value->getText() == "true" || value->getText() == "false")) {
        return value->getText() == "true" ? MergeTr::tr("yes") : MergeTr::tr("no");
    }
    if (labels && labels->labelsByKeyword.contains(value->getText())) {
        return toInlineText(labels->labelsByKeyword.at(value->getText()));
    }
    return describeValue(*value);
}

} // namespace hedgerow
