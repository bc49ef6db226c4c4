#pragma once

#include "core/model/art.h"

class QWidget;

namespace hedgerow {

/// Returns an unnamed tileset, or nullopt if the user cancels. Throws UserError if `path` is not a
/// readable image.
[[nodiscard]] std::optional<Tileset> promptForTileGrid(QWidget* parent, const FilePath& path,
                                                       const ArtGrid& grid);

} // namespace hedgerow
