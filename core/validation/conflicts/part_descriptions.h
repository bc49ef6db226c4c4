#pragma once

#include "core/formats/hedge/map_part.h"

// Describes the parts of a map for users. Any JSON is accepted, since conflicts come from files.

namespace hedgerow {

/// Returns `value` abbreviated, with no quotes or brackets.
[[nodiscard]] QString describeValue(const JsonValue& value);
/// Joins the first few `items`.
[[nodiscard]] QString joinAbbreviated(QStringList items, const QString& separator);
/// Such as `unit scout`.
[[nodiscard]] QString describePart(const PartId& id);
/// Such as `unit scout: at 0,0 → 2,1`.
[[nodiscard]] QString describeChange(const PartId& id, const JsonValue& before,
                                     const JsonValue& after);
/// Describes how one version of a part, or of some runs of a plane, differs from the `other`.
[[nodiscard]] QString describeVersion(const PartId& id, const JsonValue& version,
                                      const JsonValue& other);

} // namespace hedgerow
