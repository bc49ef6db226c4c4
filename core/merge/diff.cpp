#include "core/merge/diff.h"

#include "core/formats/common/paths.h"
#include "core/merge/align_versions.h"
#include "core/validation/conflicts/part_descriptions.h"
#include "core/validation/conflicts/part_locator.h"

#include <set>

namespace hedgerow {
namespace {

class ChangeFinder {
public:
    ChangeFinder(const MapParts& before, const MapParts& after, const ValueTable& values,
                 const CompiledLevel& compiledAfter)
        : values_(values), before_(before), after_(after), locator_(compiledAfter) {}

    std::vector<MapChange> run() && {
        compareSection("map");
        for (const auto& [id, plane] : after_.planes) {
            if (before_.planes.contains(id)) {
                comparePlane(id);
            }
        }
        std::set<std::string> names;
        for (const MapParts* parts : {&before_, &after_}) {
            for (const auto& [name, section] : parts->sections) {
                names.insert(name);
            }
        }
        names.erase("map");
        for (const std::string& name : names) {
            compareSection(name);
        }
        return std::move(changes_);
    }

private:
    void compareSection(const std::string& name) {
        const Section& before = before_.getSection(name);
        const Section& after = after_.getSection(name);
        if (name == "importedPlaces") {
            summarizeImportedPlaces(name, before, after);
            return;
        }
        for (const std::string& key : after.getKeyUnion(before)) {
            if (before.get(key) != after.get(key)) {
                const JsonValue oldValue = JsonValue::parse(before.get(key));
                const JsonValue newValue = JsonValue::parse(after.get(key));
                const ChangeKind kind = oldValue.isNull()   ? ChangeKind::Added
                                        : newValue.isNull() ? ChangeKind::Removed
                                                            : ChangeKind::Changed;
                // A removed object has another key if a renamed one has taken its name.
                const JsonValue* oldName =
                    newValue.isNull() ? oldValue.find(getPartNameKey(name)) : nullptr;
                const PartId id{name, oldName && name != "map" ? oldName->serialise() : key};
                changes_.push_back({kind, name, id.key, before.get(key), after.get(key),
                                    describeChange(id, oldValue, newValue)});
                locator_.addPart(changes_.back().location, id, newValue, oldValue);
            }
        }
        // These stack, or take their turns, in the order of their lists.
        if ((name == "layers" || name == "teams" || name == "units") &&
            !before.hasSameOrder(after)) {
            changes_.push_back({ChangeKind::Changed, name, absentPart, absentPart, absentPart,
                                MergeTr::tr("%1: another order").arg(toText(name))});
        }
    }

    /// One change for the whole list, since its entries repeat the changes of the points.
    void summarizeImportedPlaces(const std::string& name, const Section& before,
                                 const Section& after) {
        const auto count = std::ranges::count_if(after.getKeyUnion(before), [&](const auto& key) {
            return before.get(key) != after.get(key);
        });
        if (count > 0) {
            changes_.push_back({ChangeKind::Changed, name, absentPart, absentPart, absentPart,
                                MergeTr::tr("last imported values of %n place(s)", nullptr,
                                            static_cast<int>(count))});
        }
    }

    /// Terrain has a change for each pair of names, and other planes one in all.
    void comparePlane(const PartId& id) {
        std::map<std::pair<std::string, std::string>, CellSet> areas;
        const bool isTerrain = id.section == "terrain";
        sweepPlanes(std::array{&before_.getPlane(id), &after_.getPlane(id)},
                    [&](Cell first, std::uint32_t count, std::array<ValueId, 2> values) {
                        const bool isOnBoth =
                            values[0] != ValueId::Absent && values[1] != ValueId::Absent;
                        if (values[0] != values[1] && (isOnBoth || id.section == "tiles")) {
                            areas[{isTerrain ? values_[values[0]] : absentPart,
                                   isTerrain ? values_[values[1]] : absentPart}]
                                .append(first, count);
                        }
                    });
        for (const auto& [pair, cells] : areas) {
            QString message = describePart(id) + ": " +
                              MergeTr::tr("%n cell(s)", nullptr, static_cast<int>(cells.size()));
            if (isTerrain) {
                message += QString(", %1 → %2")
                               .arg(describeValue(JsonValue::parse(pair.first)),
                                    describeValue(JsonValue::parse(pair.second)));
            }
            changes_.push_back({ChangeKind::Changed, id.section, id.key, pair.first, pair.second,
                                message, MapLocation::from(locator_.toBoardCells(cells))});
        }
    }

    const ValueTable& values_;
    const MapParts& before_;
    const MapParts& after_;
    PartLocator locator_;
    std::vector<MapChange> changes_;
};

} // namespace

MapDiff diffMaps(const MapVersion& before, const MapVersion& after) {
    std::array levels{before.compiled.level(), after.compiled.level()};
    const std::array paths{before.path, after.path};
    // A ruleset's entries count as the map's own, since a change to them is a change to the map.
    const std::array rulesets{std::exchange(levels[0].tables.ruleset, nullptr),
                              std::exchange(levels[1].tables.ruleset, nullptr)};
    ValueTable values;
    AlignedVersions aligned = alignVersions(levels, paths, values);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (rulesets[i]) {
            aligned.parts[i].sections["map"].set(
                "\"ruleset\"", quoteJson(getRelativePath(paths[i], rulesets[i]->path)));
        }
    }
    MapDiff diff{ChangeFinder(aligned.parts[0], aligned.parts[1], values, after.compiled).run()};
    if (!diff.changes.empty()) {
        diff.effects = findEffects(aligned.hasRenames ? CompiledLevel(levels[0]) : before.compiled,
                                   after.compiled);
    }
    return diff;
}

} // namespace hedgerow
