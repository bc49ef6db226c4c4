#include "core/merge/merge_values.h"

#include "core/merge/field_shapes.h"

#include <numeric>
#include <set>

namespace hedgerow {
namespace {

/// Empty for a member that is absent, since null is a value.
using Member = std::optional<JsonValue>;

Member findMember(const Member& object, std::string_view key) {
    return object && object->find(key) ? Member((*object)[key]) : std::nullopt;
}

std::multiset<std::string> serialiseItems(const JsonValue& list) {
    std::multiset<std::string> texts;
    for (const JsonValue& item : list.getItems()) {
        texts.insert(item.serialise());
    }
    return texts;
}

/// Removes one copy of `item`, and returns whether there was one.
bool removeItem(std::multiset<std::string>& texts, const JsonValue& item) {
    return !texts.extract(item.serialise()).empty();
}

/// Returns ours, without the items that they removed and with those that they added.
JsonValue mergeItems(const JsonValue& base, const JsonValue& ours, const JsonValue& theirs) {
    std::vector<JsonValue> merged;
    auto baseItems = serialiseItems(base);
    auto theirItems = serialiseItems(theirs);
    for (const JsonValue& item : ours.getItems()) {
        const bool isInBase = removeItem(baseItems, item);
        if (removeItem(theirItems, item) || !isInBase) {
            merged.push_back(item);
        }
    }
    for (const JsonValue& item : theirs.getItems()) {
        if (removeItem(theirItems, item) && !removeItem(baseItems, item)) {
            merged.push_back(item);
        }
    }
    return JsonValue::makeArray(std::move(merged));
}

/// An item with no identity that both sides changed appears as one that both removed.
bool haveBothRemovedItem(const JsonValue& base, const JsonValue& ours, const JsonValue& theirs) {
    const auto ourItems = serialiseItems(ours);
    const auto theirItems = serialiseItems(theirs);
    return std::ranges::any_of(serialiseItems(base), [&](const std::string& text) {
        return !ourItems.contains(text) && !theirItems.contains(text);
    });
}

JsonValue mergeCellSets(const JsonValue& base, const JsonValue& ours, const JsonValue& theirs) {
    if (ours[0].isString() || theirs[0].isString()) {
        return mergeItems(base, ours, theirs);
    }
    const CellSet ourCells = parseCellRuns(ours);
    const CellSet theirCells = parseCellRuns(theirs);
    std::vector<JsonValue> runs;
    ((ourCells & theirCells) | ((ourCells | theirCells) - parseCellRuns(base)))
        .forEachRun(
            [&](Cell first, std::uint32_t count) { runs.push_back(makeCellRun(first, count)); });
    return JsonValue::makeArray(std::move(runs));
}

JsonValue indexById(const Member& list) {
    JsonValue byId = JsonValue::makeObject();
    for (const JsonValue items = list.value_or(JsonValue()); const auto& item : items.getItems()) {
        byId.set(item["id"].serialise(), item);
    }
    return byId;
}

/// Merges the values of one section. Where the sides conflict, `winner` is taken.
struct ValueMerger {
    std::string_view section;

    [[nodiscard]] JsonValue mergeMembers(const Member& base, const Member& winner,
                                         const Member& loser, bool areAtomic) const {
        JsonValue merged = JsonValue::makeObject();
        for (const std::string& key :
             getKeyUnion(winner.value_or(JsonValue()), loser.value_or(JsonValue()))) {
            if (Member value = mergeValue(key, findMember(base, key), findMember(winner, key),
                                          findMember(loser, key), areAtomic)) {
                merged.set(key, *std::move(value));
            }
        }
        return merged;
    }

    [[nodiscard]] Member mergeValue(std::string_view key, const Member& base, const Member& winner,
                                    const Member& loser, bool isAtomic) const {
        using enum MergeStrategy;
        if (base == winner) {
            return loser;
        }
        const MergeStrategy strategy = isAtomic ? Atomic : getFieldShape(section, key).strategy;
        if (strategy == Atomic || base == loser || winner == loser) {
            return winner;
        }
        // A file omits these two when they are empty.
        if (strategy == ListById) {
            return JsonValue::makeArray(
                mergeMembers(indexById(base), indexById(winner), indexById(loser), false)
                    .getItems());
        }
        if (key == "properties" || (winner && loser && winner->isObject() && loser->isObject())) {
            return mergeMembers(base, winner, loser, strategy == Map);
        }
        if (winner && loser) {
            const JsonValue baseItems = base.value_or(JsonValue());
            if (strategy == CellSet) {
                return mergeCellSets(baseItems, *winner, *loser);
            }
            if (strategy == Set ||
                (strategy == UnnamedList && !haveBothRemovedItem(baseItems, *winner, *loser))) {
                return mergeItems(baseItems, *winner, *loser);
            }
        }
        return winner;
    }

    /// Returns a text that does not depend on the order of members, or of the items of a set.
    [[nodiscard]] std::string canonicalise(const JsonValue& value,
                                           std::string_view key = {}) const {
        const bool isSet =
            value.isArray() && getFieldShape(section, key).strategy >= MergeStrategy::Set;
        if (!value.isObject() && !isSet) {
            return value.serialise();
        }
        std::multiset<std::string> texts;
        for (std::size_t i = 0; i < value.getItems().size(); ++i) {
            const std::string memberKey = isSet ? std::string() : value.getKeys()[i];
            texts.insert(memberKey + ':' + canonicalise(value.getItems()[i], memberKey));
        }
        return std::accumulate(texts.begin(), texts.end(), std::string("{")) + '}';
    }
};

/// Gives `theirs` our value of each field in which a difference has no meaning.
void adoptNotation(const PartId& id, const Member& base, const JsonValue& ours, JsonValue& theirs) {
    // The rows of the result are written anew, with any symbols and prefixes.
    for (const std::string_view key : {"symbol", "prefix"}) {
        if (id.section != "map" && ours.find(key) && ours[key] != findMember(base, key)) {
            theirs.set(key, ours[key]);
        }
    }
    if (id.section == "links" && !base && !ours.find("oneWay") && !theirs.find("oneWay") &&
        ours["from"] == theirs["to"] && ours["to"] == theirs["from"]) {
        theirs.set("from", ours["from"]);
        theirs.set("to", ours["to"]);
    }
}

/// Collects the dependencies of `value`, which is the member `key` at some depth within `field`.
void collectDependencies(std::vector<PartDependency>& dependencies, const std::string& section,
                         const std::string& field, std::string_view key, const JsonValue& value) {
    const FieldShape shape = getFieldShape(section, key);
    const auto addTarget = [&](std::string_view targetSection, const JsonValue& name) {
        if (name.isString()) {
            dependencies.push_back(
                {{std::string(targetSection), name.serialise()}, field, shape.needsCell});
        }
    };
    if (key == "tile") {
        dependencies.push_back({{"tilesets", getTilesetPartKey(value)}, field});
    } else if (!shape.targetSection.empty()) {
        addTarget(shape.targetSection, value);
        for (std::size_t i = 0; i < value.getItems().size(); ++i) {
            addTarget(shape.targetSection,
                      value.isObject() ? JsonValue(value.getKeys()[i]) : value[i]);
        }
    } else if (key == "properties") {
        for (const JsonValue& property : value.getItems()) {
            addTarget("units", property["unit"]);
            addTarget("points", property["point"]);
            addTarget("zones", property["zone"]);
        }
    } else {
        for (std::size_t i = 0; i < value.getItems().size(); ++i) {
            collectDependencies(dependencies, section, field,
                                value.isObject() ? value.getKeys()[i] : "", value.getItems()[i]);
        }
    }
}

} // namespace

MergedPart mergePart(const PartId& id, const std::string& base, const std::string& ours,
                     const std::string& theirs) {
    if (ours == base || theirs == base || ours == theirs) {
        const std::string& changed = ours == base ? theirs : ours;
        return {changed, changed};
    }
    const auto parse = [](const std::string& json) {
        return json == absentPart ? Member() : JsonValue::parse(json);
    };
    const Member baseValue = parse(base);
    const Member ourValue = parse(ours);
    Member theirValue = parse(theirs);
    if (ourValue && theirValue) {
        adoptNotation(id, baseValue, *ourValue, *theirValue);
    }
    const std::string key = id.section == "map" ? JsonValue::parse(id.key).getText() : "";
    const bool isAtomic =
        id.section == "layers" && findMember(ourValue, "kind") != findMember(theirValue, "kind");
    const ValueMerger merger{id.section};
    const JsonValue withOurs =
        merger.mergeValue(key, baseValue, ourValue, theirValue, isAtomic).value_or(JsonValue());
    const JsonValue withTheirs =
        merger.mergeValue(key, baseValue, theirValue, ourValue, isAtomic).value_or(JsonValue());
    const bool isClean = merger.canonicalise(withOurs) == merger.canonicalise(withTheirs);
    return {withOurs.serialise(), (isClean ? withOurs : withTheirs).serialise()};
}

std::vector<std::string> mergeOrder(const Section& primary, const Section& secondary) {
    if (primary.order == secondary.order) {
        return primary.order;
    }
    // Each goes before the next key that both have, and so after what `primary` added there.
    std::unordered_map<std::string, std::vector<std::string>> keysBefore;
    std::vector<std::string> pending;
    for (const std::string& key : secondary.order) {
        if (!primary.values.contains(key)) {
            pending.push_back(key);
        } else if (!pending.empty()) {
            keysBefore[key] = std::exchange(pending, {});
        }
    }
    std::vector<std::string> order;
    for (const std::string& key : primary.order) {
        if (const auto found = keysBefore.find(key); found != keysBefore.end()) {
            order.append_range(found->second);
        }
        order.push_back(key);
    }
    order.append_range(pending);
    return order;
}

std::vector<PartDependency> findDependencies(const std::string& section, const JsonValue& part) {
    std::vector<PartDependency> dependencies;
    for (const std::string& field : part.getKeys()) {
        if (section == "map") {
            collectDependencies(dependencies, section, field, "properties",
                                JsonValue::makeArray({part[field]}));
        } else if (section != "conflicts") {
            collectDependencies(dependencies, section, field, field, part[field]);
        }
    }
    return dependencies;
}

} // namespace hedgerow
