#pragma once

#include "core/model/compile/compiled_level.h"

#include <QByteArray>
#include <QString>

namespace hedgerow {

/// The bytes of a `.hbin` file, which do not depend on the edits that led to the level. File
/// properties are relative to the directory of `path`.
[[nodiscard]] QByteArray bakeLevel(const CompiledLevel& compiled, const QString& path = {});

} // namespace hedgerow
