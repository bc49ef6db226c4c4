#include "core/model/invariants.h"

#include "core/model/remap_keys.h"
#include "core/model/value_checker.h"

#include <unordered_set>

namespace hedgerow {

namespace {

using NameSet = std::unordered_set<std::string_view>;

[[noreturn]] void failDuplicateName(const QString& name) {
    ValueChecker::fail(ErrorCode::DuplicateName,
                       ModelTr::tr("\"%1\" is taken. Choose another.").arg(name));
}

void insertUniqueName(NameSet& names, std::string_view name) {
    if (!names.insert(name).second) {
        failDuplicateName(toText(name));
    }
}

void requireWithinLimit(std::size_t count, std::size_t maxCount, std::string_view listKey) {
    if (count > maxCount) {
        ValueChecker::fail(ErrorCode::LimitExceeded,
                           ModelTr::tr("\"%1\" is full: a map can have at most %2 entries there.")
                               .arg(toText(listKey), QString::number(maxCount)));
    }
}

[[noreturn]] void failCellOccupied(const Unit& occupant) {
    ValueChecker::fail(
        ErrorCode::CellOccupied,
        ModelTr::tr("Unit \"%1\" already stands on this cell.").arg(toText(occupant.id)));
}

/// Whether `after` lacks a key of `before`.
bool hasRemovedKey(const auto& before, const auto& after) {
    for (const auto& [key, entry] : before) {
        if (!after.find(key)) {
            return true;
        }
    }
    return false;
}

/// Whether a field of an object or fence can refer to the kind that has this `Key`.
template <class Key, class... Kinds> constexpr bool isReferable(const std::tuple<Kinds...>&) {
    return canReferTo<Key, Fence, typename Kinds::Object...>();
}

class PatchValidator : private ValueChecker {
public:
    /// `index` is null, or the compiled form of `level`.
    PatchValidator(const Level& level, const Patch& patch, const CompiledLevel* index)
        : ValueChecker(level, patch), before_(level), patch_(patch), index_(index) {}

    void checkPatch() {
        if (patch_.settings) {
            checkSettings(*patch_.settings);
        }
        if (patch_.tables) {
            checkTables();
        }
        if (patch_.art) {
            checkArt(before_.art);
        }
        if (patch_.review) {
            checkReview(*patch_.review);
        }
        checkRuns();
        forEachObjectKind([this](auto kind) { this->checkChanges(kind); });
        for (const auto* change : FinalChanges(patch_.fences)) {
            if (change->value) {
                checkFence(change->key, *change->value);
            }
        }
        for (const auto* change : FinalChanges(patch_.cellProperties)) {
            if (change->value) {
                checkCellProperties(change->key, *change->value);
            }
        }
        checkRemovals();
    }

    /// For an empty patch.
    void checkWholeLevel() const {
        checkSettings(before_.settings);
        checkTables();
        checkArt(Art());
        checkReferringObjects();
        checkGround();
        forEachObjectKind([this]<class Kind>(Kind kind) {
            requireWithinLimit(kind.getObjects(before_).size(), kind.maxCount, kind.key);
            if constexpr (hasUniqueName<typename Kind::Object>) {
                NameSet names;
                for (const auto& [key, object] : kind.getObjects(before_)) {
                    insertUniqueName(names, getName(object));
                }
            }
        });
        std::unordered_map<Cell, const Unit*> occupants;
        for (const auto& [key, unit] : before_.units) {
            occupyCells(occupants, unit);
        }
    }

private:
    void checkTables() const {
        checkFields(tables.rules);
        forEachTableKind([this](auto kind) {
            NameSet names;
            for (const auto& [key, entry] : tables.*kind.entries) {
                requireWithinLimit(indexOf(key), kind.maxCount, kind.key);
                this->checkFields(entry);
                insertUniqueName(names, getName(entry));
            }
        });
        std::set<char32_t> symbols;
        for (const auto& [key, terrain] : tables.terrains) {
            if (!symbols.insert(terrain.symbol).second) {
                failDuplicateName(QString::fromUcs4(&terrain.symbol, 1));
            }
        }
        if (symbols.empty()) {
            fail(ErrorCode::InUse, ModelTr::tr("A map needs at least one terrain."));
        }
        for (const auto& [key, type] : before_.tables.fenceTypes) {
            if (isBuiltIn(key) && findKeyByName(tables.fenceTypes, type.name) != key) {
                fail(ErrorCode::ReadOnly,
                     ModelTr::tr("A built-in fence type cannot be renamed or removed."));
            }
        }
    }

    /// Skips the tiles of each layer that shares them with `checked`.
    void checkArt(const Art& checked) const {
        checkArtGrid();
        NameSet names;
        for (const auto& [key, tileset] : art.tilesets) {
            requireWithinLimit(indexOf(key), maxTilesets, "tilesets");
            checkTileset(tileset);
            insertUniqueName(names, tileset.name);
        }
        bool keepsAllTiles = true;
        for (const auto& [key, old] : checked.tilesets) {
            const Tileset* tileset = art.tilesets.find(key);
            keepsAllTiles = keepsAllTiles && tileset && tileset->count >= old.count;
        }
        requireWithinLimit(art.layers.size(), maxArtLayers, getKind(LayerKey()).key);
        names.clear();
        for (const ArtLayer& layer : art.layers) {
            checkLayer(layer);
            insertUniqueName(names, layer.name);
            const ArtLayer* old = checked.find(layer.key);
            if (keepsAllTiles && old && old->tiles.sharesWith(layer.tiles)) {
                continue;
            }
            for (std::size_t i = 0; i < layer.tiles.size();) {
                const auto tiles = layer.tiles.getContiguous(i, layer.tiles.size() - i);
                std::ranges::for_each(tiles, [this](TileRef tile) { checkOptionalTile(tile); });
                i += tiles.size();
            }
        }
    }

    void checkOptionalTile(TileRef tile) const {
        if (tile != TileRef::None) {
            checkTile(tile);
        }
    }

    void checkRuns() const {
        for (const auto& [first, count, terrain] : patch_.terrain) {
            checkCells(first, count, true);
            checkKey(terrain);
        }
        for (const auto& [first, count, height] : patch_.heights) {
            checkCells(first, count, true);
            requireInRange(levelOf(height) <= maxHeight, "height");
        }
        const ArtLayer* layer = nullptr;
        for (const auto& [first, count, value] : patch_.tiles) {
            layer = layer && layer->key == value.layer ? layer : art.find(value.layer);
            if (!layer || layer->kind != LayerKind::Tiles) {
                fail(ErrorCode::NotFound, ModelTr::tr("The map has no such tile layer."));
            }
            checkCells(first, count);
            checkOptionalTile(value.tile);
        }
    }

    void checkCellProperties(Cell cell, const Properties& properties) const {
        checkCells(cell);
        requireInRange(!properties.empty(), "properties");
        checkProperties(properties);
    }

    void checkObject(const auto& object) const { checkFields(object); }

    void checkObject(const Link& link) const {
        checkFields(link);
        if (link.from == link.to) {
            fail(ErrorCode::InvalidCell, ModelTr::tr("A link must join two different cells."));
        }
    }

    template <class Key, class Object> void checkChanges(ObjectKindInfo<Key, Object> kind) {
        const SlotMap<Key, Object>& objects = kind.getObjects(before_);
        const FinalChanges changes(patch_.*kind.changes);
        std::size_t count = objects.size();
        for (const auto* change : changes) {
            count = count + (change->value ? 1 : 0) - (objects.find(change->key) ? 1 : 0);
            if (change->value) {
                requireInRange(change->key != Key::None, kind.key);
                checkObject(*change->value);
            } else if (isReferable<Key>(objectKinds)) {
                removesTarget_ = true;
            }
        }
        requireWithinLimit(count, kind.maxCount, kind.key);
        if constexpr (hasUniqueName<Object>) {
            checkNames(objects, changes);
        }
        checkKindInvariants(changes);
    }

    template <class Key, class Object>
    void checkNames(const SlotMap<Key, Object>& objects,
                    const FinalChanges<Key, Object>& changes) const {
        NameSet newNames;
        bool needsSearch = false;
        for (const auto* change : changes) {
            const Object* old = objects.find(change->key);
            if (change->value && (!old || getName(*old) != getName(*change->value))) {
                const std::string& name = getName(*change->value);
                insertUniqueName(newNames, name);
                needsSearch = needsSearch || !std::same_as<Object, Unit> || !index_ ||
                              index_->getUnitNames().mayContain(name);
            }
        }
        if (!needsSearch) {
            return;
        }
        for (const auto& [key, object] : objects) {
            if (const std::string& name = getName(object); newNames.contains(name)) {
                const auto* change = changes.find(key);
                if (!change || (change->value && getName(*change->value) == name)) {
                    failDuplicateName(toText(name));
                }
            }
        }
    }

    static void checkKindInvariants(const auto&) {}

    /// Calls `visit(cell)` for each cell that `unit` occupies at the start, which for an arrival is
    /// none. Fails if its footprint does not lie on the board.
    void forEachOccupiedCell(const Unit& unit, auto visit) const {
        const int size = tables.getUnitSize(unit.abilities, unit.type);
        const GridShape* grid = before_.grid();
        const Coord origin = grid ? grid->coordOf(unit.cell) : Coord();
        if (size > 1 && !(grid && grid->contains({origin.x + size - 1, origin.y + size - 1}))) {
            fail(ErrorCode::InvalidCell,
                 ModelTr::tr("Unit \"%1\" has size %2 and does not fit on the board here.")
                     .arg(toText(unit.id), QString::number(size)));
        }
        for (int i = 0; i < size * size && !unit.arrivalTurn; ++i) {
            visit(i == 0 ? unit.cell
                         : grid->cellAt({origin.x + (i % size), origin.y + (i / size)}));
        }
    }

    void occupyCells(std::unordered_map<Cell, const Unit*>& occupants, const Unit& unit) const {
        forEachOccupiedCell(unit, [&](Cell cell) {
            if (const auto [entry, isFree] = occupants.emplace(cell, &unit); !isFree) {
                failCellOccupied(*entry->second);
            }
        });
    }

    [[nodiscard]] bool changesUnitTypeSize() const {
        for (const auto& [key, type] : tables.unitTypes) {
            if (tables.getUnitSize({}, key) != before_.tables.getUnitSize({}, key)) {
                return true;
            }
        }
        return false;
    }

    void checkKindInvariants(const FinalChanges<UnitKey, Unit>& changes) {
        const bool resizesUnits = patch_.tables && changesUnitTypeSize();
        bool needsSearch = resizesUnits;
        std::unordered_map<Cell, const Unit*> occupants;
        for (const auto* change : changes) {
            if (!change->value) {
                continue;
            }
            const Unit& unit = *change->value;
            occupyCells(occupants, unit);
            const Unit* old = before_.units.find(change->key);
            if (old && old->cell == unit.cell && !old->arrivalTurn &&
                tables.getUnitSize(unit.abilities, unit.type) <=
                    before_.tables.getUnitSize(old->abilities, old->type)) {
                continue;
            }
            forEachOccupiedCell(unit, [&](Cell cell) {
                if (!index_ || !index_->board().contains(cell)) {
                    needsSearch = true;
                } else if (const UnitKey occupant = index_->board().unitAt(cell);
                           occupant != UnitKey::None && !changes.find(occupant) && !resizesUnits) {
                    failCellOccupied(before_.units[occupant]);
                }
            });
        }
        if (!needsSearch) {
            return;
        }
        for (const auto& [key, unit] : before_.units) {
            if (changes.find(key)) {
                continue;
            }
            forEachOccupiedCell(unit, [&](Cell cell) {
                if (occupants.contains(cell)) {
                    failCellOccupied(unit);
                }
            });
            if (resizesUnits) {
                occupyCells(occupants, unit);
            }
        }
    }

    /// On a Voronoi board a new point needs a terrain, and a lost cell must lose its references.
    void checkKindInvariants(const FinalChanges<PointKey, Point>& changes) {
        if (before_.grid()) {
            return;
        }
        std::vector<Cell> newCells;
        for (const auto* change : changes) {
            const Point* old = before_.points.find(change->key);
            removesTarget_ =
                removesTarget_ || (old && !old->ghost && (!change->value || change->value->ghost));
            if (!old && change->value) {
                newCells.push_back(cellOf(change->key));
            }
        }
        std::vector<bool> isPainted(newCells.size());
        for (const auto& run : patch_.terrain) {
            const auto first = std::ranges::lower_bound(newCells, run.first);
            const auto last = std::lower_bound(first, newCells.end(), run.first + run.count);
            std::fill_n(isPainted.begin() + (first - newCells.begin()), last - first, true);
        }
        requireInRange(!std::ranges::contains(isPainted, false), "terrain");
    }

    /// Looks for references that the patch leaves dangling.
    void checkRemovals() const {
        bool removesEntry = false;
        forEachTableKind([&](auto kind) {
            removesEntry = removesEntry || (patch_.tables && hasRemovedKey(kind.getObjects(before_),
                                                                           tables.*kind.entries));
        });
        if (!removesEntry && !removesTarget_) {
            return;
        }
        Level after = before_;
        applyPatch(after, patch_);
        const Patch noChanges;
        const PatchValidator validator(after, noChanges, nullptr);
        validator.checkReferringObjects();
        if (hasRemovedKey(before_.tables.terrains, tables.terrains)) {
            validator.checkArt(after.art);
            validator.checkGround();
        }
    }

    void checkReferringObjects() const {
        forEachObjectKind([this](auto kind) {
            for (const auto& [key, object] : kind.getObjects(before_)) {
                this->checkObject(object);
            }
        });
        before_.fences.forEach([this](Edge edge, const Fence& fence) { checkFence(edge, fence); });
        before_.cellProperties.forEach([this](Cell cell, const Properties& properties) {
            checkCellProperties(cell, properties);
        });
        checkReview(*before_.review);
    }

    void checkGround() const {
        const auto terrain = before_.terrain.view();
        const auto heights = before_.heights.view();
        TerrainKey lastChecked = tables.terrains.firstKey();
        const auto checkRun = [&](Cell first, std::size_t count) {
            for (std::size_t i = indexOf(first); i < indexOf(first) + count; ++i) {
                if (terrain[i] != lastChecked) {
                    lastChecked = terrain[i];
                    checkKey(lastChecked);
                }
                requireInRange(levelOf(heights[i]) <= maxHeight, "height");
            }
        };
        if (const GridShape* grid = before_.grid()) {
            for (int y = 0; y < grid->height; ++y) {
                checkRun(grid->cellAt({0, y}), static_cast<std::size_t>(grid->width));
            }
        } else {
            for (const auto& [key, point] : before_.points) {
                checkRun(cellOf(key), 1);
            }
        }
    }

    const Level& before_;
    const Patch& patch_;
    const CompiledLevel* index_;
    bool removesTarget_ = false; ///< Whether a cell or a referable object is removed.
};

std::expected<void, Error> runChecks(const auto& checks) {
    try {
        checks();
    } catch (const UserError& error) {
        return std::unexpected(error.getError());
    }
    return {};
}

} // namespace

std::expected<void, Error> validatePatch(const Level& level, const Patch& patch) {
    return runChecks([&] { PatchValidator(level, patch, nullptr).checkPatch(); });
}

std::expected<void, Error> validatePatch(const CompiledLevel& compiled, const Patch& patch) {
    return runChecks([&] { PatchValidator(compiled.level(), patch, &compiled).checkPatch(); });
}

std::expected<void, Error> validateLevel(const Level& level) {
    return runChecks([&] { PatchValidator(level, Patch(), nullptr).checkWholeLevel(); });
}

} // namespace hedgerow
