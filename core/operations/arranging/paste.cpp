#include "core/operations/arranging/paste.h"

#include "core/base/executor.h"
#include "core/operations/arranging/entry_importer.h"
#include "core/operations/arranging/footprint.h"
#include "core/operations/art/tiles.h"
#include "core/operations/names.h"

namespace hedgerow {

namespace {

/// Gives a new name to each copy whose name the target has already.
template <class Key, class Object> class CopyRenamer {
public:
    CopyRenamer(const SlotMap<Key, Object>& source, const std::set<Key>& keys,
                const SlotMap<Key, Object>& target) {
        if (!hasUniqueName<Object> || keys.empty()) {
            return;
        }
        std::set<std::string_view> copiedNames;
        for (const Key key : keys) {
            copiedNames.insert(getName(source[key]));
            counters_.addName(getName(source[key]));
        }
        for (const auto& [key, object] : target) {
            takenNames_.insert(copiedNames.extract(getName(object)));
            counters_.addName(getName(object));
        }
    }

    /// Returns whether the name of `copy` changed.
    bool renameIfTaken(Object& copy) {
        const bool isTaken = takenNames_.contains(getName(copy));
        if (isTaken) {
            getName(copy) = counters_.generateCopyName(getName(copy));
        }
        return isTaken;
    }

private:
    std::set<std::string_view> takenNames_;
    NameCounters counters_;
};

class Paster {
public:
    Paster(const Clip& clip, const CompiledLevel& target, const Transform& transform,
           PasteMode mode)
        : clip_(clip), from_(clip.source.level()), target_(target), to_(target.level()),
          transform_(transform), isCopy_(mode == PasteMode::Copy),
          entries_(from_.tables, to_.tables) {
        if (from_.grid() && to_.grid()) {
            gridTransform_.emplace(*from_.grid(), *to_.grid(), transform);
        }
    }

    Placement run() && {
        // Points come first, since they are the cells of a Voronoi board.
        pasteObjects(getKind(PointKey()));
        if (gridTransform_) {
            pasteGround();
            pasteArt();
        }
        if (!clip_.objects.get<LinkKey>().empty()) {
            for (const auto& [key, link] : to_.links) {
                linkedCells_.insert(Edge::between(link.from, link.to));
            }
        }
        forEachSelectableKind([this]<class Kind>(Kind kind) {
            if constexpr (!std::same_as<typename Kind::Key, PointKey>) {
                pasteObjects(kind);
            }
        });
        pasteFences();
        if (!isCopy_) {
            movePens();
            reconnectDoors();
        }
        result_.patch.tables = entries_.getChangedTables();
        return std::move(result_);
    }

private:
    /// The result may be off the board, like the far side of a fence on the rim.
    [[nodiscard]] std::optional<Cell> mapCell(Cell cell) const {
        if (gridTransform_) {
            return (*gridTransform_)(cell);
        }
        if (!clip_.objects.get<PointKey>().empty() || !clip_.source.board().contains(cell)) {
            const auto found = pointCells_.find(cell);
            return found == pointCells_.end() ? std::nullopt : std::optional(found->second);
        }
        return BoardGeometry(target_).cellAt(
            transform_(BoardGeometry(clip_.source).getCentre(cell)));
    }

    /// Returns Cell::Outside unless an object can stand on the image of `cell`.
    [[nodiscard]] Cell mapCellOntoBoard(Cell cell) const {
        const Cell image = mapCell(cell).value_or(Cell::Outside);
        return target_.board().contains(image) || pointCells_.contains(cell) ? image
                                                                             : Cell::Outside;
    }

    void copyGround(Cell cell, Cell image) {
        const TerrainKey terrain = entries_(from_.terrain[indexOf(cell)]);
        appendCell(result_.patch.terrain, image,
                   terrain == TerrainKey::None ? to_.tables.terrains.firstKey() : terrain);
        appendCell(result_.patch.heights, image, from_.heights[indexOf(cell)]);
        if (const Properties* own = from_.cellProperties.find(cell);
            own || to_.cellProperties.find(image)) {
            result_.patch.cellProperties.push_back(
                {image, own ? std::optional(*own) : std::nullopt});
        }
    }

    template <class Key, class Object> void pasteObjects(ObjectKindInfo<Key, Object> kind) {
        const std::set<Key>& keys = clip_.objects.get<Key>();
        const SlotMap<Key, Object>& existing = kind.getObjects(to_);
        std::set<Key>& pastedKeys = result_.objects.get<Key>();
        CopyRenamer renamer(kind.getObjects(from_), isCopy_ ? keys : std::set<Key>(), existing);
        for (const Key key : keys) {
            Object object = kind.getObjects(from_)[key];
            if (!remapCells(object) || !prepareObject(object) || !remapReferences(object)) {
                ++result_.droppedCount;
                continue;
            }
            const Key newKey = isCopy_ ? existing.nextKey(pastedKeys.size()) : key;
            object.uid = isCopy_ ? Uid::None : object.uid;
            finishObject(key, newKey, object, renamer.renameIfTaken(object));
            pastedKeys.insert(pastedKeys.end(), newKey);
            (result_.patch.*kind.changes).push_back({newKey, std::move(object)});
        }
    }

    /// Returns false if `object` falls off the board.
    bool remapCells(auto& object) const {
        return remapKeys(object, [this](Cell cell) { return mapCellOntoBoard(cell); });
    }

    bool remapCells(Unit& unit) const {
        unit.cell = mapFootprint(from_, unit, [this](Cell cell) { return mapCellOntoBoard(cell); });
        return unit.cell != Cell::Outside;
    }

    /// Converts references to table entries and to other objects. Returns false if a required one
    /// has no counterpart.
    bool remapReferences(auto& object) {
        return remapKeys(object, entries_) && remapKeys(
                                                  object, [this]<class Key>(Key key)
                                                      requires requires { getKind(key).changes; }
                                                  { return this->mapObjectKey(key); });
    }

    /// Returns the key of the pasted copy of an object, or else of the same object in the target.
    template <class Key> [[nodiscard]] Key mapObjectKey(Key key) const {
        const auto& source = getObjects<Key>(from_)[key];
        const std::set<Key>& keys = clip_.objects.get<Key>();
        const std::set<Key>& pastedKeys = result_.objects.get<Key>();
        if (isCopy_ && keys.contains(key) && keys.size() == pastedKeys.size()) {
            return *std::next(pastedKeys.begin(), std::distance(keys.begin(), keys.find(key)));
        }
        return !isCopy_ && pastedKeys.contains(key)
                   ? key
                   : getObjects<Key>(to_).findKey(
                         [&source](const auto& each) { return each.uid == source.uid; });
    }

    // The steps that are particular to a kind. prepareObject() returns false to drop the object.

    static bool prepareObject(auto&) { return true; }
    static void finishObject(auto, auto, auto&, bool) {}

    bool prepareObject(Link& link) const {
        return link.from != link.to && !linkedCells_.contains(Edge::between(link.from, link.to));
    }

    bool prepareObject(Unit& unit) {
        // The target's unit type of the same name may have another size.
        const UnitTypeKey type = entries_(unit.type);
        const int size = entries_.getTables().getUnitSize(unit.abilities, type);
        const Board& board = target_.board();
        bool fits = size == 1 || board.containsFootprint(unit.cell, size);
        if (fits && !unit.arrivalTurn) {
            board.forEachCoveredCell(unit.cell, size,
                                     [&](Cell cell) { fits = fits && !unitCells_.contains(cell); });
        }
        return fits;
    }

    /// Removes the units that `unit` overlaps.
    void finishObject(UnitKey, UnitKey, Unit& unit, bool) {
        if (unit.arrivalTurn) {
            return;
        }
        const int size = entries_.getTables().getUnitSize(unit.abilities, unit.type);
        target_.board().forEachCoveredCell(unit.cell, size, [this](Cell cell) {
            unitCells_.insert(cell);
            if (const UnitKey other = target_.board().unitAt(cell);
                other != UnitKey::None && replacedUnits_.insert(other).second) {
                result_.patch.units.push_back({other, std::nullopt});
                ++result_.droppedCount;
            }
        });
    }

    bool prepareObject(Point& point) const {
        point.at = toPosition(transform_(toVec(point.at)));
        point.owner = to_.grid() ? TeamKey::None : point.owner;
        return true;
    }

    void finishObject(PointKey key, PointKey newKey, Point& point, bool isRenamed) {
        if (isRenamed) {
            // A later import must match only the original.
            point.geo.reset();
            point.key = point.importedName = {};
        }
        if (!to_.grid() && from_.grid()) {
            appendCell(result_.patch.terrain, cellOf(newKey), to_.tables.terrains.firstKey());
        } else if (!to_.grid()) {
            copyGround(cellOf(key), cellOf(newKey));
            pointCells_[cellOf(key)] = cellOf(newKey);
        }
    }

    static void pollCancellation(Cell cell) {
        constexpr std::size_t interval = 1024;
        if (indexOf(cell) % interval == 0) {
            throwIfCancelled();
        }
    }

    void pasteGround() {
        std::vector<Cell> covered;
        clip_.cells.forEach([&](Cell cell) {
            pollCancellation(cell);
            if (const Cell image = mapCellOntoBoard(cell); image != Cell::Outside) {
                copyGround(cell, image);
                covered.push_back(image);
            }
        });
        result_.cells = CellSet::fromCells(std::move(covered));
        // The pasted ground replaces the fences between its cells.
        result_.cells.forEachRun([&](Cell first, std::uint32_t count) {
            to_.fences.forEachIn(first, first + (count - 1), [&](Edge edge, const Fence&) {
                if (result_.cells.contains(edge.low)) {
                    result_.patch.fences.push_back({edge, std::nullopt});
                }
            });
        });
    }

    /// Matches layers by name, and adds a missing one if the clip has a tile on it.
    void pasteArt() {
        Art art = to_.art;
        TileImporter importer(from_, art, entries_.getTables());
        for (const ArtLayer& layer : from_.art.layers) {
            const auto named = std::ranges::find(art.layers, layer.name, &ArtLayer::name);
            const ArtLayer* targetLayer =
                named == art.layers.end() || named->kind != LayerKind::Tiles ? nullptr : &*named;
            if (layer.kind != LayerKind::Tiles || (targetLayer && targetLayer->locked)) {
                continue;
            }
            clip_.cells.forEach([&](Cell cell) {
                pollCancellation(cell);
                const TileRef tile = layer.tiles[indexOf(cell)];
                const Cell image = mapCellOntoBoard(cell);
                if (!targetLayer && tile != TileRef::None && art.layers.size() < maxArtLayers) {
                    targetLayer = &art.addLayer({.name = layer.name}, to_.grid()->cellLimit());
                }
                if (targetLayer && image != Cell::Outside) {
                    appendCell(result_.patch.tiles, image,
                               {targetLayer->key,
                                transformTile(importer.importTile(tile), transform_, to_)});
                }
            });
        }
        if (art.layers.size() > to_.art.layers.size() ||
            art.tilesets.size() > to_.art.tilesets.size()) {
            art.grid = to_.art.empty() ? from_.art.grid : art.grid;
            result_.patch.art = std::move(art);
        }
    }

    void pasteFences() {
        for (const Edge edge : clip_.objects.get<Edge>()) {
            Fence fence = *from_.fences.find(edge);
            const auto newFrom = mapCell(fence.from);
            const auto newTo = mapCell(edge.opposite(fence.from));
            const Edge image =
                Edge::between(newFrom.value_or(Cell::Outside), newTo.value_or(Cell::Outside));
            if (!newFrom || !newTo || !remapReferences(fence) ||
                (pointCells_.empty() && !target_.board().hasEdge(image))) {
                ++result_.droppedCount;
                continue;
            }
            result_.droppedCount += clip_.cells.empty() && to_.fences.find(image) ? 1 : 0;
            fence.from = mapCellOntoBoard(fence.from) == Cell::Outside ? *newTo : *newFrom;
            result_.objects.insert(image);
            result_.patch.fences.push_back({image, std::move(fence)});
        }
    }

    /// Clearing the clip has disconnected the doors outside it from the switches that it moves.
    void reconnectDoors() {
        const std::set<SwitchKey>& movedSwitches = result_.objects.get<SwitchKey>();
        if (movedSwitches.empty()) {
            return;
        }
        std::vector<Change<Edge, Fence>> doors;
        from_.fences.forEach([&](Edge edge, const Fence& fence) {
            if (movedSwitches.contains(fence.openedBy) && to_.fences.find(edge)) {
                doors.push_back({edge, fence});
            }
        });
        // The moved fences come later in the patch, and so replace these.
        result_.patch.fences.insert_range(result_.patch.fences.begin(), doors);
    }

    void movePens() {
        for (const auto& [key, pen] : from_.pens) {
            if (!clip_.cells.contains(pen.anchor)) {
                continue;
            }
            if (const Cell image = mapCellOntoBoard(pen.anchor); image == Cell::Outside) {
                ++result_.droppedCount;
            } else {
                result_.patch.pens.push_back({key, pen});
                result_.patch.pens.back().value->anchor = image;
            }
        }
    }

    const Clip& clip_;
    const Level& from_;
    const CompiledLevel& target_;
    const Level& to_;
    Transform transform_;
    bool isCopy_;
    EntryImporter entries_;
    std::optional<GridTransform> gridTransform_;
    std::map<Cell, Cell> pointCells_; ///< Between Voronoi boards.
    std::set<Cell> unitCells_;
    std::set<UnitKey> replacedUnits_;
    std::set<Edge> linkedCells_;
    Placement result_;
};

} // namespace

Placement buildPlacement(const Clip& clip, const CompiledLevel& target, const Transform& transform,
                         PasteMode mode) {
    return Paster(clip, target, transform, mode).run();
}

} // namespace hedgerow
