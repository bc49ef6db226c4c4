#include "core/runtime/disjoint_sets.h"
#include "core/runtime/game/baked_level.h"

#include <algorithm>

namespace hedgerow {
namespace {

void require(bool condition, const char* fieldName) {
    if (!condition) {
        throw BadLevel(std::string("the baked level has an invalid ") + fieldName);
    }
}

template <class T> bool isBetween(T value, T min, T max) {
    return min <= value && value <= max;
}

bool isValidKey(auto key, const auto& entries) {
    return isBetween<std::size_t>(indexOf(key), 1, entries.size());
}

/// Whether each field of `Described` in `record` is in range, and suits the board of `level`.
template <class Described> bool areFieldsValid(const Described& record, const BakedLevel& level) {
    const BoardKind board = !level.grid           ? BoardKind::Voronoi
                            : level.grid->isHex() ? BoardKind::Hex
                                                  : BoardKind::Square;
    constexpr Described defaults;
    bool isValid = true;
    forEachField<Described>(
        [&](const FieldInfo& info, const auto& type, const auto& value, const auto& defaultValue) {
            isValid =
                isValid && (includesBoard(info.boards, board) ? isValidValue(type, value, board)
                                                              : value == defaultValue);
        },
        record, defaults);
    return isValid;
}

/// Searches require symmetric adjacency, and a route from every cell to the rim.
void validateGraph(const CellGraph& graph) {
    constexpr std::int32_t maxCoordinate = 100'000'000;
    const std::size_t limit = graph.sites.size();
    require(limit > 0 && graph.first.size() == limit + 1 && std::ranges::is_sorted(graph.first) &&
                graph.first[1] == 0 && graph.first.back() == graph.neighbours.size(),
            "list of cells");
    std::vector<std::pair<std::size_t, std::size_t>> sides;
    DisjointSets components(limit);
    for (std::size_t cell = 1; cell < limit; ++cell) {
        const Position site = graph.sites[cell];
        require(isBetween(site.x, -maxCoordinate, maxCoordinate) &&
                    isBetween(site.y, -maxCoordinate, maxCoordinate),
                "position");
        for (std::uint32_t slot = graph.first[cell]; slot < graph.first[cell + 1]; ++slot) {
            const std::size_t other = indexOf(graph.neighbours[slot]);
            require(other < limit && other != cell, "neighbour");
            sides.emplace_back(cell, other);
            components.join(static_cast<std::uint32_t>(cell), static_cast<std::uint32_t>(other));
        }
    }
    std::ranges::sort(sides);
    require(std::ranges::adjacent_find(sides) == sides.end(), "neighbour");
    for (const auto& [cell, other] : sides) {
        require(other == 0 || std::ranges::binary_search(sides, std::pair(other, cell)),
                "neighbour");
    }
    for (std::uint32_t cell = 1; cell < limit; ++cell) {
        require(components.findRoot(cell) == 0, "rim");
    }
}

AnyTopology buildTopology(const BakedLevel& level) {
    if (const auto& grid = level.grid) {
        require(isBetween(grid->width, 1, maxBoardSide) &&
                    isBetween(grid->height, 1, maxBoardSide) &&
                    grid->layout <= GridLayout::EvenColumns,
                "grid");
        return topologyOf(*grid);
    }
    validateGraph(level.graph);
    return VoronoiTopology{std::make_shared<CellGraph>(level.graph)};
}

std::shared_ptr<const MovementProfile> buildMovementProfile(const BakedLevel& level,
                                                            const BakedMovementProfile& baked) {
    require(baked.costs.size() == level.terrains.size() && isBetween(baked.jump, 0, maxHeight) &&
                isBetween(baked.drop, 0, maxHeight),
            "movement profile");
    MovementProfile profile{
        .jump = baked.jump, .drop = baked.drop, .cheapest = maxStepCost, .size = baked.size};
    for (std::size_t i = 0; i < baked.costs.size(); ++i) {
        if (const Cost cost = baked.costs[i]; cost != Cost()) {
            require(isBetween(cost, minStepCost, maxStepCost), "cost");
            profile.costs[i + 1] = static_cast<std::int32_t>(cost.thousandths);
            profile.cheapest = std::min(profile.cheapest, cost);
        }
    }
    for (const FenceTypeKey type : baked.crosses) {
        require(isValidKey(type, level.fenceTypes), "movement profile");
        profile.crosses.set(indexOf(type));
    }
    return std::make_shared<MovementProfile>(profile);
}

Rulebook buildRulebook(const BakedLevel& level, const MovementProfile& defaultMovement) {
    require(areFieldsValid(level.rules, level), "rule");
    Rulebook rulebook{level.rules, defaultMovement};
    for (std::size_t i = 0; i < level.terrains.size(); ++i) {
        require(areFieldsValid<TerrainRule>(level.terrains[i], level), "terrain");
        rulebook.setTerrainRule(static_cast<TerrainKey>(i + 1), level.terrains[i]);
    }
    for (std::size_t i = 0; i < level.fenceTypes.size(); ++i) {
        const FenceRule& rule = level.fenceTypes[i].rule;
        require(areFieldsValid(rule, level), "fence type");
        rulebook.fenceRules[i + 1] = rule;
    }
    return rulebook;
}

void buildTerrain(const BakedLevel& level, Board& board) {
    // A Voronoi board is treated as one row.
    const std::size_t width =
        level.grid ? static_cast<std::size_t>(level.grid->width) : board.cellLimit() - 1;
    const int height = level.grid ? level.grid->height : 1;
    std::vector<TerrainKey> terrain;
    std::vector<Height> heights;
    int row = 0;
    for (const BakedGround& run : level.ground) {
        require(isValidKey(run.terrain, level.terrains) && levelOf(run.height) <= maxHeight,
                "cell");
        for (std::size_t remainingCount = run.count; remainingCount > 0;) {
            require(row < height && width > 0, "number of cells");
            const std::size_t count = std::min(remainingCount, width - terrain.size());
            terrain.resize(terrain.size() + count, run.terrain);
            heights.resize(terrain.size(), run.height);
            remainingCount -= count;
            if (terrain.size() == width) {
                board.setGround(level.grid ? level.grid->cellAt({0, row}) : Cell{1}, terrain,
                                heights);
                terrain.clear();
                heights.clear();
                ++row;
            }
        }
    }
    require(row == height || width == 0, "number of cells");
}

void validateNamedObjects(const BakedLevel& level, const Board& board) {
    require(level.grid || level.points.size() + 1 == board.cellLimit(), "number of points");
    for (const BakedPoint& point : level.points) {
        require((point.cell == Cell::Outside || board.contains(point.cell)) &&
                    indexOf(point.owner) <= level.teams.size(),
                "point");
    }
    for (const BakedZone& zone : level.zones) {
        for (const BakedRun& run : zone.runs) {
            require(board.contains(run.first) &&
                        run.count <= board.cellLimit() - indexOf(run.first),
                    "zone");
        }
    }
    for (const BakedPen& pen : level.pens) {
        require(board.contains(pen.cell), "pen");
    }
    for (const BakedCell& cell : level.cells) {
        require(board.contains(cell.cell), "cell");
    }
}

} // namespace

Board buildBoard(const BakedLevel& level) {
    require(level.terrains.size() <= maxTerrains && level.fenceTypes.size() <= maxFenceTypes &&
                level.teams.size() <= maxTeams && !level.gaits.empty() &&
                level.gaits.front().size == 1,
            "table");
    std::vector<std::shared_ptr<const MovementProfile>> profiles;
    profiles.reserve(level.gaits.size());
    for (const BakedMovementProfile& profile : level.gaits) {
        profiles.push_back(buildMovementProfile(level, profile));
    }
    Board board(buildTopology(level), buildRulebook(level, *profiles.front()));
    buildTerrain(level, board);
    for (const BakedSwitch& entry : level.switches) {
        require(board.contains(entry.cell), "switch");
        board.setSwitch(board.switches().nextKey(), {entry.cell});
    }
    for (const BakedFence& fence : level.fences) {
        const Edge edge = Edge::between(fence.from, fence.to);
        require(board.contains(fence.from) && board.hasEdge(edge) &&
                    isValidKey(fence.type, level.fenceTypes) &&
                    indexOf(fence.openedBy) <= level.switches.size(),
                "fence");
        board.setFence(edge, EdgeFence(fence.type, fence.from, fence.to), fence.openedBy);
    }
    for (const LinkStep& link : level.links) {
        require(board.contains(link.from) && board.contains(link.to) && link.from != link.to &&
                    isBetween(link.cost, minStepCost, maxStepCost),
                "link");
    }
    board.setLinks(LinkTable(level.links));
    for (std::size_t i = 0; i < level.units.size(); ++i) {
        const BakedUnit& unit = level.units[i];
        require(areFieldsValid<UnitTraits>(unit, level) && isValidKey(unit.team, level.teams) &&
                    indexOf(unit.alliance) <= level.teams.size() && unit.gait < profiles.size() &&
                    profiles[unit.gait]->size == unit.size &&
                    isBetween(unit.arrivalTurn, 0, maxArrivalTurn) &&
                    (unit.arrivalTurn > 0 ? board.containsFootprint(unit.cell, unit.size)
                                          : board.isFootprintFree(unit.cell, unit.size)),
                "unit");
        const auto key = static_cast<UnitKey>(i + 1);
        BoardUnit placed{unit, unit.cell, unit.team, unit.alliance, profiles[unit.gait]};
        if (unit.arrivalTurn > 0) {
            board.addArrival(key, {std::move(placed), unit.arrivalTurn});
        } else {
            board.addUnit(key, std::move(placed));
        }
    }
    validateNamedObjects(level, board);
    return board;
}

} // namespace hedgerow
