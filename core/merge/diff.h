#pragma once

#include "core/validation/finding.h"

namespace hedgerow {

enum class ChangeKind : std::uint8_t { Added, Removed, Changed };

struct MapChange {
    ChangeKind kind = ChangeKind::Changed;
    std::string section; ///< The key of the map file that holds it, or `map` for single fields.
    // These three are JSON, and `null` where they do not apply.
    std::string key;
    std::string before;
    std::string after;
    QString message;
    MapLocation location;
};

/// What the changes do to play.
struct Effect {
    std::string_view kind; ///< Never translated.
    QString message;
    MapLocation location;
};

/// Its locations are on the newer map.
struct MapDiff {
    std::vector<MapChange> changes;
    std::vector<Effect> effects;
};

struct MapVersion {
    CompiledLevel compiled;
    QString path; ///< Paths are compared as they are written in this file.
};

[[nodiscard]] MapDiff diffMaps(const MapVersion& before, const MapVersion& after);
[[nodiscard]] std::vector<Effect> findEffects(const CompiledLevel& before,
                                              const CompiledLevel& after);

} // namespace hedgerow
