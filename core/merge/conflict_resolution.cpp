#include "core/formats/hedge/map_file.h"
#include "core/merge/align_versions.h"
#include "core/merge/merge.h"

namespace hedgerow {
namespace {

/// Applies their version of the parts of one conflict.
class ConflictResolver {
public:
    ConflictResolver(const Level& level, QString path)
        : path_(std::move(path)), parts_(decomposeLevel(level, path_, values_)) {}

    Level takeTheirs(const Conflict& conflict) {
        for (const ConflictPart& part : conflict) {
            const PartId id{part.section, part.key};
            const JsonValue theirs = JsonValue::parse(part.theirs);
            if (id.isPlane()) {
                applyRuns(id, theirs);
            } else if (id.section == "order") {
                std::ranges::stable_sort(parts_.sections["layers"].order, {}, [&](const auto& key) {
                    return std::ranges::find(theirs.getItems(), JsonValue::parse(key));
                });
            } else {
                applyPart(id, JsonValue::parse(part.ours), theirs);
            }
        }
        Level level = assembleLevel(parts_, path_, values_);
        for (const auto& [section, oldName, newName] : renames_) {
            renamePartObject(level, section, oldName, newName);
        }
        return level;
    }

private:
    void applyRuns(const PartId& id, const JsonValue& runs) {
        const CellSet cells = parseCellRuns(runs);
        Plane theirs;
        for (const JsonValue& run : runs.getItems()) {
            theirs.append(parseCellRuns(JsonValue::makeArray({run})).first(),
                          values_.intern(run[3].serialise()));
        }
        parts_.planes[id] = overlayPlane(parts_.getPlane(id), theirs, cells);
    }

    void applyPart(const PartId& id, const JsonValue& ours, JsonValue theirs) {
        Section& section = parts_.sections[id.section];
        std::string key = id.key;
        // The object may have been renamed or moved since the merge. A version 1 file has no uids.
        if (const JsonValue uid = (ours.isNull() ? theirs : ours)["uid"];
            id.section != "map" && uid.isString()) {
            const auto found = std::ranges::find_if(section.order, [&](const std::string& each) {
                return section.get(each).ends_with("\"uid\":" + uid.serialise() + '}');
            });
            key = found == section.order.end() ? '[' + uid.serialise() + ']' : *found;
        }
        const JsonValue current = JsonValue::parse(section.get(key));
        if (const JsonValue* uid = current.find("uid"); uid && id.section != "map") {
            theirs.set("uid", *uid);
        }
        // The name changes last, on the level, so that references follow it.
        if (const std::string_view nameKey = getPartNameKey(id.section);
            !nameKey.empty() && current.isObject() && theirs.isObject()) {
            if (theirs[nameKey] != ours[nameKey] && theirs[nameKey] != current[nameKey]) {
                renames_.push_back(
                    {id.section, current[nameKey].getText(), theirs[nameKey].getText()});
            }
            theirs.set(nameKey, current[nameKey]);
        }
        section.set(key, theirs.serialise());
    }

    QString path_;
    ValueTable values_;
    MapParts parts_;
    std::vector<std::array<std::string, 3>> renames_; ///< Section, old name and new name.
};

} // namespace

Patch keepOurs(const Level& level, std::size_t conflictIndex) {
    Review review = *level.review;
    review.conflicts.erase(review.conflicts.begin() + static_cast<std::ptrdiff_t>(conflictIndex));
    return {.review = std::move(review)};
}

Level takeTheirs(const Level& level, std::size_t conflictIndex, const QString& path) {
    const Conflict& conflict = level.review->conflicts.at(conflictIndex);
    try {
        if (conflict.front().section == "file") {
            return readMap(QByteArray::fromStdString(conflict.front().theirs), path);
        }
        Level resolved = level;
        applyPatch(resolved, keepOurs(level, conflictIndex));
        return ConflictResolver(resolved, path).takeTheirs(conflict);
    } catch (const UserError& error) {
        // The location is in a text that the user never sees.
        throw UserError(Error{ErrorCode::UnresolvedConflict,
                              MergeTr::tr("Their version does not fit the map as it is now: %1")
                                  .arg(error.getError().message)});
    }
}

} // namespace hedgerow
