#pragma once

#include "core/formats/hedge/map_part.h"
#include "core/model/level.h"

#include <unordered_map>

// A map file decomposed into named parts, so that versions can be compared regardless of their
// keys, symbols and order.

namespace hedgerow {

/// A list of the map file, or `map` for its other fields. Keys and values are JSON.
struct Section {
    std::vector<std::string> order; ///< May hold keys that are absent.
    std::unordered_map<std::string, std::string> values;

    [[nodiscard]] const std::string& get(const std::string& key) const;
    void set(const std::string& key, std::string value);
    /// Its own keys, then the other's. Neither may have had a part removed.
    [[nodiscard]] std::vector<std::string> getKeyUnion(const Section& other) const;
    /// Those that the other has too, in order.
    [[nodiscard]] std::vector<std::string> getCommonKeys(const Section& other) const;
    /// Whether the keys that both have come in the same order.
    [[nodiscard]] bool hasSameOrder(const Section& other) const {
        return order == other.order || getCommonKeys(other) == other.getCommonKeys(*this);
    }
};

/// A number for a JSON value, the same in all versions that are being compared.
enum class ValueId : std::uint32_t { Absent };

class ValueTable {
public:
    ValueId intern(const std::string& json);
    const std::string& operator[](ValueId valueId) const { return texts_[indexOf(valueId)]; }
    [[nodiscard]] std::size_t size() const { return texts_.size(); }

private:
    std::vector<std::string> texts_{absentPart};
    std::unordered_map<std::string, ValueId> values_{{absentPart, ValueId::Absent}};
};

/// A value for each cell of a grid, stored as the cells at which it changes.
struct Plane {
    std::vector<std::pair<Cell, ValueId>> steps;

    /// From this cell on. Cells must not come before those of earlier calls.
    void append(Cell first, ValueId valueId);
    friend bool operator==(const Plane&, const Plane&) = default;
};

/// Calls `visit(first, count, values)` for each run in which no plane changes.
template <std::size_t N> void sweepPlanes(const std::array<const Plane*, N>& planes, auto visit) {
    constexpr Cell end{planeGrid.cellLimit()};
    std::array<std::size_t, N> next{};
    std::array<ValueId, N> values{};
    for (Cell first{}; first < end;) {
        Cell after = end;
        for (std::size_t i = 0; i < N; ++i) {
            const auto& steps = planes[i]->steps;
            if (next[i] < steps.size() && steps[next[i]].first == first) {
                values[i] = steps[next[i]++].second;
            }
            after = next[i] < steps.size() ? std::min(after, steps[next[i]].first) : after;
        }
        visit(first, static_cast<std::uint32_t>(indexOf(after) - indexOf(first)), values);
        first = after;
    }
}

struct MapParts {
    std::map<std::string, Section> sections;
    std::map<PartId, Plane> planes;
    std::u32string symbols; ///< Of all terrains, a ruleset's too.
    /// In a merge base, the other values that a part may have had.
    std::multimap<PartId, std::string> alternatives;

    [[nodiscard]] const Section& getSection(const std::string& name) const;
    [[nodiscard]] const Plane& getPlane(const PartId& id) const;
    const std::string& operator[](const PartId& id) const {
        return getSection(id.section).get(id.key);
    }
};

/// `path` is the map's file, to which the paths in its parts are relative.
[[nodiscard]] MapParts decomposeLevel(const Level& level, const QString& path, ValueTable& values);
/// Throws UserError if the parts do not fit together.
[[nodiscard]] Level assembleLevel(const MapParts& parts, const QString& path,
                                  const ValueTable& values);

/// Returns `upper` within `cells`, and `lower` elsewhere.
[[nodiscard]] Plane overlayPlane(const Plane& lower, const Plane& upper, const CellSet& cells);
/// The key of the tileset of a tile, which parts write as `forest:12x`.
[[nodiscard]] std::string getTilesetPartKey(const JsonValue& tile);

} // namespace hedgerow
