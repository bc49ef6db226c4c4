#include "core/model/patch.h"

#include "core/model/fields.h"
#include "core/model/identity.h"
#include "core/model/kinds.h"

namespace hedgerow {

namespace {

/// Calls `visit(part of Patch, part of Level)` with pointers to each pair of members.
void forEachPart(auto visit) {
    visit(&Patch::terrain, &Level::terrain);
    visit(&Patch::heights, &Level::heights);
    visit(&Patch::fences, &Level::fences);
    forEachObjectKind([&](auto kind) { visit(kind.changes, kind.objects); });
    visit(&Patch::cellProperties, &Level::cellProperties);
    visit(&Patch::tiles, &Level::art);
}

template <class Value> void appendRun(std::vector<Run<Value>>& runs, Run<Value> run) {
    appendCell(runs, run.first, run.value);
    runs.back().count += run.count - 1;
}

/// Calls `recordUndo(run)` with the old values of the cells that change.
template <class Value>
void fillRun(SharedArray<Value>& plane, const Run<Value>& run, auto recordUndo) {
    for (std::size_t first = indexOf(run.first), end = first + run.count; first < end;) {
        const std::span<const Value> piece = plane.getContiguous(first, end - first);
        bool changed = false;
        for (auto from = piece.begin(); from != piece.end();) {
            const Value old = *from;
            const auto to =
                std::find_if(from, piece.end(), [old](Value each) { return each != old; });
            if (old != run.value) {
                recordUndo(Run<Value>{static_cast<Cell>(first) + (from - piece.begin()),
                                      static_cast<std::uint32_t>(to - from), old});
                changed = true;
            }
            from = to;
        }
        if (changed) {
            plane.fill(first, piece.size(), run.value);
        }
        first += piece.size();
    }
}

template <class Value>
void applyChange(SharedArray<Value>& plane, const Run<Value>& run, std::vector<Run<Value>>& undo) {
    fillRun(plane, run, [&undo](Run<Value> old) { appendRun(undo, old); });
}

void applyChange(Art& art, const Run<LayerTile>& run, std::vector<Run<LayerTile>>& undo) {
    const LayerKey layer = run.value.layer;
    fillRun(art.find(layer)->tiles, Run<TileRef>{run.first, run.count, run.value.tile},
            [&](Run<TileRef> old) { appendRun(undo, {old.first, old.count, {layer, old.value}}); });
}

/// Derives the uid of a new object from its name and its location.
template <class Object> Uid deriveInsertedUid(std::string_view kindKey, const Object& object) {
    Uid uid = deriveUidFromName(kindKey, getName(object));
    const auto mix = [&uid](auto number) { uid = deriveUid(std::to_string(number), uid); };
    if constexpr (std::same_as<Object, Point>) {
        // The position of an imported point depends on the projection.
        mix(object.geo ? std::llround(object.geo->longitude * 1e7) : object.at.x);
        mix(object.geo ? std::llround(object.geo->latitude * 1e7) : object.at.y);
    }
    forEachField<Object>(
        [&]<class Type>(const FieldInfo&, const Type&, const auto& member) {
            if constexpr (std::same_as<Type, CellType>) {
                mix(indexOf(member));
            } else if constexpr (std::same_as<Type, CellSetType>) {
                mix(indexOf(member.first()));
            }
        },
        object);
    return uid;
}

template <class Key, class Value>
void applyChange(auto& objects, const Change<Key, Value>& change,
                 std::vector<Change<Key, Value>>& undo) {
    const Value* old = objects.find(change.key);
    if constexpr (requires { old->uid; }) {
        if (change.value && change.value->uid == Uid::None) {
            Change<Key, Value> identified = change;
            identified.value->uid = old && old->uid != Uid::None
                                        ? old->uid
                                        : deriveInsertedUid(getKind(change.key).key, *change.value);
            return applyChange(objects, identified, undo);
        }
    }
    if (old ? change.value != *old : change.value.has_value()) {
        undo.push_back({change.key, objects.exchange(change.key, change.value)});
    }
}

} // namespace

bool Patch::empty() const {
    bool isEmpty = !settings && !tables && !art && !review && !imports;
    forEachPart([&](auto part, auto) { isEmpty = isEmpty && (this->*part).empty(); });
    return isEmpty;
}

void Patch::append(Patch later) {
    if (later.settings) {
        settings = std::move(later.settings);
    }
    if (later.review) {
        review = std::move(later.review);
    }
    if (later.imports) {
        imports = std::move(later.imports);
    }
    if (later.tables) {
        tables = std::move(later.tables);
    }
    if (later.art) {
        art = std::move(later.art);
        tiles.clear();
    }
    forEachPart(
        [&](auto part, auto) { std::ranges::move(later.*part, std::back_inserter(this->*part)); });
}

Patch applyPatch(Level& level, const Patch& patch) {
    Patch undo;
    if (patch.settings) {
        undo.settings = std::exchange(level.settings, *patch.settings);
    }
    if (patch.tables) {
        undo.tables = std::exchange(level.tables, *patch.tables);
        ensureUniqueUids(level.tables);
    }
    if (patch.review && *patch.review != *level.review) {
        undo.review = std::exchange(level.review.edit(), *patch.review);
    }
    if (patch.imports && **patch.imports != *level.imports) {
        undo.imports = std::exchange(level.imports, *patch.imports);
    }
    if (patch.art) {
        undo.art = std::exchange(level.art, *patch.art);
        ensureUniqueUids(level.art.layers);
    }
    for (const auto& point : patch.points) {
        level.growToPoints(indexOf(point.key) + 1);
    }
    forEachPart([&](auto part, auto target) {
        for (const auto& change : patch.*part) {
            applyChange(level.*target, change, undo.*part);
        }
        // Where a patch sets one object twice, the oldest state has to come last.
        std::ranges::reverse(undo.*part);
    });
    if (undo.art) {
        undo.tiles.clear();
    }
    return undo;
}

} // namespace hedgerow
