#pragma once

#include "core/merge/map_parts.h"

#include <set>

namespace hedgerow {

/// Merges the parts of three versions. The result has ours wherever the sides conflict.
class Merger {
public:
    Merger(const MapParts& base, const MapParts& ours, const MapParts& theirs, ValueTable& values);

    [[nodiscard]] const MapParts& getParts() const { return merged_; }
    [[nodiscard]] std::vector<Conflict> getConflicts() const;

private:
    /// A part, or some cells of a plane, on which the sides differ.
    struct ConflictEntry {
        PartId id;
        std::string theirs; ///< Of a part.
        CellSet cells;      ///< Of a plane.
    };

    void mergeSection(const std::string& name);
    void mergePlane(const PartId& id);
    [[nodiscard]] int getUnitSize(const JsonValue& unit) const;
    void revertOverlappingUnits();
    void revertBrokenReferences();
    void revertBrokenPlanes();
    [[nodiscard]] bool isMissing(const PartId& id, bool needsCell) const;
    /// Reverts `field` to ours, or the whole part if a side lacks it. Returns the index of its
    /// entry.
    std::size_t markConflict(const PartId& id, const std::string& field);
    std::size_t markConflict(const PartId& id, const CellSet& cells);
    std::size_t addEntry(ConflictEntry entry);
    void join(std::size_t one, std::size_t other) { joinedEntries_.emplace_back(one, other); }

    const MapParts& base_;
    const MapParts& ours_;
    const MapParts& theirs_;
    ValueTable& values_;
    MapParts merged_;
    std::set<PartId> differingParts_; ///< Parts on which ours and theirs differ.
    std::vector<ConflictEntry> entries_;
    std::map<PartId, std::size_t> entryByPart_;
    std::vector<std::pair<std::size_t, std::size_t>> joinedEntries_; ///< Entries of one conflict.
    std::string ourLayerOrder_;
    bool hasReverted_ = false;
};

} // namespace hedgerow
