#pragma once

#include "core/runtime/board.h"

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace hedgerow {

// The contents of a `.hbin` file. A key or a Voronoi cell is the index of its entry, from 1.

inline constexpr std::uint32_t bakedVersion = 2;

/// Numbers and `true` or `false` are spelled as in JSON.
struct BakedProperty {
    std::string name;
    std::string value;
};
using BakedProperties = std::vector<BakedProperty>;

struct BakedTerrain : TerrainRule {
    std::string name;
    BakedProperties properties;
};

struct BakedFenceType {
    std::string name;
    FenceRule rule;
    BakedProperties properties;
};

struct BakedTeam {
    std::string id;
    BakedProperties properties;
};

struct BakedMovementProfile {
    std::vector<Cost> costs; ///< One for each terrain; 0 is impassable.
    int jump = 0;
    int drop = 0;
    std::vector<FenceTypeKey> crosses;
    int size = 1;
};

/// A run of cells with equal terrain and height. On a grid it may continue into the next row.
struct BakedGround {
    std::uint32_t count = 0;
    TerrainKey terrain = TerrainKey::None;
    Height height = Height::Ground;
};

struct BakedFence {
    Cell from = Cell::Outside;
    Cell to = Cell::Outside;
    FenceTypeKey type = FenceTypeKey::None;
    BakedProperties properties;
    SwitchKey openedBy = SwitchKey::None;
};

/// A unit's initial state. Its properties include those of its type.
struct BakedUnit : UnitTraits {
    std::string id;
    std::string type;
    Cell cell = Cell::Outside;
    TeamKey team = TeamKey::None;
    Alliance alliance = Alliance::None; ///< None for the dead.
    std::uint32_t gait = 0;             ///< An index into BakedLevel::gaits.
    BakedProperties properties;
    int arrivalTurn = 0; ///< 0 for a unit that is on the board from the start.
};

struct BakedSwitch {
    std::string name;
    Cell cell = Cell::Outside;
    BakedProperties properties;
};

struct BakedPoint {
    std::string id;
    std::string name;
    Position at;
    Cell cell = Cell::Outside; ///< Outside for a marker beside the board.
    TeamKey owner = TeamKey::None;
    BakedProperties properties;
};

struct BakedRun {
    Cell first = Cell::Outside;
    std::uint32_t count = 0;
};

struct BakedZone {
    std::string name;
    std::string kind;
    std::vector<BakedRun> runs;
    BakedProperties properties;
};

/// Names the enclosure around a cell.
struct BakedPen {
    std::string name;
    Cell cell = Cell::Outside;
    BakedProperties properties;
};

struct BakedCell {
    Cell cell = Cell::Outside;
    BakedProperties properties;
};

struct BakedLevel {
    std::optional<GridShape> grid;
    CellGraph graph; ///< Empty on a grid.
    Rules rules;
    BakedProperties properties;
    std::vector<BakedTerrain> terrains;
    std::vector<BakedFenceType> fenceTypes;
    std::vector<BakedTeam> teams;
    std::vector<BakedMovementProfile> gaits; ///< The first is for paths with no unit.
    std::vector<BakedGround> ground;
    std::vector<BakedFence> fences;
    std::vector<LinkStep> links;
    std::vector<BakedUnit> units;
    std::vector<BakedPoint> points; ///< With no ghosts.
    std::vector<BakedZone> zones;
    std::vector<BakedPen> pens;
    std::vector<BakedCell> cells; ///< Those that have properties.
    std::vector<BakedSwitch> switches;
};

/// Bytes that are not a level, or not one that this version can load. The message says why.
class BadLevel : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[nodiscard]] std::vector<std::byte> encodeLevel(const BakedLevel& level);
/// Writes the header, with the checksum of the remaining bytes. A fuzzer uses it to pass that
/// check.
void sealLevel(std::span<std::byte> bytes);
/// Throws BadLevel.
[[nodiscard]] BakedLevel decodeLevel(std::span<const std::byte> bytes);
/// Throws BadLevel unless every value is in range and every reference resolves.
[[nodiscard]] Board buildBoard(const BakedLevel& level);

} // namespace hedgerow
