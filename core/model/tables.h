#pragma once

#include "core/model/images.h"
#include "core/model/uid.h"
#include "core/runtime/board.h"

#include <map>
#include <memory>
#include <set>

namespace hedgerow {

enum class UnitTypeKey : std::uint32_t { None };

/// The cost of entering a terrain; empty if it is impassable.
using TerrainCost = std::optional<Cost>;
/// The maximum height difference of a step; empty if unlimited.
using HeightLimit = std::optional<int>;

struct Terrain {
    char32_t symbol = U'.'; ///< Stands for it in the rows of the map file.
    std::string name;
    TerrainCost cost = Cost::whole(1);
    bool encloses = false;
    std::optional<Colour> colour; ///< Without one, the painter chooses.
    bool blocksSight = false;
    Properties properties;
    std::optional<TerrainArt> art;
    Cover cover = Cover::None;
    int defense = 0;
    Uid uid = Uid::None;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

struct FenceType {
    std::string name;
    FenceRule rule;
    std::optional<Colour> colour;
    Properties properties;
    Uid uid = Uid::None;

    friend bool operator==(const FenceType&, const FenceType&) = default;
};

struct Team {
    std::string id;
    std::string alliance; ///< Empty for a team that fights alone.
    std::optional<Colour> colour;
    Properties properties;
    Uid uid = Uid::None;

    friend bool operator==(const Team&, const Team&) = default;
};

/// The fields that a unit or a unit type sets itself. An empty field is inherited.
struct Abilities : BasicUnitTraits<true> {
    std::optional<HeightLimit> jump;
    std::optional<HeightLimit> drop;
    std::optional<std::map<TerrainKey, TerrainCost>> costs;
    std::optional<std::set<FenceTypeKey>> crosses;

    /// Every field set: to this one's, or else the type's, or else the default.
    [[nodiscard]] Abilities withInheritedValues(const Abilities* type) const;

    friend bool operator==(const Abilities&, const Abilities&) = default;
};

struct UnitType {
    std::string name;
    Abilities abilities;
    Properties properties;
    std::optional<ImagePart> sprite;
    Uid uid = Uid::None;

    friend bool operator==(const UnitType&, const UnitType&) = default;
};

struct Ruleset;

/// The rules of a game, apart from any one map. There is always a terrain, and the built-in fence
/// types are always there.
struct GameDefinitions {
    Rules rules;
    SlotMap<TerrainKey, Terrain> terrains;
    SlotMap<FenceTypeKey, FenceType> fenceTypes;
    SlotMap<TeamKey, Team> teams;
    SlotMap<UnitTypeKey, UnitType> unitTypes;
    /// Null unless some of the above come from a shared file.
    std::shared_ptr<const Ruleset> ruleset;

    [[nodiscard]] Abilities resolveAbilities(const Abilities& own, UnitTypeKey type) const;
    /// Returns the `size` that resolveAbilities() gives.
    [[nodiscard]] int getUnitSize(const Abilities& own, UnitTypeKey type) const;
};

/// A file of tables that many maps share, as it was read.
struct Ruleset {
    FilePath path;
    GameDefinitions tables; ///< Only the file's entries, under the keys that they have in the map.
    /// What the map lists itself, even where that is the same: `terrains/rock`, `rules/nearest`.
    std::set<std::string> overridden;
};

/// Returns the `id` or `name` by which files refer to `entry`.
template <class Entry> auto& getName(Entry& entry) {
    if constexpr (requires { entry.id; }) {
        return entry.id;
    } else {
        return entry.name;
    }
}

template <class Key, class Entry>
Key findKeyByName(const SlotMap<Key, Entry>& table, std::string_view name) {
    return table.findKey([name](const Entry& entry) { return getName(entry) == name; });
}

[[nodiscard]] GameDefinitions makeDefaultDefinitions();
[[nodiscard]] bool isBuiltIn(FenceTypeKey key);

} // namespace hedgerow
