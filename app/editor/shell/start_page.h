#pragma once

#include "app/editor/features/files/files.h"

namespace hedgerow {

/// The page that is shown while no map is open, with a button for each of `actions`.
[[nodiscard]] QWidget* createStartPage(const FileServices& services,
                                       const QList<QAction*>& actions);

} // namespace hedgerow
