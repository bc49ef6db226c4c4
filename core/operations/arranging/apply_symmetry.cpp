#include "core/model/compile/board_geometry.h"
#include "core/operations/arranging/footprint.h"
#include "core/operations/arranging/symmetry.h"
#include "core/operations/links.h"
#include "core/operations/names.h"
#include "core/operations/references.h"

// The images of an edit under a symmetry.

namespace hedgerow {

namespace {

/// One transform of a symmetry.
struct Mirror {
    Transform transform;
    bool swapsTeams = false;
    std::optional<GridTransform> gridTransform;
    std::map<Cell, Cell> twins; ///< Of the points that the edit changes.

    [[nodiscard]] Position operator()(Position at) const {
        return toPosition(transform(toVec(at)));
    }
};

/// Returns the final state of each object that `changes` touches.
template <class Key, class Value>
std::map<Key, std::optional<Value>> getFinalStates(const std::vector<Change<Key, Value>>& changes) {
    std::map<Key, std::optional<Value>> states;
    for (const auto& change : changes) {
        states[change.key] = change.value;
    }
    return states;
}

/// Works on a copy of the level, so that each image sees those before it.
class SymmetryApplier {
public:
    SymmetryApplier(const CompiledLevel& before, const Patch& edit, Symmetry symmetry)
        : before_(before), edit_(edit), level_(before.level()), result_(edit),
          unitNames_(before.getUnitNames()) {
        applyPatch(level_, edit);
        if (level_.points.keyLimit() > before.level().points.keyLimit()) {
            pointNames_ = countNames(level_.points);
        }
        for (const auto& [key, unit] : edit.units) {
            if (unit) {
                unitNames_.addName(unit->id);
            }
        }
        for (const Transform& transform : getSymmetryTransforms(symmetry, level_)) {
            mirrors_.push_back({transform, mirrors_.size() % 2 == 0});
            if (const GridShape* shape = level_.grid()) {
                mirrors_.back().gridTransform.emplace(*shape, *shape, transform);
            }
        }
    }

    Patch run() && {
        mirrorPoints();
        mirrorRuns(&Patch::terrain);
        mirrorRuns(&Patch::heights);
        mirrorRuns(&Patch::tiles);
        mirrorCellProperties();
        mirrorFences();
        mirrorUnits();
        mirrorLinks();
        mirrorZones();
        return std::move(result_);
    }

private:
    void addPatch(Patch patch) {
        applyPatch(level_, patch);
        result_.append(std::move(patch));
    }

    /// On a Voronoi board, returns nothing unless there is a point at the image of the cell's.
    [[nodiscard]] std::optional<Cell> getImage(const Mirror& mirror, Cell cell) const {
        if (mirror.gridTransform || cell == Cell::Outside) {
            return mirror.gridTransform ? (*mirror.gridTransform)(cell) : cell;
        }
        const Point* point = level_.points.find(toPointKey(cell));
        const auto twin = mirror.twins.find(cell);
        const Cell image = twin != mirror.twins.end() ? twin->second
                           : point ? BoardGeometry(before_).cellAt(toVec(mirror(point->at)))
                                   : Cell::Outside;
        const Point* other = level_.points.find(toPointKey(image));
        return point && other && other->at == mirror(point->at) && other->ghost == point->ghost
                   ? std::optional(image)
                   : std::nullopt;
    }

    [[nodiscard]] CellSet getImage(const CellSet& cells) const {
        std::vector<Cell> images;
        for (const Mirror& mirror : mirrors_) {
            cells.forEach([&](Cell cell) {
                images.push_back(getImage(mirror, cell).value_or(Cell::Outside));
            });
        }
        return CellSet::fromCells(std::move(images));
    }

    [[nodiscard]] TeamKey getImage(const Mirror& mirror, TeamKey team) const {
        return mirror.swapsTeams ? findOpponent(level_.tables, team) : team;
    }

    /// Returns the points at the images of the old and new positions of the edited points.
    [[nodiscard]] std::map<Position, PointKey> findPointsAtImages() const {
        std::map<Position, PointKey> found;
        for (const auto& [key, point] : edit_.points) {
            for (const Mirror& mirror : mirrors_) {
                for (const Point* state :
                     {before_.level().points.find(key), point ? &*point : nullptr}) {
                    if (state) {
                        found[mirror(state->at)] = PointKey::None;
                    }
                }
            }
        }
        for (auto each = level_.points.begin(); each != level_.points.end() && !found.empty();
             ++each) {
            if (const auto entry = found.find((*each).second.at); entry != found.end()) {
                entry->second = (*each).first;
            }
        }
        return found;
    }

    void mirrorPoints() {
        const auto edited = getFinalStates(edit_.points);
        std::map<Position, PointKey> occupants = findPointsAtImages();
        ObjectSet removed;
        for (const auto& [key, point] : edited) {
            const Point* old = before_.level().points.find(key);
            for (Mirror& mirror : mirrors_) {
                PointKey twin = old ? occupants[mirror(old->at)] : PointKey::None;
                if (edited.contains(twin) || (old && twin == PointKey::None)) {
                    continue;
                }
                if (!point) {
                    removed.get<PointKey>().insert(twin);
                } else if (PointKey& occupant = occupants[mirror(point->at)];
                           occupant == twin || occupant == PointKey::None) {
                    occupant = twin = placeTwin(mirror, *point, twin);
                    mirror.twins[cellOf(key)] = cellOf(twin);
                }
            }
        }
        removed.keepExisting(level_);
        if (!removed.empty()) {
            addPatch(makeRemovalPatch(level_, removed));
        }
    }

    PointKey placeTwin(const Mirror& mirror, const Point& point, PointKey key) {
        const Point* old = level_.points.find(key);
        Point twin = old ? *old
                         : Point{.id = pointNames_.generateName("point"),
                                 .ghost = point.ghost,
                                 .properties = point.properties};
        twin.at = mirror(point.at);
        twin.owner = getImage(mirror, point.owner);
        key = old ? key : level_.points.nextKey();
        addPatch({.points = {{key, std::move(twin)}}});
        return key;
    }

    /// Each run comes with its images, so that the last to cover a cell covers its images too.
    template <class Value> void mirrorRuns(std::vector<Run<Value>> Patch::* plane) {
        (result_.*plane).clear();
        for (const Run<Value>& run : edit_.*plane) {
            for (const Mirror& mirror : mirrors_) {
                std::vector<Cell> images;
                for (Cell cell = run.first; cell < run.first + run.count; cell = cell + 1) {
                    images.push_back(getImage(mirror, cell).value_or(Cell::Outside));
                }
                Value value = run.value;
                if constexpr (std::same_as<Value, LayerTile>) {
                    value.tile = transformTile(value.tile, mirror.transform, level_);
                }
                CellSet::fromCells(std::move(images))
                    .forEachRun([&](Cell first, std::uint32_t count) {
                        (result_.*plane).push_back({first, count, value});
                    });
            }
            (result_.*plane).push_back(run);
        }
    }

    void mirrorCellProperties() {
        const auto edited = getFinalStates(edit_.cellProperties);
        for (const auto& [cell, properties] : edited) {
            getImage(CellSet::fromCells({cell})).forEach([&, &shared = properties](Cell image) {
                if (!edited.contains(image)) {
                    result_.cellProperties.push_back({image, shared});
                }
            });
        }
    }

    void mirrorFences() {
        const auto edited = getFinalStates(edit_.fences);
        for (const auto& [edge, fence] : edited) {
            const Cell from = fence ? fence->from : edge.high;
            for (const Mirror& mirror : mirrors_) {
                const auto imageFrom = getImage(mirror, from);
                const auto imageTo = getImage(mirror, edge.opposite(from));
                if (!imageFrom || !imageTo ||
                    edited.contains(Edge::between(*imageFrom, *imageTo))) {
                    continue;
                }
                result_.fences.push_back({Edge::between(*imageFrom, *imageTo), fence});
                if (fence) {
                    result_.fences.back().value->from = *imageFrom;
                }
            }
        }
    }

    [[nodiscard]] Cell getImage(const Mirror& mirror, const Level& level, const Unit& unit) const {
        return mapFootprint(
            level, unit, [&](Cell cell) { return getImage(mirror, cell).value_or(Cell::Outside); });
    }

    /// Returns the unit that was at the image of `unit` before the edit. The twin of an arrival is
    /// an arrival of the same turn.
    [[nodiscard]] UnitKey findTwin(const Mirror& mirror, const Level& level,
                                   const Unit& unit) const {
        const Cell image = getImage(mirror, level, unit);
        if (!unit.arrivalTurn) {
            return before_.board().unitAt(image);
        }
        return before_.board().arrivals().findKey([&](const PendingArrival& arrival) {
            return arrival.unit.cell == image && arrival.turn == *unit.arrivalTurn;
        });
    }

    /// Returns the cells that `unit` occupies at the start, which for an arrival are none.
    static std::vector<Cell> getOccupiedCells(const Level& level, const Unit& unit) {
        return unit.arrivalTurn ? std::vector<Cell>() : getFootprint(level, unit);
    }

    /// An edited unit, and its twin under a mirror. The twin is None if it must be created.
    struct UnitPair {
        const Mirror* mirror;
        UnitKey original;
        UnitKey twin;
    };

    [[nodiscard]] std::vector<UnitPair>
    findUnitPairs(const std::map<UnitKey, std::optional<Unit>>& edited) const {
        std::vector<UnitPair> pairs;
        std::set<UnitKey> claimed;
        for (const auto& [key, unit] : edited) {
            const Unit* old = before_.level().units.find(key);
            if (!old && !unit) {
                continue;
            }
            const Unit& start = old ? *old : *unit;
            for (const Mirror& mirror : mirrors_) {
                const UnitKey twin = findTwin(mirror, old ? before_.level() : level_, start);
                if (twin == UnitKey::None ? unit && unit->cell == start.cell
                                          : !edited.contains(twin) && level_.units.find(twin) &&
                                                claimed.insert(twin).second) {
                    pairs.push_back({&mirror, key, twin});
                }
            }
        }
        return pairs;
    }

    /// Returns the occupant of each cell after the edit, without the twins, so that a row of them
    /// can move along itself.
    [[nodiscard]] CellMap<Cell, UnitKey>
    getOccupantsWithout(const std::vector<UnitPair>& pairs) const {
        CellMap<Cell, UnitKey> occupants = before_.board().occupants();
        const auto vacate = [&](UnitKey key) {
            if (const Unit* old = before_.level().units.find(key)) {
                for (const Cell cell : getOccupiedCells(before_.level(), *old)) {
                    occupants.exchange(cell, std::nullopt);
                }
            }
        };
        for (const UnitPair& pair : pairs) {
            vacate(pair.twin);
        }
        for (const auto& change : edit_.units) {
            vacate(change.key);
        }
        for (const auto& change : edit_.units) {
            if (const Unit* unit = level_.units.find(change.key)) {
                for (const Cell cell : getOccupiedCells(level_, *unit)) {
                    occupants.exchange(cell, change.key);
                }
            }
        }
        return occupants;
    }

    void mirrorUnits() {
        const std::vector<UnitPair> pairs = findUnitPairs(getFinalStates(edit_.units));
        CellMap<Cell, UnitKey> occupants = getOccupantsWithout(pairs);
        Patch twins;
        std::size_t addedCount = 0;
        for (const auto& [mirror, original, key] : pairs) {
            const Unit* unit = level_.units.find(original);
            if (!unit) {
                twins.units.push_back({key, std::nullopt});
                continue;
            }
            const Cell cell = getImage(*mirror, level_, *unit);
            const bool isNew = key == UnitKey::None;
            Unit twin = isNew ? *unit : level_.units[key];
            if (isNew || twin.cell == cell) {
                twin.team = getImage(*mirror, unit->team);
                twin.type = unit->type;
            }
            twin.cell = cell;
            const int size = level_.tables.getUnitSize(twin.abilities, twin.type);
            const bool fits =
                size == 1 ? cell != Cell::Outside : before_.board().containsFootprint(cell, size);
            const auto cells = fits ? getOccupiedCells(level_, twin) : std::vector<Cell>();
            const auto isOccupied = [&](Cell each) { return occupants.find(each) != nullptr; };
            if (!fits || (isNew && cell == unit->cell) || std::ranges::any_of(cells, isOccupied)) {
                if (isNew) {
                    continue;
                }
                return; // No twin moves, since another may have been given this one's cell.
            }
            if (isNew) {
                twin.uid = Uid::None;
                twin.id = unitNames_.generateCopyName(unit->id);
            }
            const UnitKey twinKey = isNew ? level_.units.nextKey(addedCount++) : key;
            twins.units.push_back({twinKey, std::move(twin)});
            for (const Cell each : cells) {
                occupants.exchange(each, twinKey);
            }
        }
        addPatch(std::move(twins));
    }

    void mirrorLinks() {
        for (const auto& [key, link] : getFinalStates(edit_.links)) {
            for (const Mirror& mirror : mirrors_) {
                if (const Link* old = before_.level().links.find(key)) {
                    const LinkKey twin = findLinkAtImage(mirror, *old);
                    if (twin != LinkKey::None && twin != key) {
                        addPatch({.links = {{twin, std::nullopt}}});
                    }
                }
                if (link) {
                    Link twin = *link;
                    twin.uid = Uid::None;
                    twin.from = getImage(mirror, link->from).value_or(Cell::Outside);
                    twin.to = getImage(mirror, link->to).value_or(Cell::Outside);
                    if (!twin.touches(Cell::Outside) &&
                        !(link->touches(twin.from) && link->touches(twin.to))) {
                        addPatch(getOrThrow(addLink(level_, std::move(twin))));
                    }
                }
            }
        }
    }

    [[nodiscard]] LinkKey findLinkAtImage(const Mirror& mirror, const Link& link) const {
        return level_.links.findKey([from = getImage(mirror, link.from),
                                     to = getImage(mirror, link.to)](const Link& other) {
            return other.from == from && other.to == to;
        });
    }

    void mirrorZones() {
        for (const auto& [key, zone] : getFinalStates(edit_.zones)) {
            if (const Zone* current = level_.zones.find(key)) {
                const Zone* old = before_.level().zones.find(key);
                const CellSet oldCells = old ? old->cells : CellSet();
                Zone mirrored = *current;
                mirrored.cells = (current->cells | getImage(current->cells - oldCells)) -
                                 getImage(oldCells - current->cells);
                addPatch({.zones = {{key, std::move(mirrored)}}});
            }
        }
    }

    const CompiledLevel& before_;
    const Patch& edit_;
    Level level_;
    std::vector<Mirror> mirrors_;
    Patch result_;
    NameCounters unitNames_;
    NameCounters pointNames_; ///< Empty unless the edit adds a point.
};

} // namespace

PatchResult applySymmetry(const CompiledLevel& compiled, Patch patch, Symmetry symmetry) {
    if (symmetry == Symmetry::None) {
        return patch;
    }
    if (!hasSymmetry(compiled.level(), symmetry)) {
        return makeError(ErrorCode::Unsupported,
                         ModelTr::tr("The board does not have this symmetry."));
    }
    try {
        return checkPatch(compiled, SymmetryApplier(compiled, patch, symmetry).run());
    } catch (const UserError& error) {
        return std::unexpected(error.getError());
    }
}

} // namespace hedgerow
