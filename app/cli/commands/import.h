#pragma once

#include "app/cli/options.h"

// Shared by the two files of `import`.

namespace hedgerow {

[[nodiscard]] ExitStatus runPlaceImport(const Arguments& arguments);

/// Returns the map at `--output`, which the import updates; nothing with `--replace` or if it is
/// absent.
[[nodiscard]] std::optional<Level> openTargetMap(const Arguments& arguments);
/// Writes `--output`. `isUpdate` says that `level` was made from the map in that file.
void saveImportedMap(const Arguments& arguments, const Level& level, bool isUpdate);
[[nodiscard]] QString getEncodingArgument(const Arguments& arguments);

} // namespace hedgerow
