#pragma once

#include "core/runtime/field.h"

#include <array>
#include <bitset>

namespace hedgerow {

/// Which of its two routes a diagonal step on a square board needs.
enum class Diagonals : std::uint8_t { Never, Both, Either };
template <>
inline constexpr auto keywords<Diagonals> = std::to_array<Keyword<Diagonals>>({
    {Diagonals::Never, "never", makeLabel("Diagonals", "Never")},
    {Diagonals::Both, "both", makeLabel("Diagonals", "Both sides free")},
    {Diagonals::Either, "either", makeLabel("Diagonals", "Either side free")},
});

enum class Metric : std::uint8_t { Ring, Manhattan, Euclidean, Path };
template <>
inline constexpr auto keywords<Metric> = std::to_array<Keyword<Metric>>({
    {Metric::Ring, "ring", makeLabel("Metric", "Rings")},
    {Metric::Manhattan, "manhattan", makeLabel("Metric", "Manhattan"), BoardMask::Square},
    {Metric::Euclidean, "euclidean", makeLabel("Metric", "Straight line")},
    {Metric::Path, "path", makeLabel("Metric", "Cheapest path")},
});

enum class AttackMetric : std::uint8_t { Ring, Manhattan, Euclidean };
template <>
inline constexpr auto keywords<AttackMetric> = std::to_array<Keyword<AttackMetric>>({
    {AttackMetric::Ring, "ring", makeLabel("Metric", "Rings")},
    {AttackMetric::Manhattan, "manhattan", makeLabel("Metric", "Manhattan"), BoardMask::Square},
    {AttackMetric::Euclidean, "euclidean", makeLabel("Metric", "Straight line"), BoardMask::Grids},
});

/// Which steps end a move: none, any into a controlled position, or any between two.
enum class ZoneOfControl : std::uint8_t { None, Enter, Between };
template <>
inline constexpr auto keywords<ZoneOfControl> = std::to_array<Keyword<ZoneOfControl>>({
    {ZoneOfControl::None, "none", makeLabel("ZoneOfControl", "None")},
    {ZoneOfControl::Enter, "enter", makeLabel("ZoneOfControl", "Entering ends the move")},
    {ZoneOfControl::Between, "between", makeLabel("ZoneOfControl", "A step within ends the move")},
});

enum class Cover : std::uint8_t { None, Half, Full };
template <>
inline constexpr auto keywords<Cover> = std::to_array<Keyword<Cover>>({
    {Cover::None, "none", makeLabel("Cover", "None")},
    {Cover::Half, "half", makeLabel("Cover", "Half")},
    {Cover::Full, "full", makeLabel("Cover", "Full")},
});

inline constexpr IntegerType percentType{0, 100};

/// The percentage points that each level of cover subtracts from a hit chance.
struct CoverDefense {
    int half = 20;
    int full = 40;

    friend bool operator==(CoverDefense, CoverDefense) = default;
};

/// Which way a fence may be crossed. `Forward` is the way that it faces.
enum class Passage : std::uint8_t { None, Forward, Both };
template <>
inline constexpr auto keywords<Passage> = std::to_array<Keyword<Passage>>({
    {Passage::None, "none", makeLabel("Passage", "None")},
    {Passage::Forward, "forward", makeLabel("Passage", "The way it faces")},
    {Passage::Both, "both", makeLabel("Passage", "Both ways")},
});

/// The minimum cost of a terrain or a link.
inline constexpr Cost minStepCost{100};
/// The maximum cost of a terrain, a fence or a link.
inline constexpr Cost maxStepCost = Cost::whole(100);

struct Rules {
    Diagonals diagonals = Diagonals::Never;
    Cost diagonalCost{1414}; ///< A factor on the terrain's cost, from 1 to 2.
    bool borderEncloses = false;
    Metric nearest = Metric::Path;
    bool lineOfSight = false; ///< Whether a unit must see a cell to attack it.
    AttackMetric attackMetric = AttackMetric::Ring;
    ZoneOfControl zoneOfControl = ZoneOfControl::None;
    CoverDefense coverDefense;

    friend bool operator==(const Rules&, const Rules&) = default;
};

constexpr void describeFields(FieldsOf<Rules>, auto& visit, auto&... rules) {
    visit({.key = "diagonals",
           .label = makeLabel("Rules", "Diagonal steps"),
           .inMap = Presence::Always,
           .shownOn = BoardMask::Square},
          EnumType<Diagonals>(), rules.diagonals...);
    visit({.key = "diagonalCost",
           .label = makeLabel("Rules", "Diagonal cost"),
           .inMap = Presence::Always,
           .shownOn = BoardMask::Square},
          DecimalType{Cost::whole(1), Cost::whole(2)}, rules.diagonalCost...);
    visit({"borderEncloses", makeLabel("Rules", "Rim encloses"), Presence::Always}, BooleanType(),
          rules.borderEncloses...);
    visit({"nearest", makeLabel("Rules", "Nearest enemy by"), Presence::Always}, EnumType<Metric>(),
          rules.nearest...);
    visit({"lineOfSight", makeLabel("Rules", "Attacks need sight")}, BooleanType(),
          rules.lineOfSight...);
    visit({"attackMetric", makeLabel("Rules", "Attack distance by")}, EnumType<AttackMetric>(),
          rules.attackMetric...);
    visit({"zoneOfControl", makeLabel("Rules", "Zone of control")}, EnumType<ZoneOfControl>(),
          rules.zoneOfControl...);
    visit({"coverDefense", makeLabel("Rules", "Cover defense")},
          PairType<CoverDefense, IntegerType>{
              {percentType, percentType},
              {makeLabel("Rules", "Half cover, %"), makeLabel("Rules", "Full cover, %")}},
          rules.coverDefense...);
}

/// What a terrain means to every unit alike. The model's Terrain repeats these members.
struct TerrainRule {
    bool encloses = false;
    bool blocksSight = false;
    Cover cover = Cover::None; ///< For the cells next to it.
    int defense = 0; ///< The percentage points subtracted from the chance to hit a unit on it.
};

constexpr void describeFields(FieldsOf<TerrainRule>, auto& visit, auto&... rule) {
    visit({"encloses", makeLabel("Field", "Encloses")}, BooleanType(), rule.encloses...);
    visit({"blocksSight", makeLabel("Field", "Blocks sight")}, BooleanType(), rule.blocksSight...);
    visit({"cover", makeLabel("Field", "Cover")}, EnumType<Cover>(), rule.cover...);
    visit({"defense", makeLabel("Terrain", "Defense, %")}, percentType, rule.defense...);
}

struct FenceRule {
    Passage passage = Passage::None;
    Cost cost; ///< Added to each step across it.
    bool blocksSight = false;
    bool encloses = true;
    Cover cover = Cover::None;

    friend bool operator==(const FenceRule&, const FenceRule&) = default;
};

constexpr void describeFields(FieldsOf<FenceRule>, auto& visit, auto&... rule) {
    visit({"passage", makeLabel("Fence", "Passage"), Presence::Required}, EnumType<Passage>(),
          rule.passage...);
    visit({"cost", makeLabel("Fence", "Extra cost"), Presence::Always},
          DecimalType{Cost(), maxStepCost}, rule.cost...);
    visit({"blocksSight", makeLabel("Field", "Blocks sight"), Presence::Always}, BooleanType(),
          rule.blocksSight...);
    visit({"encloses", makeLabel("Field", "Encloses"), Presence::Always}, BooleanType(),
          rule.encloses...);
    visit({"cover", makeLabel("Field", "Cover")}, EnumType<Cover>(), rule.cover...);
}

/// The abilities that determine a unit's steps. Units with equal abilities share one instance.
struct MovementProfile {
    /// Thousandths by TerrainKey. 0 is impassable, as TerrainKey::None must be.
    std::array<std::int32_t, maxTerrains + 1> costs{};
    int jump = 1;
    int drop = maxHeight;
    std::bitset<maxFenceTypes + 1> crosses; ///< By FenceTypeKey.
    Cost cheapest = minStepCost;            ///< The minimum cost of a passable terrain.
    int size = 1;                           ///< The side of the footprint, in cells.

    friend bool operator==(const MovementProfile&, const MovementProfile&) = default;
};

/// The rules and tables of a level that searches read, indexed by key.
struct Rulebook {
    Rules rules;
    MovementProfile defaultMovement;
    std::bitset<maxTerrains + 1> terrainEncloses;
    std::bitset<maxTerrains + 1> terrainBlocksSight;
    std::array<FenceRule, maxFenceTypes + 1> fenceRules{};
    std::array<Cover, maxTerrains + 1> terrainCover{};
    std::array<int, maxTerrains + 1> terrainDefense{}; ///< In percentage points.

    /// `rule` has the members of TerrainRule.
    void setTerrainRule(TerrainKey terrain, const auto& rule) {
        terrainEncloses[indexOf(terrain)] = rule.encloses;
        terrainBlocksSight[indexOf(terrain)] = rule.blocksSight;
        terrainCover[indexOf(terrain)] = rule.cover;
        terrainDefense[indexOf(terrain)] = rule.defense;
    }

    friend bool operator==(const Rulebook&, const Rulebook&) = default;
};

} // namespace hedgerow
