#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

enum class GeoAxis : std::uint8_t { Unknown, Latitude, Longitude };

enum class Hemisphere : std::uint8_t {
    None,
    North,
    South,
    East,
    West,
    LetterO, ///< East in German and Dutch, and west in the Romance languages.
};

[[nodiscard]] GeoAxis getAxis(Hemisphere hemisphere);
/// Parses a letter or a word, such as `S`, `west` or `Nord`.
[[nodiscard]] Hemisphere parseHemisphere(const QString& word);

struct Angle {
    double degrees = 0; ///< With the written sign. The hemisphere is not applied.
    Hemisphere hemisphere = Hemisphere::None;
};

/// What is known of an angle's column. Some notations are too ambiguous to parse without it.
struct AngleContext {
    GeoAxis axis = GeoAxis::Unknown; ///< Permits `46-13.4` with no hemisphere.
    bool isPacked = false;           ///< Permits `+4230`, for 42°30′, with no hemisphere.
};

/// Parses `41.9`, `41,9`, `W 3.7`, `41°54′0″N`, `41:54`, `46-13.4N`, `4230N` and the like. Does not
/// check the range.
[[nodiscard]] std::optional<Angle> parseAngle(std::string_view text, AngleContext context = {});

/// The parts of a field that contains a whole position.
struct PositionText {
    std::string first;
    std::string second;
    std::string altitude;
    std::string measure;
};

/// Splits `41.9, 12.48`, `41°54′N 12°29′E`, a WKT point, an ISO 6709 point or a `geo:` URI. The
/// last three define their axis order, so their angles are returned with hemisphere letters.
[[nodiscard]] std::optional<PositionText> splitPosition(std::string_view text);

} // namespace hedgerow
