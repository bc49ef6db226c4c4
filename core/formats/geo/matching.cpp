#include "core/formats/geo/matching.h"

#include "core/formats/geo/layout.h"
#include "core/geometry/closest_pairs.h"

#include <charconv>
#include <format>
#include <functional>
#include <unordered_map>

namespace hedgerow {

namespace {

/// Builds a one-to-one matching between two lists in passes. Each pass groups the unmatched
/// entries by a label and pairs within the groups. An empty label excludes an entry from the pass.
class IdentityMatcher {
public:
    using GetLabel = std::function<std::string(const PlaceIdentity&)>;
    using Predicate = std::function<bool(const PlaceIdentity&, const PlaceIdentity&)>;

    IdentityMatcher(std::span<const PlaceIdentity> first, std::span<const PlaceIdentity> second,
                    Predicate canMatch)
        : first_(first), second_(second), canMatch_(std::move(canMatch)),
          matches_(first.size(), noMatch), isTaken_(second.size()) {}

    void matchInOrder(const GetLabel& getLabel) {
        for (const auto& [label, group] : groupUnmatched(getLabel)) {
            for (std::size_t i = 0; i < std::min(group.first.size(), group.second.size()); ++i) {
                addMatch(group.first[i], group.second[i]);
            }
        }
    }

    void matchByDistance(const GetLabel& getLabel, double maxKilometres) {
        const auto getPositions = [](std::span<const PlaceIdentity> all, const Indices& indices) {
            std::vector<GeoPoint> positions(indices.size());
            std::ranges::transform(indices, positions.begin(),
                                   [all](std::size_t index) { return all[index].geo; });
            return positions;
        };
        for (const auto& [label, group] : groupUnmatched(getLabel)) {
            if (group.second.empty()) {
                continue;
            }
            for (const auto& [i, j] :
                 findClosestPairs(getPositions(first_, group.first),
                                  getPositions(second_, group.second), maxKilometres)) {
                addMatch(group.first[i], group.second[j]);
            }
        }
    }

    [[nodiscard]] const std::vector<std::size_t>& getMatches() const { return matches_; }

private:
    using Indices = std::vector<std::size_t>;
    using Groups = std::unordered_map<std::string, std::pair<Indices, Indices>>;

    [[nodiscard]] Groups groupUnmatched(const GetLabel& getLabel) const {
        Groups groups;
        if (!std::ranges::contains(isTaken_, false)) {
            return groups;
        }
        for (std::size_t i = 0; i < first_.size(); ++i) {
            if (matches_[i] == noMatch) {
                groups[getLabel(first_[i])].first.push_back(i);
            }
        }
        groups.erase(std::string());
        for (std::size_t i = 0; i < second_.size() && !groups.empty(); ++i) {
            const auto group = isTaken_[i] ? groups.end() : groups.find(getLabel(second_[i]));
            if (group != groups.end()) {
                group->second.second.push_back(i);
            }
        }
        return groups;
    }

    void addMatch(std::size_t firstIndex, std::size_t secondIndex) {
        if (!canMatch_ || canMatch_(first_[firstIndex], second_[secondIndex])) {
            matches_[firstIndex] = secondIndex;
            isTaken_[secondIndex] = true;
        }
    }

    std::span<const PlaceIdentity> first_;
    std::span<const PlaceIdentity> second_;
    Predicate canMatch_;
    std::vector<std::size_t> matches_;
    std::vector<bool> isTaken_;
};

std::string getKeyLabel(const PlaceIdentity& place) {
    return std::string(place.key);
}

std::string getPositionLabel(const PlaceIdentity& place) {
    return std::format("{} {}", std::llround(place.geo.longitude * 1e7),
                       std::llround(place.geo.latitude * 1e7));
}

std::string getKeyAndNameLabel(const PlaceIdentity& place) {
    return place.key.empty() ? std::string() : std::format("{}\n{}", place.key, place.name);
}

std::string getNameAndPositionLabel(const PlaceIdentity& place) {
    return getPositionLabel(place).append("\n").append(place.name);
}

std::string getFullLabel(const PlaceIdentity& place) {
    return getNameAndPositionLabel(place).append("\n").append(place.key);
}

/// Returns the `column=` prefix of `key`.
std::string_view getKeyColumn(std::string_view key) {
    return key.substr(0, key.find('=') + 1);
}

/// Twice `rowCount` allows for the gaps that removed rows leave.
bool mayBeRowNumber(std::string_view key, std::size_t rowCount) {
    const std::string_view value = key.substr(getKeyColumn(key).size());
    std::size_t number = 0;
    const char* end = std::to_address(value.end());
    const auto result = std::from_chars(std::to_address(value.begin()), end, number);
    return result.ec == std::errc() && result.ptr == end && number <= rowCount * 2;
}

} // namespace

std::vector<KnownPlace> listKnownPlaces(const Level& level) {
    // Here the point id serves as the key, since it tells otherwise identical places apart.
    std::vector<PointKey> pointKeys;
    std::vector<PlaceIdentity> points;
    for (const auto& [key, point] : level.points) {
        if (point.geo && !isGeneratedGhost(point)) {
            pointKeys.push_back(key);
            points.push_back({point.id, point.importedName, *point.geo});
        }
    }
    const std::vector<ImportedPlace>& history = level.imports->places;
    std::vector<PlaceIdentity> records(history.size());
    std::ranges::transform(history, records.begin(), [](const ImportedPlace& record) {
        return PlaceIdentity{record.pointId, record.name, record.geo};
    });
    IdentityMatcher matcher(records, points, nullptr);
    matcher.matchInOrder(getFullLabel);
    matcher.matchInOrder(getNameAndPositionLabel); // The user changed the id.
    matcher.matchInOrder(getKeyLabel);             // A text edit or a merge changed the point.
    matcher.matchInOrder(getPositionLabel);

    std::vector<KnownPlace> known;
    for (std::size_t i = 0; i < history.size(); ++i) {
        KnownPlace& place = known.emplace_back(
            PointKey::None, i, PlaceIdentity{history[i].key, history[i].name, history[i].geo});
        if (const std::size_t match = matcher.getMatches()[i]; match != noMatch) {
            place.point = std::exchange(pointKeys[match], PointKey::None);
            place.identity.geo = points[match].geo;
        }
    }
    for (const PointKey key : pointKeys) {
        if (const Point* point = level.points.find(key); point && point->geo) {
            known.push_back({key, noMatch, {point->key, point->importedName, *point->geo}});
        }
    }
    return known;
}

std::vector<std::size_t> matchPlaces(std::span<const PlaceIdentity> places,
                                     std::span<const PlaceIdentity> known, MatchOptions options) {
    // The earlier version of the list may have been the longer one.
    const std::size_t rowCount = std::max(options.rowCount, known.size());
    const auto hasStableKey = [rowCount](const PlaceIdentity& place) {
        return !place.key.empty() && !mayBeRowNumber(place.key, rowCount);
    };
    const auto requireStableKey = [&](std::string (*getLabel)(const PlaceIdentity&)) {
        return [&, getLabel](const PlaceIdentity& place) {
            return hasStableKey(place) ? getLabel(place) : std::string();
        };
    };
    // Different values of a chosen, stable key mean different places, however alike they are.
    IdentityMatcher matcher(
        places, known, [&](const PlaceIdentity& place, const PlaceIdentity& other) {
            return !options.isKeyChosen || place.key == other.key || !hasStableKey(place) ||
                   getKeyColumn(place.key) != getKeyColumn(other.key);
        });
    constexpr double anyDistance = std::numeric_limits<double>::infinity();
    constexpr double roundingKilometres = 0.01;

    matcher.matchInOrder(getFullLabel);
    matcher.matchByDistance(
        requireStableKey(options.isKeyChosen ? getKeyLabel : getKeyAndNameLabel), anyDistance);
    matcher.matchInOrder(getNameAndPositionLabel);
    matcher.matchByDistance([](const PlaceIdentity& place) { return std::string(place.name); },
                            samePlaceKilometres);
    matcher.matchByDistance(getKeyAndNameLabel,
                            options.isKeyChosen ? anyDistance : samePlaceKilometres);
    matcher.matchByDistance(getKeyLabel, roundingKilometres);
    // An unrelated list may have another place at the same position.
    if (options.isKnownSource ||
        std::ranges::count(matcher.getMatches(), noMatch) * 2 <= std::ssize(places)) {
        matcher.matchInOrder(getPositionLabel);
    }
    if (options.isKeyChosen) {
        matcher.matchByDistance(getKeyLabel, anyDistance);
    } else {
        matcher.matchByDistance(requireStableKey(getKeyLabel), samePlaceKilometres);
    }
    return matcher.getMatches();
}

} // namespace hedgerow
