#pragma once

#include "core/model/level.h"

namespace hedgerow {

/// Two sources may give positions this far apart for one place.
inline constexpr double samePlaceKilometres = 25;
inline constexpr std::size_t noMatch = std::numeric_limits<std::size_t>::max();

/// The source values that identify a place. The strings are views of the caller's data.
struct PlaceIdentity {
    std::string_view key; ///< `column=value`, or empty.
    std::string_view name;
    GeoPoint geo;
};

/// A place that an earlier import added.
struct KnownPlace {
    PointKey point = PointKey::None; ///< None if the user deleted it.
    std::size_t recordIndex =
        noMatch; ///< In ImportHistory::places. Version 1 maps have no records.
    PlaceIdentity identity;
};

/// Joins the imported points of `level` with its import history. `level` must outlive the result.
[[nodiscard]] std::vector<KnownPlace> listKnownPlaces(const Level& level);

struct MatchOptions {
    std::size_t rowCount = 0; ///< Of the table. Integer keys of this magnitude may be row numbers.
    bool isKeyChosen = false; ///< The user chose the key column.
    bool isKnownSource = false; ///< The table is a new version of an imported one.
};

/// Returns, for each of `places`, its index in `known` or `noMatch`. No index occurs twice.
///
/// A match farther than `samePlaceKilometres` needs a key that the user chose, or both the same
/// name and a key that is no row number.
[[nodiscard]] std::vector<std::size_t> matchPlaces(std::span<const PlaceIdentity> places,
                                                   std::span<const PlaceIdentity> known,
                                                   MatchOptions options);

} // namespace hedgerow
