#include "core/merge/merge.h"

#include "core/formats/hedge/map_file.h"
#include "core/merge/align_versions.h"
#include "core/merge/merger.h"
#include "core/model/kinds.h"

namespace hedgerow {
namespace {

/// Whether all content that has a location on the board has the same location in both.
bool haveSameLocations(const MapParts& first, const MapParts& second) {
    const Section& firstUnits = first.getSection("units");
    const Section& secondUnits = second.getSection("units");
    const auto isUnitUnmoved = [&](const std::string& key) {
        return firstUnits.get(key) == secondUnits.get(key) ||
               JsonValue::parse(firstUnits.get(key))["at"] ==
                   JsonValue::parse(secondUnits.get(key))["at"];
    };
    const auto isSameSection = [&](std::string_view name) {
        return first.getSection(std::string(name)).values ==
               second.getSection(std::string(name)).values;
    };
    std::vector<std::string_view> sections{"fences",       "layers",  "cellProperties",
                                           "expectations", "waivers", "conflicts"};
    forEachObjectKind([&](const KindInfo& kind) { sections.push_back(kind.key); });
    std::erase(sections, "units");
    const PartId board{"map", "\"board\""};
    return first[board] == second[board] && first.planes == second.planes &&
           std::ranges::all_of(firstUnits.getKeyUnion(secondUnits), isUnitUnmoved) &&
           std::ranges::all_of(sections, isSameSection);
}

bool isResized(const Level& before, const Level& after) {
    return (before.grid() || after.grid()) && before.settings.board != after.settings.board;
}

/// Returns ours, with all of theirs as one conflict.
Level addWholeFileConflict(Level ours, const Level& theirs, const QString& path) {
    const JsonDocument file(writeMap(theirs, path), path);
    ours.review.edit().conflicts.push_back({{"file", absentPart, absentPart, file.root().json()}});
    return ours;
}

/// Records that the base value of a conflicting part is ambiguous.
void addBaseAmbiguity(MapParts& base, const ConflictPart& part, ValueTable& values) {
    const PartId id{part.section, part.key};
    if (!id.isPlane()) {
        base.alternatives.emplace(id, part.theirs);
        return;
    }
    // No cell has this value, so both sides count as having changed these cells.
    Plane unknown;
    unknown.append(Cell{}, values.intern("{}"));
    base.planes[id] =
        overlayPlane(base.getPlane(id), unknown, parseCellRuns(JsonValue::parse(part.theirs)));
}

} // namespace

Level mergeWithoutBase(const Level& ours, const Level& theirs, const QString& path) {
    return writeMap(ours, path) == writeMap(theirs, path)
               ? ours
               : addWholeFileConflict(ours, theirs, path);
}

Level mergeLevels(const Level& base, const Level& ours, const Level& theirs, const QString& path) {
    ValueTable values;
    std::array levels{base, ours, theirs};
    std::vector<MapParts> parts = alignVersions(levels, std::array{path, path, path}, values).parts;
    // In a criss-cross merge, git makes the base by merging the common ancestors, with their
    // conflicts. Where both sides have since resolved one, neither resolution counts as unchanged.
    for (const Conflict& conflict : base.review->conflicts) {
        if (std::ranges::contains(ours.review->conflicts, conflict) ||
            std::ranges::contains(theirs.review->conflicts, conflict)) {
            continue;
        }
        if (conflict.front().section == "file") {
            return mergeWithoutBase(ours, theirs, path);
        }
        for (const ConflictPart& part : conflict) {
            addBaseAmbiguity(parts[0], part, values);
        }
    }
    // A file does not record where a resize moved the old cells.
    if ((isResized(base, ours) || isResized(base, theirs)) &&
        !haveSameLocations(parts[0], parts[1]) && !haveSameLocations(parts[0], parts[2]) &&
        !haveSameLocations(parts[1], parts[2])) {
        return addWholeFileConflict(ours, theirs, path);
    }
    const Merger merger(parts[0], parts[1], parts[2], values);
    try {
        Level merged = assembleLevel(merger.getParts(), path, values);
        merged.review.edit().conflicts.append_range(merger.getConflicts());
        return merged;
    } catch (const UserError&) {
        // Together they exceed a limit, or violate a constraint that each satisfies alone.
        return addWholeFileConflict(ours, theirs, path);
    }
}

} // namespace hedgerow
