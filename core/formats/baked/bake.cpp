#include "core/formats/baked/bake.h"

#include "core/analysis/cells/point_locations.h"
#include "core/formats/common/paths.h"
#include "core/formats/common/property_text.h"
#include "core/formats/game_json/result_writer.h"
#include "core/runtime/game/baked_level.h"

namespace hedgerow {
namespace {

/// Closes the gaps that removals leave between keys.
template <class Key> class Renumbering {
public:
    void add(Key key) {
        numbers_.resize(indexOf(key) + 1);
        numbers_.back() = static_cast<Key>(++count_);
    }
    Key operator()(Key key) const {
        return indexOf(key) < numbers_.size() ? numbers_[indexOf(key)] : Key();
    }

private:
    std::vector<Key> numbers_;
    std::size_t count_ = 0;
};

class Baker {
public:
    Baker(const CompiledLevel& compiled, QString path)
        : compiled_(compiled), board_(compiled.board()), level_(getPlayableLevel(compiled)),
          path_(std::move(path)) {}

    BakedLevel run() && {
        bakeTables();
        bakeBoard();
        bakeGround();
        bakeEdges();
        bakeUnits();
        bakeNamedLocations();
        return std::move(baked_);
    }

private:
    [[nodiscard]] Cell toBakedCell(Cell cell) const { return level_.grid() ? cell : cells_(cell); }

    BakedProperties bakeProperties(const Properties& properties) {
        const auto formatValue = Overloaded{
            [&](const FilePath& file) { return getRelativePath(path_, file); },
            [&](const ObjectRef& to) { return ids_.has(level_, to) ? to.id : std::string(); },
            [](const auto& other) { return formatPropertyValue(other); }};
        BakedProperties baked;
        for (const Property& property : properties) {
            baked.push_back({property.name, std::visit(formatValue, property.value)});
        }
        return baked;
    }

    void bakeTables() {
        baked_.rules = level_.tables.rules;
        baked_.properties = bakeProperties(level_.settings.properties);
        for (const auto& [key, terrain] : level_.tables.terrains) {
            terrains_.add(key);
            baked_.terrains.push_back({{}, terrain.name, bakeProperties(terrain.properties)});
            copyFields<TerrainRule>(baked_.terrains.back(), terrain);
        }
        for (const auto& [key, type] : level_.tables.fenceTypes) {
            fenceTypes_.add(key);
            baked_.fenceTypes.push_back({type.name, type.rule, bakeProperties(type.properties)});
        }
        for (const auto& [key, team] : level_.tables.teams) {
            teams_.add(key);
            baked_.teams.push_back({team.id, bakeProperties(team.properties)});
        }
        bakeMovementProfile(board_.rulebook().defaultMovement);
    }

    std::uint32_t bakeMovementProfile(const MovementProfile& movement) {
        const auto [entry, isNew] = movementProfiles_.emplace(&movement, baked_.gaits.size());
        if (isNew) {
            BakedMovementProfile& baked =
                baked_.gaits.emplace_back(BakedMovementProfile{{}, movement.jump, movement.drop});
            for (const auto& [key, terrain] : level_.tables.terrains) {
                baked.costs.push_back({movement.costs[indexOf(key)]});
            }
            for (const auto& [key, type] : level_.tables.fenceTypes) {
                if (movement.crosses[indexOf(key)]) {
                    baked.crosses.push_back(fenceTypes_(key));
                }
            }
            baked.size = movement.size;
        }
        return entry->second;
    }

    void bakeBoard() {
        if (level_.grid()) {
            baked_.grid = *level_.grid();
            return;
        }
        board_.forEachCell([this](Cell cell) { cells_.add(cell); });
        CellGraph& graph = baked_.graph = {{0, 0}, {}, {Position()}};
        board_.forEachCell([&](Cell cell) {
            board_.forEachSide(
                cell, [&](Side side) { graph.neighbours.push_back(cells_(side.neighbour)); });
            graph.first.push_back(static_cast<std::uint32_t>(graph.neighbours.size()));
            graph.sites.push_back(level_.points[toPointKey(cell)].at);
        });
    }

    void bakeGround() {
        std::vector<BakedGround>& runs = baked_.ground;
        board_.forEachCell([&](Cell cell) {
            const Tile tile = board_.tile(cell);
            const TerrainKey terrain = terrains_(tile.terrain);
            if (runs.empty() || runs.back().terrain != terrain ||
                runs.back().height != tile.height) {
                runs.push_back({0, terrain, tile.height});
            }
            ++runs.back().count;
        });
    }

    void bakeEdges() {
        for (const auto& [key, object] : level_.switches) {
            switches_.add(key);
            baked_.switches.push_back(
                {object.name, toBakedCell(object.cell), bakeProperties(object.properties)});
        }
        level_.fences.forEach([this](Edge edge, const Fence& fence) {
            baked_.fences.push_back({toBakedCell(fence.from),
                                     toBakedCell(edge.opposite(fence.from)),
                                     fenceTypes_(fence.type), bakeProperties(fence.properties),
                                     switches_(fence.openedBy)});
        });
        for (const LinkStep& link : board_.links().all()) {
            baked_.links.push_back({toBakedCell(link.from), toBakedCell(link.to), link.cost});
        }
    }

    void bakeUnits() {
        for (const auto& [key, own] : level_.units) {
            const BoardUnit* found = board_.findUnitOrArrival(key);
            if (!found) {
                continue;
            }
            const BoardUnit& unit = *found;
            const UnitType* type = level_.tables.unitTypes.find(own.type);
            // An alliance has the number of its first team.
            const auto alliance =
                static_cast<Alliance>(teams_(static_cast<TeamKey>(unit.alliance)));
            baked_.units.push_back(
                {unit, own.id, type ? type->name : std::string(), toBakedCell(unit.cell),
                 teams_(unit.team), alliance, bakeMovementProfile(*unit.movement),
                 bakeProperties(getInheritedProperties(own, type)), own.arrivalTurn.value_or(0)});
        }
    }

    static Properties getInheritedProperties(const Unit& unit, const UnitType* type) {
        Properties all = type ? type->properties : Properties();
        for (const Property& property : unit.properties) {
            setProperty(all, property);
        }
        return all;
    }

    void bakeNamedLocations() {
        for (const auto& [key, cell] : getPointCells(compiled_)) {
            if (const Point& point = level_.points[key]; level_.grid() || cell != Cell::Outside) {
                baked_.points.push_back({point.id, point.name, point.at, toBakedCell(cell),
                                         teams_(point.owner), bakeProperties(point.properties)});
            }
        }
        for (const auto& [key, zone] : level_.zones) {
            CellSet cells;
            zone.cells.forEach([&](Cell cell) { cells.append(toBakedCell(cell)); });
            BakedZone& baked = baked_.zones.emplace_back(
                BakedZone{zone.name, zone.kind, {}, bakeProperties(zone.properties)});
            cells.forEachRun(
                [&](Cell first, std::uint32_t count) { baked.runs.push_back({first, count}); });
        }
        for (const auto& [key, pen] : level_.pens) {
            baked_.pens.push_back(
                {pen.name, toBakedCell(pen.anchor), bakeProperties(pen.properties)});
        }
        level_.cellProperties.forEach([this](Cell cell, const Properties& properties) {
            baked_.cells.push_back({toBakedCell(cell), bakeProperties(properties)});
        });
    }

    const CompiledLevel& compiled_;
    const Board& board_;
    Level level_;
    QString path_;
    ReferenceIndex ids_;
    Renumbering<TerrainKey> terrains_;
    Renumbering<FenceTypeKey> fenceTypes_;
    Renumbering<TeamKey> teams_;
    Renumbering<SwitchKey> switches_;
    Renumbering<Cell> cells_;
    std::map<const MovementProfile*, std::uint32_t> movementProfiles_;
    BakedLevel baked_;
};

} // namespace

QByteArray bakeLevel(const CompiledLevel& compiled, const QString& path) {
    return QByteArrayView(encodeLevel(Baker(compiled, path).run())).toByteArray();
}

} // namespace hedgerow
