#include "core/merge/identity_matching.h"

#include "core/model/identity.h"

#include <unordered_map>
#include <unordered_set>

namespace hedgerow {
namespace {

/// One object in the base, in ours and in theirs; null where a version lacks it.
using IdentityMatch = std::array<ObjectIdentity*, 3>;

class IdentityMatcher {
public:
    IdentityMatcher(std::string_view kindKey, NameMatching matching)
        : kindKey_(kindKey), matching_(matching) {}

    void addVersion(std::size_t version, std::vector<ObjectIdentity>& identities) {
        std::vector<ObjectIdentity*> unmatched;
        for (ObjectIdentity& identity : identities) {
            if (const auto found = matchByUid_.find(identity.uid);
                found != matchByUid_.end() && !matches_[found->second][version]) {
                matches_[found->second][version] = &identity;
            } else {
                unmatched.push_back(&identity);
            }
        }
        std::unordered_map<std::string_view, std::size_t> candidates;
        for (std::size_t i = 0; i < matches_.size(); ++i) {
            if (!matches_[i][version]) {
                candidates.insert_or_assign(getFirst(matches_[i]).name, i);
            }
        }
        for (ObjectIdentity* identity : unmatched) {
            const auto candidate = candidates.extract(identity->name);
            const bool isMatch =
                candidate && matchesByName(matches_[candidate.mapped()], *identity);
            const std::size_t index = isMatch ? candidate.mapped() : matches_.size();
            (isMatch ? matches_[index] : matches_.emplace_back())[version] = identity;
            matchByUid_.emplace(identity->uid, index);
        }
    }

    std::vector<OriginalName> unify(bool hasTwoSides) {
        const std::vector<std::string> names = chooseNames(hasTwoSides);
        std::vector<OriginalName> originals;
        for (std::size_t i = 0; i < matches_.size(); ++i) {
            const auto [base, ours, theirs] = matches_[i];
            const auto isRenamed = [base](const ObjectIdentity* side) {
                return side && (!base || side->name != base->name);
            };
            if (base && (hasTwoSides ? (!ours || !theirs) && (isRenamed(ours) || isRenamed(theirs))
                                     : base->name != names[i])) {
                originals.push_back({0, names[i], base->name});
            } else if (isRenamed(ours) && isRenamed(theirs) && ours->name != theirs->name) {
                originals.push_back({2, names[i], theirs->name});
                if (base) {
                    originals.push_back({0, names[i], base->name});
                }
            }
            const ObjectIdentity common{chooseUid(matches_[i]), names[i]};
            for (ObjectIdentity* identity : matches_[i]) {
                if (identity) {
                    *identity = common;
                }
            }
        }
        return originals;
    }

private:
    static const ObjectIdentity& getFirst(const IdentityMatch& match) {
        return **std::ranges::find_if(match, std::identity());
    }

    /// Returns the version whose `member` a three-way merge takes: ours, unless only theirs
    /// changed.
    static const ObjectIdentity& getWinner(const IdentityMatch& match, auto member) {
        const auto [base, ours, theirs] = match;
        const bool isOursChanged = ours && (!base || ours->*member != base->*member);
        return isOursChanged ? *ours : theirs ? *theirs : *base;
    }

    [[nodiscard]] bool isDerived(const ObjectIdentity& identity) const {
        return identity.uid == deriveUidFromName(kindKey_, identity.name);
    }

    [[nodiscard]] bool matchesByName(const IdentityMatch& match,
                                     const ObjectIdentity& identity) const {
        return matching_ == NameMatching::Always ||
               (matching_ == NameMatching::Replacements && match[0]) ||
               isDerived(getFirst(match)) || isDerived(identity);
    }

    /// A side that has lost its uids does not change them in the result.
    [[nodiscard]] Uid chooseUid(const IdentityMatch& match) const {
        const ObjectIdentity& winner = getWinner(match, &ObjectIdentity::uid);
        const auto saved = std::ranges::find_if(match, [&](const ObjectIdentity* identity) {
            return identity && identity->uid != winner.uid && !isDerived(*identity);
        });
        return saved != match.end() && isDerived(winner) ? (*saved)->uid : winner.uid;
    }

    /// Our names have the first claim, then theirs, then those of objects that a side removed.
    [[nodiscard]] std::vector<std::string> chooseNames(bool hasTwoSides) const {
        std::vector<std::string> names(matches_.size());
        std::unordered_set<std::string_view> usedNames;
        std::vector<std::size_t> collisions;
        for (int priority = 0; priority < 3; ++priority) {
            for (std::size_t i = 0; i < matches_.size(); ++i) {
                const auto [base, ours, theirs] = matches_[i];
                const std::string& name = getWinner(matches_[i], &ObjectIdentity::name).name;
                const bool isRemoved = base && (!ours || (hasTwoSides && !theirs));
                if (priority == (isRemoved ? 2 : ours && ours->name == name ? 0 : 1)) {
                    names[i] = name;
                    if (!usedNames.insert(name).second) {
                        collisions.push_back(i);
                    }
                }
            }
        }
        std::unordered_map<std::string, std::size_t> lastNumbers;
        for (const std::size_t i : collisions) {
            // `archer-2` and `Zone 1` get another number, and `lava` becomes `lava-2`.
            std::string stem = names[i].substr(0, names[i].find_last_not_of("0123456789") + 1);
            stem = stem != names[i] && (stem.ends_with('-') || stem.ends_with(' '))
                       ? stem
                       : names[i] + '-';
            std::size_t& number = lastNumbers.try_emplace(stem, 1).first->second;
            do {
                names[i] = stem + std::to_string(++number);
            } while (usedNames.contains(names[i]));
            usedNames.insert(names[i]);
        }
        return names;
    }

    std::string_view kindKey_;
    NameMatching matching_;
    std::vector<IdentityMatch> matches_;
    std::unordered_map<Uid, std::size_t> matchByUid_;
};

} // namespace

std::vector<OriginalName> matchIdentities(std::span<std::vector<ObjectIdentity>> versions,
                                          std::string_view kindKey, NameMatching matching) {
    if (std::ranges::count(versions, versions.front()) == std::ssize(versions)) {
        return {};
    }
    IdentityMatcher matcher(kindKey, matching);
    for (std::size_t version = 0; version < versions.size(); ++version) {
        matcher.addVersion(version, versions[version]);
    }
    return matcher.unify(versions.size() == 3);
}

} // namespace hedgerow
