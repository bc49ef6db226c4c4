#pragma once

#include "core/model/compile/compiled_level.h"

#include <QByteArray>

namespace hedgerow {

/// Writes the cells, then the zones, then the links, as valid features in longitude and latitude,
/// cut at 180°. Throws UserError for a map that has no projection. File properties start from the
/// folder of `path`.
[[nodiscard]] QByteArray writeGeoJson(const CompiledLevel& compiled, const QString& path = {});

} // namespace hedgerow
