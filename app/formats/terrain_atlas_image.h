#pragma once

#include "core/model/compile/compiled_level.h"

#include <QByteArray>

namespace hedgerow {

/// The PNG of the tileset that a Tiled export makes for terrain and heights; empty if it makes
/// none.
[[nodiscard]] QByteArray renderTerrainAtlas(const Level& level);

} // namespace hedgerow
