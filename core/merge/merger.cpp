#include "core/merge/merger.h"

#include "core/merge/merge_values.h"
#include "core/runtime/disjoint_sets.h"

namespace hedgerow {
namespace {

/// `[x, y, count, value]` for each run within the cells, in time that does not grow with the rest.
std::string serialiseRuns(const Plane& plane, const CellSet& cells, const ValueTable& values) {
    std::vector<JsonValue> runs;
    cells.forEachRun([&](Cell first, std::uint32_t count) {
        auto next =
            std::ranges::upper_bound(plane.steps, first, {}, &std::pair<Cell, ValueId>::first);
        for (const Cell end = first + count;; first = (next++)->first) {
            const ValueId valueId =
                next == plane.steps.begin() ? ValueId::Absent : std::prev(next)->second;
            const Cell after = next == plane.steps.end() ? end : std::min(end, next->first);
            runs.push_back(
                makeCellRun(first, static_cast<std::uint32_t>(indexOf(after) - indexOf(first))));
            runs.back().getItems().push_back(JsonValue::parse(values[valueId]));
            if (after == end) {
                break;
            }
        }
    });
    return JsonValue::makeArray(std::move(runs)).serialise();
}

/// The groups of cells that touch, at a corner too.
std::vector<CellSet> findConnectedAreas(const CellSet& cells) {
    std::vector<std::pair<Cell, std::uint32_t>> runs;
    cells.forEachRun([&runs](Cell first, std::uint32_t count) { runs.emplace_back(first, count); });
    DisjointSets sets(runs.size());
    for (std::uint32_t run = 0, above = 0; run < runs.size(); ++run) {
        const auto getStartBelow = [&](std::uint32_t i) {
            return runs[i].first + planeGrid.stride();
        };
        while (getStartBelow(above) + runs[above].second < runs[run].first) {
            ++above;
        }
        for (std::uint32_t i = above;
             i < run && getStartBelow(i) <= runs[run].first + runs[run].second; ++i) {
            sets.join(i, run);
        }
    }
    std::vector<CellSet> areas;
    const std::vector<std::uint32_t> labels = std::move(sets).takeLabels();
    for (std::size_t run = 0; run < runs.size(); ++run) {
        areas.resize(std::max<std::size_t>(areas.size(), labels[run] + 1));
        areas[labels[run]].append(runs[run].first, runs[run].second);
    }
    return areas;
}

std::string copyField(const std::string& side, const std::string& merged,
                      const std::string& field) {
    if (side == absentPart || merged == absentPart) {
        return side;
    }
    const JsonValue source = JsonValue::parse(side);
    JsonValue part = JsonValue::parse(merged);
    if (source.find(field)) {
        part.set(field, source[field]);
    } else {
        part.erase(field);
    }
    return part.serialise();
}

/// Returns the JSON of each cell of the footprint whose top-left cell is `at`.
std::vector<std::string> listCoveredCells(const JsonValue& at, int size) {
    const auto left = at[0].getInteger(0, maxBoardSide);
    const auto top = at[1].getInteger(0, maxBoardSide);
    if (!left || !top) {
        return {at.serialise()};
    }
    std::vector<std::string> cells;
    cells.reserve(static_cast<std::size_t>(size) * size);
    for (int i = 0; i < size * size; ++i) {
        cells.push_back(
            JsonValue::makeArray({JsonValue(*left + (i % size)), JsonValue(*top + (i / size))})
                .serialise());
    }
    return cells;
}

template <class Key> std::set<Key> getAllKeys(const auto& one, const auto& other) {
    std::set<Key> keys;
    for (const auto* entries : {&one, &other}) {
        for (const auto& [key, value] : *entries) {
            keys.insert(key);
        }
    }
    return keys;
}

} // namespace

Merger::Merger(const MapParts& base, const MapParts& ours, const MapParts& theirs,
               ValueTable& values)
    : base_(base), ours_(ours), theirs_(theirs), values_(values) {
    merged_.symbols = ours.symbols + theirs.symbols;
    for (const std::string& name : getAllKeys<std::string>(ours.sections, theirs.sections)) {
        mergeSection(name);
    }
    for (const PartId& id : getAllKeys<PartId>(ours.planes, theirs.planes)) {
        mergePlane(id);
    }
    // Reverting one part to ours can invalidate another, but ours as a whole is valid.
    do {
        hasReverted_ = false;
        revertOverlappingUnits();
        revertBrokenReferences();
        revertBrokenPlanes();
    } while (hasReverted_);
}

void Merger::mergeSection(const std::string& name) {
    const Section& base = base_.getSection(name);
    const Section& ours = ours_.getSection(name);
    const Section& theirs = theirs_.getSection(name);
    const bool isOrderAmbiguous =
        name == "layers" && base_.alternatives.contains({"order", "\"layers\""});
    const bool weReordered = isOrderAmbiguous || !ours.hasSameOrder(base);
    const bool theyReordered = isOrderAmbiguous || !theirs.hasSameOrder(base);
    Section& merged = merged_.sections[name];
    merged.values.reserve(ours.values.size());
    for (const std::string& key :
         theyReordered && !weReordered ? mergeOrder(theirs, ours) : mergeOrder(ours, theirs)) {
        if (const std::string& ourValue = ours.get(key); ourValue == theirs.get(key)) {
            merged.set(key, ourValue);
            continue;
        }
        const PartId id{name, key};
        differingParts_.insert(id);
        MergedPart part = mergePart(id, base.get(key), ours.get(key), theirs.get(key));
        for (auto [next, end] = base_.alternatives.equal_range(id); next != end; ++next) {
            if (const MergedPart other =
                    mergePart(id, next->second, ours.get(key), theirs.get(key));
                other != part) {
                part = {ours.get(key), theirs.get(key)};
            }
        }
        merged.set(key, part.ours);
        // Either side's import history is a valid base for the next import, so ours is kept.
        if (part.ours != part.theirs && name != "importedPlaces") {
            entryByPart_[id] = addEntry({id, part.theirs});
        }
    }
    if (name == "layers" && weReordered && theyReordered && !ours.hasSameOrder(theirs)) {
        const auto names = [](const std::vector<std::string>& keys) {
            JsonValue list = JsonValue::makeArray();
            for (const std::string& key : keys) {
                list.getItems().push_back(JsonValue::parse(key));
            }
            return list.serialise();
        };
        addEntry({{"order", "\"layers\""}, names(mergeOrder(theirs, ours))});
        ourLayerOrder_ = names(merged.order);
    }
}

void Merger::mergePlane(const PartId& id) {
    const Plane& base = base_.getPlane(id);
    const Plane& ours = ours_.getPlane(id);
    const Plane& theirs = theirs_.getPlane(id);
    const PartId layer{"layers", id.key};
    if (base_.planes.contains(id) && ours_.planes.contains(id) != theirs_.planes.contains(id)) {
        // One side has removed a layer that the other may have painted on.
        const Plane& kept = ours_.planes.contains(id) ? ours : theirs;
        if (kept != base || entryByPart_.contains(layer)) {
            CellSet painted;
            sweepPlanes(std::array{&kept},
                        [&](Cell first, std::uint32_t count, std::array<ValueId, 1> valueId) {
                            if (valueId[0] != ValueId::Absent) {
                                painted.append(first, count);
                            }
                        });
            join(markConflict(layer, "name"), markConflict(id, painted));
        }
        return;
    }
    Plane& merged = merged_.planes[id];
    CellSet conflicting;
    sweepPlanes(std::array{&base, &ours, &theirs},
                [&](Cell first, std::uint32_t count, std::array<ValueId, 3> values) {
                    const auto [old, ourValue, other] = values;
                    merged.append(first, ourValue == old ? other : ourValue);
                    if (ourValue != old && other != old && ourValue != other) {
                        conflicting.append(first, count);
                    }
                });
    for (CellSet& area : findConnectedAreas(conflicting)) {
        addEntry({id, {}, std::move(area)});
    }
}

int Merger::getUnitSize(const JsonValue& unit) const {
    const JsonValue type = JsonValue::parse(merged_[{"unitTypes", unit["type"].serialise()}]);
    return (unit.find("size") ? unit : type)["size"].getInteger(1, maxUnitSize).value_or(1);
}

void Merger::revertOverlappingUnits() {
    const auto hasSize = [this](const std::string& section) {
        return std::ranges::any_of(merged_.getSection(section).values, [](const auto& entry) {
            return entry.second.contains("\"size\"");
        });
    };
    // Two small units can newly overlap only if the sides differ on both.
    const bool mayBeLarge = hasSize("units") || hasSize("unitTypes");
    std::map<std::string, PartId> unitByCell;
    std::set<std::pair<PartId, PartId>> overlaps;
    for (const std::string& key : merged_.getSection("units").order) {
        const PartId id{"units", key};
        const JsonValue unit =
            JsonValue::parse(mayBeLarge || differingParts_.contains(id) ? merged_[id] : absentPart);
        if (unit.isNull() || unit.find("arrivalTurn")) {
            continue;
        }
        for (const std::string& cell : listCoveredCells(unit["at"], getUnitSize(unit))) {
            if (const auto [other, isFree] = unitByCell.emplace(cell, id); !isFree) {
                overlaps.emplace(other->second, id);
            }
        }
    }
    for (const auto& [first, second] : overlaps) {
        std::vector<std::pair<PartId, std::string>> causes;
        for (const PartId& id : {first, second}) {
            causes.append_range(std::array{std::pair(id, "at"), std::pair(id, "arrivalTurn")});
            if (const JsonValue unit = JsonValue::parse(merged_[id]); getUnitSize(unit) > 1) {
                const PartId type{"unitTypes", unit["type"].serialise()};
                causes.append_range(std::array{std::pair(id, "size"), std::pair(id, "type"),
                                               std::pair(type, "size")});
            }
        }
        std::optional<std::size_t> previous;
        for (const auto& [id, field] : causes) {
            if (differingParts_.contains(id)) {
                const std::size_t entry = markConflict(id, field);
                join(previous.value_or(entry), entry);
                previous = entry;
            }
        }
    }
}

bool Merger::isMissing(const PartId& id, bool needsCell) const {
    return differingParts_.contains(id) &&
           (merged_[id] == absentPart ||
            (needsCell && JsonValue::parse(merged_[id]).find("ghost")));
}

void Merger::revertBrokenReferences() {
    std::vector<std::pair<PartId, PartDependency>> missing;
    const auto checkPart = [&](const PartId& id, const std::string& part) {
        for (const PartDependency& dependency :
             findDependencies(id.section, JsonValue::parse(part))) {
            if (isMissing(dependency.target, dependency.needsCell)) {
                missing.emplace_back(id, dependency);
            }
        }
    };
    for (const PartId& id : differingParts_) {
        checkPart(id, merged_[id]);
    }
    for (const auto& [id, entry] : entryByPart_) {
        checkPart(id, entries_[entry].theirs);
    }
    // Afterwards, since reverting a target would hide its other dependants.
    for (const auto& [id, dependency] : missing) {
        const std::size_t target = markConflict(dependency.target, "ghost");
        join(target, markConflict(id, dependency.field));
    }
}

void Merger::revertBrokenPlanes() {
    for (const auto& [id, plane] : merged_.planes) {
        if (id.section == "heights") {
            continue;
        }
        std::vector<std::optional<CellSet*>> users(values_.size());
        std::map<PartId, CellSet> missing;
        sweepPlanes(std::array{&plane}, [&](Cell first, std::uint32_t count,
                                            std::array<ValueId, 1> valueId) {
            auto& cells = users[indexOf(valueId[0])];
            if (!cells && valueId[0] != ValueId::Absent) {
                const PartId target =
                    id.section == "terrain"
                        ? PartId{"terrains", values_[valueId[0]]}
                        : PartId{"tilesets",
                                 getTilesetPartKey(JsonValue::parse(values_[valueId[0]]))};
                cells = isMissing(target, false) ? &missing[target] : nullptr;
            }
            if (cells.value_or(nullptr)) {
                (*cells)->append(first, count);
            }
        });
        for (const auto& [target, cells] : missing) {
            const std::size_t entry = markConflict(target, "name");
            join(entry, markConflict(id, cells));
        }
    }
}

std::size_t Merger::markConflict(const PartId& id, const std::string& field) {
    const std::string merged = merged_[id];
    if (!entryByPart_.contains(id)) {
        entryByPart_[id] = addEntry({id, merged});
    }
    std::string& theirs = entries_[entryByPart_[id]].theirs;
    theirs = copyField(theirs_[id], theirs, field);
    const std::string ours = copyField(ours_[id], merged, field);
    hasReverted_ = hasReverted_ || JsonValue::parse(ours) != JsonValue::parse(merged);
    merged_.sections[id.section].set(id.key, ours);
    return entryByPart_[id];
}

std::size_t Merger::markConflict(const PartId& id, const CellSet& cells) {
    Plane ours = overlayPlane(merged_.getPlane(id), ours_.getPlane(id), cells);
    hasReverted_ = hasReverted_ || ours != merged_.getPlane(id);
    merged_.planes[id] = std::move(ours);
    return addEntry({id, {}, cells});
}

std::size_t Merger::addEntry(ConflictEntry entry) {
    entries_.push_back(std::move(entry));
    return entries_.size() - 1;
}

std::vector<Conflict> Merger::getConflicts() const {
    DisjointSets groups(entries_.size());
    for (const auto& [one, other] : joinedEntries_) {
        groups.join(static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(other));
    }
    const std::vector<std::uint32_t> labels = std::move(groups).takeLabels();
    std::vector<Conflict> conflicts;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const auto& [id, theirs, cells] = entries_[i];
        conflicts.resize(std::max<std::size_t>(conflicts.size(), labels[i] + 1));
        conflicts[labels[i]].push_back(
            id.isPlane()
                ? ConflictPart{id.section, id.key,
                               serialiseRuns(ours_.getPlane(id), cells, values_),
                               serialiseRuns(theirs_.getPlane(id), cells, values_)}
                : ConflictPart{id.section, id.key,
                               id.section == "order" ? ourLayerOrder_ : merged_[id], theirs});
    }
    return conflicts;
}

} // namespace hedgerow
