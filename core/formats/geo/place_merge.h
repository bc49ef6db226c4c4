#pragma once

#include "core/analysis/geography/geography.h"
#include "core/formats/geo/places.h"

namespace hedgerow {

/// What to do with a field that both the map and the source changed.
enum class ConflictPolicy : std::uint8_t {
    Report,       ///< Keep the map's value, and report the field again at the next import.
    PreferMap,    ///< Keep the map's value.
    PreferSource, ///< Take the source's value.
};

struct ImportConflict {
    std::size_t row = 0;
    std::string pointId;
    std::string field;                      ///< `name`, `position` or `properties.NAME`.
    std::optional<std::string> mapValue;    ///< As text. Empty if the point lacks the property.
    std::optional<std::string> sourceValue; ///< Likewise.
    QString message;                        ///< Names the point, the field and both values.
};

/// Three-way merge of the rows of one table into the points that earlier imports made of them.
class PlaceMerger {
public:
    /// `level` must have a projection. `unrecordedPoints` are its imported points that have no
    /// ImportedPlace, as in a version 1 map.
    PlaceMerger(const Level& level, const PlaceTable& table,
                std::span<const PointKey> unrecordedPoints, ConflictPolicy policy);

    /// Merges `place`, which projects to `position`, into `point`, and returns the base of the
    /// next merge without its `source`. With a null `base`, a property that differs is a conflict.
    [[nodiscard]] ImportedPlace mergePlace(Point& point, const ImportedPlace* base,
                                           const Place& place, Position position);

    [[nodiscard]] std::vector<ImportConflict> takeConflicts() { return std::move(conflicts_); }

private:
    struct MergeState;
    /// Decides a field whose map value and source value differ. Returns true to take the source's.
    bool resolveField(MergeState& state, ImportConflict field, bool mapChanged, bool sourceChanged);
    /// Merges the properties that `base` has and the row lacks.
    void mergeAbsentProperties(MergeState& state, const ImportedPlace& base);
    void mergeProperty(MergeState& state, const std::string& name);

    Geography geography_;
    ConflictPolicy policy_;
    std::set<std::string> columnNames_;
    std::set<std::string> unrecordedPropertyNames_;
    std::vector<ImportConflict> conflicts_;
};

} // namespace hedgerow
