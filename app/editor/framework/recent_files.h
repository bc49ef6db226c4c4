#pragma once

#include "app/editor/framework/session_manager.h"

namespace hedgerow {

/// The most recently used path first.
[[nodiscard]] QStringList getRecentFiles();
void addRecentFile(const QString& path);

/// The initial directory of file dialogs: that of the current map, or else of the last used one.
[[nodiscard]] QString getDefaultDirectory(const SessionManager& sessions);

} // namespace hedgerow
