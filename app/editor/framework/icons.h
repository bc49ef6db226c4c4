#pragma once

#include <QIcon>

namespace hedgerow {

/// Loads resources/icons/`name`.svg, with `currentColor` bound to the theme. Null if there is no
/// such file.
[[nodiscard]] QIcon loadIcon(const QString& name);

} // namespace hedgerow
