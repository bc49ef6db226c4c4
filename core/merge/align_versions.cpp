#include "core/merge/align_versions.h"

#include "core/base/text.h"
#include "core/formats/hedge/format.h"
#include "core/merge/identity_matching.h"
#include "core/model/identity.h"
#include "core/model/kinds.h"
#include "core/operations/references.h"

#include <unordered_set>

namespace hedgerow {
namespace {

using Identities = std::vector<ObjectIdentity>;

/// Reads and writes the identities of all objects of one kind, in the order of the map file.
struct IdentityAccess {
    std::string_view section;
    std::string_view nameKey;
    NameMatching matching;
    std::function<Identities(const Level&)> get;
    std::function<void(Level&, const Identities&)> set;
};

template <class Kind> Identities getIdentities(const Level& level) {
    Identities identities;
    for (const auto& [key, object] : getKind(typename Kind::Key()).getObjects(level)) {
        if constexpr (std::same_as<typename Kind::Object, Link>) {
            const std::string forward = formatLinkEnds(level, object.from, object.to);
            const std::string backward = formatLinkEnds(level, object.to, object.from);
            identities.push_back(
                {object.uid, object.oneWay ? forward : std::min(forward, backward)});
        } else {
            identities.push_back({object.uid, getName(object)});
        }
    }
    return identities;
}

template <class Kind> void setIdentities(Level& level, const Identities& identities) {
    using Object = Kind::Object;
    constexpr Kind kind = getKind(typename Kind::Key());
    std::unordered_map<std::string, std::string> newNames;
    auto identity = identities.begin();
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the loop edits the original.
    for (const auto snapshot = kind.getObjects(level); const auto& [key, object] : snapshot) {
        if (object.uid != identity->uid) {
            kind.getObjects(level).edit(key).uid = identity->uid;
        }
        if (hasUniqueName<Object> && getName(object) != identity->name) {
            newNames[getName(object)] = getName(kind.getObjects(level).edit(key)) = identity->name;
        }
        ++identity;
    }
    const auto getNewName = [&newNames](const std::string& name) {
        const auto found = newNames.find(name);
        return found == newNames.end() ? name : found->second;
    };
    if (std::same_as<Object, Team>) {
        level.review.edit().renameTeams(getNewName);
    } else if (std::same_as<Object, Switch>) {
        level.review.edit().renameSwitches(getNewName);
    }
    // Properties and expectations refer to these three kinds by name, and not by key.
    constexpr std::optional<ObjectKind> targetKind =
        std::same_as<Object, Unit>    ? std::optional(ObjectKind::Unit)
        : std::same_as<Object, Point> ? std::optional(ObjectKind::Point)
        : std::same_as<Object, Zone>  ? std::optional(ObjectKind::Zone)
                                      : std::nullopt;
    if (targetKind && !newNames.empty()) {
        applyPatch(level, retargetReferences(level, [&](const ObjectRef& target) {
                       return target.kind == targetKind
                                  ? ObjectRef{target.kind, getNewName(target.id)}
                                  : target;
                   }));
    }
}

std::vector<IdentityAccess> makeIdentityAccesses() {
    std::vector<IdentityAccess> accesses;
    const auto addKind = [&]<class Kind>(Kind kind, NameMatching matching) {
        constexpr bool isNamed = hasUniqueName<typename Kind::Object>;
        accesses.push_back({kind.key, isNamed ? nameKey<typename Kind::Object> : "",
                            isNamed ? matching : NameMatching::Always, getIdentities<Kind>,
                            setIdentities<Kind>});
    };
    // Adopting a ruleset replaces the entries of a map with those of the same name.
    forEachTableKind([&](auto kind) { addKind(kind, NameMatching::Replacements); });
    forEachObjectKind([&](auto kind) { addKind(kind, NameMatching::DerivedUids); });
    accesses.push_back({getKind(LayerKey()).key, "name", NameMatching::DerivedUids,
                        [](const Level& level) {
                            Identities identities;
                            for (const ArtLayer& layer : level.art.layers) {
                                identities.push_back({layer.uid, layer.name});
                            }
                            return identities;
                        },
                        [](Level& level, const Identities& identities) {
                            for (std::size_t i = 0; i < identities.size(); ++i) {
                                level.art.layers[i].uid = identities[i].uid;
                                level.art.layers[i].name = identities[i].name;
                            }
                        }});
    // Links come last, since the names of points identify their ends.
    std::ranges::stable_partition(accesses, [](const auto& each) { return !each.nameKey.empty(); });
    return accesses;
}

const std::vector<IdentityAccess>& getIdentityAccesses() {
    static const std::vector<IdentityAccess> accesses = makeIdentityAccesses();
    return accesses;
}

/// The key of a link is its ends, which differ between versions if it was moved.
void alignLinkKeys(std::span<const Level> levels, std::span<MapParts> parts) {
    std::unordered_map<Uid, std::string> keyByUid;
    std::unordered_set<std::string_view> usedKeys;
    std::size_t repeatCount = 0;
    for (std::size_t i = 1; i <= levels.size(); ++i) {
        const std::size_t version = i % levels.size(); // The base comes last.
        const Section& original = parts[version].getSection("links");
        Section aligned;
        auto originalKey = original.order.begin();
        for (const auto& [linkKey, link] : levels[version].links) {
            const auto [entry, isNew] = keyByUid.try_emplace(link.uid, *originalKey);
            while (isNew && !usedKeys.insert(entry->second).second) {
                entry->second = '[' + *originalKey + ',' + std::to_string(++repeatCount) + ']';
            }
            aligned.set(entry->second, original.get(*originalKey++));
        }
        if (!aligned.order.empty()) {
            parts[version].sections["links"] = std::move(aligned);
        }
    }
}

} // namespace

AlignedVersions alignVersions(std::span<Level> levels, std::span<const QString> paths,
                              ValueTable& values) {
    for (Level& level : levels) {
        ensureUniqueUids(level);
    }
    std::vector<std::pair<const IdentityAccess*, OriginalName>> originals;
    for (const IdentityAccess& access : getIdentityAccesses()) {
        std::vector<Identities> identities;
        for (const Level& level : levels) {
            identities.push_back(access.get(level));
        }
        // To a diff, an object that was replaced by one of the same name has changed.
        const NameMatching matching = levels.size() == 2 ? NameMatching::Always : access.matching;
        for (OriginalName& original : matchIdentities(identities, access.section, matching)) {
            if (!access.nameKey.empty()) {
                originals.emplace_back(&access, std::move(original));
            }
        }
        for (std::size_t i = 0; i < levels.size(); ++i) {
            access.set(levels[i], identities[i]);
        }
    }
    AlignedVersions aligned{.hasRenames = !originals.empty()};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        aligned.parts.push_back(decomposeLevel(levels[i], paths[i], values));
    }
    alignLinkKeys(levels, aligned.parts);
    for (const auto& [access, original] : originals) {
        Section& section = aligned.parts[original.version].sections[std::string(access->section)];
        const std::string key = quoteJson(original.commonName);
        if (JsonValue part = JsonValue::parse(section.get(key)); part.isObject()) {
            part.set(access->nameKey, JsonValue(original.name));
            section.set(key, part.serialise());
        }
    }
    return aligned;
}

void renamePartObject(Level& level, std::string_view section, const std::string& oldName,
                      const std::string& newName) {
    const auto access = std::ranges::find(getIdentityAccesses(), section, &IdentityAccess::section);
    Identities identities = access->get(level);
    if (newName.empty() || std::ranges::contains(identities, newName, &ObjectIdentity::name)) {
        throw UserError(Error{ErrorCode::DuplicateName,
                              MergeTr::tr("\"%1\" is used twice").arg(toText(newName))});
    }
    for (ObjectIdentity& identity : identities) {
        identity.name = identity.name == oldName ? newName : identity.name;
    }
    access->set(level, identities);
}

std::string_view getPartNameKey(std::string_view section) {
    const auto access = std::ranges::find(getIdentityAccesses(), section, &IdentityAccess::section);
    return access == getIdentityAccesses().end() ? std::string_view() : access->nameKey;
}

} // namespace hedgerow
