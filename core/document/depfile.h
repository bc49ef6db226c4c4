#pragma once

#include "core/base/output_files.h"

namespace hedgerow {

/// Returns the file at `path` that tells Make or Ninja that `target` depends on `inputs`. Both
/// match paths by their spelling, so `target` and the first input stay as given, and the other
/// inputs are relative to the working directory if the first is.
[[nodiscard]] OutputFile makeDepfile(const QString& path, const QString& target,
                                     const QStringList& inputs);

} // namespace hedgerow
